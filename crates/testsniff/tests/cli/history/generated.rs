//! For every commit of random histories, each table agrees with `check` on that commit's files.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};
use serde_json::Value;

use super::{Row, repository};
use crate::sandbox::{Sandbox, test_class};

const COMMITS: usize = 50;
const CONFIGURATION: &str = "exclude = ['b/**/Probe.java', 'b/**/Base.java']\nencoding = 'latin1'\n\
    [vocabulary]\nchecks = ['Probe.warm']\n[[per-path]]\npaths = ['b/']\nignore = ['sleepy-test']\n";

/// Files that bear on one another's verdicts, each in several versions: the source set, the class and its members.
const CLASSES: &[(&str, &str, &[&str])] = &[
    ("main", "Kettle", &["void fill() {} void boil() {}", "void fill() {}", "void fill() {} void boil() { fill(); }"]),
    ("main", "Lid", &["void lift() {}", "@org.junit.Test public void lifts() {}"]),
    ("test", "Probe", &["static void warm(Object it) { assertNotNull(it); }", "static void warm(Object it) {}"]),
    ("test", "Probe", &["static void warm(Object it) throws Exception { Thread.sleep(9); }"]),
    ("test", "Base", &["void look() { assertTrue(done()); }", "void look() { new java.io.File(\"x\").length(); }"]),
    ("test", "Base", &["@Test void inherited() { System.out.println(1); }"]),
    ("test", "KettleTest", &["@Test void boils() { Kettle it = new Kettle(); it.fill(); it.boil(); Probe.warm(it); }"]),
    (
        "test",
        "KettleTest",
        &["@Test void fills() { new Kettle().fill(); } @Test void again() { new Kettle().fill(); }"],
    ),
    ("test", "LidTest extends Base", &["@Test void lifts() { look(); }", "@Test void drops() { Probe.warm(1); }"]),
    ("test", "LidTest", &["@Test void a() { assertTrue(true); } void testOpens() { assertTrue(done()); }"]),
    ("test", "SpoutTest extends LidTest", &["@Test void pours() { testOpens(); }", "@Test void drips() { look(); }"]),
];
const OTHERS: &[(&str, &[&str])] = &[
    (".gitignore", &["Probe.java\n", "b/\n", "build/\n", "Kettle*.java\n!KettleTest.java\n"]),
    ("a/src/test/.gitignore", &["\u{feff}/java/shop/Base.java\r\n", "!Probe.java\n"]),
    ("a/src/test/java/pom.xml", &["<project/>"]),
    ("README", &["one", "two"]),
];

struct Author<'a> {
    sandbox: &'a Sandbox,
    random: TestRng,
    written: Vec<String>,
}

impl Author<'_> {
    fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.random.next_u32() as usize % choices.len()].clone()
    }

    fn path(&mut self, source_set: &str, class: &str) -> String {
        let (module, package) = (self.pick(&["a", "a", "a", "b"]), self.pick(&["shop", "shop", "shop", "build"]));
        format!("repo/{module}/src/{source_set}/java/{package}/{}.java", class.split(' ').next().unwrap())
    }

    fn write(&mut self, path: String, bytes: impl AsRef<[u8]>) {
        fs::remove_file(self.sandbox.path(&path)).ok();
        self.sandbox.write(&path, bytes);
        self.written.push(path);
    }

    fn edit(&mut self) {
        let (source_set, class, versions) = self.pick(CLASSES);
        let (path, members) = (self.path(source_set, class), self.pick(versions));
        let code =
            if source_set == "main" { format!("class {class} {{ {members} }}") } else { test_class(class, members) };
        let text = format!("package {};\n{code}", self.pick(&["shop", "shop", "shop", "shop", "other"]));
        let earlier = if self.written.is_empty() { path.clone() } else { self.pick(&self.written.clone()) };
        match self.random.next_u32() % 16 {
            0..=2 => _ = fs::remove_file(self.sandbox.path(earlier)),
            3 => self.write(path, &text[..text.len() - 3]),
            4 => self.write(path, [text.as_bytes(), b"// caf\xe9\r\n"].concat()),
            5 => {
                let (path, versions) = self.pick(OTHERS);
                let text = self.pick(versions);
                self.write(format!("repo/{path}"), text);
            }
            6 if earlier != path => {
                self.write(path.clone(), "");
                fs::rename(self.sandbox.path(earlier), self.sandbox.path(path)).ok();
            }
            #[cfg(unix)]
            7 => {
                self.write(path.clone(), "");
                fs::remove_file(self.sandbox.path(&path)).unwrap();
                std::os::unix::fs::symlink(format!("../../../../../{}", &earlier[5..]), self.sandbox.path(path))
                    .unwrap();
            }
            _ => self.write(path, text),
        }
    }
}

