use indoc::indoc;
use testsniff_model::Method;
use testsniff_syntax::LineIndex;

use crate::checker::Checker;
use crate::{Group, Rule, Severity};

pub(crate) static RULE: Rule = Rule {
    id: "verbose-test",
    group: Group::Smell,
    severity: Severity::Info,
    tsdetect_column: Some("Verbose Test"),
    summary: "A test is too long to take in",
    flags: "A test whose body has more than 30 lines of code (13 with the `spadini` thresholds).",
    does_not_flag: "Blank lines, comments and the body's own braces do not count.",
    why: "A long test usually checks several things, and hides what it is about among the details.",
    fix: None,
    bad: indoc! {r#"
        @Test
        void fillsCart() {
            Cart cart = new Cart();
            cart.add("item-1");
            cart.add("item-2");
            cart.add("item-3");
            cart.add("item-4");
            cart.add("item-5");
            cart.add("item-6");
            cart.add("item-7");
            cart.add("item-8");
            cart.add("item-9");
            cart.add("item-10");
            cart.add("item-11");
            cart.add("item-12");
            cart.add("item-13");
            cart.add("item-14");
            cart.add("item-15");
            cart.add("item-16");
            cart.add("item-17");
            cart.add("item-18");
            cart.add("item-19");
            cart.add("item-20");
            cart.add("item-21");
            cart.add("item-22");
            cart.add("item-23");
            cart.add("item-24");
            cart.add("item-25");
            cart.add("item-26");
            cart.add("item-27");
            cart.add("item-28");
            cart.add("item-29");
            assertTrue(cart.isFull());
        }
    "#},
    good: indoc! {"
        @Test
        void fillsCart() {
            Cart cart = cartWithItems(Cart.CAPACITY);
            assertTrue(cart.isFull());
        }
    "},
    check,
};

fn check(checker: &mut Checker) {
    let limit = checker.settings.thresholds.max_lines;
    for test in checker.file.tests() {
        if let Some(lines) = lines_of_code_above(test, limit) {
            checker.report_method(
                test,
                format!("the test has {lines} lines of code, more than {limit}; split it, or move details to helpers"),
            );
        }
    }
}

/// The lines of the body that hold code, if there are more than `limit`.
pub fn lines_of_code_above(method: Method, limit: usize) -> Option<usize> {
    let body = method.node.body()?.text();
    let inside = body.strip_prefix('{').and_then(|rest| rest.strip_suffix('}')).unwrap_or(body);
    if memchr::memchr2_iter(b'\n', b'\r', inside.as_bytes()).count() < limit {
        return None;
    }
    let lines = LineIndex::new(inside);
    let (mut count, mut last_line, mut last_line_end) = (0, 0, 0);
    for token in method.node.file().language().tokens(inside) {
        let end = (token.offset + token.text.len()) as u32;
        if end > last_line_end {
            let first = lines.line_of(token.offset as u32).max(last_line + 1);
            last_line = lines.line_of(end);
            last_line_end = lines.line_span(inside, last_line).end;
            count += (last_line + 1 - first) as usize;
        }
    }
    Some(count).filter(|&count| count > limit)
}
