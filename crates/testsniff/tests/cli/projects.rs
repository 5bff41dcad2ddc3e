//! Which files a run looks at, in which project, and how it names them.

use crate::sandbox::{Sandbox, sleepy};

const TEST: &str = "src/test/java/shop/KettleTest.java";
const PRODUCTION: &str = "src/main/java/shop/Kettle.java";

#[test]
fn a_file_or_subfolder_is_resolved_in_its_enclosing_project() {
    for mark in ["app/.git/HEAD", "app/pom.xml", "app/settings.gradle.kts"] {
        let sandbox = Sandbox::with(&[(mark, ""), ("app/core/build.gradle", "")]);
        sandbox.add_module("app/core");
        for path in [&format!("./app/core/{TEST}"), "app/core/src/test/"] {
            assert_eq!(sandbox.run(&format!("map {path}")).out, format!("app,app/core/{TEST},app/core/{PRODUCTION}\n"));
            assert_eq!(sandbox.warnings(path), [""; 0], "the helper was not found");
        }
        let from_inside = sandbox.run_in("app/core/src/test", "map").out;
        assert_eq!(from_inside, "app,java/shop/KettleTest.java,../main/java/shop/Kettle.java\n");
    }
}

#[test]
fn a_lone_file_sees_its_neighbours_only() {
    let sandbox = Sandbox::with_tests(&["x/ATest.java", "x/BTest.java"]);
    sandbox.write("x/A.java", "class A {}");
    sandbox.write("x/deeper/B.java", "class B {}");
    assert_eq!(sandbox.run("map x/BTest.java x/ATest.java").out, "x,x/ATest.java,x/A.java\nx,x/BTest.java,\n");
}

#[test]
fn each_repository_in_a_folder_is_a_project_of_its_own() {
    let sandbox = Sandbox::with_tests(&["b/ATest.java", "a/ATest.java"]);
    for path in ["a/.git/HEAD", "b/.git"] {
        sandbox.write(path, "");
    }
    sandbox.write("a/A.java", "class A {}");
    for paths in [".", "b a", ". a a/ATest.java"] {
        assert_eq!(sandbox.run(&format!("map {paths}")).out, "a,a/ATest.java,a/A.java\nb,b/ATest.java,\n", "{paths}");
    }
}

#[test]
fn gitignore_is_honoured_but_spares_packages_and_named_paths() {
    let sandbox = Sandbox::with_tests(&[
        "generated/ATest.java",
        "src/it/sample/target/BTest.java",
        "src/test/java/build/CTest.java",
        "src/test/java/x/target/DTest.java",
        "src/test/java/x/OldTest.java",
        "src/test/java/x/OldButKeptTest.java",
        "target/src/test/ETest.java",
    ]);
    sandbox.write("pom.xml", "");
    sandbox.write("src/it/sample/pom.xml", "");
    sandbox.write(".gitignore", "/generated/\r\ntarget\r\n**/build/**\r\nOld*.java\r\n");
    sandbox.write("src/test/.gitignore", "!OldBut*\n");
    let kept = ["build/CTest.java", "x/OldButKeptTest.java", "x/target/DTest.java"];
    assert_eq!(sandbox.checked(""), kept.map(|path| format!("src/test/java/{path}")));
    let named = ["generated/ATest.java", "src/test/java/x/OldTest.java"];
    assert_eq!(sandbox.checked("generated src/test/java/x/OldTest.java"), named);
}

