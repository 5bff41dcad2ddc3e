use indoc::indoc;
use testsniff_model::Method;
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
    flags: "Each `if`, `switch`, `?:`, `for`, `while` and `do` in a test, in its lambdas too.",
    does_not_flag: "`forEach` and other stream calls. Logic in helpers.",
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
    method.body_nodes().filter_map(|node| {
        let keyword = match node.kind() {
            Kind::If if node.role() != Role::Else => "if",
            Kind::Switch => "switch",
            Kind::For | Kind::ForEach => "for",
            Kind::While => "while",
            Kind::Do => "do",
            Kind::Ternary => return Some(Branch { span: node.span(), keyword: "?:" }),
            _ => return None,
        };
        Some(Branch { span: head_of(node), keyword })
    })
}
