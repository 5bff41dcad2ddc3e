//! Whether a statement can run to its end.

use testsniff_syntax::{Kind, Node, Role};

/// Whether the compiler is sure to let a statement follow this one.
pub fn completes_normally(statement: Node) -> bool {
    let mut pending = vec![statement];
    while let Some(last) = pending.pop() {
        let is_constant =
            |part: Node| !matches!(part.kind(), Kind::Call | Kind::Update) && part.local_variable().is_none();
        match last.kind() {
            Kind::ExpressionStatement | Kind::Declaration | Kind::Assert | Kind::ForEach => {}
            Kind::If if last.child(Role::Else).is_none() => {}
            Kind::If => pending.extend(last.child(Role::Then)),
            Kind::Block | Kind::Finally | Kind::Synchronized => pending.extend(last.children().last()),
            Kind::Try => pending.extend(last.body().into_iter().chain(last.children_of_kind(Kind::Finally))),
            Kind::For | Kind::While if last.child(Role::Condition).is_some_and(|it| !it.subtree().all(is_constant)) => {
            }
            _ => return false,
        }
    }
    true
}