#[test]
fn gitignore_does_not_hide_what_git_tracks() {
    let sandbox = Sandbox::with_tests(&["app/test/a/ATest.java", "app/OldTest.java"]);
    sandbox.git("-C app init -qb main");
    sandbox.git("-C app add -A");
    sandbox.write("app/.gitignore", "test/\nOld*\n");
    sandbox.write("app/test/a/UntrackedTest.java", sleepy("UntrackedTest"));
    assert_eq!(sandbox.checked("app"), ["app/OldTest.java", "app/test/a/ATest.java"]);
    assert_eq!(sandbox.checked("app/test"), ["app/test/a/ATest.java", "app/test/a/UntrackedTest.java"]);

    sandbox.git("-C app commit -qm change");
    sandbox.git("-C app worktree add -q ../linked");
    sandbox.write("linked/.gitignore", "test/");
    assert_eq!(sandbox.checked("linked"), ["linked/OldTest.java", "linked/test/a/ATest.java"]);
    sandbox.git("-C app update-index --split-index");
    assert_eq!(sandbox.checked("app"), ["app/OldTest.java", "app/test/a/ATest.java"]);
    sandbox.write("app/.git/index", "damaged");
    sandbox.run("check app").says(0, "git's index cannot be read");
}

#[test]
fn a_path_that_cannot_be_read_fails_the_run_but_the_rest_is_written() {
    let sandbox = Sandbox::with(&[("ATest.java", &sleepy("ATest")), ("notes.txt", "")]);
    let run = sandbox.run("check missing notes.txt ATest.java --format csv");
    run.says(2, "missing: cannot be read").says(2, "notes.txt: neither a folder nor a .java or .kt file");
    assert_eq!(run.column("TestFilePath"), ["ATest.java"]);
}

#[cfg(unix)]
#[test]
fn links_and_pipes_in_a_tree_stop_nothing() {
    let sandbox = Sandbox::with_tests(&["p/test/ATest.java", "elsewhere/BTest.java"]);
    let links = "ln -s .. up && ln -s Loop.java Loop.java && ln -s ../../elsewhere/BTest.java . && mkfifo X.java";
    let links = format!("{links} && ln -s ../../elsewhere away");
    sandbox.shell(&format!("ln -s p alias && cd p/test && {links}")).says(0, "");
    let run = sandbox.run("map alias");
    run.says(0, "alias/test/X.java: skipped: cannot be read: not a regular file").says(0, "Loop.java: skipped");
    assert_eq!(run.says(0, "alias/test/away: a link to a folder elsewhere").err.matches("a link").count(), 1);
    assert_eq!(run.out, "p,alias/test/ATest.java,\np,alias/test/BTest.java,\n");
    sandbox.run("check p/test/X.java").says(2, "not a regular file");
}

fn surefire_with(configuration: &str) -> String {
    let plugin =
        format!("<artifactId>maven-surefire-plugin</artifactId><configuration>{configuration}</configuration>");
    format!("<project><build><plugins><plugin>{plugin}</plugin></plugins></build></project>")
}

#[test]
fn a_per_class_lifecycle_in_properties_or_a_build_file_is_heeded() {
    const SETTINGS: &str = "src/test/resources/junit-platform.properties";
    let test = "import org.junit.jupiter.api.*; class KettleTest { @BeforeAll void fill() {} @Test void boils() {} }";
    let setting = "junit.jupiter.testinstance.lifecycle.default";
    for (file, settings, is_flagged) in [
        (SETTINGS, format!("{setting} = per_class\r\n"), false),
        (SETTINGS, format!("other=1\n{setting}:PER_CLASS"), false),
        (SETTINGS, format!("# {setting} = per_class"), true),
        (SETTINGS, format!("{setting} = per_method"), true),
        ("build.gradle", format!("test {{ systemProperty '{setting}', 'per_class' }}"), false),
        (
            "pom.xml",
            surefire_with(&format!(
                "<systemPropertyVariables><{setting}>per_class</{setting}></systemPropertyVariables>"
            )),
            false,
        ),
    ] {
        let sandbox = Sandbox::with(&[("pom.xml", ""), (TEST, test), (file, &settings)]);
        for path in [".", TEST] {
            let run = sandbox.run(&format!("check {path} --format findings-csv"));
            assert_eq!(run.out.contains("fixture-never-runs"), is_flagged, "{settings}");
            assert!(!run.err.contains(file), "{}", run.err);
        }
    }
}
