//! In place of tsDetect.

use crate::files::utf16;
use crate::sandbox::{Sandbox, sleepy};

const HEADER: &str = "App,TestClass,TestFilePath,ProductionFilePath,RelativeTestFilePath,RelativeProductionFilePath,\
    NumberOfMethods,Assertion Roulette,Conditional Test Logic,Constructor Initialization,Default Test,EmptyTest,\
    Exception Catching Throwing,General Fixture,Mystery Guest,Print Statement,Redundant Assertion,Sensitive Equality,\
    Verbose Test,Sleepy Test,Eager Test,Lazy Test,Duplicate Assert,Unknown Test,IgnoredTest,Resource Optimism,\
    Magic Number Test,Dependent Test";

fn with_list(list: impl AsRef<[u8]>) -> Sandbox {
    let sandbox = Sandbox::with_tests(&["app/ATest.java", "app/x, y/BTest.java"]);
    sandbox.write("app/A.java", "class A {}");
    sandbox.write("list.csv", list);
    sandbox
}

#[test]
fn both_invocations_write_their_own_file() {
    let sandbox = with_list("app,app/ATest.java\n");
    let counts = "app,ATest.java,app/ATest.java,,ATest.java,,1,0,0,0,0,0,0,0,0,0,0,0,0,1,,,0,0,0,0,0,0";
    sandbox.run("list.csv").says(0, "1 of 1");
    let name = sandbox.names().remove(0);
    let millis = name.strip_prefix("Output_TestSmellDetection_").and_then(|rest| rest.strip_suffix(".csv"));
    assert!(millis.is_some_and(|digits| digits.len() == 13), "{name}");
    assert_eq!(sandbox.read(&name), format!("{HEADER}\n{counts}\n"));

    sandbox.run("-f list.csv").says(0, "test-smells.csv");
    let booleans = counts.replace(",0", ",false").replace("1,,", "true,,");
    assert_eq!(sandbox.read("test-smells.csv"), format!("{HEADER}\n{booleans}\n"));

    sandbox.run("--file list.csv --thresholds spadini --granularity numerical --output own.csv").says(0, "");
    assert_eq!(sandbox.read("own.csv"), sandbox.read(&name));
}

#[test]
fn a_list_may_be_saved_in_many_ways() {
    let clean = "app,\"app/x, y/BTest.java\"\napp,app/ATest.java,app/A.java\n";
    let with = |delimiter| {
        format!("app{delimiter}app/x, y/BTest.java{delimiter}\napp{delimiter}app/ATest.java{delimiter}app/A.java")
    };
    let expected = with_list(clean).run("-f list.csv -o -");
    assert_eq!(expected.column("Eager Test"), ["", "false"]);
    let variants = [
        format!("Study of 3/4/2024\n\nApp,Test file,Production file\n{clean},,\n\n").into_bytes(),
        format!("\u{feff}{}", clean.replace('\n', "\r\n")).into(),
        clean.replace('\n', "\r").into(),
        clean.replace("app,", " \"app\" , ").into(),
        format!("app,test\n{}", clean.replace("\"\n", "\"\napp,test\n")).into(),
        format!("sep=;\n{}", with(';')).into(),
        utf16(&with('\t'), u16::to_le_bytes),
    ];
    for list in variants {
        let run = with_list(&list).run("-f list.csv -o -");
        assert_eq!((run.status, &run.out), (0, &expected.out), "{}", String::from_utf8_lossy(&list));
    }
}

#[test]
fn paths_are_echoed_as_given() {
    let run = with_list(r"app,.\app\ATest.java,./app/A.java").run("-f list.csv -o -");
    assert!(run.says(0, "").out.contains(r"app,ATest.java,.\app\ATest.java,./app/A.java,ATest.java,A.java,1,"));
}

#[test]
fn every_row_gets_a_row_even_if_its_files_are_bad() {
    let rows = "app,Gone.java\n\napp,app/ATest.java,Lost.java\nstray\napp,Bad.java\napp,app/ATest.java,Bad.java\n";
    let sandbox = with_list(rows);
    sandbox.write("Bad.java", "class {");
    let run = sandbox.run("-f list.csv -o -");
    run.says(2, "list.csv:1: Gone.java: cannot be read").says(2, "list.csv:3: Lost.java: cannot be read");
    run.says(2, "list.csv:4: names no test file").says(2, "Bad.java:1: skipped: syntax error");
    assert_eq!(run.column("Sleepy Test"), ["", "true", "", "", "true"]);
    assert_eq!(run.column("Eager Test"), [""; 5]);
}

#[test]
fn a_list_that_could_be_misread_is_refused() {
    for (list, message) in [
        ("app/ATest.java\napp/ATest.java\n", "list.csv:1: expected `app,test file`"),
        ("app/ATest.java,app/A.java\n", "list.csv:1: expected `app,test file`"),
        ("app,production,test\napp,app/A.java,app/ATest.java\n", "the test file must be the second column"),
        ("app,app/ATest.java\napp,\"app/ATest.java\napp,app/ATest.java\n", "list.csv:2: a quote is not closed"),
        ("PK\x03\x04\0\0", "not a text file"),
    ] {
        let sandbox = with_list(list);
        sandbox.run("-f list.csv").says(2, message);
        assert_eq!(sandbox.names(), ["app", "list.csv"]);
    }
}

