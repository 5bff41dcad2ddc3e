//! Which commits are analysed, and repositories of unusual kinds.

use super::repository;
use crate::sandbox::{Sandbox, sleepy};

/// The commit tagged `vN` has N tests.
fn growing(commits: usize) -> Sandbox {
    let sandbox = repository();
    for number in 1..=commits {
        add_test(&sandbox, &format!("T{number}Test"));
        sandbox.git(&format!("-C repo tag -am release v{number}"));
    }
    sandbox
}

fn add_test(sandbox: &Sandbox, class: &str) {
    sandbox.commit_files(&[(&format!("{class}.java"), &sleepy(class))]);
}

fn tests(sandbox: &Sandbox, arguments: &str) -> String {
    sandbox.history(arguments, "commits", "tests").join(" ")
}

#[test]
fn a_range_and_every_nth_narrow_the_commits() {
    let sandbox = growing(6);
    for (flags, expected) in [
        ("", "1 2 3 4 5 6"),
        ("--range v3", "1 2 3"),
        ("--range v2..v4", "3 4"),
        ("--range v4..", "5 6"),
        ("--every 2", "1 3 5 6"),
        ("--every 5", "1 6"),
        ("--tags=v[256] --range v2..", "5 6"),
    ] {
        assert_eq!(tests(&sandbox, &format!("repo {flags}")), expected, "{flags}");
    }
    sandbox.run("history repo -o out --range v4..v2").says(2, "the range holds no commit");
    sandbox.run("history repo -o out --range v9").says(2, "`v9` names no commit");
    sandbox.run("history repo -o out --tags=rel*").says(2, "no tag matches `rel*`");
}

#[test]
fn a_merge_brings_its_branch_at_once_and_tags_reach_other_branches() {
    let sandbox = growing(1);
    sandbox.git("-C repo checkout -qb side");
    add_test(&sandbox, "SideTest");
    sandbox.git("-C repo tag beta");
    add_test(&sandbox, "OtherTest");
    sandbox.git("-C repo checkout -q main");
    assert_eq!(sandbox.history("repo --tags", "tags", "commit tag"), ["0 v1", "1 beta"]);
    add_test(&sandbox, "MainTest");
    sandbox.git("-C repo merge -q --no-edit side");
    assert_eq!(tests(&sandbox, "repo"), "1 2 4");
}

#[test]
fn only_commits_count_in_bare_and_ordinary_clones() {
    let sandbox = growing(2);
    sandbox.git("-C repo update-index --add --cacheinfo 160000,1111111111111111111111111111111111111111,Module.java");
    sandbox.git("-C repo commit -qm submodule");
    sandbox.git("clone -q --bare repo repo.git");
    sandbox.write("repo/T1Test.java", "edited");
    sandbox.write("repo/NewTest.java", sleepy("NewTest"));
    let before = sandbox.contents("repo");
    assert_eq!(sandbox.history("repo", "commits", "tests skipped_files"), ["1 0", "2 0", "2 0"]);
    sandbox.run("history repo.git -o bare").says(0, "The last has 2 tests");
    assert_eq!((sandbox.contents("bare"), sandbox.contents("repo")), (sandbox.contents("out"), before));
}

#[test]
fn a_shallow_clone_is_analysed_from_its_edge_with_a_warning() {
    let sandbox = growing(3);
    sandbox.git("clone -q --no-local --depth 2 repo shallow");
    let beginnings = sandbox.history("shallow --select sleepy-test", "lifetimes", "introduced_commit introduced_how");
    assert_eq!(beginnings, ["0 unknown", "0 unknown", "1 created"]);
    sandbox.run("history shallow -o out").says(0, "a shallow clone");
    assert!(sandbox.read("out/settings.json").contains("\"shallow\": true"));
}

#[test]
fn missing_objects_fail_the_run_and_leave_the_earlier_output() {
    let sandbox = growing(2);
    sandbox.run("history repo -o out");
    let before = sandbox.contents("out");
    sandbox.git("-C repo config uploadpack.allowFilter true");
    for (filter, clone) in [("blob:none", "blobless"), ("tree:0", "treeless")] {
        sandbox.git(&format!("clone -q --bare --no-local --filter={filter} repo {clone}"));
        sandbox.run(&format!("history {clone} -o out")).says(2, "clone it again without --filter");
        assert_eq!(sandbox.contents("out"), before);
    }
}

