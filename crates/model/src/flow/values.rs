//! Which value a variable holds at a place.

use testsniff_syntax::{Kind, Modifiers, Node, Role};

use super::{Use, always_runs_before, frame_of, has_all_uses_in_view, initialiser, uses, variable_named};
use crate::Model;

/// How many variables a value is followed through.
const MAX_STEPS: usize = 8;

/// The expression whose value the variable at `name` is sure to hold there. The object may have changed since.
pub fn value_at<'a>(model: &Model<'a>, name: Node<'a>) -> Option<Node<'a>> {
    let variable = variable_named(model, name)?;
    if variable.is(Modifiers::FINAL)
        && let Some(value) = initialiser(variable)
    {
        return Some(value);
    }
    let uses = has_all_uses_in_view(variable).then(|| uses(model, variable))?;
    let writes = || uses.iter().filter(|used| used.writes);
    if writes().next().is_none() {
        return initialiser(variable);
    }
    // Any call may write a field, and a lambda may write a Kotlin variable at any time.
    if variable.is_field() || writes().any(|write| frame_of(write.at) != frame_of(name)) {
        return None;
    }
    let has_ended = |write: &&Use| write.at.parent().is_some_and(|user| user.span().end <= name.span().start);
    let (place, value) = match writes().rfind(has_ended) {
        Some(write) => {
            (write.at, write.assigned_value().filter(|_| !write.reads && always_runs_before(write.at, name))?)
        }
        None => (variable, initialiser(variable)?),
    };
    // A later write comes first in the next round of a loop that does not give the variable its value anew.
    let starts_each_round = |round: Node| round.body().is_some_and(|body| body.contains(place));
    let outermost = name.ancestors().filter(|&outer| outer.kind().is_loop() && !starts_each_round(outer)).last();
    outermost.is_none_or(|round| !writes().any(|write| round.contains(write.at))).then_some(value)
}

/// Where an expression's value was made, through variables and casts.
pub fn origin<'a>(model: &Model<'a>, expression: Node<'a>) -> Node<'a> {
    let earlier = |&value: &Node<'a>| value_at(model, value).map(Node::without_casts);
    std::iter::successors(Some(expression.without_casts()), earlier).take(MAX_STEPS).last().unwrap_or(expression)
}

/// Whether code may read the value that a local variable has after `place`, before it is given a new one.
pub fn is_read_after<'a>(model: &Model<'a>, variable: Node<'a>, place: Node<'a>) -> bool {
    let uses = uses(model, variable);
    let later = &uses[uses.partition_point(|used| used.at.span().start < place.span().end)..];
    let is_overwritten_for = |read: &Use<'a>| {
        let earlier = later.iter().take_while(|write| write.at != read.at);
        earlier.filter(|write| !write.reads).any(|write| always_runs_before(write.at, read.at))
    };
    let repeats = |outer: Node| outer.kind().is_loop() && !outer.contains(variable);
    later.iter().any(|used| used.reads && !is_overwritten_for(used))
        || place
            .ancestors()
            .any(|outer| repeats(outer) && uses.iter().any(|used| used.reads && outer.contains(used.at)))
}

/// The places where a value is used: the reads of the local variable that it is stored in, or else the value itself.
pub fn destinations<'a>(model: &Model<'a>, value: Node<'a>) -> Vec<Node<'a>> {
    match stored_in(value).filter(|variable| variable.kind() == Kind::Variable && !variable.is_field()) {
        Some(variable) => uses(model, variable).iter().filter(|used| used.reads).map(|used| used.at).collect(),
        None => vec![value],
    }
}

/// The variable that an expression's value is stored in, as a declaration or as the left side of an assignment.
pub fn stored_in(expression: Node) -> Option<Node> {
    let parent = expression.parent()?;
    match (parent.kind(), expression.role()) {
        (Kind::Variable, Role::Value) => Some(parent),
        (Kind::Assignment, Role::Right) => parent.child(Role::Left).map(|left| left.local_variable().unwrap_or(left)),
        _ => None,
    }
}
