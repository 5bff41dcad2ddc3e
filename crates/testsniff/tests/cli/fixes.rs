use std::fs;

use crate::sandbox::{Sandbox, test_class};

const PRINT: &str = "    System.out.println(\"x\");\n";

/// A test with a safe fix on line 5, and an unsafe one on line 8.
fn smelly(remark: &str) -> String {
    let members = format!(
        "  @Test void boils() {{\n{PRINT}    assertTrue(done()); // {remark}\n  }}\n  @Test private void cools() {{ assertTrue(cold()); }}"
    );
    test_class("KettleTest", &members)
}

fn sandbox() -> Sandbox {
    Sandbox::with(&[("KettleTest.java", &smelly("hot"))])
}

#[test]
fn fix_makes_the_safe_ones_and_reports_what_is_left() {
    let sandbox = sandbox();
    let run = sandbox.run("check --fix");
    run.says(1, "Fixed 1 finding in 1 file.");
    assert_eq!(sandbox.read("KettleTest.java"), smelly("hot").replace(PRINT, ""));
    assert!(run.out.contains("\nKettleTest.java:7:22: error[test-never-runs]"), "{run:?}");
    sandbox.run("check --fix").says(1, "Fixed 0 findings");
    sandbox.run("check --fix --unsafe-fixes").says(0, "Fixed 1 finding");
    assert_eq!(sandbox.read("KettleTest.java"), smelly("hot").replace(PRINT, "").replace("private ", ""));
}

#[test]
fn text_and_sarif_show_the_fixes_and_change_nothing() {
    let sandbox = sandbox();
    let text = sandbox.run("check --unsafe-fixes").says(1, "does nothing without --fix").out.clone();
    assert!(text.contains("= fix: Remove the print\n") && text.contains("= unsafe fix: Correct"), "{text}");
    assert!(text.contains("1 finding can be fixed with `--fix`, and 1 more with `--unsafe-fixes`"), "{text}");
    let log: serde_json::Value = serde_json::from_str(&sandbox.run("check --format sarif").out).unwrap();
    let replacement = serde_json::json!([{
        "deletedRegion": { "startLine": 5, "startColumn": 1, "endLine": 6, "endColumn": 1 },
        "insertedContent": { "text": "" },
    }]);
    assert_eq!(log["runs"][0]["results"][0]["fixes"][0]["artifactChanges"][0]["replacements"], replacement);
    assert_eq!(sandbox.read("KettleTest.java"), smelly("hot"));
}

