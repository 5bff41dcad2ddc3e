//! Java files as people really have them.

use crate::sandbox::{Sandbox, sleepy, test_class};

pub fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(to_bytes).collect()
}

fn latin1(text: &str) -> Vec<u8> {
    text.chars().map(|character| u8::try_from(character).unwrap()).collect()
}

fn place_of_sleep(bytes: &[u8], flags: &str) -> (String, String) {
    let sandbox = Sandbox::new();
    sandbox.write("ATest.java", bytes);
    let run = sandbox.run(&format!("check --format findings-csv --min-severity warning {flags}"));
    (["method", "line", "column"].map(|name| run.column(name).concat()).join(":"), run.err)
}

#[test]
fn the_way_a_file_was_saved_changes_nothing() {
    let text = sleepy("ATest").replace("waits", "hält").replace("    Thread", "\t/*é*/Thread");
    let variants = [
        ("plain", text.clone().into_bytes()),
        ("CRLF", text.replace('\n', "\r\n").into()),
        ("CR", text.replace('\n', "\r").into()),
        ("byte-order mark", format!("\u{feff}{text}").into()),
        ("Ctrl-Z", format!("{text}\x1a").into()),
        ("UTF-16LE", utf16(&text, u16::to_le_bytes)),
        ("UTF-16BE", utf16(&text, u16::to_be_bytes)),
    ];
    for (name, bytes) in variants {
        let (place, messages) = place_of_sleep(&bytes, "");
        assert_eq!((&*place, messages.lines().count()), ("hält:5:7", 1), "{name}: {messages}");
    }
    assert_eq!(place_of_sleep(&latin1(&text), "--encoding latin1").0, "hält:5:7");
}

#[test]
fn kotlin_may_have_any_line_end() {
    let text = "import kotlin.test.Test\n// A note.\nclass ATest {\n@Test fun a() {\nstart()\nThread.sleep(9)\n}\n}\n";
    for end in ["\n", "\r\n", "\r"] {
        let sandbox = Sandbox::with(&[("ATest.kt", &text.replace('\n', end))]);
        assert_eq!(sandbox.findings("--select sleepy-test"), ["ATest.kt:6 sleepy-test"], "{end:?}");
    }
}

#[test]
fn latin1_in_a_comment_is_analysed_with_a_warning() {
    let (place, messages) = place_of_sleep(&latin1(&sleepy("ATest").replace("    Thread", "/*é*/Thread")), "");
    assert_eq!(place, "waits:5:6");
    assert!(messages.contains("ATest.java: not valid UTF-8") && messages.contains("--encoding"), "{messages}");
}

#[test]
fn a_file_that_cannot_be_analysed_is_named_counted_and_never_clean() {
    let sandbox = Sandbox::with_tests(&["test/GoodTest.java"]);
    sandbox.write("test/Empty.java", "");
    sandbox.write("test/BinaryTest.java", b"\xca\xfe\xba\xbe\0\0\0\x41");
    sandbox.write("test/BrokenTest.java", test_class("BrokenTest", "@Test void a() { int = ; }"));
    let nested = format!("@Test void a() {{ int x = {}1{}; }}", "(".repeat(200_000), ")".repeat(200_000));
    sandbox.write("test/DeepTest.java", test_class("DeepTest", &nested));
    std::fs::File::create(sandbox.path("test/HugeTest.java")).unwrap().set_len(17 << 20).unwrap();

    let run = sandbox.run("check --format csv");
    run.says(1, "BinaryTest.java: skipped: binary data").says(1, "BrokenTest.java:4: skipped: syntax error");
    run.says(1, "nested deeper than the limit").says(1, "HugeTest.java: skipped: larger than the limit");
    assert_eq!(run.says(1, "Skipped 4 files").column("Sleepy Test"), ["", "", "", "true", ""]);
}

#[test]
fn test_code_that_cannot_be_analysed_is_an_error_unless_it_is_excluded_or_a_sample() {
    let conflict = sleepy("ATest").replace("Thread", "\n<<<<<<< HEAD\nThread");
    let status = |path: &str, flags: &str| {
        let sandbox = Sandbox::with(&[(path, &conflict), ("testsniff.toml", "exclude = ['legacy/']")]);
        sandbox.run(&format!("check {flags}")).status
    };
    let paths =
        ["java", "java/shop/resources", "java/legacy", "resources"].map(|it| format!("src/test/{it}/ATest.java"));
    assert_eq!(paths.each_ref().map(|path| status(path, "")), [1, 1, 0, 0]);
    assert_eq!([status(&paths[0], "--fail-on never"), status(&paths[3], "--fail-on info")], [0, 0]);

    let sandbox = Sandbox::new();
    sandbox.write("src/main/java/Broken.java", "class {");
    std::fs::File::create(sandbox.path("src/main/java/Huge.java")).unwrap().set_len(17 << 20).unwrap();
    sandbox.run("check").says(0, "Huge.java: skipped");
}

#[test]
fn long_generated_expressions_are_analysed() {
    let (sum, chain) = (" + \"a\"".repeat(5_000), ".next()".repeat(5_000));
    let text = sleepy("ATest").replace("done()", &format!("first(\"a\"{sum}){chain}"));
    assert_eq!(Sandbox::with(&[("ATest.java", &text)]).warnings(""), ["ATest.java:5 sleepy-test"]);
}

#[test]
fn cyclic_inheritance_and_helpers_that_call_each_other_end() {
    let sandbox = Sandbox::with(&[
        ("test/ATest.java", &test_class("ATest extends B", "@Test void a() { ping(); } void ping() { pong(); }")),
        ("test/B.java", "class B extends ATest { void pong() { ping(); } }"),
    ]);
    assert_eq!(sandbox.findings(""), ["test/ATest.java:4 unknown-test"]);
}

#[cfg(target_os = "linux")]
#[test]
fn odd_file_names_are_analysed_and_do_not_reach_the_terminal() {
    use std::os::unix::ffi::OsStrExt;

    let sandbox = Sandbox::new();
    for folder in [&b"a b, c"[..], b"caf\xe9", b"caf\xe8", b"\x1b[2J"] {
        let folder = std::path::Path::new(std::ffi::OsStr::from_bytes(folder));
        sandbox.write(folder.join("ATest.java"), sleepy("ATest"));
        sandbox.write(folder.join("BTest.java"), test_class("BTest", "@Test void a() { \x1b }"));
    }
    let run = sandbox.run("check");
    assert_eq!(run.out.matches("warning[sleepy-test]").count(), 4);
    assert!(!run.out.contains('\x1b') && !run.says(1, r"\u001b[2J/BTest.java").err.contains('\x1b'));
}

#[test]
fn utf16_without_its_mark_does_not_look_clean_outside_a_test_source_set() {
    let sandbox = Sandbox::new();
    sandbox.write("ATest.java", &utf16(&sleepy("ATest"), u16::to_le_bytes)[2..]);
    sandbox.run("check").says(1, "ATest.java: skipped: binary data");
}
