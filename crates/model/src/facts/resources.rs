//! The files, class-path resources, databases and network that a test reaches.

use std::rc::Rc;

use testsniff_syntax::{Kind, Node, Role};

use super::Method;
use super::resource_trace::Trace;
use crate::library::io::{self, Access, Location, Medium};
use crate::resolve::{Call, Code};

/// How many helpers deep resources are looked for.
const MAX_DEPTH: usize = 12;
/// More touches than this in one helper add nothing to a verdict.
const MAX_TOUCHES: usize = 32;

/// A place where a test reaches outside itself.
pub struct ResourceUse<'a> {
    /// In the test's own body.
    pub at: Node<'a>,
    pub medium: Medium,
    /// Whether it needs a file or class-path resource that the test neither made nor checked for.
    pub is_unchecked: bool,
}

#[derive(Clone)]
pub(super) struct Touch<'a> {
    at: Node<'a>,
    /// `None` for a check of a value, which reaches nothing itself.
    medium: Option<Medium>,
    access: Access,
    trace: Trace<'a>,
}

impl<'a> Method<'a> {
    pub fn resource_uses(self) -> Vec<ResourceUse<'a>> {
        let touches = self.touches(0);
        if touches.is_empty() {
            return Vec::new();
        }
        let set_ups: Vec<_> = self.class().set_ups().iter().map(|&fixture| self.with(fixture).touches(0)).collect();
        let all = || touches.iter().chain(set_ups.iter().flat_map(|touches| touches.iter()));
        let is_assured =
            |touch: &Touch<'a>| all().any(|other| other.access != Access::Use && other.trace.overlaps(&touch.trace));
        let uses = touches.iter().filter_map(|touch| {
            let medium = touch.medium?;
            let is_unchecked =
                touch.access == Access::Use && matches!(medium, Medium::File | Medium::ClassPath) && !is_assured(touch);
            Some(ResourceUse { at: touch.at, medium, is_unchecked })
        });
        uses.collect()
    }

    fn touches(self, depth: usize) -> Rc<[Touch<'a>]> {
        self.resolver.facts.resource_touches.get_acyclic(self.node, Rc::default, || {
            let code = self.code();
            let mut touches = Vec::new();
            for call in &code.calls {
                match self.own_touch(call, &code) {
                    Some(touch) => touches.push(touch),
                    None if depth < MAX_DEPTH => self.add_helper_touches(call, depth, &mut touches),
                    None => {}
                }
            }
            if depth < MAX_DEPTH {
                self.add_field_touches(depth, &mut touches);
            }
            touches.retain(|touch| !touch.trace.is_owned_by_test);
            if !touches.is_empty() {
                touches.extend(self.value_checks(&code));
            }
            touches.into()
        })
    }

    fn own_touch(self, call: &Call<'a>, code: &Code<'a>) -> Option<Touch<'a>> {
        let (node, owner) = (call.node, call.callee.owner);
        if call.callee.meaning.is_some() || self.resolver.helpers_called(call).next().is_some() {
            return None;
        }
        let file_argument = || {
            node.arguments().find(|&argument| io::FILE_TYPES.has(self.resolver.type_of(argument, code).outside_name()))
        };
        let touch = |medium, access, located: Vec<Node<'a>>| {
            Some(Touch { at: node, medium: Some(medium), access, trace: self.trace(located) })
        };
        if let Some(known) = io::touch_of(owner.name, call.name) {
            return match known.location {
                Location::Receiver => touch(known.medium, known.access, Vec::from_iter(node.receiver())),
                Location::Arguments => touch(
                    known.medium,
                    known.access,
                    node.arguments()
                        .chain(node.receiver().filter(|receiver| receiver.kind() != Kind::ClassLiteral))
                        .collect(),
                ),
                Location::FileArgument => touch(known.medium, known.access, vec![file_argument()?]),
            };
        }
        if self.resolver.project.vocabulary().is_resource_type(owner.name) {
            return touch(Medium::Configured, Access::Use, Vec::from_iter(node.receiver()));
        }
        let file = file_argument()?;
        let is_consumer =
            io::FILE_CONSUMERS.has(call.name) || call.name == "new" && io::FILE_CONSUMER_TYPES.has(owner.name);
        let access =
            if is_consumer { Access::Use } else { io::FILE_PRODUCERS.has(call.name).then_some(Access::Write)? };
        touch(Medium::File, access, vec![file])
    }

    /// A helper's touches, with its parameters standing for this call's arguments.
    fn add_helper_touches(self, call: &Call<'a>, depth: usize, touches: &mut Vec<Touch<'a>>) {
        for helper in self.resolver.helpers_called(call) {
            for touch in self.with(helper).touches(depth + 1).iter().take(MAX_TOUCHES) {
                let is_involved = |(parameter, _): &(Node, Node)| touch.trace.variables.contains(parameter);
                let passed =
                    helper.parameters().zip(call.node.arguments()).filter(is_involved).map(|(_, argument)| argument);
                let mut trace = touch.trace.clone();
                trace.merge(self.trace(passed));
                touches.push(Touch { at: call.node, trace, ..*touch });
            }
        }
    }

    /// A field that holds an open resource brings along whatever opened it.
    fn add_field_touches(self, depth: usize, touches: &mut Vec<Touch<'a>>) {
        let is_handle = |field: Node| field.declared_type().is_some_and(|r#type| io::HANDLE_TYPES.has(r#type.name()));
        for used in self.field_uses().iter().filter(|used| used.reads && is_handle(used.field)) {
            for (holder, value) in self.values_of(used.field).into_iter().filter(|(holder, _)| holder.node != self.node)
            {
                let opened = holder.touches(depth + 1);
                let opening = opened
                    .iter()
                    .filter(|touch| value.contains(touch.at) || touch.access == Access::Probe)
                    .take(MAX_TOUCHES);
                touches.extend(opening.map(|touch| Touch {
                    at: used.at,
                    medium: touch.medium.filter(|_| value.contains(touch.at)),
                    ..touch.clone()
                }));
            }
        }
    }

    /// Null checks, and assertions that a value exists.
    fn value_checks(self, code: &Code<'a>) -> Vec<Touch<'a>> {
        let is_check = |node: &Node<'a>| match node.kind() {
            Kind::Binary => matches!(node.name(), "==" | "!=") && node.children().any(|side| side.kind() == Kind::Null),
            _ => code.call_at(*node).is_some_and(|call| io::EXISTENCE_CHECKS.has(call.name)),
        };
        let checked = |check: Node<'a>| {
            // A matcher's subject is the argument beside it.
            let is_matcher = check.role() == Role::Argument && check.children().next().is_none();
            let whole =
                check.ancestors().find(|outer| outer.role() != Role::Argument).filter(|_| is_matcher).unwrap_or(check);
            Touch { at: check, medium: None, access: Access::Probe, trace: self.trace_of_handles(whole, code) }
        };
        self.body_nodes().filter(is_check).map(checked).collect()
    }

    /// That a parsed result is not null says nothing of its file, so only files and open resources count.
    fn trace_of_handles(self, check: Node<'a>, code: &Code<'a>) -> Trace<'a> {
        let is_handle = |value: &Node<'a>| {
            let name = self.resolver.type_of(*value, code).name;
            io::FILE_TYPES.has(name)
                || io::HANDLE_TYPES.has(name)
                || value.kind() == Kind::Call && value.name().starts_with("getResource")
        };
        let subjects = std::iter::successors(Some(check), |step| step.receiver()).flat_map(Node::children);
        self.trace(subjects.filter(is_handle))
    }
}
