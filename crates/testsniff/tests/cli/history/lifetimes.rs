use super::repository;
use crate::sandbox::{sleepy, test_class};

const LIFE: &str = "file class method introduced_commit introduced_how ended_commit ended_how commits";
const SLEEPS: &str = "repo --select sleepy-test";

/// Each test is `name` or `name!`, which sleeps.
pub fn class(name: &str, tests: &str) -> String {
    let test = |test: &str| {
        let (name, sleep) = test.strip_suffix('!').map_or((test, ""), |name| (name, "Thread.sleep(9);"));
        format!("@Test\nvoid {name}() throws Exception {{\n{sleep}\nassertTrue({name}Done());\n}}\n")
    };
    test_class(name, &tests.split(' ').map(test).collect::<String>())
}

#[test]
fn a_smell_is_created_or_added_and_then_fixed_or_deleted() {
    let sandbox = repository();
    for tests in ["a! b c!", "a! b! c!", "a b! d!", "a! b! d!"] {
        sandbox.commit_files(&[("ATest.java", &class("ATest", tests))]);
    }
    let expected = [
        "ATest.java ATest a 0 created 2 mended 2",
        "ATest.java ATest c 0 created 2 deleted 2",
        "ATest.java ATest a 3 changed - - 1",
        "ATest.java ATest b 1 changed - - 3",
        "ATest.java ATest d 2 created - - 2",
    ];
    assert_eq!(sandbox.history(SLEEPS, "lifetimes", LIFE), expected);
    let from_later = sandbox.history(&format!("{SLEEPS} --range HEAD~2.."), "lifetimes", "method introduced_how");
    assert_eq!(from_later, ["a changed", "b unknown", "d unknown"]);
}

#[test]
fn a_smell_follows_its_file_and_class_through_renames_and_a_spell_of_syntax_errors() {
    let sandbox = repository();
    let broken = |name| class(name, "a! b! c") + "{";
    sandbox.commit_files(&[("x/ATest.java", &class("ATest", "a! b! c"))]);
    sandbox.commit_files(&[("x/ATest.java", ""), ("y/BTest.java", &class("BTest", "a! b! c d"))]);
    sandbox.commit_files(&[("y/BTest.java", &broken("BTest"))]);
    sandbox.commit_files(&[("y/BTest.java", ""), ("a/CTest.java", &broken("CTest"))]);
    sandbox.commit_files(&[("a/CTest.java", &class("CTest", "a! b c"))]);
    sandbox.commit_files(&[("a/CTest.java", ""), ("a/Other.java", &class("Other", "x! y z"))]);
    let expected = [
        "a/CTest.java CTest b 0 created 4 mended 4",
        "a/CTest.java CTest a 0 created 5 deleted 5",
        "a/Other.java Other x 5 created - - 1",
    ];
    assert_eq!(sandbox.history(SLEEPS, "lifetimes", LIFE), expected);
    let expected = [
        "0 x/ATest.java test - 2",
        "1 x/ATest.java gone - -",
        "1 y/BTest.java test x/ATest.java 2",
        "2 y/BTest.java skipped - -",
        "3 a/CTest.java skipped y/BTest.java -",
        "3 y/BTest.java gone - -",
        "4 a/CTest.java test - 1",
        "5 a/CTest.java gone - -",
        "5 a/Other.java test - 1",
    ];
    assert_eq!(sandbox.history(SLEEPS, "files", "commit file status renamed_from sleepy-test"), expected);
}

#[test]
fn equal_copies_that_move_keep_their_own_smells() {
    let (sandbox, text) = (repository(), sleepy("ATest"));
    sandbox.commit_files(&[("one/a/ATest.java", &text), ("two/a/ATest.java", &text)]);
    sandbox.commit_files(&[
        ("one/a/ATest.java", ""),
        ("two/a/ATest.java", ""),
        ("x/two/ATest.java", &text),
        ("y/one/ATest.java", &text),
    ]);
    let moves = sandbox.history(SLEEPS, "lifetimes", "introduced_file file");
    assert_eq!(moves, ["two/a/ATest.java x/two/ATest.java", "one/a/ATest.java y/one/ATest.java"]);
}

#[test]
fn a_smell_follows_a_test_that_is_edited_as_it_moves_but_not_to_a_mere_namesake() {
    let sandbox = repository();
    let test = |name, code| format!("@Test void {name}() throws Exception {{ Thread.sleep(9); {code} }}");
    let pays = |cart| test("pays", format!("{cart}.pay(coin); assertTrue(till.isFull());"));
    let (stays, opens) = ("@Test void stays() {}", test("opens", "assertTrue(door.isOpen(key));".into()));
    sandbox.commit_files(&[("ATest.java", &test_class("ATest", &[stays, &pays("cart"), &opens].concat()))]);
    let other = test("opens", "verify(file).read(path, mode);".into());
    sandbox.commit_files(&[
        ("ATest.java", &test_class("ATest", stays)),
        ("BTest.java", &test_class("BTest", &(pays("basket") + &other))),
    ]);
    assert_eq!(
        sandbox.history(SLEEPS, "lifetimes", "class method introduced_commit ended_how"),
        ["ATest opens 0 deleted", "BTest opens 1 -", "BTest pays 0 -"]
    );
}

