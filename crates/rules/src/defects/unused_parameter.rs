use indoc::indoc;
use testsniff_model::discovery::{
    has_unknown_extension, is_sample, is_test_decoration, is_unseen, set_ups, tests_own_framework,
};
use testsniff_model::flow::uses;
use testsniff_model::library::{
    ARGUMENT_CARRIERS, DATA_DRIVEN_TESTS, INJECTED_TYPES, Marker, Names, READS_ARGUMENTS, TESTNG_DATA_PROVIDER,
};
use testsniff_model::{Class, Method};
use testsniff_syntax::{Node, words};

use crate::checker::Checker;
use crate::wording::quoted_list;
use crate::{Group, Rule, Severity};

pub(crate) static RULE: Rule = Rule {
    id: "unused-parameter",
    group: Group::Broken,
    severity: Severity::Warning,
    tsdetect_column: None,
    summary: "A parameterized test ignores its arguments",
    flags: "A parameterized test, a theory or a property that reads none of the parameters which its data fills. It is \
        `info` where they are all named like `ignored` or `description`.",
    does_not_flag: "A test whose extension or fixture may read the arguments, or whose display name shows them as a \
        label. An override, and a test that is overridden. An empty test.",
    why: "The same case runs once for each row, and the other cases look covered.",
    fix: None,
    bad: indoc! {r#"
        @ParameterizedTest
        @ValueSource(strings = {"fig", "plum"})
        void takesItem(String item) {
            assertTrue(cart.add("fig"));
        }
    "#},
    good: indoc! {r#"
        @ParameterizedTest
        @ValueSource(strings = {"fig", "plum"})
        void takesItem(String item) {
            assertTrue(cart.add(item));
        }
    "#},
    check,
};

const LABELS: Names = Names(&["name", "label", "description", "title", "scenario", "comment"]);
const LEFT_ON_PURPOSE: Names =
    Names(&["ignore", "ignored", "unused", "dummy", "iteration", "repetition", "attempt", "run"]);

fn check(checker: &mut Checker) {
    for test in checker.file.tests().filter(|&test| !test.takes_nothing() && is_data_driven(test)) {
        let data: Vec<_> = test.node.parameters().filter(|&parameter| !is_injected(test, parameter)).collect();
        let Some(first) = data.first() else { continue };
        if data.iter().any(|&parameter| is_used(test, parameter)) || is_excused(test, &data) {
            continue;
        }
        let names: Vec<_> = data.iter().map(|parameter| parameter.name()).collect();
        let message =
            format!("the test never reads {}, so every run is the same; use the data, or drop it", quoted_list(&names));
        let is_on_purpose = data.iter().all(|&it| is_named(it, LABELS) || is_named(it, LEFT_ON_PURPOSE));
        checker.report(test, first.name_span(), message).info_if(is_on_purpose);
    }
}

/// Kotlin calls a parameter of type `A.() -> Unit` as if it were a member of `A`.
fn is_used<'a>(test: Method<'a>, parameter: Node<'a>) -> bool {
    let is_function = || parameter.is_kotlin() && parameter.declared_type().is_some_and(|it| it.text().contains("->"));
    !uses(test.model, parameter).is_empty()
        || is_function() && test.code().calls.iter().any(|call| call.name == parameter.name())
}

fn is_data_driven(test: Method) -> bool {
    let has_data = |annotation: Node| {
        DATA_DRIVEN_TESTS.has(annotation.name()) || annotation.annotation_value(TESTNG_DATA_PROVIDER).is_some()
    };
    test.node.annotations().chain(test.test_mark().map(|mark| mark.defining)).any(has_data)
}

fn is_injected<'a>(test: Method<'a>, parameter: Node<'a>) -> bool {
    parameter.declared_type().is_some_and(|written| INJECTED_TYPES.has(written.name()))
        || test.model.marks(parameter).iter().any(|mark| matches!(mark.marker, Marker::TempDir | Marker::Mock(_)))
}

fn is_excused<'a>(test: Method<'a>, data: &[Node<'a>]) -> bool {
    let is_shown = |annotation: Node| annotation.annotation_value("name").is_some_and(|name| name.text().contains('{'));
    let is_label = data.iter().all(|&parameter| is_named(parameter, LABELS)) && test.node.annotations().any(is_shown);
    is_label
        || test.is_abstract()
        || test.is_empty()
        || test.is_override()
        || may_be_read_outside(test)
        || test.model.is_redeclared(test.node)
        || tests_own_framework(test.class())
        || is_sample(test.class())
}

fn may_be_read_outside<'a>(test: Method<'a>) -> bool {
    let class = test.class();
    let reads_arguments = |carrier| {
        uses(test.model, carrier)
            .iter()
            .any(|used| used.at.next_in_chain().is_none_or(|call| READS_ARGUMENTS.has(call.name())))
    };
    let is_carrier = |parameter: &Node| parameter.declared_type().is_some_and(|it| ARGUMENT_CARRIERS.has(it.name()));
    let on_parameters = test.node.parameters().flat_map(Node::annotations);
    let on_classes = class.with_enclosing().flat_map(Class::hierarchy).flat_map(|own| own.node.annotations());
    let mut annotations = test.node.annotations().chain(on_parameters).chain(on_classes);
    annotations.any(|it| !DATA_DRIVEN_TESTS.has(it.name()) && !is_test_decoration(it) && is_unseen(class, it))
        || test.mark(Marker::Extension).is_some()
        || has_unknown_extension(class)
        || set_ups(class).iter().flat_map(|set_up| set_up.parameters()).filter(is_carrier).any(reads_arguments)
}

/// `_` has no words, and fits any.
fn is_named(parameter: Node, names: Names) -> bool {
    words(parameter.name()).last().is_none_or(|word| names.has(&word.to_lowercase()))
}
