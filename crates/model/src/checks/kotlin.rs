//! What Kotlin adds to an assertion: named arguments, trailing lambdas, and the receiver as the actual value.

use testsniff_syntax::{Kind, Node, Role};

use crate::Assertion;
use crate::library::kotlin::kotest;
use crate::library::{AssertionLibrary, Claim, Names, library_of};
use crate::resolve::Code;

/// Reads again what was read as Java would have it.
pub(super) fn adjust<'a>(mut assertion: Assertion<'a>, code: &Code<'a>) -> Assertion<'a> {
    let Some(&head) = assertion.steps.first() else { return assertion };
    assertion.is_custom |= assertion.steps[1..].iter().any(|&step| is_own_step(step, code));
    match assertion.library {
        AssertionLibrary::Kotest => return matcher(head, code.call_at(head).map_or(head.name(), |call| call.name)),
        AssertionLibrary::AssertK | AssertionLibrary::Strikt => read_chain_start(&mut assertion, head),
        AssertionLibrary::KotlinTest | AssertionLibrary::Jupiter | AssertionLibrary::Unknown => {
            read_arguments(&mut assertion, head)
        }
        _ => {}
    }
    assertion
}

/// The class that `assertThrows<A> { }` expects.
fn reified_class(call: Node) -> Option<Node> {
    call.declared_type().filter(|_| call.kind() == Kind::Call)
}

/// Whether a step of a chain is an extension that the project, or a library that is not known, declares.
fn is_own_step<'a>(step: Node<'a>, code: &Code<'a>) -> bool {
    let mut imports = step.file().imports().iter();
    code.call_at(step).is_some_and(|call| call.callee.method.is_some())
        || imports.any(|import| import.brings_in(step.name()) && library_of(&import.path).is_none())
}

/// `a shouldBe b`, `a.shouldBeNull()` or `shouldThrow<A> { }`.
fn matcher<'a>(call: Node<'a>, name: &str) -> Assertion<'a> {
    let mut assertion = Assertion::new(call, AssertionLibrary::Kotest, kotest::claim_of(name));
    assertion.steps.push(call);
    if assertion.claim == Claim::Unreachable {
        return Assertion { message: call.arguments().next(), ..assertion };
    }
    assertion.operands.extend(call.receiver().into_iter().chain(call.arguments()));
    assertion.operands.extend(reified_class(call));
    assertion.values.extend(call.receiver().into_iter().chain(call.arguments()));
    assertion.actual = if assertion.claim == Claim::Throws { call.arguments().last() } else { call.receiver() };
    if matches!(assertion.claim, Claim::Equal | Claim::NotEqual) {
        assertion.expected = call.arguments().next();
    }
    let clue = call.ancestors().find(|outer| outer.kind() == Kind::Call && kotest::CLUES.has(outer.name()));
    assertion.message = clue.and_then(|clue| clue.receiver().or_else(|| clue.arguments().next()));
    assertion
}

/// `assertThat(a, "name")`, `expectThat(a) { }` and `assertFailure { }`.
fn read_chain_start<'a>(assertion: &mut Assertion<'a>, head: Node<'a>) {
    match head.arguments().nth(1).filter(|_| assertion.actual.is_some()) {
        Some(block) if block.kind() == Kind::Lambda => assertion.compares = true,
        Some(name) => set_message(assertion, name),
        None => {}
    }
    let types = assertion.steps.iter().filter_map(|&step| reified_class(step));
    assertion.operands.extend(types);
}

fn read_arguments<'a>(assertion: &mut Assertion<'a>, call: Node<'a>) {
    let block = call.arguments().last().filter(|last| last.kind() == Kind::Lambda);
    let text = call.arguments().find(|argument| matches!(argument.kind(), Kind::String | Kind::Template));
    let is_kotlin_test = assertion.library == AssertionLibrary::KotlinTest;
    let has_only_block = || call.arguments().all(|argument| Some(argument) == block || Some(argument) == text);
    let (claim, actual) = match assertion.claim {
        _ if const { Names(&["assertFails*"]) }.has(call.name()) => (Claim::Throws, block),
        Claim::Throws if block.is_some() && has_only_block() => (Claim::Throws, block),
        // `assertTrue("why") { a }`
        claim @ (Claim::True | Claim::False) if block.is_some() && has_only_block() => {
            (claim, block.and_then(Node::result))
        }
        // In `assertNotNull(a) { }`, the lambda is no message.
        Claim::NotNull if is_kotlin_test && block.is_some() => (Claim::NotNull, call.arguments().next()),
        // Its last operand may be a text too.
        Claim::Other if is_kotlin_test && const { Names(&["assertCont*"]) }.has(call.name()) => {
            (assertion.operands, assertion.message) = (call.arguments().take(2).collect(), call.arguments().nth(2));
            assertion.values.clone_from(&assertion.operands);
            return read_names(assertion, call);
        }
        _ => return read_names(assertion, call),
    };
    (assertion.claim, assertion.actual, assertion.message) = (claim, actual, text.filter(|&text| Some(text) != actual));
    assertion.values = Vec::from_iter(actual);
    assertion.operands =
        call.arguments().filter(|&it| Some(it) != assertion.message).chain(reified_class(call)).collect();
}

fn read_names<'a>(assertion: &mut Assertion<'a>, call: Node<'a>) {
    if call.arguments().any(|argument| argument.argument_name().is_some()) {
        let message = call.argument_named("message");
        assertion.operands = call.arguments().filter(|&argument| Some(argument) != message).collect();
        assertion.values.clone_from(&assertion.operands);
        assertion.message = message;
        let expected = call.argument_named("expected").or(call.argument_named("illegal"));
        if assertion.expected.is_some() {
            assertion.expected = expected.or(assertion.operands.first().copied());
            assertion.actual = call.argument_named("actual").or(assertion.operands.get(1).copied());
        } else if assertion.actual.is_some() {
            assertion.actual = assertion.operands.last().copied();
        }
    }
    // In `assertEquals<A>(a, b)` it only helps the compiler.
    if assertion.expected.is_none() {
        assertion.operands.extend(call.children_as(Role::Type));
    }
}

fn set_message<'a>(assertion: &mut Assertion<'a>, message: Node<'a>) {
    assertion.message = Some(message);
    assertion.operands.retain(|&operand| operand != message);
    assertion.values.retain(|&value| value != message);
}
