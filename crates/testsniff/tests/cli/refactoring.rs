//! Old findings stay old when their tests are moved and renamed, under each of the ways to tell old from new.

use crate::sandbox::{Sandbox, repository_file, test_class};

const CART: &str = "src/test/java/shop/CartTest.java";
const BASELINE: &str = "testsniff-baseline.txt";
const NONE: [&str; 0] = [];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Gate {
    BaselineOf010,
    Baseline,
    ChangedSince,
}

const GATES: [Gate; 3] = [Gate::BaselineOf010, Gate::Baseline, Gate::ChangedSince];

/// A project with a configuration that 0.1.0 read, and the baseline that it wrote.
fn released() -> Sandbox {
    let sandbox = Sandbox::with(&[("pom.xml", "")]);
    for file in [CART, BASELINE, "testsniff.toml"] {
        sandbox
            .write(file, std::fs::read(repository_file("crates/testsniff/tests/released/0.1.0").join(file)).unwrap());
    }
    sandbox
}

impl Gate {
    /// The new findings after `change`, by their files' names and their rules.
    fn after(self, paths: &str, change: impl Fn(&Sandbox)) -> Vec<String> {
        self.after_in(released(), paths, change)
    }

    fn after_in(self, sandbox: Sandbox, paths: &str, change: impl Fn(&Sandbox)) -> Vec<String> {
        match self {
            Self::BaselineOf010 => {}
            Self::Baseline => _ = sandbox.run(&format!("check --write-baseline {BASELINE}")).says(0, "in the baseline"),
            Self::ChangedSince => {
                sandbox.git("init -qb main");
                sandbox.commit();
            }
        }
        change(&sandbox);
        let flags = if self == Self::ChangedSince { "--no-baseline --changed-since main" } else { "" };
        let run = sandbox.run(&format!("check {paths} --format findings-csv {flags}"));
        assert_ne!(run.status, 2, "{run:?}");
        let names = run.column("file").into_iter().map(|file| file.rsplit('/').next().unwrap().replace(".java", " "));
        names.zip(run.column("rule")).map(|(name, rule)| name + &rule).collect()
    }
}

fn move_class(sandbox: &Sandbox) -> &'static str {
    let moved = "src/test/java/store/CartTest.java";
    sandbox.rename(CART, moved);
    sandbox.edit(moved, "package shop", "package store");
    moved
}

fn rename_class(sandbox: &Sandbox, path: &str) -> String {
    let renamed = path.replace("CartTest", "BasketTest");
    sandbox.rename(path, &renamed);
    sandbox.edit(&renamed, "CartTest", "BasketTest");
    renamed
}

fn rename_tests(sandbox: &Sandbox, path: &str) {
    for (old, new) in [("addsSlowly", "takesItsTime"), ("neverRuns", "startsEmpty"), ("refusesMore", "isClosed")] {
        sandbox.edit(path, old, new);
    }
}

#[test]
fn a_baseline_and_a_configuration_of_0_1_0_hold_every_finding_and_no_more() {
    let sandbox = released();
    assert_eq!(sandbox.findings("--no-baseline").len(), 6);
    let run = sandbox.run("check --fail-on info");
    assert!(!run.prints(0, "Left out as known to the baseline: 3 errors, ").out.contains("stale"), "{run:?}");
}

#[test]
fn a_move_a_renamed_class_and_renamed_tests_bring_no_new_finding() {
    for gate in GATES {
        assert_eq!(gate.after(".", |it| _ = move_class(it)), NONE, "{gate:?}");
        assert_eq!(gate.after("src/test/java/store", |it| _ = move_class(it)), NONE, "{gate:?}");
        assert_eq!(gate.after(".", |it| _ = rename_class(it, CART)), NONE, "{gate:?}");
        assert_eq!(gate.after(".", |it| rename_tests(it, CART)), NONE, "{gate:?}");
        assert_eq!(gate.after(".", |it| rename_tests(it, move_class(it))), NONE, "{gate:?}");
        assert_eq!(gate.after(".", |it| it.edit(CART, "WhenFull", "AtTheLimit")), NONE, "{gate:?}");
    }
}

#[test]
fn the_code_alone_is_enough_to_follow_a_test() {
    for gate in [Gate::Baseline, Gate::ChangedSince] {
        let everything = |it: &Sandbox| {
            let path = rename_class(it, move_class(it));
            rename_tests(it, &path);
        };
        assert_eq!(gate.after(".", everything), NONE, "{gate:?}");
    }
}

/// The released project, with these members in place of those of its test class.
fn with_members(members: &str) -> Sandbox {
    let sandbox = released();
    sandbox.write(CART, test_class("CartTest", members));
    sandbox
}

