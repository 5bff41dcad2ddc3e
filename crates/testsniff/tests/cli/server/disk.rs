//! Changes that other programs make: to Java files, the configuration and the baseline.

use std::fs;

use super::client::Client;
use super::{CLEAN, HELPER, SHOWS_UNCHECKED, TEST, UNCHECKED, helper_without_check, shop};
use crate::sandbox::{Sandbox, sleepy};

const SLEEPY: [&str; 1] = ["5 sleepy-test"];
const NOT_ANALYSED: [&str; 1] = ["1 skipped-file"];

#[test]
fn a_helper_is_changed_deleted_and_created() {
    let sandbox = shop();
    let (mut client, helper) = (Client::start(&sandbox, ""), sandbox.read(HELPER));
    client.open(TEST);
    client.comes_to_show(TEST, &UNCHECKED, || sandbox.write(HELPER, helper_without_check()));
    client.comes_to_show(TEST, &CLEAN, || sandbox.write(HELPER, &helper));
    client.comes_to_show(TEST, &UNCHECKED, || fs::remove_file(sandbox.path(HELPER)).unwrap());
    client.comes_to_show(TEST, &CLEAN, || sandbox.write("src/testFixtures/java/shop/Probe.java", &helper));
    let rename = |from, to| fs::rename(sandbox.path(from), sandbox.path(to)).unwrap();
    client.comes_to_show(TEST, &UNCHECKED, || rename("src/testFixtures", ".git/away"));
    client.comes_to_show(TEST, &CLEAN, || rename(".git/away", "src/testFixtures"));
    client.comes_to_show(TEST, &UNCHECKED, || sandbox.write(".gitignore", "testFixtures/"));
}

#[test]
fn a_buffer_outlives_changes_to_its_file_and_a_new_configuration() {
    let sandbox = shop();
    let mut client = Client::start(&sandbox, "");
    client.open(TEST).open_with(HELPER, &helper_without_check());
    client.comes_to_show(TEST, &["4 eager-test", "4 unknown-test"], || {
        sandbox.write(HELPER, sandbox.read(HELPER) + "\n");
        sandbox.write("testsniff.toml", format!("{SHOWS_UNCHECKED}\neager-test = 'error'"));
    });
}

#[test]
fn the_nearest_configuration_counts_as_it_comes_and_goes() {
    let (test, inner) = ("repository/module/ATest.java", "repository/module/testsniff.toml");
    let sandbox = Sandbox::with(&[("repository/.git/HEAD", ""), ("testsniff.toml", ""), (test, &sleepy("ATest"))]);
    let mut client = Client::start(&sandbox, "");
    client.open(test);
    client.comes_to_show(test, &CLEAN, || sandbox.write("testsniff.toml", "exclude = ['module/']"));
    client.comes_to_show(test, &SLEEPY, || sandbox.write(inner, ""));
    client.comes_to_show(test, &CLEAN, || sandbox.write(inner, "ignore = ['sleepy-test']"));
    sandbox.write("testsniff.toml", "");
    client.comes_to_show(test, &SLEEPY, || fs::remove_file(sandbox.path(inner)).unwrap());
}

#[test]
fn a_bad_configuration_is_told_once_and_can_be_fixed() {
    let sandbox = Sandbox::with_tests(&["ATest.java", "BTest.java"]);
    sandbox.write("other.toml", "ignroe = []");
    let mut client = Client::start(&sandbox, "--config other.toml");
    assert_eq!(client.open("ATest.java").shown("ATest.java"), NOT_ANALYSED);
    assert_eq!(client.open("BTest.java").shown("BTest.java"), NOT_ANALYSED);
    assert_eq!(client.count_heard("window/showMessage"), 1);
    let message = client.last_heard("window/showMessage")["message"].to_string();
    assert!(message.contains("other.toml:1: unknown key `ignroe`; did you mean `ignore`?"), "{message}");
    client.comes_to_show("ATest.java", &SLEEPY, || sandbox.write("other.toml", "ignore = []"));
    assert_eq!(client.shown("BTest.java"), SLEEPY);
}

#[test]
fn the_baseline_holds_back_known_findings_as_it_is_written_and_deleted() {
    let (test, baseline) = ("src/ATest.java", "ignored/baseline.txt");
    let sandbox = Sandbox::with(&[("pom.xml", ""), (".gitignore", "ignored/"), (test, &sleepy("ATest"))]);
    sandbox.write("testsniff.toml", format!("baseline = '{baseline}'"));
    let mut client = Client::start(&sandbox, "");
    assert_eq!(client.open(test).shown(test), NOT_ANALYSED);
    let write_baseline = || {
        fs::create_dir_all(sandbox.path("ignored")).unwrap();
        assert_eq!(sandbox.run(&format!("check --write-baseline {baseline}")).status, 0);
    };
    client.comes_to_show(test, &CLEAN, write_baseline);
    let twice = format!("\n{}", sleepy("ATest").replace("(9);", "(9);\nThread.sleep(9);"));
    assert_eq!(client.edit(test, &twice).shown(test), ["7 sleepy-test"]);
    sandbox.write(test, &twice);
    client.comes_to_show(test, &CLEAN, write_baseline);
    client.comes_to_show(test, &NOT_ANALYSED, || fs::remove_file(sandbox.path(baseline)).unwrap());
}

#[test]
fn files_on_disk_are_read_in_the_configured_encoding() {
    let sandbox = shop();
    let latin1 = |text: String| text.replace("hot", "hôt").chars().map(|it| it as u8).collect::<Vec<_>>();
    let (checking, test) = (latin1(sandbox.read(HELPER)), sandbox.read(TEST).replace("hot", "hôt"));
    sandbox.write("testsniff.toml", format!("encoding = 'latin1'\n{SHOWS_UNCHECKED}"));
    sandbox.write(HELPER, latin1(helper_without_check()));
    let mut client = Client::start(&sandbox, "");
    client.open_with(TEST, &test).comes_to_show(TEST, &CLEAN, || sandbox.write(HELPER, checking));
}
