use indoc::indoc;
use testsniff_model::Method;
use testsniff_model::checks::makes_check_in;
use testsniff_model::discovery::is_deliberate;
use testsniff_model::flow::{initialiser, is_read, statements_after};
use testsniff_syntax::{Kind, Node, Role};

use crate::checker::Checker;
use crate::{Group, Rule, Severity};

pub(crate) static RULE: Rule = Rule {
    id: "unused-expectation",
    group: Group::Broken,
    severity: Severity::Warning,
    tsdetect_column: None,
    summary: "An expected value is never read",
    flags: "In tests, fixtures and helpers: a local variable or a parameter named `expected*` that nothing reads.",
    does_not_flag: "The parameter of a `catch`, of a lambda or of an override. The result of a check such as \
        `assertThrows`. A value whose computation is expected to throw. Deliberate samples.",
    why: "The comparison that it was made for is missing, or is made with another value.",
    fix: None,
    bad: indoc! {r#"
        @Test
        void listsItems() {
            List<String> expected = List.of("fig");
            assertFalse(cart.items().isEmpty());
        }
    "#},
    good: indoc! {r#"
        @Test
        void listsItems() {
            List<String> expected = List.of("fig");
            assertEquals(expected, cart.items());
        }
    "#},
    check,
};

fn check(checker: &mut Checker) {
    for method in checker.file.live_methods() {
        let named = method.node.subtree_of_kind(Kind::Variable).filter(|it| it.name().starts_with("expected"));
        for variable in named.filter(|&variable| !is_read(method.model, variable)) {
            if is_meant_to_be_read(method, variable) && !is_deliberate(method, variable) {
                let message = format!("`{}` is never read; compare the result with it, or remove it", variable.name());
                // A row of data may serve several tests.
                checker
                    .report(method, variable.name_span(), message)
                    .info_if(variable.role() == Role::Parameter && method.is_test());
            }
        }
    }
}

fn is_meant_to_be_read<'a>(method: Method<'a>, variable: Node<'a>) -> bool {
    let model = method.model;
    match variable.parent() {
        Some(owner) if owner == method.node => {
            !method.is_empty() && !model.may_override(method.node) && !model.is_redeclared(method.node)
        }
        Some(owner) if owner.kind() == Kind::Declaration && !variable.is_field() => {
            let should_throw = method.expected_exception().is_some()
                || statements_after(variable, None)
                    .next()
                    .is_some_and(|next| next.kind() == Kind::ExpressionStatement && method.fails_in(next));
            !should_throw && initialiser(variable).is_none_or(|value| !makes_check_in(method, value))
        }
        _ => false,
    }
}
