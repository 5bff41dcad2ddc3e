//! Which production file a test file is about.

use testsniff_rules::{Settings, Verdict, judge};

use crate::sample::Sample;

/// A Maven module's file for a qualified class name. `code` follows its package declaration.
fn file(source_set: &str, class: &str, code: &str) -> String {
    let (package, _) = class.rsplit_once('.').unwrap();
    format!("// {source_set}/java/{}.java\npackage {package};\n{code}\n", class.replace('.', "/"))
}

fn class_in(module: &str, class: &str) -> String {
    let name = class.rsplit('.').next().unwrap();
    file(&format!("{module}/src/main"), class, &format!("public class {name} {{ public void run() {{}} }}"))
}

fn class(name: &str) -> String {
    class_in("app", name)
}

fn test_with(imports: &str, class: &str, members: &str) -> String {
    let name = class.rsplit('.').next().unwrap();
    file("app/src/test", class, &format!("{imports} class {name} {{ {members} }}"))
}

/// A test class with one test for each body.
fn test(class: &str, bodies: &[&str]) -> String {
    let tests = bodies.iter().zip(1..).map(|(body, number)| format!("@Test void test{number}() {{ {body} }}"));
    test_with("", class, &tests.collect::<String>())
}

/// Asserts that the last of `files` is about `files[expected]`.
#[track_caller]
fn assert_maps(files: &[String], expected: Option<usize>) {
    let sample = Sample::read(&files.concat());
    let project = sample.project();
    let ids: Vec<_> = sample.files[1..].iter().map(|file| project.file(&file.path).unwrap()).collect();
    let Verdict::Analysed(analysis) = judge(&project, (*ids.last().unwrap()).into(), &Settings::default()).verdict
    else {
        panic!("not a test file");
    };
    assert_eq!(analysis.production.map(|file| project.path(file)), expected.map(|index| project.path(ids[index])));
}

const ONE_TEST: &str = "@Test void works() {}";

#[test]
fn an_affix_is_dropped_from_the_name() {
    let names = ["CartTest", "CartTests", "CartTestCase", "CartIT", "CartITCase", "CartIntegrationTests", "TestCart"];
    for name in names {
        assert_maps(&[class("shop.Cart"), test(&format!("shop.{name}"), &[""])], Some(0));
    }
    let longer = [class("shop.Cart"), class("shop.CartIntegration"), test("shop.CartIntegrationTest", &[""])];
    assert_maps(&longer, Some(1));
}

#[test]
fn the_package_comes_before_the_import_and_the_import_before_the_module() {
    let (in_module, imported) = (class("old.Cart"), class_in("lib", "lib.Cart"));
    let importing = test_with("import lib.*;", "shop.CartTest", ONE_TEST);
    assert_maps(&[in_module.clone(), imported.clone(), class_in("base", "shop.Cart"), importing.clone()], Some(2));
    assert_maps(&[in_module.clone(), imported.clone(), importing], Some(1));
    assert_maps(&[in_module, imported, test("shop.CartTest", &[""])], Some(0));
}

#[test]
fn an_unrelated_file_or_a_tie_gives_none() {
    let subject = test("shop.CartTest", &[""]);
    assert_maps(&[class_in("lib", "lib.Cart"), subject.clone()], None);
    assert_maps(&[class("old.Cart"), class("next.Cart"), subject], None);
    assert_maps(&[class("old.Cart"), test_with("import org.other.Cart;", "shop.CartTest", ONE_TEST)], None);
}

#[test]
fn of_copies_of_a_class_the_nearest_is_taken() {
    let (plain, variant) = (class_in("lib", "shop.Cart"), class_in("android/lib", "shop.Cart"));
    assert_maps(&[plain.clone(), variant.clone(), test("shop.CartTest", &[""])], Some(0));
    let variants_test = file("android/app/src/test", "shop.CartTest", "class CartTest { @Test void works() {} }");
    assert_maps(&[plain, variant, variants_test], Some(1));
}

