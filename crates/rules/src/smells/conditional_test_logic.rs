use indoc::indoc;
use testsniff_model::Method;
use testsniff_model::checks::null_safe_checks;
use testsniff_model::flow::head_of;
use testsniff_syntax::{Kind, Role, Span};

use crate::checker::Checker;
use crate::{Group, Rule, Severity};

pub(crate) static RULE: Rule = Rule {
    id: "conditional-test-logic",
    group: Group::Smell,
    severity: Severity::Info,
    tsdetect_column: Some("Conditional Test Logic"),
    summary: "A test branches or loops",
    flags: "Each `if`, `switch`, `?:`, `for`, `while` and `do` in a test, in its lambdas too. Kotlin's `when`, \
        and a `?.` that a check depends on.",
    does_not_flag: "`forEach` and other stream calls. Logic in helpers. Kotlin's `?:`, which gives a default.",
    why: "An assertion on a path that is not taken checks nothing, and the reader has to run the test in \
        their head to know what it covers.",
    fix: None,
    bad: indoc! {"
        @Test
        void weekendIsClosed() {
            for (Day day : shop.weekend()) {
                assertFalse(shop.isOpen(day));
            }
        }
    "},
    good: indoc! {r#"
        @ParameterizedTest
        @EnumSource(names = {"SATURDAY", "SUNDAY"})
        void weekendIsClosed(Day day) {
            assertFalse(shop.isOpen(day));
        }
    "#},
    check,
};

fn check(checker: &mut Checker) {
    for test in checker.file.tests() {
        for branch in branches(test) {
            let message =
                format!("`{}` makes the test's path vary; write one test per case, or parameterise it", branch.keyword);
            checker.report(test, branch.span, message);
        }
    }
}

/// A statement or expression that chooses a path.
pub struct Branch {
    /// Its head: the keyword and the condition, or the whole of a `?:`.
    pub span: Span,
    pub keyword: &'static str,
}

/// An `else if` belongs to its `if`.
pub fn branches(method: Method) -> impl Iterator<Item = Branch> {
    let null_safe = null_safe_checks(method).into_iter().map(|call| Branch { span: call.name_span(), keyword: "?." });
    let written = method.body_nodes().filter_map(|node| {
        let keyword = match node.kind() {
            Kind::If if node.role() != Role::Else => "if",
            Kind::Ternary if node.is_kotlin() => "if",
            Kind::Switch if node.is_kotlin() => "when",
            Kind::Switch => "switch",
            Kind::For | Kind::ForEach => "for",
            Kind::While => "while",
            Kind::Do => "do",
            Kind::Ternary => return Some(Branch { span: node.span(), keyword: "?:" }),
            _ => return None,
        };
        Some(Branch { span: head_of(node), keyword })
    });
    written.chain(null_safe)
}