#[test]
fn what_is_no_history_gets_a_message_and_no_output() {
    let sandbox = repository();
    sandbox.write("repo/src/ATest.java", sleepy("ATest"));
    sandbox.run("history repo -o out").says(2, "repo: HEAD has no commits");
    sandbox.commit_files(&[]);
    sandbox.run("history repo/src -o out").says(2, "repo/src: not a git repository");
    sandbox.run("history nowhere -o out").says(2, "nowhere: no clone can be read");
    assert_eq!(sandbox.names(), ["repo"]);
}

#[test]
fn folders_nested_beyond_the_limit_are_refused() {
    let sandbox = growing(1);
    sandbox.git(&format!("-C repo read-tree --prefix={} HEAD", "a/".repeat(300)));
    sandbox.git("-C repo commit -qm deep");
    sandbox.run("history repo -o out").says(2, "nested deeper than 256 levels");
}

#[test]
fn the_last_commits_configuration_applies_to_all_unless_another_is_named() {
    let sandbox = growing(2);
    sandbox.commit_files(&[("testsniff.toml", "exclude = ['T1*']")]);
    assert_eq!(tests(&sandbox, "repo"), "0 1 1");
    assert_eq!(tests(&sandbox, "repo --no-config"), "1 2 2");
}

#[test]
fn a_repository_with_sha256_ids_is_read() {
    let sandbox = Sandbox::new();
    sandbox.git("init -q --object-format=sha256 repo");
    add_test(&sandbox, "ATest");
    assert_eq!(tests(&sandbox, "repo"), "1");
}

#[test]
#[cfg(target_os = "linux")]
fn odd_files_count_as_in_check() {
    use std::os::unix::ffi::OsStrExt;
    let sandbox = repository();
    for name in [&b"repo/\xfe/ATest.java"[..], b"repo/\xff/ATest.java", b"repo/Folder.java/ATest.java"] {
        sandbox.write(std::ffi::OsStr::from_bytes(name), sleepy("ATest"));
    }
    sandbox.write("repo/Large.java", vec![b' '; (16 << 20) + 1]);
    sandbox.write(
        "repo/Wide.java",
        format!("\u{feff}{}", sleepy("Wide")).encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>(),
    );
    sandbox.shell("cd repo && ln -s Folder.java alias && ln -s alias/ATest.java Via.java && ln -s Loop.java Loop.java");
    sandbox.commit_files(&[]);
    sandbox.run("check repo --format csv").says(0, "Checked 5 tests in 5 files").says(0, "Skipped 2");
    assert_eq!(sandbox.history("repo", "commits", "tests test_files skipped_files"), ["5 5 2"]);
}

#[test]
fn a_change_to_the_platforms_properties_changes_verdicts() {
    let sandbox = repository();
    let test = "import org.junit.jupiter.api.*; class ATest { @BeforeAll void fill() {} @Test void boils() {} }";
    sandbox.commit_files(&[("ATest.java", test)]);
    for lifecycle in ["per_class", "per_method"] {
        let settings = format!("junit.jupiter.testinstance.lifecycle.default = {lifecycle}");
        sandbox.commit_files(&[("junit-platform.properties", &settings)]);
    }
    assert_eq!(sandbox.history("repo", "commits", "fixture-never-runs skipped_files"), ["1 0", "0 0", "1 0"]);
}