/// A file's counts by column, without those that are 0.
type Counts = BTreeMap<String, usize>;

fn counts(row: &Row) -> Counts {
    let numbers = row.iter().filter(|(column, _)| *column != "commit");
    numbers.filter_map(|(column, cell)| Some((column.clone(), cell.parse().ok().filter(|&n| n > 0)?))).collect()
}

#[derive(Debug, Default, PartialEq)]
struct State {
    totals: Counts,
    /// With the production file.
    files: BTreeMap<String, (String, Counts)>,
}

/// With the smells that are there, as `file class method rule`.
fn checked(sandbox: &Sandbox, flags: &str) -> (State, BTreeSet<String>) {
    let run = sandbox.run_in("repo", &format!("check --format json {flags}"));
    let report: Value = serde_json::from_str(&run.out).unwrap();
    let text = |value: &Value| value.as_str().unwrap_or_default().to_owned();
    let (mut state, mut smells) = (State::default(), BTreeSet::new());
    for file in report["files"].as_array().unwrap() {
        let mut counts = Counts::from([("tests".into(), file["tests"].as_u64().unwrap() as usize)]);
        for finding in file["findings"].as_array().unwrap() {
            *counts.entry(text(&finding["rule"])).or_default() += 1;
            smells.insert([&file["path"], &finding["class"], &finding["method"], &finding["rule"]].map(text).join(" "));
        }
        counts.retain(|_, count| *count > 0);
        counts.iter().for_each(|(column, count)| *state.totals.entry(column.clone()).or_default() += count);
        state.files.insert(text(&file["path"]), (text(&file["production"]), counts));
    }
    let skipped = report["skipped"].as_array().unwrap();
    state.files.extend(skipped.iter().map(|file| (text(&file["path"]), Default::default())));
    let test_files = run.err.split_once("Checked ").and_then(|(_, summary)| summary.split(' ').nth(3)?.parse().ok());
    state.totals.extend([("skipped_files".into(), skipped.len()), ("test_files".into(), test_files.unwrap_or(0))]);
    state.totals.retain(|_, count| *count > 0);
    (state, smells)
}

fn agrees_with_check(seed: u8, configuration: &str) {
    let sandbox = repository();
    sandbox.write("study.toml", configuration);
    let random = TestRng::from_seed(RngAlgorithm::ChaCha, &[seed; 32]);
    let mut author = Author { sandbox: &sandbox, random, written: Vec::new() };
    let mut commit = || {
        (0..author.pick(&[1, 1, 2, 5])).for_each(|_| author.edit());
        sandbox.commit_files(&[]);
        checked(&sandbox, "--config ../study.toml")
    };
    let expected: Vec<_> = (0..COMMITS).map(|_| commit()).collect();
    assert!(expected.iter().flat_map(|(state, _)| state.totals.keys()).collect::<BTreeSet<_>>().len() > 7);

    sandbox.run("history repo -o out --config study.toml").says(0, "Analysed 50 commits");
    let [commits, files, lifetimes] =
        ["commits", "files", "lifetimes"].map(|it| sandbox.table(&format!("out/{it}.csv")));
    let mut state = State::default();
    for (position, commit) in commits.iter().enumerate() {
        state.totals = counts(commit);
        for row in files.iter().filter(|row| row["commit"] == commit["commit"]) {
            match row["status"].as_str() {
                "gone" => state.files.remove(&row["file"]),
                _ => state.files.insert(row["file"].clone(), (row["production_file"].clone(), counts(row))),
            };
        }
        assert_eq!(state, expected[position].0, "seed {seed}, commit {position}");
    }
    let alive = lifetimes.iter().filter(|row| row["ended_how"].is_empty());
    let alive = alive.map(|row| ["file", "class", "method", "rule"].map(|column| row[column].as_str()).join(" "));
    assert_eq!(alive.collect::<BTreeSet<_>>(), expected[COMMITS - 1].1, "seed {seed}");
}

/// `HISTORY_SEEDS=200` searches further.
fn seeds() -> std::ops::Range<u8> {
    0..std::env::var("HISTORY_SEEDS").map_or(2, |count| count.parse().unwrap())
}

#[test]
fn with_default_settings() {
    seeds().for_each(|seed| agrees_with_check(seed, ""));
}

#[test]
fn with_a_configuration() {
    seeds().for_each(|seed| agrees_with_check(!seed, CONFIGURATION));
}