#[test]
fn a_renamed_class_is_followed_whether_or_not_its_strings_are() {
    let reads = "@Test void reads() {\nopen();\nassertEquals(1, read(\"CartTest$Item.json\"));\n}";
    for gate in [Gate::Baseline, Gate::ChangedSince] {
        assert_eq!(gate.after_in(with_members(reads), ".", |it| _ = rename_class(it, CART)), NONE, "{gate:?}");
        let all_but_the_string = |it: &Sandbox| it.edit(&rename_class(it, CART), "\"BasketTest", "\"CartTest");
        assert_eq!(gate.after_in(with_members(reads), ".", all_but_the_string), NONE, "{gate:?}");
    }
}

#[test]
fn renamed_tests_with_the_same_code_keep_their_own_findings() {
    let twins = ["waits", "waitsLong"].map(|name| format!("@Test void {name}() {{ Thread.sleep(5); assert done(); }}"));
    for gate in [Gate::Baseline, Gate::ChangedSince] {
        let found = gate.after_in(with_members(&twins.join("\n")), ".", |it| it.edit(CART, "() { T", "Now() { T"));
        assert_eq!(found, NONE, "{gate:?}");
    }
}

#[test]
fn following_the_rename_of_a_helper_or_of_production_code_changes_no_test() {
    let project = || {
        let sandbox =
            with_members("@Test void waits() { Thread.sleep(new Cart().delay(step())); }\nint step() { return 2; }");
        sandbox.write("src/main/java/Cart.java", "class Cart {\nint delay(int by) {\nreturn by;\n}\n}");
        sandbox
    };
    let rename = |old: &'static str, new: &'static str| {
        move |it: &Sandbox| {
            let production = it.read("src/main/java/Cart.java").replace(old, new);
            std::fs::remove_file(it.path("src/main/java/Cart.java")).unwrap();
            it.write(format!("src/main/java/{}.java", "Cart".replace(old, new)), production);
            it.edit(CART, &format!("{old}("), &format!("{new}("));
        }
    };
    for (old, new) in [("step", "stride"), ("delay", "pause"), ("Cart", "Basket")] {
        assert_eq!(Gate::ChangedSince.after_in(project(), ".", rename(old, new)), NONE, "{old}");
    }
    let calls_another = Gate::ChangedSince.after_in(project(), ".", |it| it.edit(CART, "delay(", "pause("));
    assert!(calls_another.contains(&"CartTest sleepy-test".into()), "{calls_another:?}");
}

#[test]
fn a_test_is_followed_to_another_class_that_stays() {
    let hidden = "@Test\n    private void neverRuns() {\n        assertEquals(\"empty\", cart.state());\n    }";
    let other = format!("import org.junit.jupiter.api.Test; class OtherTest {{ {hidden} }}");
    for gate in GATES {
        let copy = |it: &Sandbox| it.write("src/test/java/OtherTest.java", &other);
        for paths in [".", "src/test/java/OtherTest.java"] {
            assert_eq!(gate.after(paths, copy), ["OtherTest test-never-runs"], "{gate:?}");
            let moved = gate.after(paths, |it| {
                copy(it);
                it.edit(CART, hidden, "");
            });
            assert_eq!(moved, NONE, "{gate:?}");
        }
    }
}

#[test]
fn of_two_copies_of_a_moved_class_one_is_new() {
    for gate in GATES {
        let found = gate.after(".", |it| {
            it.write("src/test/java/shop/CopyTest.java", it.read(CART).replace("CartTest", "CopyTest"));
            move_class(it);
        });
        assert_eq!(found.len(), 6, "{gate:?}: {found:?}");
        assert!(found.iter().all(|finding| finding.starts_with("CopyTest")), "{gate:?}: {found:?}");
    }
}

#[test]
fn a_baseline_follows_a_test_that_was_edited_too_but_not_its_new_findings() {
    for gate in [Gate::BaselineOf010, Gate::Baseline] {
        let found = gate.after(".", |it| {
            it.edit(CART, "addsSlowly", "takesItsTime");
            it.edit(CART, "cart.addLater(\"tea\");", "cart.addLater(\"milk\"); Thread.sleep(7);");
        });
        assert_eq!(found, ["CartTest sleepy-test"], "{gate:?}");
    }
}

#[test]
fn another_test_does_not_inherit_the_finding_of_a_deleted_one() {
    for gate in [Gate::Baseline, Gate::ChangedSince] {
        let found = gate.after(".", |it| {
            it.edit(CART, "neverRuns", "hasNoOwner");
            it.edit(CART, "\"empty\", cart.state()", "\"nobody\", cart.owner()");
        });
        assert_eq!(found, ["CartTest test-never-runs"], "{gate:?}");
    }
}

#[test]
fn pruning_keeps_the_entries_of_what_has_moved() {
    let sandbox = released();
    sandbox.write("src/test/java/shop/keep", "");
    rename_tests(&sandbox, move_class(&sandbox));
    for path in [".", "src/test/java/shop"] {
        sandbox.run(&format!("check {path} --prune-baseline")).says(0, "dropped from the baseline: 0.");
    }
}
