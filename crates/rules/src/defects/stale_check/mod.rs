mod passed_over;
mod settled;

use indoc::indoc;
use rustc_hash::FxHashMap;
use testsniff_model::discovery::is_deliberate;
use testsniff_model::{Assertion, Method};
use testsniff_syntax::Node;

use crate::checker::Checker;
use crate::repeats::repeats;
use crate::{Group, Rule, Severity};

pub(crate) static RULE: Rule = Rule {
    id: "stale-check",
    group: Group::Broken,
    severity: Severity::Warning,
    tsdetect_column: None,
    summary: "A check looks at the value of an earlier step",
    flags: "In tests, fixtures and helpers: a check that is repeated after a further step, on local variables that \
        the step cannot have changed: a string, a number, or a flag that was not reset. A check that is repeated on \
        an old result, right after a new result of that type which nothing reads.",
    does_not_flag: "A repeat on an object whose state may have changed. A repeat with only checks before it, which \
        `duplicate-assert` reports. Deliberate samples.",
    why: "The check has passed already and must pass again, so the new step is not tested.",
    fix: None,
    bad: indoc! {r#"
        @Test
        void trimsNames() {
            String first = Names.trim(" Ann");
            assertEquals("Ann", first);
            String second = Names.trim("Ann ");
            assertEquals("Ann", first);
        }
    "#},
    good: indoc! {r#"
        @Test
        void trimsNames() {
            String first = Names.trim(" Ann");
            assertEquals("Ann", first);
            String second = Names.trim("Ann ");
            assertEquals("Ann", second);
        }
    "#},
    check,
};

/// A check, and the last one before it that says the same.
#[derive(Clone, Copy)]
struct Repeat<'r, 'a> {
    earlier: &'r Assertion<'a>,
    again: &'r Assertion<'a>,
}

fn check(checker: &mut Checker) {
    for method in checker.file.live_methods() {
        let assertions = method.assertions();
        for repeat in repeats_on_locals(&assertions) {
            if let Some(message) = message_for(method, repeat).filter(|_| !is_deliberate(method, repeat.again.node)) {
                checker
                    .report(method, repeat.again.node.span(), message)
                    .related(repeat.earlier.node, "the same check");
            }
        }
    }
}

fn message_for<'a>(method: Method<'a>, repeat: Repeat<'_, 'a>) -> Option<String> {
    if let Some((old, new)) = passed_over::old_and_new_result(method, repeat) {
        return Some(format!(
            "this checks `{}` again, and nothing reads `{}`; check the new result",
            old.name(),
            new.name()
        ));
    }
    settled::reason(method, repeat)
}

fn repeats_on_locals<'r, 'a>(assertions: &'r [Assertion<'a>]) -> impl Iterator<Item = Repeat<'r, 'a>> {
    let candidates =
        assertions.iter().filter(|it| it.compares && it.actual.is_some() && locals_in(it).next().is_some());
    let size =
        |it: &Assertion| it.operands.iter().copied().map(Node::weight).chain(locals_in(it).map(Node::index)).sum();
    let mut latest = FxHashMap::default();
    repeats(candidates, size, Assertion::condition)
        .into_iter()
        .map(move |(again, first)| Repeat { earlier: latest.insert(first.node, again).unwrap_or(first), again })
        .filter(|repeat| locals_in(repeat.earlier).eq(locals_in(repeat.again)))
}

fn locals_in<'a>(assertion: &Assertion<'a>) -> impl Iterator<Item = Node<'a>> {
    let named = assertion.values.iter().flat_map(|value| value.subtree()).filter_map(Node::local_variable);
    named.filter(|variable| !variable.is_field())
}
