use indoc::indoc;

use crate::checker::Checker;
use crate::wording::medium_name;
use crate::{Group, Rule, Severity};
use testsniff_model::library::io::medium_of_annotation;
use testsniff_model::resources::{first, touches};

pub(crate) static RULE: Rule = Rule {
    id: "mystery-guest",
    group: Group::Smell,
    severity: Severity::Info,
    tsdetect_column: Some("Mystery Guest"),
    summary: "A test reaches a file, a database or the network",
    flags: "A test that reaches a file, a class-path resource, a database or the network: itself, through a \
        helper, or through a field that holds a stream, a connection, a running server or something made from one. \
        Handing an open connection to other code counts, and so does handing on a file that the code evidently reads \
        or writes. So do embedded databases, servers on a local port (`MockWebServer`, WireMock), injected \
        repositories, `@Sql` and `@CsvFileSource`. The finding is at the first such place.",
    does_not_flag: "Mocks, and what is made from one. In-memory streams. Temporary files and folders that the \
        test or its framework makes. A `File`, `Path` or `URL` used only as a value. Data that a fixture has read \
        into a field. What production code opens on its own.",
    why: "What the test depends on cannot be seen in it, and can change or go missing without anyone \
        touching the test.",
    fix: None,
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
        let annotated = test.node.annotations().find_map(|at| Some((at, medium_of_annotation(at.name())?)));
        if let Some((at, medium)) =
            annotated.or_else(|| first(touches(test).iter()).map(|touch| (touch.at, touch.medium)))
        {
            let message = format!(
                "the test reaches {} here; keep its data in the test, or use a test double",
                medium_name(medium)
            );
            checker.report(test, at.span(), message);
        }
    }
}
