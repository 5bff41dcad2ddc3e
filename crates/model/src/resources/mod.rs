//! The files, class-path resources, databases and network that a test reaches.
//!
//! A [`Contact`] is one call that reaches outside. Its [`Trace`] says where the resource's location comes from, which
//! tells real resources from temporary files and mocks, and one resource from another.

mod contacts;
mod handovers;
mod held;
mod stand_ins;
mod trace;

use std::cell::Cell;
use std::rc::Rc;

use testsniff_syntax::Node;

use self::contacts::{Contact, contacts_of, lacks_file_for};
use self::held::field_touches;
pub use self::trace::{Trace, trace_of};
use crate::Method;
use crate::library::io::{Access, Io, Medium};
use crate::library::services;
use crate::resolve::{Call, Memo};

/// How many helpers deep resources are looked for.
const MAX_DEPTH: usize = 8;
/// More touches than this in one helper add nothing to a verdict.
const MAX_TOUCHES: usize = 32;
/// Far above a real method; each costs a trace, so this keeps a generated one cheap.
pub const MAX_CONTACTS: usize = 256;

/// A contact as one method sees it: its own, a helper's or a field's.
#[derive(Clone)]
pub struct Touch<'a> {
    /// In the method's own body.
    pub at: Node<'a>,
    pub medium: Medium,
    pub access: Access,
    pub trace: Rc<Trace<'a>>,
}

/// What holds for a method at any depth.
struct Own<'a> {
    through_fields: Vec<Touch<'a>>,
    contacts: Rc<[Contact<'a>]>,
    /// From this depth on, it is known to have no touches. For most methods that soon becomes 0.
    barren_from: Cell<usize>,
}

#[derive(Default)]
pub(crate) struct ResourceCache<'a> {
    rows: Memo<&'a str, Rc<[&'static Io]>>,
    contacts: Memo<Node<'a>, Rc<[Contact<'a>]>>,
    own: Memo<Node<'a>, Rc<Own<'a>>>,
    /// Shared, as even an empty list is an allocation.
    no_touches: Rc<[Touch<'a>]>,
    /// By depth too, so that helpers that call each other give the same answer whichever is asked first.
    touches: Memo<(Node<'a>, usize), Rc<[Touch<'a>]>>,
    /// By field and by the class that uses it.
    held: Memo<(Node<'a>, Node<'a>), Option<Touch<'a>>>,
}

/// Where a method reaches outside itself: directly, through a helper or through a field.
pub fn touches(method: Method<'_>) -> Rc<[Touch<'_>]> {
    touches_at_depth(method, 0)
}

fn own<'a>(method: Method<'a>) -> Rc<Own<'a>> {
    method.model.cache.resources.own.get(method.node, || {
        let (through_fields, contacts) = (field_touches(method), contacts_of(method));
        let barren_from = if through_fields.is_empty() && contacts.is_empty() { MAX_DEPTH } else { usize::MAX };
        Rc::new(Own { through_fields, contacts, barren_from: barren_from.into() })
    })
}

fn touches_at_depth<'a>(method: Method<'a>, depth: usize) -> Rc<[Touch<'a>]> {
    let (cache, Own { through_fields, contacts, barren_from }) = (&method.model.cache.resources, &*own(method));
    if depth >= barren_from.get() {
        return cache.no_touches.clone();
    }
    cache.touches.get((method.node, depth), || {
        let code = method.code();
        let calls = code.calls.iter().filter(|call| depth < MAX_DEPTH && call.callee.method.is_some());
        let (mut through_helpers, mut helpers_barren_from) = (Vec::new(), 0);
        for call in calls {
            if through_helpers.len() < MAX_CONTACTS {
                helpers_barren_from =
                    helpers_barren_from.max(add_helper_touches(method, call, depth, &mut through_helpers));
            }
        }
        if through_fields.is_empty() && contacts.is_empty() && through_helpers.is_empty() {
            barren_from.set(barren_from.get().min(helpers_barren_from.saturating_sub(1)));
            return cache.no_touches.clone();
        }
        // What a helper is seen to do counts for more than what its name and arguments suggest.
        let is_explained =
            |contact: &Contact| contact.is_guess && through_helpers.iter().any(|touch| touch.at == contact.at);
        let mut touches = through_fields.clone();
        touches.extend(contacts.iter().filter(|contact| !is_explained(contact)).map(|own| touch_of(method, own)));
        touches.extend(through_helpers);
        touches.retain(|touch| !touch.trace.is_stand_in);
        touches.into()
    })
}

fn touch_of<'a>(method: Method<'a>, contact: &Contact<'a>) -> Touch<'a> {
    let trace = trace_of(method, contact.places.iter().copied());
    // A URL may point into the class path.
    let medium = trace.opened.filter(|_| services::URL_READS.has(contact.at.name())).unwrap_or(contact.medium);
    Touch { at: contact.at, medium, access: contact.access, trace: Rc::new(trace) }
}

/// A helper's touches, with its parameters standing for this call's arguments. Returns the depth from which it has none.
fn add_helper_touches<'a>(method: Method<'a>, call: &Call<'a>, depth: usize, touches: &mut Vec<Touch<'a>>) -> usize {
    let mut barren_from = 0;
    let is_overloaded = method.model.helpers_called(call).nth(1).is_some();
    for helper in method.model.helpers_called(call) {
        if is_overloaded && lacks_file_for(method, helper, call) {
            continue;
        }
        for touch in touches_at_depth(method.with(helper), depth + 1).iter().take(MAX_TOUCHES) {
            let parameters = helper.parameters().chain(helper.parameters().last().into_iter().cycle());
            let passed = parameters.zip(call.node.arguments());
            let involved = passed.filter(|(parameter, _)| touch.trace.variables.contains(parameter));
            let trace = trace_of(method, involved.map(|(_, argument)| argument)).joined(&touch.trace);
            touches.push(Touch { at: call.node, trace: Rc::new(trace), ..*touch });
        }
        barren_from = barren_from.max(own(method.with(helper)).barren_from.get());
    }
    barren_from
}

/// The one that runs first: of nested calls, that is the inner one.
pub fn first<'a, 't>(touches: impl Iterator<Item = &'t Touch<'a>>) -> Option<&'t Touch<'a>> {
    touches.min_by_key(|touch| touch.at.span().end)
}
