//! Which languages a run reads, and what it says of the others.

use crate::sandbox::Sandbox;
use crate::server::Client;

fn polyglot() -> Sandbox {
    let sandbox = Sandbox::with_tests(&["src/test/java/ATest.java"]);
    let tests = ["kotlin/BTest.kt", "groovy/CSpec.groovy", "groovy/DTest.groovy", "scala/ESuite.scala"];
    let others = ["groovy/Helper.groovy", "resources/SampleTest.groovy", "../main/scala/TestSpec.scala"];
    tests.iter().chain(&others).for_each(|path| sandbox.write(format!("src/test/{path}"), "class A"));
    sandbox
}

#[test]
fn every_summary_counts_the_test_files_that_were_not_read() {
    let sandbox = polyglot();
    let unread = "Not read: 2 test files in Groovy, 1 test file in Kotlin, 1 test file in Scala.";
    sandbox.run("check --language java").prints(0, unread);
    for command in ["check --format csv", "check --write-baseline known", "map"] {
        sandbox.run(&format!("{command} --language java")).says(0, unread);
    }
    sandbox.run("check --language java --format sarif").prints(0, unread);
    sandbox.run("check --language java --format json").prints(0, r#""unread_test_files":{"Groovy":2,"Kotlin":1"#);
    sandbox.write("testsniff.toml", "language = 'java'\nexclude = ['groovy/']");
    sandbox.run("check").prints(0, "Not read: 1 test file in Kotlin, 1 test file in Scala.");
    assert!(!sandbox.run("check src/test/java").out.contains("Not read"));
}

#[test]
fn a_run_on_one_language_leaves_the_others_entries_and_rows_alone() {
    let sandbox = Sandbox::with_tests(&["src/test/java/ATest.java"]);
    sandbox.run("check --write-baseline known").says(0, "known: 1.");
    sandbox.run("check --write-baseline known --language kotlin").says(0, "1 test file in Java").says(0, "known: 1.");
    sandbox.run("map -o list.csv").says(0, "");
    let run = sandbox.run("-f list.csv -o - --language kotlin");
    assert_eq!(run.says(0, "ATest.java: left out, as it is Java").column("Sleepy Test"), [""]);
    sandbox.run("check --language scala").says(2, "use `java` or `kotlin`");
}

const KOTLIN: &str = "src/test/kotlin/shop/CartTest.kt";

fn kotlin_project() -> Sandbox {
    let test =
        "package shop\nimport org.junit.jupiter.api.Test\nclass CartTest {\n  @Test fun `is empty at first`() {}\n}\n";
    Sandbox::with(&[
        ("build.gradle.kts", ""),
        (KOTLIN, test),
        ("src/main/kotlin/shop/Cart.kt", "package shop\nclass Cart"),
    ])
}

#[test]
fn kotlin_is_found_named_mapped_listed_and_edited() {
    let sandbox = kotlin_project();
    for path in [".", KOTLIN, "--language kotlin"] {
        assert_eq!(sandbox.findings(&format!("{path} --select empty-test")), [format!("{KOTLIN}:4 empty-test")]);
    }
    sandbox.run("map -o list.csv").says(0, "");
    assert!(sandbox.read("list.csv").ends_with(&format!(",{KOTLIN},src/main/kotlin/shop/Cart.kt\n")));
    assert_eq!(sandbox.run("-f list.csv -o -").column("EmptyTest"), ["true"]);
    sandbox.run(&format!("check -o {KOTLIN}")).says(2, "is an input");
    assert_eq!(Client::start(&sandbox, "--select empty-test").open(KOTLIN).shown(KOTLIN), ["4 empty-test"]);
    assert_eq!(Client::start(&sandbox, "--language java").open(KOTLIN).shown(KOTLIN), [""; 0]);
    #[cfg(unix)]
    sandbox.shell(&format!("$0 check --stdin-filename src/test/NewTest.kt <{KOTLIN}")).prints(0, "NewTest.kt:4:");
}

#[test]
fn a_renamed_kotlin_test_stays_known_and_a_new_one_does_not() {
    let sandbox = kotlin_project();
    sandbox.run("check --write-baseline known").says(0, "");
    sandbox.git("init -qb main");
    sandbox.commit();
    sandbox.edit(KOTLIN, "`is empty at first`() {}", "startsEmpty() {}\n  @Test fun `takes tea`() {}");
    for flags in ["--baseline known", "--changed-since main"] {
        assert_eq!(sandbox.findings(&format!("{flags} --select empty-test")), [format!("{KOTLIN}:5 empty-test")]);
    }
}

#[test]
fn a_part_of_a_kotlin_file_that_is_left_out_is_named_and_fails_nothing() {
    let sandbox = kotlin_project();
    sandbox.edit(KOTLIN, "{}\n", "{}\n  @Test fun odd() {}\n");
    sandbox.run("check --write-baseline known --select empty-test").says(0, "known: 2.");
    sandbox.edit(KOTLIN, "odd() {}", "odd() { val = = 1 }");
    let run = sandbox.run("check --baseline known --fail-on info --select empty-test");
    assert!(!run.says(0, "CartTest.kt:5: left out: ").prints(0, "Analysed 1 file only in part.").out.contains("stale"));
    sandbox.run("check --format json").prints(0, r#""left_out":[{"line":5,"#);
    sandbox.run("check --format sarif").prints(0, "This part could not be analysed");
    assert!(Client::start(&sandbox, "").open(KOTLIN).shown(KOTLIN).contains(&"5 skipped-file".into()));
}

#[test]
fn every_format_shows_a_kotlin_finding_under_its_name() {
    let sandbox = kotlin_project();
    for format in ["text", "findings-csv", "tests-csv", "json", "sarif", "html"] {
        sandbox.run(&format!("check --format {format}")).prints(0, "is empty at first");
    }
    for format in ["concise", "csv", "files-csv", "github", "gitlab", "checkstyle"] {
        sandbox.run(&format!("check --format {format}")).prints(0, "CartTest.kt");
    }
}

#[test]
fn kotlin_findings_are_suppressed_by_annotation_and_by_comment() {
    for suppression in ["@Suppress(\"testsniff:empty-test\")", "// testsniff: ignore[empty-test]"] {
        let sandbox = kotlin_project();
        sandbox.edit(KOTLIN, "  @Test", &format!("  {suppression}\n  @Test"));
        assert_eq!(sandbox.findings("--select empty-test"), [""; 0]);
    }
}

#[test]
fn a_rule_for_java_alone_is_not_applied_to_kotlin() {
    let sandbox = kotlin_project();
    sandbox.run("rules undiscovered-test").prints(0, "It applies to Java only.");
    sandbox.run("check --format json").prints(0, r#""undiscovered-test","misplaced-matcher"]"#);
}

#[test]
fn kotlin_gets_its_own_fixes_and_none_of_javas() {
    let sandbox = kotlin_project();
    let body = "= runBlocking { try { Cart().pay() } catch (e: Jam) { assertEquals(1, e.code) }; 1 }";
    sandbox.edit(KOTLIN, "{}", body);
    let expected = sandbox.read(KOTLIN).replace("() = run", "(): Unit = run");
    sandbox.run("check --fix --unsafe-fixes --fail-on never").says(0, "");
    assert_eq!(sandbox.read(KOTLIN), expected);
}

#[test]
fn a_kotlin_test_is_mapped_to_the_file_that_declares_its_subject() {
    let test =
        |name: &str, call: &str| format!("package shop\nclass {name} {{\n  @org.junit.Test fun a() {{ {call} }}\n}}\n");
    let sandbox = Sandbox::with(&[
        ("build.gradle.kts", ""),
        ("src/main/kotlin/shop/Goods.kt", "package shop\ninterface JobQueue { fun take() }\nclass Cart"),
        ("src/main/kotlin/shop/PriceList.kt", "package shop\nclass PriceList"),
        ("src/main/kotlin/shop/tax/Rates.kt", "package shop.tax\nfun rate() = 1"),
        ("src/main/kotlin/shop/post/Rates.kt", "package shop.post\nfun postage() = 1"),
        (
            "src/test/kotlin/shop/RatesTest.kt",
            &test("RatesTest", "rate()").replace("\nclass", "\nimport shop.tax.rate\nclass"),
        ),
        ("src/test/kotlin/shop/PriceListOrderTest.kt", &test("PriceListOrderTest", "sortAll()")),
        ("src/test/kotlin/shop/FakeJobQueue.kt", "package shop\nclass FakeJobQueue"),
        ("src/test/kotlin/shop/CartScreenshotTest.kt", &test("CartScreenshotTest", "draw()")),
        ("src/test/kotlin/shop/FakeJobQueueTest.kt", &test("FakeJobQueueTest", "(fake as JobQueue).take()")),
    ]);
    sandbox
        .run("map")
        .prints(0, "RatesTest.kt,src/main/kotlin/shop/tax/Rates.kt\n")
        .prints(0, "PriceListOrderTest.kt,src/main/kotlin/shop/PriceList.kt\n")
        .prints(0, "CartScreenshotTest.kt,src/main/kotlin/shop/Goods.kt\n")
        .prints(0, "FakeJobQueueTest.kt,\n");
}
