use std::process::{Command, Stdio};

use crate::sandbox::{PROGRAM, Sandbox, never_run, sleepy};

fn baselined(tests: &[&str]) -> Sandbox {
    let sandbox = Sandbox::with_tests(tests);
    sandbox.write("pom.xml", "");
    sandbox.run("check --write-baseline known --fail-on info").says(0, "known");
    sandbox
}

/// A stored file must stay readable, and its findings known, in every later release.
#[test]
fn format_1_is_written_and_read() {
    let stored = "# testsniff baseline, format 1\n\n[a/ATest.java]\nATest.waits sleepy-test fce375db227f3aa9\n";
    let sandbox = baselined(&["a/ATest.java"]);
    let with_digest = stored.replace("waits", "waits #e3753764");
    assert_eq!(sandbox.read("known"), with_digest);
    assert_eq!(sandbox.run("check --write-baseline -").out, with_digest);
    for line_end in ["\r\n", "\r"] {
        sandbox.write("known", format!("\u{feff}{}", stored.replace('\n', line_end)));
        sandbox.run("check --baseline known --fail-on info").prints(0, "known to the baseline: 1 warning.");
    }
}

#[test]
fn it_survives_reformatting_and_another_checkout() {
    let elsewhere = Sandbox::with(&[("known", &baselined(&["a/ATest.java"]).read("known")), ("copy/pom.xml", "")]);
    let reformatted = sleepy("ATest").replace("(9)", "(\n\t9 /* ms */\n)").replace('\n', "\r\n\r\n");
    elsewhere.write("copy/a/ATest.java", reformatted);
    assert_eq!(elsewhere.findings("copy/a").len(), 1);
    assert_eq!(elsewhere.findings("copy/a --baseline known"), [""; 0]);
}

#[test]
fn a_second_copy_of_a_known_finding_is_new() {
    let sandbox = baselined(&["ATest.java"]);
    sandbox.write("ATest.java", sleepy("ATest").replace("Thread.sleep(9);", "Thread.sleep(9);\nThread.sleep(9);"));
    sandbox.write("BTest.java", sleepy("BTest"));
    assert_eq!(sandbox.findings("--baseline known"), ["ATest.java:6 sleepy-test", "BTest.java:5 sleepy-test"]);
}

#[test]
fn the_configuration_can_name_it() {
    let sandbox = baselined(&["a/ATest.java"]);
    sandbox.write("testsniff.toml", "baseline = 'known'");
    assert_eq!(sandbox.run_in("a", "check --fail-on info").status, 0);
    assert_eq!(sandbox.run_in("a", "check --fail-on info --no-baseline").status, 1);
    let before = sandbox.read("known");
    sandbox.run("check --write-baseline known").says(0, "");
    assert_eq!(sandbox.read("known"), before);
}

#[test]
fn rewriting_drops_only_what_the_run_saw_fixed() {
    let sandbox = baselined(&["a/BrokenTest.java", "a/GoneTest.java", "a/FixedTest.java", "ab/OutsideTest.java"]);
    sandbox.write("a/BrokenTest.java", sleepy("{"));
    sandbox.write("a/FixedTest.java", sleepy("FixedTest").replace("Thread.sleep(9);", ""));
    std::fs::remove_file(sandbox.path("a/GoneTest.java")).unwrap();
    let files_after = |flags: &str| {
        sandbox.run(&format!("check a --write-baseline known {flags}")).says(0, "");
        sandbox.read("known").lines().filter(|line| line.starts_with('[')).collect::<String>()
    };
    assert_eq!(
        files_after("--ignore sleepy-test"),
        "[a/BrokenTest.java][a/FixedTest.java][a/GoneTest.java][ab/OutsideTest.java]"
    );
    assert_eq!(files_after(""), "[a/BrokenTest.java][ab/OutsideTest.java]");
}

#[test]
fn a_submodule_has_entries_of_its_own() {
    let sandbox = baselined(&["ATest.java"]);
    sandbox.write("libs/inner/.git", "");
    sandbox.write("libs/inner/ATest.java", sleepy("ATest"));
    assert_eq!(sandbox.findings("--baseline known"), ["libs/inner/ATest.java:5 sleepy-test"]);
    std::fs::remove_file(sandbox.path("libs/inner/ATest.java")).unwrap();
    sandbox.write("libs/inner/BTest.java", sleepy("BTest"));
    sandbox.run_in("libs/inner", "check --write-baseline ../../known").says(0, "known: 2.");
    assert!(sandbox.read("known").contains("\n[libs/inner//BTest.java]\n"));
    assert_eq!(sandbox.findings("--baseline known"), [""; 0]);
}

#[test]
fn projects_side_by_side_neither_hide_nor_drop_each_others_entries() {
    let sandbox = Sandbox::with_tests(&["clones/a/ATest.java", "clones/b/BTest.java"]);
    ["clones/a/.git", "clones/b/.git"].iter().for_each(|mark| sandbox.write(mark, ""));
    sandbox.run("check clones --write-baseline known").says(0, "known: 2.");
    std::fs::rename(sandbox.path("clones"), sandbox.path("moved")).unwrap();
    sandbox.run("check moved/a --write-baseline known").says(0, "known: 2.");
    sandbox.write("moved/b/ATest.java", sleepy("ATest"));
    for paths in ["moved", "moved/a moved/b", "moved/b"] {
        assert_eq!(sandbox.findings(&format!("{paths} --baseline known")), ["moved/b/ATest.java:5 sleepy-test"]);
    }
}

