//! Where the value that locates a resource comes from.

use testsniff_syntax::{Kind, Node, Role, words};

use super::Method;
use super::statements::{stored_in, uses_of};
use crate::library::{Marker, Meaning, io};

/// How many variables and helpers a value is followed through.
const MAX_SOURCES: usize = 64;

/// All that a value is made from.
#[derive(Clone, Default)]
pub(super) struct Trace<'a> {
    /// It is a mock, or lies in a temporary folder.
    pub is_owned_by_test: bool,
    pub variables: Vec<Node<'a>>,
    pub texts: Vec<&'a str>,
}

impl<'a> Trace<'a> {
    /// Whether both may locate the same resource.
    pub fn overlaps(&self, other: &Self) -> bool {
        let is_name = |text: &&&str| text.contains(char::is_alphanumeric);
        self.variables.iter().any(|variable| other.variables.contains(variable))
            || self.texts.iter().filter(is_name).any(|text| other.texts.contains(text))
    }

    pub fn merge(&mut self, other: Self) {
        self.is_owned_by_test |= other.is_owned_by_test;
        self.variables.extend(other.variables.into_iter().take(MAX_SOURCES.saturating_sub(self.variables.len())));
        self.texts.extend(other.texts.into_iter().take(MAX_SOURCES.saturating_sub(self.texts.len())));
    }
}

impl<'a> Method<'a> {
    /// Follows expressions of this method back through variables, fields and what helpers return.
    pub(super) fn trace(self, values: impl IntoIterator<Item = Node<'a>>) -> Trace<'a> {
        let mut trace = Trace::default();
        let mut pending: Vec<_> = values.into_iter().map(|value| (self, value)).collect();
        let mut helpers = Vec::new();
        while let Some((method, value)) = pending.pop().filter(|_| trace.variables.len() + helpers.len() < MAX_SOURCES)
        {
            let code = method.code();
            for node in value.subtree() {
                trace.texts.extend(node.string_content());
                trace.is_owned_by_test |= speaks_of_temporary(node);
                if let Some(call) = code.call_at(node) {
                    trace.is_owned_by_test |= matches!(call.callee.meaning, Some(Meaning::MakeMock))
                        || io::TEMPORARY_TYPES.has(call.callee.owner.name);
                    for helper in self.resolver.helpers_called(call) {
                        if !helpers.contains(&helper) {
                            helpers.push(helper);
                            pending.extend(
                                helper
                                    .subtree()
                                    .filter(|node| node.kind() == Kind::Return)
                                    .map(|returned| (self.with(helper), returned)),
                            );
                        }
                    }
                } else if let Some(variable) =
                    self.resolver.variable_of(node, &code).filter(|variable| !trace.variables.contains(variable))
                {
                    trace.variables.push(variable);
                    trace.is_owned_by_test |= self
                        .resolver
                        .marks(variable)
                        .iter()
                        .any(|mark| matches!(mark.marker, Marker::TempDir | Marker::Mock));
                    pending.extend(method.values_of(variable));
                }
            }
        }
        trace
    }

    /// What is assigned to a variable, each with the code that it stands in.
    pub(super) fn values_of(self, variable: Node<'a>) -> Vec<(Self, Node<'a>)> {
        let initial = variable.child(Role::Value);
        if variable.is_field() {
            let assigned =
                self.writes_to(variable).into_iter().filter_map(|write| Some((self.with(write.by), write.value?)));
            return initial.map(|value| (self.with(variable), value)).into_iter().chain(assigned).collect();
        }
        let assignments = uses_of(variable)
            .filter(|used| used.role() == Role::Left)
            .filter_map(|left| left.parent()?.child(Role::Right));
        initial
            .into_iter()
            .chain(assignments.filter(|&value| stored_in(value).is_some()))
            .map(|value| (self, value))
            .collect()
    }
}

fn speaks_of_temporary(node: Node) -> bool {
    let text = match node.kind() {
        Kind::Call | Kind::Name | Kind::FieldAccess => node.name(),
        _ => node.string_content().filter(|text| *text == "java.io.tmpdir").unwrap_or_default(),
    };
    words(text).any(|word| io::TEMPORARY_WORDS.0.iter().any(|temporary| word.eq_ignore_ascii_case(temporary)))
}
