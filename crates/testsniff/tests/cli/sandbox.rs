use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_testsniff");

/// A folder in no project, which is the working folder of each run.
pub struct Sandbox(TempDir);

#[derive(Debug, PartialEq, Eq)]
pub struct Run {
    pub status: i32,
    pub out: String,
    pub err: String,
}

/// A test class whose only warning is a `sleepy-test` on line 5, column 5.
pub fn sleepy(class: &str) -> String {
    test_class(
        class,
        "  @Test void waits() throws Exception { start();\n    Thread.sleep(9);\n    assertTrue(done());\n  }",
    )
}

/// A test class whose only error is a `test-never-runs` on line 4.
pub fn never_run(class: &str) -> String {
    test_class(class, "  @Test private void hides() { assertTrue(done()); }")
}

/// `members` start on line 4.
pub fn test_class(class: &str, members: &str) -> String {
    let imports = "import org.junit.jupiter.api.Test;\nimport static org.junit.jupiter.api.Assertions.*;";
    format!("{imports}\nclass {class} {{\n{members}\n}}\n")
}

pub fn repository_file(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}

impl Sandbox {
    pub fn new() -> Self {
        Self(tempfile::Builder::new().prefix("sandbox").tempdir().unwrap())
    }

    pub fn with(files: &[(&str, &str)]) -> Self {
        let sandbox = Self::new();
        files.iter().for_each(|(path, text)| sandbox.write(path, text));
        sandbox
    }

    /// A sleepy test at each path.
    pub fn with_tests(paths: &[&str]) -> Self {
        let sandbox = Self::new();
        for path in paths {
            sandbox.write(path, sleepy(Path::new(path).file_stem().unwrap().to_str().unwrap()));
        }
        sandbox
    }

    /// Adds a test that is clean only if its helper is found, and eager only if its production file is.
    pub fn add_module(&self, folder: &str) {
        let test =
            "  @Test void boils() { Kettle kettle = new Kettle(); kettle.fill(); kettle.boil(); Probe.hot(kettle); }";
        let helper = "  static void hot(Object thing) { assertNotNull(thing); }";
        let write =
            |path: &str, text: &str| self.write(format!("{folder}/src/{path}"), format!("package shop; {text}"));
        write("main/java/shop/Kettle.java", "class Kettle { void fill() {} void boil() {} }");
        write("test/java/shop/KettleTest.java", &test_class("KettleTest", test));
        write("test/java/shop/Probe.java", &test_class("Probe", helper));
    }

    pub fn path(&self, path: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(path)
    }

    pub fn write(&self, path: impl AsRef<Path>, content: impl AsRef<[u8]>) {
        let path = self.path(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }

    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.path(path)).unwrap()
    }

    /// Replaces text in a file, which must hold it.
    pub fn edit(&self, path: &str, old: &str, new: &str) {
        let text = self.read(path);
        assert!(text.contains(old), "{path} lacks `{old}`");
        self.write(path, text.replace(old, new));
    }

    pub fn rename(&self, from: &str, to: &str) {
        self.write(to, self.read(from));
        fs::remove_file(self.path(from)).unwrap();
    }

    /// The names in the top folder, sorted.
    pub fn names(&self) -> Vec<String> {
        let entries = fs::read_dir(self.0.path()).unwrap();
        let mut names: Vec<_> = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// Arguments are split at spaces.
    pub fn run(&self, arguments: &str) -> Run {
        self.run_in(".", arguments)
    }

    pub fn run_in(&self, folder: &str, arguments: &str) -> Run {
        finish(Command::new(PROGRAM).args(arguments.split_whitespace()).current_dir(self.path(folder)))
    }

    /// Runs a shell script in which `$0` is the program.
    #[cfg(unix)]
    pub fn shell(&self, script: &str) -> Run {
        finish(Command::new("sh").args(["-c", script, PROGRAM]).current_dir(self.0.path()))
    }

    pub fn git(&self, arguments: &str) {
        let mut git = Command::new("git");
        git.args(["-c", "user.name=test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false"]);
        let run = finish(git.args(arguments.split_whitespace()).current_dir(self.0.path()));
        assert_eq!(run.status, 0, "git {arguments}: {run:?}");
    }

    pub fn commit(&self) {
        self.git("add -A");
        self.git("commit -qm change");
    }

    /// Runs `check`, and returns `file:line rule` for each warning and error.
    pub fn warnings(&self, arguments: &str) -> Vec<String> {
        self.findings(&format!("--min-severity warning {arguments}"))
    }

    pub fn findings(&self, arguments: &str) -> Vec<String> {
        let run = self.run(&format!("check --format findings-csv {arguments}"));
        assert_ne!(run.status, 2, "{run:?}");
        let [files, lines, rules] = ["file", "line", "rule"].map(|name| run.column(name));
        (0..files.len()).map(|row| format!("{}:{} {}", files[row], lines[row], rules[row])).collect()
    }

    /// The test files that `check` reports on.
    pub fn checked(&self, arguments: &str) -> Vec<String> {
        self.run(&format!("check --format csv {arguments}")).column("TestFilePath")
    }
}

fn finish(command: &mut Command) -> Run {
    let output = command.env_remove("CLICOLOR_FORCE").output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { status: output.status.code().unwrap_or(-1), out: text(output.stdout), err: text(output.stderr) }
}

impl Run {
    /// A column of the CSV on standard output.
    pub fn column(&self, name: &str) -> Vec<String> {
        let mut reader = csv::Reader::from_reader(self.out.as_bytes());
        let index = reader.headers().unwrap().iter().position(|header| header == name);
        let index = index.unwrap_or_else(|| panic!("no column {name}: {self:?}"));
        reader.records().map(|record| record.unwrap()[index].to_owned()).collect()
    }

    /// Asserts the status, and that standard output holds `text`.
    #[track_caller]
    pub fn prints(&self, status: i32, text: &str) -> &Self {
        assert!(self.status == status && self.out.contains(text), "expected {status} and `{text}`: {self:#?}");
        self
    }

    /// Asserts the status, and that standard error holds `message`.
    #[track_caller]
    pub fn says(&self, status: i32, message: &str) -> &Self {
        assert!(self.status == status && self.err.contains(message), "expected {status} and `{message}`: {self:#?}");
        self
    }
}