#[test]
fn since_and_until_include_their_days() {
    let sandbox = repository();
    for (class, day) in [("ATest", "2020-01-01"), ("BTest", "2020-01-02"), ("CTest", "2020-01-03")] {
        sandbox.commit_on(day, &[(&format!("{class}.java"), &sleepy(class))]);
    }
    for (flags, expected) in [
        ("--since 2020-01-02", "2 3"),
        ("--until 2020-01-02", "1 2"),
        ("--since 2020-01-01T12:00:01Z --until 2020-01-03T11:59:59Z", "2"),
    ] {
        assert_eq!(tests(&sandbox, &format!("repo {flags}")), expected, "{flags}");
    }
    let dates = sandbox.history("repo --since 2020-01-03", "commits", "date author_date");
    assert_eq!(dates, ["2020-01-03T12:00:00Z 2001-02-03T04:05:06Z"]);
    sandbox.run("history repo -o out --since 2021-01-01").says(2, "no commit has a date within");
    sandbox.run("history repo -o out --since 2020-02-30").says(2, "write a day as");
}

#[test]
fn tracked_tests_count_whatever_gitignore_says() {
    let sandbox = repository();
    sandbox.commit_files(&[(".gitignore", "test/\n"), ("src/test/java/ATest.java", &sleepy("ATest"))]);
    assert_eq!(tests(&sandbox, "repo"), "1");
}

#[test]
fn replaced_commits_and_files_are_seen_as_git_sees_them() {
    let sandbox = growing(4);
    sandbox.git("-C repo replace --graft v3 v1");
    assert_eq!(tests(&sandbox, "repo"), "1 3 4");
    assert_eq!(tests(&sandbox, "repo --range HEAD~2.."), "3 4");
    assert_eq!(tests(&sandbox, "repo --range HEAD^^"), "1");
    sandbox.commit_files(&[("Empty.java", "class Empty {}")]);
    sandbox.git("-C repo replace HEAD:T1Test.java HEAD:Empty.java");
    assert_eq!(tests(&sandbox, "repo"), "0 2 3 3");
    sandbox.git("-C repo config core.useReplaceRefs false");
    assert_eq!(tests(&sandbox, "repo"), "1 2 3 4 4");
}

#[test]
#[cfg(unix)]
fn a_clone_of_another_user_is_read_wherever_git_reads_it() {
    let sandbox = growing(1);
    if sandbox.shell("chown -R 12345 repo").status != 0 {
        return eprintln!("only root can give a folder away");
    }
    sandbox.write("trusting", "[safe]\ndirectory = *\n");
    for environment in [
        "",
        "GIT_CONFIG_GLOBAL=$PWD/trusting",
        "GIT_CONFIG_COUNT=1 GIT_CONFIG_KEY_0=safe.directory GIT_CONFIG_VALUE_0=$(cd repo && pwd -P)",
    ] {
        let with = |command| sandbox.shell(&format!("HOME=$PWD GIT_CONFIG_NOSYSTEM=1 {environment} {command}"));
        let is_trusted = with("git -C repo log").status == 0;
        assert!(is_trusted || !environment.contains("GLOBAL"));
        let (status, message) = if is_trusted { (0, "Analysed") } else { (2, "belongs to another user") };
        with("\"$0\" history repo -o out").says(status, message);
    }
}

#[test]
fn kotlin_is_read_unless_the_study_is_of_java_and_other_languages_are_named() {
    let sandbox = repository();
    // A conversion often begins with a rename that keeps the blob.
    sandbox.commit_files(&[("src/test/ATest.java", &sleepy("ATest")), ("src/test/BTest.java", &sleepy("BTest"))]);
    sandbox.commit_files(&[("src/test/ATest.java", ""), ("src/test/ATest.kt", &sleepy("ATest"))]);
    let kotlin = "import org.junit.jupiter.api.Test\nclass ATest {\n  @Test fun waits() { Thread.sleep(9) }\n}\n";
    sandbox.commit_files(&[("src/test/ATest.kt", kotlin), ("src/test/CSpec.groovy", "class CSpec {}")]);
    assert_eq!(sandbox.history("repo", "tests", "class language sleepy-test"), ["ATest kotlin 1", "BTest java 1"]);
    assert_eq!(tests(&sandbox, "repo"), "2 1 2");
    assert_eq!(tests(&sandbox, "repo --language java"), "2 1 1");
    assert_eq!(tests(&sandbox, "repo --language kotlin"), "0 0 1");
    sandbox.run("history repo -o out --language java").says(0, "1 test file in Groovy, 1 test file in Kotlin");
}
