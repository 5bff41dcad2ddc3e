//! What the model reads from build files, and which of their edits outdate a verdict.

use std::path::Path;

use testsniff_model::build::{ModuleBuild, Runner, Tool, has_library, java_release};
use testsniff_model::library::build_tools::{JUNIT4_ASSERT_THROWS, TESTNG_ASSERT_THROWS};
use testsniff_model::{Language, Model, Project, Source};
use testsniff_rules::{Settings, judge};

use crate::sample::{Sample, findings_in};

const TEST: &str = "cart/src/test/java/CartSpec.java";
const POM: &str = "<project><properties><ending>Spec</ending><junit.version>4.12</junit.version></properties>
    <build><plugins><plugin><artifactId>maven-surefire-plugin</artifactId>
        <configuration><includes><include>*${ending}</include></includes></configuration>
    </plugin></plugins></build></project>";

fn project_with(build_files: &str) -> Project {
    Sample::read(&format!("{build_files}\n// {TEST}\nclass CartSpec {{ @Test void pays() {{}} }}")).project()
}

/// The Java release, and whether JUnit 4 and TestNG have `assertThrows`.
fn versions(build_files: &str) -> (Option<u32>, bool, bool) {
    let project = project_with(build_files);
    Model::with(&project, project.file(Path::new(TEST)).unwrap().into(), |model| {
        (java_release(model), has_library(model, JUNIT4_ASSERT_THROWS), has_library(model, TESTNG_ASSERT_THROWS))
    })
}

#[test]
fn maven_versions_are_read_through_parents_and_properties() {
    let poms = "// parent/pom.xml
        <project><artifactId>parent</artifactId>
        <properties><maven.compiler.source>1.8</maven.compiler.source><junit.version>4.13.2</junit.version></properties>
        </project>\n// cart/pom.xml
        <project><parent><artifactId>parent</artifactId><relativePath>../parent</relativePath></parent><dependencies>
        <dependency><version>${junit.version}</version><groupId>junit</groupId><artifactId>junit</artifactId></dependency>
        <!-- <dependency><groupId>junit</groupId><artifactId>junit</artifactId><version>4.8</version></dependency> -->
        </dependencies></project>";
    assert_eq!(versions(poms), (Some(8), true, false));
    assert_eq!(versions(&poms.replace("4.13.2", "4.12").replace("1.8", "1.7")), (Some(7), false, false));
    assert_eq!(versions(&poms.replace("4.13.2", "${junit.version}")), (Some(8), false, false));
}

#[test]
fn gradle_versions_are_read_from_scripts_and_the_oldest_counts() {
    let script = |text| versions(&format!("// gradle.properties\nngVersion = 7.5\n// cart/build.gradle\n{text}"));
    assert_eq!(script("sourceCompatibility = JavaVersion.VERSION_1_8"), (Some(8), false, false));
    assert_eq!(script("languageVersion.set(JavaLanguageVersion.of(17))"), (Some(17), false, false));
    assert_eq!(script("sourceCompatibility = 1.7\noptions.release = 11"), (Some(7), false, false));
    assert_eq!(script("test \"org.testng:testng:$ngVersion\""), (None, false, true));
    assert_eq!(script("test group: 'junit', name: 'junit', version: '4.13' // 'junit:junit:4.8'"), (None, true, false));
    assert_eq!(script("test 'junit:junit:4.13', 'androidx.test.ext:junit:1.1.5'"), (None, true, false));
    assert_eq!(script("test 'junit:junit:4.13', 'junit:junit:4.8'"), (None, false, false));
}

#[test]
fn a_version_catalog_is_read_through_its_references() {
    let catalog = "// gradle/libs.versions.toml
        [versions]
        four = { strictly = '4.13.2' }
        [libraries]
        junit = { module = 'junit:junit', version.ref = 'four' }
        ng = { group = 'org.testng', name = 'testng', version = '6.8' }";
    assert_eq!(versions(catalog), (None, true, false));
    assert_eq!(versions(&catalog.replace("6.8", "7.0").replace("4.13.2", "4.12")), (None, false, true));
}

#[test]
fn only_an_edit_that_bears_on_what_runs_outdates_a_verdict() {
    let is_outdated_by = |path: &str, text: &str| {
        let mut project = project_with(&format!("// cart/pom.xml\n{POM}"));
        let footprint = judge(&project, project.file(Path::new(TEST)).unwrap().into(), &Settings::default()).footprint;
        project.put(Path::new(path), Ok(Source::new(text, Language::Java))).overlaps(&footprint)
    };
    assert!(!is_outdated_by("cart/pom.xml", &POM.replace("4.12", "4.13")));
    assert!(!is_outdated_by("till/pom.xml", POM));
    assert!(is_outdated_by("cart/pom.xml", &POM.replace("Spec", "Test")));
    assert!(is_outdated_by("cart/pom.xml", &POM.replace("*${ending}", "*Test")));
    assert!(is_outdated_by("cart/build.gradle", ""));
}

#[test]
fn what_the_build_tool_hands_over_replaces_the_defaults() {
    let is_undiscovered = |includes: &[&str]| {
        let mut project = project_with("// cart/pom.xml\n<project/>");
        let includes = includes.iter().map(|&pattern| pattern.into()).collect();
        project.set_builds(vec![ModuleBuild {
            folder: "cart".into(),
            test_folders: vec!["cart/src/test/java".into()],
            runners: vec![Runner { tool: Tool::Surefire, includes, excludes: Vec::new() }],
            ..ModuleBuild::default()
        }]);
        findings_in(&project, Path::new(TEST), &Settings::default()).iter().any(|it| it.rule.id == "undiscovered-test")
    };
    assert!(is_undiscovered(&[]));
    assert!(!is_undiscovered(&["**/*Spec.java"]));
}
