//! A repository that takes too long, or whose process dies, costs only itself.

use super::many::clones;
use crate::sandbox::Sandbox;

fn reasons(sandbox: &Sandbox) -> String {
    String::from_utf8(sandbox.contents("out/failures").into_values().flatten().collect()).unwrap()
}

/// Reading a named pipe waits for a writer, and none comes.
#[cfg(unix)]
fn make_endless(sandbox: &Sandbox, clone: &str) {
    sandbox.shell(&format!("rm {clone}/packed-refs && mkfifo {clone}/packed-refs")).says(0, "");
}

#[test]
fn too_much_memory_is_a_failure_until_a_run_allows_more() {
    let sandbox = clones(2);
    sandbox.run("mine list.txt -o out --max-memory 1KiB").says(2, "0 analysed, 0 done before, 2 failed");
    assert!(reasons(&sandbox).contains("took more than 1.0 KiB of memory"));
    sandbox.run("mine list.txt -o out --max-memory 4GiB").says(0, "2 analysed");
    assert_eq!((reasons(&sandbox), sandbox.contents("out/.testsniff-partial").len()), (String::new(), 0));
}

#[test]
#[cfg(unix)]
fn too_much_time_is_a_failure() {
    let sandbox = clones(1);
    make_endless(&sandbox, "0/repo");
    sandbox.run("mine list.txt -o out --timeout 200ms").says(2, "0/repo: took longer than 200ms");
    assert!(reasons(&sandbox).contains("--timeout allows more"));
}

#[test]
#[cfg(target_os = "linux")]
fn the_study_goes_on_when_the_system_kills_a_repositorys_process() {
    let sandbox = clones(2);
    make_endless(&sandbox, "0/repo");
    let kill_first_child = r#""$0" mine list.txt -o out -j 1 & study=$!
        until child=$(grep -ls "^PPid:.$study$" /proc/[0-9]*/status | cut -d/ -f3) && [ -n "$child" ]; do :; done
        kill -9 "$child"; wait $study"#;
    sandbox.shell(kill_first_child).says(2, "1 analysed, 0 done before, 1 failed");
    assert!(reasons(&sandbox).contains("SIGKILL"));
}
