//! The tables of tests and of files that `check` writes.

use crate::sandbox::{Run, Sandbox};

const CART: &str = r#"/* A licence
   of two lines. */
package shop;

import org.junit.jupiter.api.*;
import org.mockito.*;
import static org.junit.jupiter.api.Assertions.*;

class CartTest {
    @Mock Till till;
    @Mock Till unused;

    @Test
    void adds() {
        // Nothing yet.

        Cart cart = new Cart(till, Mockito.mock(Clock.class)); /* one
        two */ assertEquals(7, cart.size()); /* three */ assertEquals(8, cart.weight());
    }

    @Disabled
    @Test void adds(TestInfo info, int times) {}

    @Nested class Empty {
        @Test void isClean() { assertTrue(new Cart().isEmpty()); }
    }
}
"#;

fn shop() -> Sandbox {
    Sandbox::with(&[("pom.xml", "<project/>"), ("src/test/java/shop/CartTest.java", CART)])
}

fn rows(run: &Run, columns: &str) -> Vec<String> {
    let columns: Vec<_> = columns.split(' ').map(|name| run.column(name)).collect();
    let row = |at: usize| columns.iter().map(|cells| &*cells[at]).collect::<Vec<_>>().join("|");
    (0..columns[0].len()).map(row).collect()
}

#[test]
fn every_test_has_a_row_with_its_size_and_findings() {
    let sandbox = shop();
    let run = sandbox.run("check --format tests-csv");
    let keys = ["CartTest|adds|", "CartTest|adds|TestInfo,int", "CartTest.Empty|isClean|"];
    assert_eq!(rows(&run, "class method parameters"), keys);
    assert_eq!(rows(&run, "file language framework")[0], "src/test/java/shop/CartTest.java|java|JUnit Jupiter");
    let sizes = rows(&run, "line end_line disabled lines_of_code assertions mocks");
    assert_eq!(sizes, ["13|19|false|2|2|2", "21|22|true|0|0|0", "25|25|false|1|1|0"]);
    // Without a production file no test is eager or not, and only a class can be a default test.
    assert_eq!(rows(&run, "magic-number-test ignored-test eager-test default-test"), ["2|0||", "0|1||", "0|0||"]);

    sandbox.write("src/main/java/shop/Cart.java", "package shop; class Cart { int size() {} int weight() {} }");
    let run = sandbox.run("check --format tests-csv");
    assert_eq!(rows(&run, "production_file eager-test")[0], "src/main/java/shop/Cart.java|1");
}

#[test]
fn kotlins_frameworks_are_named_and_a_specs_repeated_names_are_numbered() {
    let spec = r#"import io.kotest.core.spec.style.FunSpec
        class CartSpec : FunSpec({
            test("adds") { add() shouldBe one }
            test("adds") { Thread.sleep(9) }
            context("empty") { test("weighs") { weight() shouldBe none } }
            context("empty") { test("weighs") { Thread.sleep(8) } }
        })"#;
    let plain = "import kotlin.test.*\nclass TillTest { @Test fun opens() { assertTrue(open()) } }";
    let sandbox = Sandbox::with(&[("src/test/kotlin/CartSpec.kt", spec), ("src/test/kotlin/TillTest.kt", plain)]);
    assert_eq!(
        rows(&sandbox.run("check --format tests-csv"), "class method parameters framework sleepy-test"),
        [
            "CartSpec|adds||Kotest|0",
            "CartSpec|adds|#2|Kotest|1",
            "CartSpec.empty|weighs||Kotest|0",
            "CartSpec.empty|weighs|#2.1|Kotest|1",
            "TillTest|opens||kotlin.test|0"
        ]
    );
}

#[test]
fn the_source_is_added_on_request_and_is_no_formula() {
    let sandbox = shop();
    let source = sandbox.run("check --format tests-csv --with-source").column("source");
    assert_eq!(source[1], "'@Disabled\n    @Test void adds(TestInfo info, int times) {}");
    sandbox.run("check --with-source").says(2, "needs --format tests-csv");
}

#[test]
fn parquet_holds_the_same_tests() {
    let sandbox = shop();
    sandbox.run("check -o tests.csv --format tests-csv");
    sandbox.run("check -o tests.parquet");
    assert_eq!(sandbox.parquet_table("tests.parquet"), sandbox.table("tests.csv"));
}

#[test]
fn a_file_is_counted_by_findings_by_tests_and_by_what_is_shown() {
    let sandbox = shop();
    sandbox.write("src/test/java/BrokenTest.java", "class BrokenTest { @Test");
    let run = sandbox.run("check --format files-csv");
    assert_eq!(rows(&run, "status tests lines_of_code"), ["skipped||", "test|3|18"]);
    let counts =
        rows(&run, "magic-number-test tests_with_magic-number-test shown_magic-number-test shown_ignored-test");
    assert_eq!(counts, ["|||", "2|1|0|1"]);
    assert_eq!(sandbox.run("check --format csv -g numerical").column("Magic Number Test"), ["", "1"]);
}