#[test]
fn calls_go_to_the_copy_that_the_test_is_about() {
    let subject = test("shop.CartTest", &["new Cart().run();", "new Cart().run();"]);
    let sample = Sample::read(&[class_in("lib", "shop.Cart"), class_in("android/lib", "shop.Cart"), subject].concat());
    let lazy = Settings { enabled: ["lazy-test".parse().unwrap()].into_iter().collect(), ..Settings::default() };
    assert_eq!(sample.findings(&lazy).len(), 2);
}

#[test]
fn test_code_and_invalid_files_are_not_production_files() {
    let subject = test("shop.CartTest", &[""]);
    assert_maps(&[file("app/src/test", "shop.Cart", "class Cart {}"), subject.clone()], None);
    assert_maps(&[file("app/src/main", "shop.Cart", "class Cart {"), subject], None);
}

#[test]
fn the_longest_called_class_that_starts_the_name_is_next() {
    let with_test = |body| [class("shop.Cart"), class("shop.CartLine"), test("shop.CartLineTotalTest", &[body])];
    assert_maps(&with_test("new Cart().run(); new CartLine().run();"), Some(1));
    assert_maps(&with_test("new Cart().run();"), Some(0));
    assert_maps(&with_test(""), None);
    assert_maps(&[class("shop.Cart"), test("shop.CartoonTest", &["new Cart().run();"])], None);
}

#[test]
fn a_base_class_can_import_the_class_for_its_tests() {
    let base = test_with("import lib.Cart;", "shop.Base", "Cart cart;");
    let subject = "class CartRunTest extends Base { @Test void runs() { cart.run(); } }";
    assert_maps(&[class_in("lib", "lib.Cart"), base, file("app/src/test", "shop.CartRunTest", subject)], Some(0));
}

#[test]
fn the_class_that_mocks_are_injected_into_needs_no_likeness() {
    let members = "@InjectMocks Cart cart; @Test void works() {}";
    assert_maps(&[class("shop.Cart"), test_with("", "shop.CheckoutTest", members)], Some(0));
}

#[test]
fn the_class_that_most_tests_call_must_share_two_telling_words() {
    let call = "new OrderTotalCalculator().run();";
    let with_test = |name, bodies| [class("shop.OrderTotalCalculator"), test(name, bodies)];
    let (most, few) = ([call, call, ""], [call, "", ""]);
    assert_maps(&with_test("shop.RoundedOrderTotalsTest", &most), Some(0));
    assert_maps(&with_test("shop.RoundedOrderTotalsTest", &few), None);
    assert_maps(&with_test("shop.RoundedTotalTest", &most), None);
    assert_maps(&[class("shop.InOrder"), test("shop.ShipsInOrderTest", &["new InOrder().run();"])], None);
}

#[test]
fn a_class_that_the_name_spells_out_casts_doubt_on_the_called_one() {
    let subject = test("shop.FastDatePrinterZoneTest", &["new FastDateFormat().run();"]);
    assert_maps(&[class("shop.FastDateFormat"), subject.clone()], Some(0));
    assert_maps(&[class("shop.FastDateFormat"), class("shop.FastDatePrinter"), subject], None);
}

#[test]
fn a_class_made_by_the_fixture_or_extended_by_the_test_is_called() {
    let through_interface = "Runnable job = new AbstractPrintJob(); @Test void runs() { job.run(); }";
    let through_subclass = "class Job extends AbstractPrintJob {} @Test void runs() { new Job().run(); }";
    for members in [through_interface, through_subclass] {
        assert_maps(&[class("shop.AbstractPrintJob"), test_with("", "shop.PrintJobTest", members)], Some(0));
    }
}

#[test]
fn a_kotlin_test_is_about_what_has_the_behaviour() {
    let kotlin = |path: &str, code: &str| format!("// app/src/{path}.kt\npackage shop\n{code}\n");
    let subject = kotlin("test/kotlin/CartTest", "class CartTest {\n@org.junit.Test\nfun works() {}\n}");
    let cart = |code| kotlin("main/kotlin/Cart", code);
    let implementation = kotlin("main/kotlin/CartImpl", "class CartImpl : Cart");
    assert_maps(&[cart("interface Cart"), subject.clone()], Some(0));
    assert_maps(&[cart("interface Cart"), implementation, subject.clone()], Some(1));
    assert_maps(&[cart("annotation class Cart"), subject], None);
}