#[test]
fn an_empty_list_gives_the_header() {
    assert_eq!(with_list("").run("-f list.csv -o -").says(0, "lists no test files").out, format!("{HEADER}\n"));
}

#[test]
fn map_into_a_list_equals_check() {
    // `shop` is also the package's name, and `=sum` needs guarding in a spreadsheet.
    for (folder, mark) in [("shop", "none"), ("=sum", "none"), ("a", "pom.xml"), ("a", "m/pom.xml"), ("a", "m/.git")] {
        let sandbox = Sandbox::new();
        sandbox.add_module(&format!("{folder}/m"));
        sandbox.write(format!("{folder}/{mark}"), "");
        sandbox.write(format!("{folder}/-x/ATest.java"), sleepy("ATest"));
        for (working_folder, path) in [(".", folder), (folder, ".")] {
            sandbox.run_in(working_folder, &format!("map {path} -o list.csv")).says(0, "");
            let listed = sandbox.run_in(working_folder, "-f list.csv -g numerical -o -");
            let checked = sandbox.run_in(working_folder, &format!("check {path} --format csv -g numerical"));
            assert_eq!([listed.column("Eager Test"), listed.column("Unknown Test")], [["", "1"], ["0", "0"]]);
            for name in HEADER.split(',').filter(|name| !name.starts_with("Relative")) {
                assert_eq!(listed.column(name), checked.column(name), "{name} in {folder} with {mark}");
            }
        }
    }
}

#[cfg(target_os = "linux")]
#[test]
fn names_with_spaces_at_their_ends_or_stray_bytes_survive_a_list() {
    for name in [" shop", "shop ", r"caf\351"] {
        let sandbox = Sandbox::new();
        sandbox.add_module("shop/m");
        sandbox.write("shop/other/src/test/java/shop/Probe.java", sandbox.read("shop/m/src/test/java/shop/Probe.java"));
        std::fs::remove_file(sandbox.path("shop/m/src/test/java/shop/Probe.java")).unwrap();
        sandbox.shell(&format!(r#"mv shop "$(printf '{name}')""#)).says(0, "");
        let checked = sandbox.shell("$0 check * --format csv");
        let listed = sandbox.shell("$0 map * -o .list && $0 -f .list -o -");
        assert_eq!((listed.status, &*listed.err), (0, "Analysed 1 of 1 listed files.\n"));
        assert_eq!([listed.column("Eager Test"), listed.column("Unknown Test")], [["true"], ["false"]]);
        for column in HEADER.split(',').skip(1).filter(|column| !column.starts_with("Relative")) {
            assert_eq!(listed.column(column), checked.column(column), "{column} in `{name}`");
        }
    }
}

#[cfg(target_os = "linux")]
#[test]
fn names_that_a_list_cannot_tell_apart_are_not_guessed() {
    let sandbox = Sandbox::with_tests(&["a/ATest.java", "b/ATest.java"]);
    let run = sandbox.shell(r#"mv a "$(printf '\350')"; mv b "$(printf '\351')"; $0 map -o list && $0 -f list -o -"#);
    assert_eq!(run.says(2, "several names that are not UTF-8").column("Sleepy Test"), ["", ""]);
}

#[test]
fn helpers_come_from_each_rows_own_project() {
    let row = |project| format!("x,{project}/src/test/java/shop/KettleTest.java\n");
    let sandbox = Sandbox::with(&[("b/pom.xml", ""), ("list.csv", &["b", "a", "b"].map(row).concat())]);
    sandbox.add_module("a");
    sandbox.add_module("b");
    // `a` has no build file, and its helper is not beside the test.
    sandbox.write("a/src/testFixtures/java/shop/Probe.java", sandbox.read("a/src/test/java/shop/Probe.java"));
    std::fs::remove_file(sandbox.path("a/src/test/java/shop/Probe.java")).unwrap();
    sandbox.write("b/src/test/java/shop/Probe.java", "package shop; class Probe { static void hot(Object it) {} }");
    assert_eq!(sandbox.run("-f list.csv -o -").column("Unknown Test"), ["true", "false", "true"]);
}

#[test]
fn bytes_that_are_not_utf8_get_a_warning_under_the_name_given() {
    let sandbox = with_list(b"caf\xe9,app/ATest.java\n");
    sandbox.write("app/ATest.java", [b"// \xe9\n", sleepy("ATest").as_bytes()].concat());
    let run = sandbox.run("-f list.csv");
    run.says(0, "warning: list.csv: not valid UTF-8").says(0, "warning: app/ATest.java: not valid UTF-8");
}
