//! Generated code far larger or deeper than people write. These run on the test harness's small stack.

use testsniff_rules::Settings;

use crate::sample::Sample;

const IMPORTS: &str = "import static org.assertj.core.api.Assertions.*;\nimport org.junit.jupiter.api.*;\n";

fn rules_found(classes: &str) -> Vec<&'static str> {
    let findings = Sample::read(&format!("{IMPORTS}{classes}")).findings(&Settings::default());
    let mut rules: Vec<_> = findings.iter().map(|(_, finding)| finding.rule.rule().id).collect();
    rules.sort_unstable();
    rules.dedup();
    rules
}

fn rules_found_in_test(body: &str) -> Vec<&'static str> {
    rules_found(&format!("class SampleTest {{ @Test void generated() {{ {body} }} }}"))
}

fn numbered(count: usize, piece: impl Fn(usize) -> String) -> String {
    (0..count).map(piece).collect()
}

#[test]
fn a_concatenation_of_5000_terms_is_analysed() {
    let sum = " + part".repeat(5_000);
    assert_eq!(rules_found_in_test(&format!("assertThat(first{sum});")), ["incomplete-assertion"]);
}

#[test]
fn chains_of_5000_calls_or_fields_are_analysed() {
    assert_eq!(rules_found_in_test(&format!("builder{};", ".with(part)".repeat(5_000))), ["unknown-test"]);
    assert_eq!(
        rules_found_in_test(&format!("assertThat(list){};", ".contains(1)".repeat(5_000))),
        ["magic-number-test"]
    );
    assert_eq!(rules_found_in_test(&format!("node{}.visit();", ".next".repeat(5_000))), ["unknown-test"]);
}

#[test]
fn a_check_is_found_through_5000_helpers() {
    let helpers = numbered(5_000, |n| format!("private void step{n}() {{ step{}(); }}\n", n + 1));
    let last = "private void step5000() { assertThat(done).isTrue(); }";
    assert_eq!(
        rules_found(&format!("class SampleTest {{ @Test void generated() {{ step0(); }} {helpers} {last} }}")),
        [""; 0]
    );
}

#[test]
fn cyclic_inheritance_ends() {
    let classes = "class SampleTest extends B { @Test void generated() { missing(); } }
        class B extends C.Inner {} class C extends SampleTest { static class Inner extends C {} }
        @Second @interface First {} @First @interface Second {} class D { @First void marked() {} }";
    assert_eq!(rules_found(classes), ["unknown-test"]);
}

#[test]
fn long_lines_of_base_classes_and_annotations_end() {
    let bases = numbered(2_000, |n| format!("abstract class Base{n} extends Base{} {{}}\n", n + 1));
    let annotations = numbered(2_000, |n| format!("@Mark{} @interface Mark{n} {{}}\n", n + 1));
    let test = "class SampleTest extends Base0 { @Mark0 @Test void generated() { run(); } }";
    assert_eq!(rules_found(&format!("{test}{bases}{annotations}")), ["unknown-test"]);
}

#[test]
fn deeply_nested_lambdas_and_classes_are_analysed() {
    let lambdas = format!("{}work(){};", "run(() -> ".repeat(1_000), ")".repeat(1_000));
    assert_eq!(rules_found_in_test(&lambdas), ["unknown-test"]);
    let classes = format!("{}work(value);{}", "new Task() { void run() { ".repeat(100), "} };".repeat(100));
    assert_eq!(rules_found_in_test(&classes), ["unknown-test"]);
}

fn tests_with(rule: &str, members: &str) -> Vec<String> {
    let findings = Sample::read(&format!("{IMPORTS}class SampleTest {{ {members} }}")).findings(&Settings::default());
    findings.iter().filter(|(_, found)| found.rule.id == rule).map(|(_, found)| found.owner.method.clone()).collect()
}

#[test]
fn a_check_is_found_from_every_point_of_a_ring_of_helpers() {
    let link =
        |n| format!("@Test void from{n}() {{ step{n}(); }} void step{n}() {{ step{}(); side{n}(); }}\n", (n + 1) % 90);
    let side = |n| format!("void side{n}() {{ {} }}\n", if n == 0 { "assertThat(done).isTrue();" } else { "" });
    let members = numbered(90, link) + &numbered(90, side) + "@Test void aside() { side7(); }";
    assert_eq!(tests_with("unknown-test", &members), ["aside"]);
}

#[test]
fn the_right_one_of_500_overloads_is_followed() {
    let overload =
        |n| format!("void use(Load{n} it) {{ {} }}\n", if n == 400 { "assertThat(it).isNull();" } else { "" });
    let tests = "@Test void checks() { use(new Load400()); } @Test void idles() { use(new Load401()); }";
    assert_eq!(tests_with("unknown-test", &(numbered(500, overload) + tests)), ["idles"]);
}
