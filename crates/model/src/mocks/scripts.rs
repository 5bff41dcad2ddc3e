//! Stubbings and verifications: the code in which a call on a mock is described instead of made.

use std::rc::Rc;

use rustc_hash::FxHashSet;
use testsniff_syntax::{Kind, Node, Role};

use super::Purpose;
use crate::Model;
use crate::flow::{chain_end, is_discarded, member_of, statements_after};
use crate::library::{Form, Meaning, Mocking, mocking};
use crate::resolve::Code;
use crate::resolve::kotlin::mock_around;

/// One stubbing, expectation or verification.
pub struct Script<'a> {
    pub purpose: Purpose,
    /// The library's call that says what it is, such as `when` or `verify`.
    pub start: Node<'a>,
    /// The whole of it.
    pub node: Node<'a>,
    /// The expressions that name its mocks.
    pub mocks: Vec<Node<'a>>,
    /// The calls that it describes; none if it is about all calls, or is unfinished.
    pub calls: Vec<Node<'a>>,
}

impl<'a> Script<'a> {
    /// The library's own calls in its chain, from last to first: `thenReturn`, `doThrow`, `should`.
    pub fn steps(&self) -> impl Iterator<Item = Node<'a>> {
        let chain = std::iter::successors(Some(self.node), |step| step.receiver());
        chain.filter(|step| step.kind() == Kind::Call).filter(|step| !self.calls.contains(step))
    }

    /// How often a verification wants its call, as in `verify(mock, times(2))`. `None` means once.
    pub fn count(&self) -> Option<Node<'a>> {
        let counts = self.steps().flat_map(Node::arguments).filter(|argument| !is_function(*argument));
        counts.filter(|_| self.purpose == Purpose::Verify).find(|argument| !self.mocks.contains(argument))
    }

    /// Whether it verifies that something was not called.
    pub fn denies_calls(&self) -> bool {
        let is_zero = |count: Node| {
            mocking::NEVER.has(count.name())
                || count.argument_name() == Some(mocking::EXACTLY) && count.text() == "0"
                || mocking::EXACT_COUNTS.has(count.name()) && count.arguments().any(|number| number.text() == "0")
        };
        self.steps().any(|step| mocking::NO_INTERACTIONS.has(step.name()))
            || self.count().is_some_and(is_zero)
            || self.calls.iter().any(|call| call.name() == mocking::WAS_NOT)
    }
}

/// The scripts of one method.
#[derive(Default)]
pub struct Scripts<'a> {
    /// In the order of evaluation.
    pub all: Vec<Script<'a>>,
    parts: FxHashSet<Node<'a>>,
}

/// The scripts of the method, field or initialiser that a node is part of.
pub fn scripts<'a>(model: &Model<'a>, place: Node<'a>) -> Rc<Scripts<'a>> {
    let member = member_of(place);
    model.cache.mocks.scripts.get(member, || {
        let code = model.code(member);
        let mut scripts = Scripts::default();
        for call in &code.calls {
            if let Some(Meaning::Mocking(mocking)) = call.callee.meaning {
                add_script(&mut scripts, call.node, mocking, &code, model);
            }
        }
        Rc::new(scripts)
    })
}

/// Whether a call, or an expression that names a mock, is only part of a script.
pub fn is_scripted<'a>(model: &Model<'a>, node: Node<'a>) -> bool {
    scripts(model, node).parts.contains(&node)
}

fn add_script<'a>(scripts: &mut Scripts<'a>, start: Node<'a>, mocking: &Mocking, code: &Code<'a>, model: &Model<'a>) {
    let mut script =
        Script { purpose: mocking.purpose, start, node: chain_end(start), mocks: Vec::new(), calls: Vec::new() };
    let first = start.arguments().next().map(Node::without_casts);
    // A static mock is told of a call by a function, whatever the form is for other mocks.
    let is_static_mock = |mock: &Node<'a>| mocking::STATIC_MOCKS.has(model.type_of(*mock, code).name);
    let block = start.body().or_else(|| start.arguments().find(|&argument| is_function(argument)));
    match (mocking.form, block) {
        (Form::Whole, _) => script.mocks.extend(start.arguments().map(Node::without_casts)),
        (_, Some(block)) => {
            script.mocks.extend(start.receiver().into_iter().chain(first).filter(is_static_mock));
            script.calls.extend(code.calls_in(block).map(|call| call.node).filter(|&call| is_described(call, block)));
            // Kotlin describes a property as it does a call, and in `mock { }` needs no receiver.
            let result = block.result().filter(|_| block.is_kotlin());
            script.calls.extend(result.filter(|it| it.kind() == Kind::FieldAccess));
            if let Some((call, mock)) = result.filter(|&it| is_on_this(it)).zip(mock_around(start)) {
                script.calls.push(call);
                script.mocks.push(mock);
            }
            scripts.parts.extend(block.subtree().filter(|&node| code.call_at(node).is_some()));
        }
        (Form::Chained, _) if first.as_ref().is_some_and(is_static_mock) => {
            script.mocks.extend(first);
            script.calls.extend(start.arguments().nth(1));
        }
        (Form::Chained, _) => {
            script.mocks.extend(first);
            script.calls.extend(chained_call(start, mocking).or_else(|| call_in_next_statement(script.node, first?)));
        }
        (Form::Argument, _) => script.calls.extend(first.filter(|call| call.kind() != Kind::Name)),
        (Form::Block, None) => {}
    }
    // With deep stubs, a described call is a chain of calls.
    for &call in &script.calls {
        let chain = std::iter::successors(Some(call), |step| step.receiver().map(Node::without_casts));
        scripts.parts.extend(chain.clone());
        if !call.contains(start) {
            script.mocks.extend(chain.last().filter(|&root| root != call));
        }
    }
    scripts.parts.extend(script.steps().chain(script.mocks.iter().copied()));
    scripts.all.push(script);
}

fn is_on_this(described: Node) -> bool {
    matches!(described.kind(), Kind::Call | Kind::Name) && described.receiver().is_none()
}

fn is_function(argument: Node) -> bool {
    matches!(argument.kind(), Kind::Lambda | Kind::MethodReference)
}

/// Whether a call is one of those that a block lists.
fn is_described<'a>(call: Node<'a>, block: Node<'a>) -> bool {
    call == block
        || call.receiver().is_some()
            && (call.role() == Role::Body || call.parent().is_some_and(Node::is_result) || is_discarded(call))
}

fn chained_call<'a>(start: Node<'a>, mocking: &Mocking) -> Option<Node<'a>> {
    let is_preparation = |step: &Node| mocking.pending.is_some_and(|pending| pending.preparations.has(step.name()));
    let mut later = std::iter::successors(start.next_in_chain(), |step| step.next_in_chain());
    later.find(|step| !is_preparation(step)).filter(|step| !mocking::NO_INTERACTIONS.has(step.name()))
}

/// `verify(mock); mock.call();` works as the chain does, since the mock waits for its next call.
fn call_in_next_statement<'a>(end: Node<'a>, mock: Node<'a>) -> Option<Node<'a>> {
    let is_waiting = is_discarded(end) && !mocking::NO_INTERACTIONS.has(end.name());
    let call = statements_after(end, None).next().filter(|_| is_waiting)?.children().next()?;
    (call.kind() == Kind::Call && is_discarded(call) && call.receiver()?.reads_like(mock)).then_some(call)
}
