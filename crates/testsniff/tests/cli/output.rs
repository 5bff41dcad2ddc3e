//! Output is written whole or not at all, and never over an input.

use crate::sandbox::Sandbox;

#[test]
fn the_extension_picks_the_format_unless_one_is_named() {
    let sandbox = Sandbox::with_tests(&["ATest.java"]);
    assert_eq!(sandbox.run("check -o a.JSON").says(0, "1 warning").out, "");
    assert_eq!(sandbox.read("a.JSON"), sandbox.run("check --format json").out);
    sandbox.run("check -o a.JSON --format text").says(0, "");
    assert_eq!(sandbox.read("a.JSON"), sandbox.run("check").out);
}

#[test]
fn a_file_is_never_named_as_data_that_it_does_not_hold() {
    let sandbox = Sandbox::with_tests(&["ATest.java"]);
    sandbox.run("check -o a.jsonl").says(2, "there is no .jsonl format");
    sandbox.run("check -o a.csv.GZ").says(2, "there is no .gz format");
    sandbox.run("map -o a.parquet").says(2, "writes CSV");
    sandbox.run("-f list.csv -o a.json").says(2, "writes CSV");
    assert_eq!(sandbox.names(), ["ATest.java"]);
    sandbox.run("check -o a.log").says(0, "");
    sandbox.run("check -o a.jsonl --format json").says(0, "");
}

#[test]
fn one_run_writes_several_reports() {
    let sandbox = Sandbox::with_tests(&["ATest.java"]);
    let run = sandbox.run("check --format concise --report a.sarif --report a.json");
    assert_eq!(run, sandbox.run("check --format concise"));
    for format in ["sarif", "json"] {
        assert_eq!(sandbox.read(&format!("a.{format}")), sandbox.run(&format!("check --format {format}")).out);
    }
    sandbox.run("check --report a.log").says(2, "its extension names no format");
    sandbox.run("check -o a.json --report a.json").says(2, "is named for two reports");
}

#[test]
fn a_report_is_as_new_as_its_run_whether_or_not_it_changed() {
    let sandbox = Sandbox::with_tests(&["ATest.java"]);
    let (report, long_ago) = (sandbox.path("a.xml"), std::time::UNIX_EPOCH);
    sandbox.run("check -o a.xml");
    std::fs::File::options().write(true).open(&report).unwrap().set_modified(long_ago).unwrap();
    sandbox.run("check -o a.xml");
    assert!(report.metadata().unwrap().modified().unwrap() > long_ago && sandbox.read("a.xml").contains("line=\"5\""));
    sandbox.edit("ATest.java", "class", "\nclass");
    sandbox.run("check -o a.xml");
    assert!(sandbox.read("a.xml").contains("line=\"6\""));
}

#[test]
fn an_input_is_never_overwritten() {
    let sandbox = Sandbox::with_tests(&["ATest.java"]);
    sandbox.write("test-smells.csv", "app,ATest.java");
    sandbox.write("own.toml", "");
    sandbox.run("check --write-baseline known").says(0, "");
    for (arguments, input) in [
        ("check -o ATest.java", "ATest.java"),
        ("map -o ./ATest.java", "ATest.java"),
        ("-f ./test-smells.csv", "test-smells.csv"),
        ("check --config own.toml -o own.toml --format text", "own.toml"),
        ("check --baseline known -o ./known", "known"),
    ] {
        let before = sandbox.read(input);
        sandbox.run(arguments).says(2, "is an input");
        assert_eq!(sandbox.read(input), before);
    }
}

#[test]
fn a_bad_place_is_refused_and_a_run_on_nothing_keeps_the_old_report() {
    let sandbox = Sandbox::with(&[("old/report.csv", "old")]);
    sandbox.run("check -o missing/report.csv").says(2, "missing/report.csv: cannot be written");
    sandbox.run("check -o old").says(2, "is a folder");
    for command in ["check", "map"] {
        sandbox.run(&format!("{command} missing -o old/report.csv")).says(2, "missing: cannot be read");
    }
    assert_eq!(sandbox.read("old/report.csv"), "old");
}

#[cfg(target_os = "linux")]
mod linux {
    use super::*;

    fn with_long_report() -> Sandbox {
        let tests: String = (0..2000).map(|number| format!("@Test void t{number}() {{}}\n")).collect();
        Sandbox::with(&[("ATest.java", &crate::sandbox::test_class("ATest", &tests)), ("report.txt", "old")])
    }

    #[test]
    fn a_write_that_fails_or_is_killed_leaves_the_old_file_and_nothing_else() {
        let sandbox = with_long_report();
        // Past the size limit the kernel kills the writer, or fails the write if the signal is ignored.
        let limited = "ulimit -c 0; ulimit -f 8; exec $0 check -o report.txt";
        sandbox.shell(limited).says(-1, "");
        sandbox.shell(&format!("trap '' XFSZ; {limited}")).says(2, "report.txt: cannot be written");
        assert_eq!(sandbox.read("report.txt"), "old");
        assert_eq!(sandbox.names(), ["ATest.java", "report.txt"]);
    }

    #[test]
    fn a_full_device_is_an_error_and_a_closed_pipe_is_not() {
        let sandbox = with_long_report();
        sandbox.shell("$0 check >/dev/full").says(2, "cannot be written");
        assert_eq!(sandbox.shell("($0 check; echo status $? >&2) | head -1").err, "status 0\n");
    }

    #[test]
    fn streams_are_written_to_and_not_replaced() {
        let sandbox = Sandbox::with_tests(&["ATest.java"]);
        let map = sandbox.run("map").out;
        sandbox.shell("echo first >log; $0 map -o /dev/stdout >>log").says(0, "");
        assert_eq!(sandbox.read("log"), format!("first\n{map}"));
        assert_eq!(sandbox.shell("mkfifo pipe; cat pipe & $0 map -o pipe; wait; test -p pipe").says(0, "").out, map);
    }

    #[test]
    fn a_link_is_written_through_and_the_mode_is_kept() {
        let sandbox = Sandbox::with_tests(&["ATest.java"]);
        let script = "ln -s real link; $0 map -o link; chmod 640 real; $0 map -o link; test -L link && stat -c %a real";
        assert_eq!(sandbox.shell(script).out, "640\n");
        assert_eq!(sandbox.read("real"), sandbox.run("map").out);
        sandbox.shell("ln -s ATest.java trap.csv; $0 map -o trap.csv").says(2, "is an input");
    }
}
