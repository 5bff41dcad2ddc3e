//! How declarations are found in other files, and what that reads.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use testsniff_model::{Language, Model, Project, Source, Vocabulary};
use testsniff_rules::{Settings, judge};

use crate::sample::findings_in;

const TEST_PATH: &str = "src/test/java/shop/cart/CartTest.java";
const TEST: &str = "package shop.cart; class CartTest { @org.junit.jupiter.api.Test void adds() { Probe.look(); } }";
const SUPPORT_PATH: &str = "src/test/java/shop/cart/Support.java";
const PROBE: &str = "class Probe { static void look() { org.junit.jupiter.api.Assertions.assertTrue(done()); } }";

/// A project that loads these files, and the paths that it has loaded.
fn project_of(files: &[(&str, &str)]) -> (Project, Arc<Mutex<Vec<PathBuf>>>) {
    let files: Vec<(PathBuf, String)> = files.iter().map(|&(path, text)| (path.into(), text.into())).collect();
    let paths: Vec<_> = files.iter().map(|(path, _)| path.clone()).collect();
    let loaded = Arc::<Mutex<Vec<_>>>::default();
    let record = loaded.clone();
    let load = move |path: &Path| {
        record.lock().unwrap().push(path.to_owned());
        Ok(Source::new(&files.iter().find(|file| file.0 == path).unwrap().1, Language::Java))
    };
    (Project::new(paths, load, Vocabulary::default()), loaded)
}

fn lacks_check(project: &Project) -> bool {
    lacks_check_in(project, TEST_PATH)
}

fn lacks_check_in(project: &Project, path: &str) -> bool {
    let findings = findings_in(project, path.as_ref(), &Settings::default());
    findings.iter().any(|finding| finding.rule.id == "unknown-test")
}

#[test]
fn a_class_is_found_in_any_file_of_its_package_and_only_that_is_read() {
    let support = format!("package shop.cart; class Support {{}} {PROBE}");
    let elsewhere = ("src/test/java/shop/till/Other.java", "package shop.till; class Other {}");
    let (project, loaded) = project_of(&[(TEST_PATH, TEST), (SUPPORT_PATH, &support), elsewhere]);
    assert!(!lacks_check(&project));
    assert_eq!(*loaded.lock().unwrap(), [TEST_PATH, SUPPORT_PATH].map(PathBuf::from));
}

#[test]
fn a_nested_class_or_one_of_another_package_is_not_taken_for_it() {
    for support in [format!("package shop.cart; class Support {{ {PROBE} }}"), format!("package other; {PROBE}")] {
        assert!(lacks_check(&project_of(&[(TEST_PATH, TEST), (SUPPORT_PATH, &support)]).0), "{support}");
    }
}

#[test]
fn declaring_or_removing_the_class_outdates_the_verdict() {
    let (mut project, _) = project_of(&[(TEST_PATH, TEST)]);
    let test = project.file(TEST_PATH.as_ref()).unwrap();
    for (classes, is_outdated, is_found) in [("class A {}", false, false), (PROBE, true, true), ("", true, false)] {
        let footprint = judge(&project, test.into(), &Settings::default()).footprint;
        let source = Source::new(&format!("package shop.cart; {classes}"), Language::Java);
        let touched = project.put(SUPPORT_PATH.as_ref(), Ok(source));
        assert_eq!((footprint.overlaps(&touched), !lacks_check(&project)), (is_outdated, is_found), "{classes}");
    }
}

#[test]
fn of_production_code_only_the_outline_is_kept_until_a_body_is_asked_for() {
    let cart_path = "src/main/java/shop/cart/Cart.java";
    let cart = "package shop.cart; /** A cart. */ class Cart { int n = 1; boolean isFull() { return n > 9; } }";
    let (project, _) = project_of(&[(TEST_PATH, TEST), (cart_path, cart)]);
    let [test, cart] = [TEST_PATH, cart_path].map(|path| project.file(path.as_ref()).unwrap());
    judge(&project, cart.into(), &Settings::default());
    Model::with(&project, test.into(), |model| {
        let class = model.top_level(model.root(test).unwrap(), "shop.cart", "Cart")[0];
        let method = class.members_named("isFull").next().unwrap();
        assert_eq!((method.text(), project.loaded(cart).is_some()), ("boolean isFull() {}", false));
        assert_eq!(model.in_full(method).unwrap().text(), "boolean isFull() { return n > 9; }");
    });
}

#[test]
fn of_many_modules_with_the_same_classes_each_uses_its_own() {
    let probe =
        |n| format!("package shop.cart; {}", if n == 7 { "class Probe { static void look() {} }" } else { PROBE });
    let module = |n| {
        [(format!("m{n}/{TEST_PATH}"), TEST.into()), (format!("m{n}/src/test/java/shop/cart/Probe.java"), probe(n))]
    };
    let files: Vec<_> = (0..100).flat_map(module).collect();
    let (project, _) = project_of(&Vec::from_iter(files.iter().map(|(path, text)| (&**path, &**text))));
    let lacking = (0..100).filter(|n| lacks_check_in(&project, &format!("m{n}/{TEST_PATH}")));
    assert_eq!(lacking.collect::<Vec<_>>(), [7]);
}
