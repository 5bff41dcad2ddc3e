//! Whether statements still compile in a lambda, or outside their block.

use rustc_hash::FxHashSet;
use testsniff_syntax::{Kind, Modifiers, Node, Role};

use crate::Method;
use crate::flow::frame_of;
use crate::library::spelling::{THROWABLE_READERS, UNCHECKED, string_reader};
use crate::resolve::Call;

/// Answers for any number of statements of one method.
pub struct Mover<'a> {
    method: Method<'a>,
    /// The local variables that are assigned after their declaration.
    reassigned: FxHashSet<Node<'a>>,
}

impl<'a> Method<'a> {
    pub fn mover(self) -> Mover<'a> {
        Mover { method: self, reassigned: self.body_nodes().filter_map(assigned_local).collect() }
    }

    /// The `catch` clauses that would take an exception from a statement, within its method or lambda.
    pub fn catches_around(self, statement: Node<'a>) -> impl Iterator<Item = Node<'a>> {
        let frame = frame_of(statement);
        let blocks = statement.ancestors().take_while(move |outer| Some(*outer) != frame);
        let tries = blocks.filter(|block| block.role() == Role::Body).filter_map(Node::parent);
        tries.flat_map(|statement| statement.children_of_kind(Kind::Catch))
    }

    /// Whether a statement runs as part of this method, and not of a lambda or class inside it.
    pub fn runs_directly(self, statement: Node<'a>) -> bool {
        frame_of(statement) == Some(self.node)
    }

    /// Whether an exception type is known to need no `throws` clause.
    pub fn is_unchecked(self, written: Node<'a>) -> bool {
        let r#type = self.model.written_type(written);
        let classes = self.model.open(r#type).map_or(Vec::new(), |class| self.model.hierarchy(class));
        let superclasses = classes.into_iter().filter_map(|class| self.model.superclass(class));
        superclasses.chain([r#type]).any(|found| UNCHECKED.has(found.outside_name()))
    }

    /// Whether all that a block calls is known to throw no checked exception, so that it suits a `Consumer`.
    pub fn throws_nothing_checked(self, block: Node<'a>) -> bool {
        let code = self.code();
        let is_harmless = |call: &Call<'a>| match &self.declarations_called(call, &code)[..] {
            [] => {
                call.callee.meaning.is_some() || THROWABLE_READERS.has(call.name) || string_reader(call.name).is_some()
            }
            declarations => declarations.iter().all(|declaration| declaration.child(Role::Throws).is_none()),
        };
        !block.subtree().any(|node| matches!(node.kind(), Kind::Throw | Kind::Try))
            && code.calls_in(block).all(is_harmless)
    }
}

impl<'a> Mover<'a> {
    /// Whether the code compiles as the body of a lambda that may throw anything.
    pub fn fits_lambda(&self, part: Node<'a>) -> bool {
        let is_outer = |variable: &Node| !part.contains(*variable);
        let is_effectively_final =
            |variable: Node<'a>| variable.is(Modifiers::FINAL) || !self.reassigned.contains(&variable);
        // A `catch` of a checked exception that its `try` no longer throws is an error.
        let is_always_valid = |written: Node<'a>| {
            matches!(written.name(), "Exception" | "Throwable") || self.method.is_unchecked(written)
        };
        let parameters = self.method.catches_around(part).flat_map(|catch| catch.children_of_kind(Kind::Variable));
        !part.subtree().any(|node| jumps_out(node, part))
            && !part.subtree().filter_map(assigned_local).any(|variable| is_outer(&variable))
            && part.subtree().filter_map(Node::local_variable).filter(is_outer).all(is_effectively_final)
            && parameters.flat_map(|parameter| parameter.children_of_kind(Kind::Type)).all(is_always_valid)
    }
}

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

/// Whether the block's statements can stand where `statement` does, with what they declare staying in scope.
pub fn can_leave_block(block: Node, statement: Node) -> bool {
    let declares = |node: &Node| match (node.kind(), node.parent().map(Node::kind)) {
        // A pattern's variable can outlive its `if`.
        (Kind::InstanceOf, _) | (Kind::Variable, Some(Kind::InstanceOf)) => !node.name().is_empty(),
        (Kind::Variable, _) => {
            node.ancestors().nth(1) == Some(block) && node.parent().is_some_and(|it| it.kind() == Kind::Declaration)
        }
        (kind, _) => kind.is_class() && node.parent() == Some(block),
    };
    statement.parent().is_some_and(|parent| parent.kind() == Kind::Block)
        && !block.subtree().filter(declares).any(|declared| is_named_after(statement, declared.name()))
}

/// Whether a variable or class of this name, declared at `statement`, could clash with or hide one that follows it.
pub fn is_named_after(statement: Node, name: &str) -> bool {
    let scope = statement.ancestors().find(|outer| outer.kind() != Kind::SwitchCase);
    let later = scope.into_iter().flat_map(|scope| scope.subtree().rev().take_while(|it| !statement.contains(*it)));
    later.filter(|node| !matches!(node.kind(), Kind::Call | Kind::FieldAccess)).any(|node| node.name() == name)
}

fn assigned_local(node: Node<'_>) -> Option<Node<'_>> {
    matches!(node.kind(), Kind::Assignment | Kind::Update).then(|| node.children().next()?.local_variable())?
}

fn jumps_out(node: Node, part: Node) -> bool {
    let has_target = |is_target: fn(Kind) -> bool| {
        node.ancestors().take_while(|outer| part.contains(*outer)).any(|outer| is_target(outer.kind()))
    };
    match node.kind() {
        Kind::Return => !has_target(|kind| kind == Kind::Lambda || kind.is_callable()),
        Kind::Yield => !has_target(|kind| kind == Kind::Switch),
        Kind::Break | Kind::Continue if node.tokens().count() > 2 => true,
        Kind::Break => !has_target(|kind| kind.is_loop() || kind == Kind::Switch),
        Kind::Continue => !has_target(Kind::is_loop),
        _ => false,
    }
}
