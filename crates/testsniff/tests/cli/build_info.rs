use crate::sandbox::{Sandbox, sleepy};

const CHECK: &str = "--select undiscovered-test --build-info build.json";

/// A module whose parent, and so its includes and folders, are out of view.
fn shop(module: &str) -> Sandbox {
    let pom = "<project><parent><artifactId>company</artifactId></parent><artifactId>cart</artifactId></project>";
    let sandbox = Sandbox::with(&[("pom.xml", "<project/>"), ("cart/pom.xml", pom)]);
    for (set, class) in [("test", "CartSpec"), ("test", "CartTest"), ("it", "TillSpec"), ("oldTest", "BankSpec")] {
        sandbox.write(format!("cart/src/{set}/java/{class}.java"), sleepy(class));
    }
    sandbox.write("build.json", format!(r#"{{"version": 1, "modules": [{module}]}}"#));
    sandbox
}

const CART: &str = r#"{"folder": "cart", "test_folders": ["cart/src/test/java", "cart/src/it/java", "cart/unmade"],
    "java_release": 17, "libraries": ["junit:junit:4.13.2"], "runners": [{"tool": "surefire", "includes": ["**/*Spec.java"]}]}"#;

#[test]
fn the_builds_own_includes_and_folders_decide_what_is_undiscovered() {
    let expected = ["cart/src/oldTest/java/BankSpec.java:3", "cart/src/test/java/CartTest.java:3"];
    assert_eq!(shop(CART).findings(CHECK), expected.map(|place| format!("{place} undiscovered-test")));
    assert_eq!(shop("").findings(CHECK), ["cart/src/test/java/CartSpec.java:3 undiscovered-test"]);
}

#[test]
fn a_faulty_file_is_named_with_its_fault() {
    for (old, new, message) in [
        ("\"cart\"", "\"kart\"", "build.json: the folder `kart` cannot be read"),
        ("surefire", "make", "build.json: unknown variant `make`"),
        ("includes", "include", "build.json: unknown field `include`"),
        ("junit:junit:", "junit:", "build.json: `junit:4.13.2` is not GROUP:NAME:VERSION"),
        ("\"version\": 1", "\"version\": 2", "build.json: its version is 2"),
    ] {
        let sandbox = shop(CART);
        sandbox.edit("build.json", old, new);
        sandbox.run(&format!("check {CHECK}")).says(2, message);
    }
}
