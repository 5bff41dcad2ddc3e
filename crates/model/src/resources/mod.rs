//! The files, class-path resources, databases and network that a test reaches.
//!
//! A [`Contact`] is one call that reaches outside. Its [`Trace`] says where the resource's location comes from, which
//! tells real resources from temporary files and mocks, and one resource from another.

mod assurance;
mod contacts;
mod handovers;
mod held;
mod stand_ins;
mod trace;

use std::rc::Rc;

use testsniff_syntax::Node;

use self::contacts::Contact;
use self::trace::Trace;
use crate::Method;
use crate::library::io::{self, Access, Io, Medium};
use crate::library::services;
use crate::resolve::{Call, Memo};

/// How many helpers deep resources are looked for.
const MAX_DEPTH: usize = 8;
/// More touches than this in one helper add nothing to a verdict.
const MAX_TOUCHES: usize = 32;
/// Far above a real method; each costs a trace, so this keeps a generated one cheap.
const MAX_CONTACTS: usize = 256;

/// A place where a test reaches outside itself.
pub struct ResourceUse<'a> {
    /// In the test's own body or among its annotations.
    pub at: Node<'a>,
    pub medium: Medium,
}

/// A contact as one method sees it: its own, a helper's or a field's.
#[derive(Clone)]
struct Touch<'a> {
    at: Node<'a>,
    medium: Medium,
    access: Access,
    trace: Rc<Trace<'a>>,
}

#[derive(Default)]
pub(crate) struct ResourceCache<'a> {
    rows: Memo<&'a str, Rc<[&'static Io]>>,
    contacts: Memo<Node<'a>, Rc<[Contact<'a>]>>,
    /// By depth too, so that helpers that call each other give the same answer whichever is asked first.
    touches: Memo<(Node<'a>, usize), Rc<[Touch<'a>]>>,
    checked_values: Memo<Node<'a>, Rc<[Rc<Trace<'a>>]>>,
    /// By field and by the class that uses it.
    held: Memo<(Node<'a>, Node<'a>), Option<Touch<'a>>>,
}

impl<'a> Method<'a> {
    /// The first place where it reaches outside itself.
    pub fn first_resource(self) -> Option<ResourceUse<'a>> {
        let annotated = |at: Node<'a>| Some(ResourceUse { at, medium: io::medium_of_annotation(at.name())? });
        self.node.annotations().find_map(annotated).or_else(|| first(self.touches(0).iter()))
    }

    /// The first place where it needs a file or class-path resource that it neither made nor checked for.
    pub fn first_unchecked_resource(self) -> Option<ResourceUse<'a>> {
        let touches = self.touches(0);
        let mut needed =
            touches.iter().filter(|touch| touch.takes_for_granted() && !self.expects_refusal_at(touch.at)).peekable();
        needed.peek()?;
        let assurances = self.assurances();
        first(needed.filter(|touch| !assurances.iter().any(|assured| assured.may_locate_same(&touch.trace))))
    }

    fn touches(self, depth: usize) -> Rc<[Touch<'a>]> {
        self.model.cache.resources.touches.get((self.node, depth), || {
            let mut touches = self.field_touches();
            let mut through_helpers = Vec::new();
            for call in self.code().calls.iter().filter(|call| depth < MAX_DEPTH && call.callee.method.is_some()) {
                if through_helpers.len() < MAX_CONTACTS {
                    self.add_helper_touches(call, depth, &mut through_helpers);
                }
            }
            // What a helper is seen to do counts for more than what its name and arguments suggest.
            let is_explained =
                |contact: &Contact| contact.is_guess && through_helpers.iter().any(|touch| touch.at == contact.at);
            touches.extend(self.contacts().iter().filter(|contact| !is_explained(contact)).map(|own| self.touch(own)));
            touches.extend(through_helpers);
            touches.retain(|touch| !touch.trace.is_stand_in);
            touches.into()
        })
    }

    fn touch(self, contact: &Contact<'a>) -> Touch<'a> {
        let trace = self.trace(contact.places.iter().copied());
        // A URL may point into the class path.
        let medium = trace.opened.filter(|_| services::URL_READS.has(contact.at.name())).unwrap_or(contact.medium);
        Touch { at: contact.at, medium, access: contact.access, trace: Rc::new(trace) }
    }

    /// A helper's touches, with its parameters standing for this call's arguments.
    fn add_helper_touches(self, call: &Call<'a>, depth: usize, touches: &mut Vec<Touch<'a>>) {
        let is_overloaded = self.model.helpers_called(call).nth(1).is_some();
        for helper in self.model.helpers_called(call) {
            if is_overloaded && self.lacks_file_for(helper, call) {
                continue;
            }
            for touch in self.with(helper).touches(depth + 1).iter().take(MAX_TOUCHES) {
                let parameters = helper.parameters().chain(helper.parameters().last().into_iter().cycle());
                let passed = parameters.zip(call.node.arguments());
                let involved = passed.filter(|(parameter, _)| touch.trace.variables.contains(parameter));
                let trace = self.trace(involved.map(|(_, argument)| argument)).joined(&touch.trace);
                touches.push(Touch { at: call.node, trace: Rc::new(trace), ..*touch });
            }
        }
    }
}

impl Touch<'_> {
    fn takes_for_granted(&self) -> bool {
        self.access == Access::Use && self.medium.is_stored() && !self.trace.is_beyond_doubt()
    }
}

fn first<'a: 't, 't>(touches: impl Iterator<Item = &'t Touch<'a>>) -> Option<ResourceUse<'a>> {
    // Of nested calls, the inner one runs first.
    let earliest = touches.min_by_key(|touch| touch.at.span().end)?;
    Some(ResourceUse { at: earliest.at, medium: earliest.medium })
}