#[test]
fn the_diff_is_a_patch_that_git_applies() {
    for line_end in ["\n", "\r\n", "\r"] {
        let (path, text) = ("my tests/KettleTest.java", smelly("hot").trim_end().to_owned());
        let sandbox = Sandbox::with(&[(path, &text.replace('\n', line_end))]);
        sandbox.git("init -q");
        let run = sandbox.run("check --diff --fix");
        assert_eq!(sandbox.read(path), text.replace('\n', line_end));
        sandbox.write("patch", &run.says(1, "Would fix 1 finding").out);
        sandbox.git("-c core.autocrlf=false apply patch");
        assert_eq!(sandbox.read(path), text.replace(PRINT, "").replace('\n', line_end));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn the_patch_applies_whatever_bytes_a_path_has() {
    use std::os::unix::ffi::OsStrExt;

    let sandbox = Sandbox::new();
    let folders: [&[u8]; 5] = [b"a\tb", b"a \"b\\\n", b"caf\xe9", b"\x1b[2J", "th\u{e9}\"".as_bytes()];
    let paths = folders.map(|folder| sandbox.path(std::ffi::OsStr::from_bytes(folder)).join("KettleTest.java"));
    paths.iter().for_each(|path| sandbox.write(path, smelly("hot")));
    sandbox.git("init -q");
    sandbox.run("check --diff -o patch").says(1, "Would fix 5 findings");
    assert!(!sandbox.read("patch").contains('\x1b'));
    sandbox.git("apply patch");
    for path in paths {
        assert_eq!(fs::read_to_string(path).unwrap(), smelly("hot").replace(PRINT, ""));
    }
}

#[test]
fn the_encoding_and_its_mark_are_kept() {
    type Encode = fn(&str) -> Vec<u8>;
    let encodings: [(&str, Encode); 4] = [
        ("", |text| format!("\u{feff}{text}").into()),
        ("", |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()),
        ("", |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect()),
        ("--encoding latin1", |text| text.chars().map(|c| c as u8).collect()),
    ];
    for (flags, encode) in encodings {
        let sandbox = Sandbox::new();
        sandbox.write("KettleTest.java", encode(&smelly("thé")));
        sandbox.run(&format!("check --diff -o patch {flags}")).says(1, "Would fix 1 finding");
        sandbox.run(&format!("check --fix {flags}")).says(1, "Fixed 1 finding");
        assert_eq!(fs::read(sandbox.path("KettleTest.java")).unwrap(), encode(&smelly("thé").replace(PRINT, "")));
        sandbox.git("-c core.autocrlf=false apply --reverse patch");
        assert_eq!(fs::read(sandbox.path("KettleTest.java")).unwrap(), encode(&smelly("thé")));
    }
}

#[test]
fn a_file_that_did_not_decode_is_left_alone_and_still_reported() {
    let (sandbox, latin1): (_, Vec<_>) = (Sandbox::new(), smelly("thé").chars().map(|c| c as u8).collect());
    sandbox.write("KettleTest.java", &latin1);
    let run = sandbox.run("check --fix");
    assert!(run.says(2, "KettleTest.java: not fixed: writing it as UTF-8").out.contains("redundant-print"));
    assert_eq!(fs::read(sandbox.path("KettleTest.java")).unwrap(), latin1);
}

#[test]
fn suppressed_baselined_and_slight_findings_are_left_alone() {
    let suppressed = smelly("hot").replace(PRINT, &format!("    // testsniff: ignore[redundant-print]\n{PRINT}"));
    Sandbox::with(&[("KettleTest.java", &suppressed)]).run("check --fix").says(1, "Fixed 0 findings");

    let sandbox = sandbox();
    sandbox.run("check --fix --min-severity error").says(1, "Fixed 0 findings");
    sandbox.run("check --write-baseline known");
    sandbox.write("KettleTest.java", smelly("hot").replace(PRINT, &format!("{PRINT}    System.err.println();\n")));
    sandbox.run("check --fix --unsafe-fixes --baseline known").says(0, "Fixed 1 finding");
    assert_eq!(sandbox.read("KettleTest.java"), smelly("hot"));
}

#[test]
fn the_build_file_says_whether_junit4_has_assert_throws() {
    let test = "import static org.junit.Assert.*;
        public class KettleTest { @org.junit.Test public void boils() { try { boil(); fail(); } catch (Dry e) {} } }";
    for (version, summary) in [("4.12", "Fixed 0"), ("4.13.2", "Fixed 1")] {
        let build = format!("sourceCompatibility = 1.8\ntestImplementation 'junit:junit:{version}'");
        let sandbox = Sandbox::with(&[("build.gradle", &build), ("src/test/java/KettleTest.java", test)]);
        sandbox.run("check --fix --unsafe-fixes --select exception-handling").says(0, summary);
    }
}

#[cfg(unix)]
#[test]
fn modes_and_links_are_kept_and_a_read_only_file_is_not_written() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let sandbox = Sandbox::with(&[("real.txt", &smelly("hot"))]);
    symlink("real.txt", sandbox.path("KettleTest.java")).unwrap();
    let set_mode = |mode| fs::set_permissions(sandbox.path("real.txt"), fs::Permissions::from_mode(mode)).unwrap();
    set_mode(0o444);
    sandbox.run("check --fix").says(2, "not fixed: it is read-only");
    set_mode(0o750);
    sandbox.run("check --fix").says(1, "Fixed 1 finding");
    assert_eq!(sandbox.path("real.txt").metadata().unwrap().permissions().mode() & 0o777, 0o750);
    assert_eq!(sandbox.read("real.txt"), smelly("hot").replace(PRINT, ""));
    assert_eq!(sandbox.names(), ["KettleTest.java", "real.txt"]);
}

#[cfg(unix)]
#[test]
fn a_file_that_is_also_linked_is_fixed_once() {
    let sandbox = Sandbox::with(&[("shared/KettleTest.java", &smelly("hot"))]);
    std::os::unix::fs::symlink("shared/KettleTest.java", sandbox.path("KettleTest.java")).unwrap();
    sandbox.git("init -q");
    sandbox.run("check --diff -o patch").says(1, "Would fix 1 finding");
    sandbox.git("apply --check patch");
    assert!(!sandbox.run("check --fix").says(1, "Fixed 1 finding").out.contains("redundant-print"));
    assert_eq!(sandbox.read("KettleTest.java"), smelly("hot").replace(PRINT, ""));
}

#[test]
fn a_patch_that_leaves_the_working_folder_gets_a_warning() {
    let sandbox = sandbox();
    sandbox.write("elsewhere/notes", "");
    sandbox.run_in("elsewhere", "check .. --diff").says(1, "its patch will not apply from here");
    assert!(!sandbox.run("check --diff").err.contains("will not apply"));
}

#[test]
fn unsafe_fixes_are_made_only_for_findings_that_are_shown_or_selected() {
    let test = "@Test void a() {\n  Box box = make();\n  assertTrue(box.open);\n  assertFalse(box.full);\n}";
    let sandbox = Sandbox::with(&[("ATest.java", &test_class("ATest", test))]);
    let is_fixed = |flags| sandbox.run(&format!("check --diff --unsafe-fixes {flags}")).out.contains("assertAll");
    let flags = ["", "--select smells", "--select assertion-roulette", "--min-severity info"];
    assert_eq!(flags.map(is_fixed), [false, false, true, true]);
    assert!(!sandbox.run("check").out.contains("can be fixed"));
    sandbox.run("check --fix --unsafe-fixes --format json").says(0, "Fixed 0 findings");
}
