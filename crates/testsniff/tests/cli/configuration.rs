use testsniff::workspace::{Configuration, configuration_schema};

use crate::sandbox::{Sandbox, repository_file, test_class};

const FILE: &str = "testsniff.toml";

#[test]
fn the_committed_schema_is_current() {
    let path = repository_file("testsniff.schema.json");
    if std::env::var_os("UPDATE_DOCS").is_some() {
        std::fs::write(&path, configuration_schema()).unwrap();
    }
    let committed = std::fs::read_to_string(path).unwrap().replace("\r\n", "\n");
    assert!(committed == configuration_schema(), "stale: run `UPDATE_DOCS=1 cargo test --workspace`");
}

#[test]
fn the_documented_example_is_valid_and_survives_being_stored() {
    let page = std::fs::read_to_string(repository_file("docs/configuration.md")).unwrap();
    let example = page.split("```toml").nth(1).and_then(|rest| rest.split("```").next()).unwrap();
    let read = Configuration::parse(example, FILE.as_ref()).unwrap();
    let stored: Configuration = serde_json::from_str(&serde_json::to_string(&read).unwrap()).unwrap();
    let file = "src/integrationTest/ATest.java".as_ref();
    assert_ne!(read.settings_for(file), read.settings_for("ATest.java".as_ref()));
    assert_eq!((stored.settings_for(file), stored.vocabulary()), (read.settings_for(file), read.vocabulary()));
    assert!(stored.covers(file) && !stored.covers("a/generated/ATest.java".as_ref()));
}

#[test]
fn the_file_is_found_upward_and_flags_win() {
    let sandbox = Sandbox::with_tests(&["a/b/ATest.java"]);
    sandbox.write(FILE, "\u{feff}ignore = ['sleepy-test']\r\n[severity]\r\nsleepy-test = 'error'\r\n");
    sandbox.write("empty.toml", "");
    let status = |flags| sandbox.run(&format!("check a/b {flags}")).status;
    assert_eq!(["", "--select sleepy-test", "--select sleepy-test --no-config"].map(status), [0, 1, 0]);
    assert_eq!(["", "--config empty.toml"].map(|flags| sandbox.warnings(flags).len()), [0, 1]);
}

#[test]
fn thresholds_and_plain_numbers_reach_the_rules() {
    let test = test_class("ATest", "@Test void a() {\nassertEquals(0, b());\nassertEquals(-1.5, c());\n}");
    let keys = "plain-numbers = [0, -1.5]\n[thresholds]\npreset = 'spadini'\nmax-lines = 1";
    let sandbox = Sandbox::with(&[("ATest.java", &test), (FILE, keys)]);
    let rules = |flags| sandbox.run(&format!("check --format findings-csv {flags}")).column("rule");
    assert_eq!(rules(""), ["verbose-test"]);
    assert_eq!(rules("-t default"), ["assertion-roulette"]);
}

#[test]
fn patterns_start_from_the_files_own_folder() {
    let tests = ["m/src/ATest.java", "m/src/it/BTest.java", "m/src/old/CTest.java", "m/tools/DTest.java"];
    for mark in ["pom.xml", "m/pom.xml", "m/src/.git"] {
        let sandbox = Sandbox::with_tests(&tests);
        sandbox.write(mark, "");
        let per_path = "[[per-path]]\npaths = ['src/it/**']\nignore = ['sleepy-test']";
        sandbox.write("m/testsniff.toml", format!("include = ['./src']\nexclude = ['src\\old']\n{per_path}"));
        assert_eq!(sandbox.checked("m"), tests[..2], "{mark}");
        assert_eq!(sandbox.warnings("m"), ["m/src/ATest.java:5 sleepy-test"], "{mark}");
        sandbox.run("check m/src/old/CTest.java").says(0, "left out by the configuration");
    }
}

#[test]
fn excluded_files_still_serve_as_helpers_and_production_files() {
    let sandbox = Sandbox::with(&[(FILE, "exclude = ['Probe.java', 'main/']")]);
    sandbox.add_module(".");
    assert_eq!(sandbox.run("check --format findings-csv").column("rule"), ["eager-test"]);
}

#[test]
fn the_vocabulary_and_the_encoding_are_used() {
    let sandbox = Sandbox::new();
    sandbox.write("Story.java", b"class Story { @Scenario void a\xe9() { new Vault().open(); Golden.matches(1); } }");
    let names = "checks = ['Golden.match*']\ntest-annotations = ['Scenario']\nresource-types = ['Vault']";
    sandbox.write(FILE, format!("encoding = 'ISO-8859-1'\n[vocabulary]\n{names}"));
    let run = sandbox.run("check --format findings-csv");
    assert_eq!([run.column("method"), run.column("rule")], [["aé"], ["mystery-guest"]]);
}

#[test]
fn a_mistake_is_named_with_its_line() {
    for (text, message) in [
        ("\nexlude = []", ":2: unknown key `exlude`; did you mean `exclude`?"),
        ("[thresholds]\nmax_lines = 3", ":2: unknown key `max_lines`; did you mean `max-lines`?"),
        ("ignore = [\n'lazy-test',\n'sleepy']", ":3: unknown rule `sleepy`; did you mean `sleepy-test`?"),
        ("[severity]\n\neager = 'error'", ":3: unknown rule `eager`; did you mean `eager-test`?"),
        ("[severity]\neager-test = 'high'", ":2: unknown severity `high`"),
        ("\nencoding = 'klingon'", ":2: unknown encoding"),
        ("\nexclude = ['a[']", ":2: error parsing glob 'a['"),
        ("[thresholds]\nmax-lines = -1", ":2: invalid value"),
        ("\nselect = [", ":2: "),
    ] {
        Sandbox::with(&[(FILE, text)]).run("check").says(2, &format!("{FILE}{message}"));
    }
    Sandbox::new().run("check --config gone.toml").says(2, "gone.toml: cannot be read");
}

#[test]
fn a_configuration_that_leaves_out_everything_is_named_as_the_cause() {
    let sandbox = Sandbox::with_tests(&["app/ATest.java"]);
    sandbox.write(FILE, "include = ['elsewhere/**']");
    sandbox.write("pom.xml", "");
    sandbox.run("check").says(2, "testsniff.toml: `include` matches no file");
    sandbox.write("elsewhere/BTest.java", "");
    sandbox.run("check app").says(0, "note: app: `include`, `exclude` or the language leaves out every file here");
    sandbox.write("elsewhere/.git", "");
    sandbox.run("check").says(0, "");
    sandbox.write(FILE, "\ninclude = []");
    sandbox.run("check").says(2, "testsniff.toml:2: `include` is empty");
}

#[test]
fn a_value_of_the_wrong_shape_is_explained() {
    for (text, message) in [
        ("exclude = 'web'", "expected a list in square brackets"),
        ("thresholds = 'spadini'", "expected a table of keys"),
        ("plain-numbers = ['0']", "expected a number"),
        ("[per-path]\npaths = []", "`[[per-path]]`"),
        ("[vocabulary]\nchecks = ['hot()']", "testsniff.toml:2: `hot()` is not a name"),
        ("[vocabulary]\nchecks = ['Probe#hot']", "`Probe#hot` is not a name"),
    ] {
        Sandbox::with(&[("testsniff.toml", text)]).run("check").says(2, message);
    }
}
