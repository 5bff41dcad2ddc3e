//! For every commit of random histories, each table agrees with `check` on that commit's files.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};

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

/// Without the cells that are empty, that only `history` has, or that the two commands word differently.
fn comparable(row: &Row) -> Row {
    let is_shared = |column: &str| !["commit", "date", "renamed_from", "skip_reason"].contains(&column);
    row.clone().into_iter().filter(|(column, cell)| is_shared(column) && !cell.is_empty()).collect()
}

fn checked(sandbox: &Sandbox, format: &str) -> Vec<Row> {
    let run = sandbox.run_in("repo", &format!("check --format {format} --config ../study.toml"));
    csv::Reader::from_reader(run.out.as_bytes()).deserialize().map(|row| comparable(&row.unwrap())).collect()
}

/// What the `commits` table should have in a column, or `None` if it is no sum over the files.
fn total(files: &[Row], column: &str) -> Option<usize> {
    let with_status = |status| files.iter().filter(move |file| file["status"] == status);
    let number = |file: &Row| file.get(column).map_or(0, |cell| cell.parse().unwrap());
    match column {
        "commit" | "date" | "subject" | "author_date" | "is_merge" => None,
        "test_files" => Some(with_status("test").count()),
        "skipped_files" => Some(with_status("skipped").count()),
        "lines_of_code" => Some(with_status("test").map(number).sum()),
        _ => Some(files.iter().map(number).sum()),
    }
}

fn smell(row: &Row) -> [String; 5] {
    ["file", "class", "method", "parameters", "rule"].map(|column| row.get(column).cloned().unwrap_or_default())
}

fn agrees_with_check(seed: u8, configuration: &str) {
    let sandbox = repository();
    sandbox.write("study.toml", configuration);
    let random = TestRng::from_seed(RngAlgorithm::ChaCha, &[seed; 32]);
    let mut author = Author { sandbox: &sandbox, random, written: Vec::new() };
    let mut commit = || {
        (0..author.pick(&[1, 1, 2, 5])).for_each(|_| author.edit());
        sandbox.commit_files(&[]);
        checked(&sandbox, "files-csv")
    };
    let expected: Vec<_> = (0..COMMITS).map(|_| commit()).collect();
    let cells = expected.iter().flatten().flatten();
    let rules_found = cells.filter(|(column, cell)| column.starts_with("tests_with_") && *cell != "0");
    assert!(rules_found.map(|(column, _)| column).collect::<BTreeSet<_>>().len() > 4);

    sandbox.run("history repo -o out --config study.toml").says(0, "Analysed 50 commits");
    let [commits, files, lifetimes, tests] =
        ["commits", "files", "lifetimes", "tests"].map(|it| sandbox.table(&format!("out/{it}.csv")));
    let mut state = BTreeMap::new();
    for (position, (commit, expected)) in commits.iter().zip(&expected).enumerate() {
        for row in files.iter().filter(|row| row["commit"] == commit["commit"]) {
            match row["status"].as_str() {
                "gone" => state.remove(&row["file"]),
                _ => state.insert(&row["file"], comparable(row)),
            };
        }
        assert_eq!(&state.values().cloned().collect::<Vec<_>>(), expected, "seed {seed}, commit {position}");
        for (column, cell) in commit {
            let is_right = total(expected, column).is_none_or(|total| total.to_string() == *cell);
            assert!(is_right, "seed {seed}, commit {position}: {column}");
        }
    }
    let alive: BTreeSet<_> = lifetimes.iter().filter(|row| row["ended_how"].is_empty()).map(smell).collect();
    assert_eq!(alive, checked(&sandbox, "findings-csv").iter().map(smell).collect(), "seed {seed}");
    assert_eq!(tests.iter().map(comparable).collect::<Vec<_>>(), checked(&sandbox, "tests-csv"), "seed {seed}");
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
