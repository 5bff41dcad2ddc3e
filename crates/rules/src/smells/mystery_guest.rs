use indoc::indoc;

use crate::checker::Checker;
use crate::wording::medium_name;
use crate::{Rule, Severity};

pub(super) static RULE: Rule = Rule {
    id: "mystery-guest",
    severity: Severity::Info,
    tsdetect_column: Some("Mystery Guest"),
    summary: "A test reaches a file, a database or the network",
    flags: "A test that reaches a file, a class-path resource, a database or the network: itself, through a \
        helper, or through a field that it uses for I/O. The finding is at the first such place.",
    does_not_flag: "Mocks. In-memory streams. Temporary files and folders that the test or its framework makes. A \
        `File`, `Path` or `URL` used only as a value.",
    why: "What the test rests on cannot be seen in it, and can change or go missing without anyone \
        touching the test.",
    bad: indoc! {r#"
        @Test
        void readsHeader() throws IOException {
            Table table = Table.read(new FileReader("data/prices.csv"));
            assertEquals("sku", table.firstColumn());
        }
    "#},
    good: indoc! {r#"
        @Test
        void readsHeader() throws IOException {
            Table table = Table.read(new StringReader("sku,price"));
            assertEquals("sku", table.firstColumn());
        }
    "#},
    check,
};

fn check(checker: &mut Checker) {
    for test in checker.file.tests() {
        if let Some(first) = test.resource_uses().into_iter().min_by_key(|used| used.at.span()) {
            let message = format!(
                "the test reaches {} here; keep its data in the test, or use a test double",
                medium_name(first.medium)
            );
            checker.report(test, first.at.span(), message);
        }
    }
}