#[test]
fn a_smell_follows_a_renamed_or_parameterised_test_but_ends_when_it_is_no_test() {
    let sandbox = repository();
    for (declaration, time) in [
        ("@Test void testRests()", 1),
        ("@Test void testWaits()", 1),
        ("@Test void waits()", 2),
        ("@Test void waits(TestInfo info)", 3),
        ("private void waits(TestInfo info)", 3),
    ] {
        let members = format!("{declaration} throws Exception {{ Thread.sleep({time}); }} @Test void other() {{}}");
        sandbox.commit_files(&[("ATest.java", &test_class("ATest", &members))]);
    }
    assert_eq!(sandbox.history(SLEEPS, "lifetimes", LIFE), ["ATest.java ATest waits 0 created 4 deleted 4"]);
}

#[test]
fn a_smell_that_cannot_be_seen_is_not_fixed() {
    let sandbox = repository();
    let (production, code) = ("Kettle.java", "class Kettle { void fill() {} void boil() {} }");
    let test = test_class("KettleTest", "@Test void boils() { Kettle it = new Kettle(); it.fill(); it.boil(); }");
    sandbox.commit_files(&[(production, code), ("KettleTest.java", &test), ("ATest.java", &sleepy("ATest"))]);
    sandbox.commit_files(&[(production, "class Kettle {")]);
    sandbox.commit_files(&[(production, code), ("ATest.java", &(sleepy("ATest") + "{"))]);
    let flags = "repo --select sleepy-test,eager-test";
    let expected = ["ATest.java ATest waits 0 created 2 unknown 2", "KettleTest.java KettleTest boils 0 created - - 3"];
    assert_eq!(sandbox.history(flags, "lifetimes", LIFE), expected);
    assert_eq!(sandbox.history(flags, "commits", "eager-test skipped_files"), ["1 0", "0 0", "1 1"]);
}

#[test]
fn a_helper_that_changes_fixes_the_tests_that_use_it_and_no_other_is_judged_again() {
    let sandbox = repository();
    let probe = |body| test_class("Probe", &format!("static void look() {{ {body} }}"));
    let test = test_class("ATest", "@Test void looks() { Probe.look(); }");
    sandbox.commit_files(&[
        ("test/Probe.java", &probe("")),
        ("test/ATest.java", &test),
        ("test/BTest.java", &sleepy("BTest")),
    ]);
    sandbox.commit_files(&[("test/Probe.java", &probe("assertTrue(done());"))]);
    sandbox.commit_files(&[("README", "text")]);
    sandbox.commit_files(&[("test/Probe.java", &probe(""))]);
    let lives = sandbox.history("repo --select unknown-test", "lifetimes", "introduced_commit ended_commit ended_how");
    assert_eq!(lives, ["0 1 mended", "3 - -"]);
    sandbox.run("history repo -o out").says(0, "(4 file versions read, 7 verdicts)");
}

#[test]
fn only_a_change_to_a_production_files_declarations_has_its_tests_judged_again() {
    let sandbox = repository();
    let test = test_class("KettleTest", "@Test void boils() { Kettle it = new Kettle(); it.fill(); it.boil(); }");
    for members in
        ["void fill() {} void boil() {}", "/** Fills. */ void fill() { boil(); }\nvoid boil() {}", "void fill() {}"]
    {
        sandbox.commit_files(&[("Kettle.java", &format!("class Kettle {{ {members} }}")), ("KettleTest.java", &test)]);
    }
    assert_eq!(sandbox.history("repo", "commits", "eager-test"), ["1", "1", "0"]);
    sandbox.run("history repo -o out").says(0, "5 verdicts");
}

#[test]
fn a_smell_follows_its_test_to_another_file() {
    let sandbox = repository();
    sandbox.commit_files(&[("ATest.java", &class("ATest", "a! b! c! d")), ("BTest.java", &class("BTest", "e"))]);
    // `c` also changes, and is known by its name in the class to which `a` went.
    let (rest, moved) = (class("ATest", "d"), class("BTest", "e a! c"));
    sandbox.commit_files(&[("ATest.java", &rest), ("BTest.java", &moved), ("CTest.java", &class("CTest", "b!"))]);
    let expected = ["ATest.java BTest.java c 0 mended", "ATest.java BTest.java a 0 -", "ATest.java CTest.java b 0 -"];
    assert_eq!(
        sandbox.history(SLEEPS, "lifetimes", "introduced_file file method introduced_commit ended_how"),
        expected
    );
    assert_eq!(sandbox.history(SLEEPS, "tests", "file method sleepy-test")[1..3], ["BTest.java e 0", "BTest.java a 1"]);
}
