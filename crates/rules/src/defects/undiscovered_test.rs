use indoc::indoc;
use testsniff_model::build::{Cause, omission};
use testsniff_model::discovery::{builds_own_suite, disabling, has_enclosing_runner, tests_own_framework};
use testsniff_model::library::{Names, SCANNING_SUITES};
use testsniff_model::resolve::Lineage;
use testsniff_model::{Class, FileId, Framework, Method};
use testsniff_syntax::{Kind, words};

use crate::checker::Checker;
use crate::wording::quoted_list;
use crate::{Group, Rule, Severity};

pub(crate) static RULE: Rule = Rule {
    id: "undiscovered-test",
    group: Group::Broken,
    severity: Severity::Error,
    tsdetect_column: None,
    summary: "The build never picks a test class up",
    flags: "A concrete test class whose name matches none of Surefire's, Failsafe's or Ant's includes, default or \
        configured, in any profile. Under Maven, also a static nested class, and a class in a folder that is not \
        compiled. It is an error only if the name speaks of a test and every parent POM or imported file is in the \
        project. It is `info` if the class is switched off, is not named as a test and checks nothing, has a `main` method, or is named as a benchmark, a demo \
        or a manual test.",
    does_not_flag: "A class that the build excludes, or that a suite, a subclass or other test code runs. A module \
        that Gradle builds, or whose tests a `testng.xml` or another plugin chooses.",
    why: "It runs in the IDE, so it looks alive, but the build stays green whatever it would say.",
    fix: None,
    bad: indoc! {"
        // pom.xml
        <project></project>
        // src/test/java/CartTest2.java
        class CartTest2 {
            @Test
            void startsEmpty() {
                assertTrue(new Cart().isEmpty());
            }
        }
    "},
    good: indoc! {"
        // pom.xml
        <project></project>
        // src/test/java/EmptyCartTest.java
        class EmptyCartTest {
            @Test
            void startsEmpty() {
                assertTrue(new Cart().isEmpty());
            }
        }
    "},
    check,
};

/// Words by which a class's name says that someone starts it by hand.
#[rustfmt::skip]
const RUN_BY_HAND: Names = Names(&[
    "manual*", "bench*", "perf", "performance", "stress", "load", "soak", "demo*", "example*", "sample*", "live", "main",
    "generator", "disabled", "tool", "driver", "abstract", "base",
]);

fn check(checker: &mut Checker) {
    for class in checker.file.classes().filter(|&class| is_runnable(class)) {
        let Some(omission) = omission(class.model, class.node) else { continue };
        if may_run_otherwise(class, &omission.cause) {
            continue;
        }
        let is_named_as_test = words(class.name()).any(|word| matches!(word, "Test" | "Tests"));
        let is_proven = omission.is_certain && is_named_as_test && matches!(omission.cause, Cause::Name { .. });
        checker
            .report_class(class, class.node.name_span(), message(&omission.cause))
            .at_most(if is_proven { Severity::Error } else { Severity::Warning })
            .info_if(is_chosen(&omission.cause) || is_set_aside(class))
            .info_if(!is_named_as_test && !tests_of(class).any(Method::makes_check));
    }
}

fn message(cause: &Cause) -> String {
    match cause {
        Cause::Name { tool, includes } => format!(
            "{} does not run this class, as its name misses {}; rename it, or add it to the includes",
            tool.name(),
            quoted_list(includes)
        ),
        Cause::NoFailsafe => "Surefire does not run an integration test, and the build has no Failsafe; add it".into(),
        Cause::Nested => "Surefire leaves static nested classes out; move this one to a file of its own".into(),
        Cause::Folder(folder) => format!("Maven does not compile `{folder}`; move the class, or add the folder"),
    }
}

fn is_runnable(class: Class) -> bool {
    class.node.kind() == Kind::Class
        && !class.is_abstract()
        && !class.is_inner()
        && class.model.is_in_test_source_set(FileId::of(class.node))
}

/// Those that a framework would surely find, once it is given the class.
fn tests_of<'a>(class: Class<'a>) -> impl Iterator<Item = Method<'a>> {
    let is_test_case = class.model.lineage(class.node) == Lineage::TestCase;
    let tests = class.hierarchy().chain(class.nested_test_classes()).flat_map(Class::tests);
    tests.filter(move |test| is_test_case || test.framework() != Some(Framework::JUnit3))
}

fn may_run_otherwise(class: Class, cause: &Cause) -> bool {
    let Some(test) = tests_of(class).next() else { return true };
    let is_found_through_outer = || {
        !matches!(test.framework(), Some(Framework::JUnit3 | Framework::JUnit4 | Framework::Jupiter))
            || has_enclosing_runner(class)
            || class.with_enclosing().any(builds_own_suite)
    };
    matches!(cause, Cause::Nested) && is_found_through_outer()
        || tests_own_framework(class)
        || class.with_enclosing().skip(1).any(|outer| class.model.is_named_as_sample(outer.node))
        || class.model.is_used_from_outside(class.node)
        || has_scanning_suite(class)
}

/// Whether its module has a suite that finds classes by their package.
fn has_scanning_suite(class: Class) -> bool {
    let model = class.model;
    let is_suite = |file: &FileId| {
        model.module(*file) == model.module(model.subject.file)
            && words(model.stem(*file)).any(|word| matches!(word, "Suite" | "All"))
    };
    let mut texts = model.test_source_files().filter(is_suite).filter_map(|file| model.content(file).ok());
    texts.any(|text| SCANNING_SUITES.iter().any(|name| text.contains(name)))
}

/// Whether the build's author has evidently chosen to run only a part: one without integration tests, or some packages.
fn is_chosen(cause: &Cause) -> bool {
    let is_package = |include: &&str| include.trim_end_matches(".java").ends_with("/*") && !include.starts_with("**");
    matches!(cause, Cause::NoFailsafe)
        || matches!(cause, Cause::Name { includes, .. } if includes.iter().all(is_package))
}

fn is_set_aside(class: Class) -> bool {
    words(class.name()).any(|word| RUN_BY_HAND.has(&word.to_lowercase()))
        || class.node.members_named("main").next().is_some()
        || tests_of(class).all(|test| disabling(test).is_some())
}