#[test]
fn branches_that_fix_different_files_merge() {
    let sandbox = baselined(&["ATest.java", "BTest.java", "CTest.java"]);
    sandbox.git("init -qb main");
    sandbox.commit();
    for (branch, file) in [("one", "ATest.java"), ("other", "CTest.java")] {
        sandbox.git(&format!("checkout -qb {branch} main"));
        sandbox.git(&format!("rm -q {file}"));
        sandbox.run("check --write-baseline known").says(0, "");
        sandbox.commit();
    }
    sandbox.git("merge -q --no-edit one");
    assert_eq!(sandbox.read("known"), baselined(&["BTest.java"]).read("known"));
}

#[test]
fn a_bad_file_is_refused_and_never_replaced() {
    let heading = "# testsniff baseline, format";
    for (text, message) in [
        ("notes".into(), "known: not a baseline"),
        (format!("{heading} 2"), "needs a newer testsniff"),
        (format!("{heading} 1\n<<<<<<< HEAD"), "known:2: an unresolved merge conflict"),
        (format!("{heading} 1\n[A.java]\nA.a sleepy-test 12"), "known:3: `12` is not a fingerprint"),
    ] {
        let sandbox = Sandbox::with(&[("known", &text)]);
        sandbox.run("check --baseline known").says(2, message);
        sandbox.run("check --write-baseline known").says(2, message);
        assert_eq!(sandbox.read("known"), text);
    }
    Sandbox::new().run("check --baseline known").says(2, "make it with --write-baseline");
}

#[test]
fn only_findings_of_the_least_severity_are_written() {
    let sandbox = baselined(&["ATest.java"]);
    sandbox.write("BTest.java", never_run("BTest"));
    sandbox.run("check --write-baseline known --min-severity error").says(0, "known: 1.");
    assert_eq!(sandbox.findings("--baseline known"), ["ATest.java:5 sleepy-test"]);
}

#[test]
fn stale_entries_are_counted_and_pruned_and_none_is_added() {
    let sandbox = baselined(&["a/BrokenTest.java", "a/FixedTest.java", "a/KeptTest.java", "b/GoneTest.java"]);
    sandbox.write("a/BrokenTest.java", sleepy("{"));
    sandbox.edit("a/FixedTest.java", "Thread.sleep(9);", "");
    sandbox.write("a/NewTest.java", never_run("NewTest"));
    std::fs::remove_file(sandbox.path("b/GoneTest.java")).unwrap();
    sandbox.run("check --baseline known").prints(1, "2 entries of the baseline are stale; `--prune-baseline`");
    sandbox.run("check a --baseline known").prints(1, "1 entry of the baseline is stale");
    assert!(!sandbox.run("check --baseline known --ignore sleepy-test").out.contains("stale"));

    let run = sandbox.run("check --baseline known --prune-baseline");
    assert!(!run.says(1, "dropped from the baseline: 2.").prints(1, "NewTest.java").out.contains("stale"));
    assert_eq!(sandbox.read("known"), baselined(&["a/BrokenTest.java", "a/KeptTest.java"]).read("known"));
    sandbox.run("check --prune-baseline").says(2, "name the baseline");
}

#[test]
fn runs_on_modules_at_once_lose_no_entry() {
    let modules = Vec::from_iter((0..12).map(|number| format!("m{number}")));
    for marks in [vec!["pom.xml".into()], Vec::from_iter(modules.iter().map(|it| format!("{it}/pom.xml")))] {
        let sandbox = Sandbox::new();
        marks.iter().for_each(|mark| sandbox.write(mark, ""));
        modules.iter().for_each(|it| sandbox.write(format!("{it}/{it}Test.java"), sleepy(&format!("{it}Test"))));
        let start = |module: &String| {
            let mut command = Command::new(PROGRAM);
            command.args(["check", module, "--write-baseline", "known"]).current_dir(sandbox.path(""));
            command.stderr(Stdio::null()).spawn().unwrap()
        };
        for mut run in modules.iter().map(start).collect::<Vec<_>>() {
            assert!(run.wait().unwrap().success());
        }
        assert_eq!(sandbox.findings(&format!("{} --baseline known", modules.join(" "))), [""; 0], "{marks:?}");
    }
}

#[test]
fn writing_over_the_baseline_of_another_repository_keeps_its_entries() {
    let sandbox = Sandbox::with_tests(&["a/ATest.java", "b/ATest.java", "b/BTest.java"]);
    ["a/.git", "b/.git"].iter().for_each(|mark| sandbox.write(mark, ""));
    for order in [["a", "b"], ["b", "a"]] {
        sandbox.write("a/known", "");
        order.iter().for_each(|it| _ = sandbox.run(&format!("check {it} --write-baseline a/known")).says(0, ""));
        assert_eq!(sandbox.read("a/known").matches("sleepy-test").count(), 3);
        assert_eq!(sandbox.findings("a b --baseline a/known"), [""; 0]);
    }
    sandbox.run("check a --write-baseline a/own").says(0, "");
    sandbox.write("c/.git", "");
    sandbox.run("check c --baseline a/own --prune-baseline").says(0, "dropped from the baseline: 0.");
    sandbox.run("check b --write-baseline a/own").says(0, "serves another project too; added this one as `b`");
}
