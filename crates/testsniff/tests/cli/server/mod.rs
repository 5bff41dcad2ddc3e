//! `testsniff server`, through its protocol.

mod actions;
mod buffers;
mod client;
mod disk;
mod protocol;

pub use client::Client;

use crate::sandbox::{Sandbox, test_class};

/// The files of [`Sandbox::add_module`] in a repository.
const TEST: &str = "src/test/java/shop/KettleTest.java";
const HELPER: &str = "src/test/java/shop/Probe.java";
const PRODUCTION: &str = "src/main/java/shop/Kettle.java";

const CLEAN: [&str; 0] = [];
/// What [`TEST`] has without a helper that checks.
const UNCHECKED: [&str; 1] = ["4 unknown-test"];
/// A configuration under which that is shown whatever the evidence.
const SHOWS_UNCHECKED: &str = "[severity]\nunknown-test = 'warning'";

fn shop() -> Sandbox {
    let sandbox = Sandbox::with(&[(".git/HEAD", ""), ("testsniff.toml", SHOWS_UNCHECKED)]);
    sandbox.add_module(".");
    sandbox
}

fn helper_without_check() -> String {
    format!("package shop; {}", test_class("Probe", "  static void hot(Object thing) { thing.toString(); }"))
}
