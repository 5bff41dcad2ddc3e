use std::borrow::Cow;
use std::path::PathBuf;
use std::sync::Arc;

use testsniff_syntax::{Modifiers, Node, Position, Span};

use crate::{Fix, RuleId, Severity};

/// One smell at one place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    pub rule: RuleId,
    pub severity: Severity,
    pub owner: Arc<Owner>,
    /// The code at fault. For a finding on a whole method or class, its name.
    pub span: Span,
    pub start: Position,
    /// The place just after the span.
    pub end: Position,
    /// What is wrong, and what to do.
    pub message: Cow<'static, str>,
    /// The other places that the finding depends on.
    pub related: Vec<Related>,
    /// Always `None` unless [`Settings::offers_fixes`](crate::Settings::offers_fixes) is on.
    pub fix: Option<Fix>,
}

/// A second place that explains a finding, such as the overridden test or the stubbing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Related {
    /// From the project's root; `None` for the finding's own file.
    pub file: Option<PathBuf>,
    pub start: Position,
    pub end: Position,
    pub message: Cow<'static, str>,
}

/// The test, fixture, helper or class that a finding belongs to. It is unique within a valid file.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Owner {
    /// With the classes around it: `Outer.Inner`.
    pub class: String,
    /// Empty for a finding on a class.
    pub method: String,
    /// The parameters' types, which tell overloads apart: `int,String`. For a spec's repeated name, its number: `#2`.
    pub parameters: String,
}

impl Owner {
    /// The owner that a method's or class's declaration stands for.
    pub fn of(declaration: Node) -> Self {
        let is_class = declaration.kind().is_class();
        let parameters = declaration.parameters().filter(|_| !is_class).filter_map(Node::declared_type);
        let types = parameters.map(|written| written.tokens().collect());
        Self {
            class: declaration.nested_name(),
            method: if is_class { String::new() } else { declaration.name().into() },
            parameters: types.chain(repeat_number(declaration)).collect::<Vec<String>>().join(","),
        }
    }
}

/// A spec may use a name twice. `#2.1` is the first test of its name in the second container of its name.
fn repeat_number(declaration: Node) -> Option<String> {
    let path = std::iter::once(declaration).chain(declaration.ancestors()).take_while(|node| node.is(Modifiers::SPEC));
    let earlier: Vec<_> = path.map(Node::earlier_namesakes).collect();
    let numbers = earlier.iter().rev().map(|count| (count + 1).to_string());
    earlier.iter().any(|&count| count > 0).then(|| format!("#{}", numbers.collect::<Vec<_>>().join(".")))
}
