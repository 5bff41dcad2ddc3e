//! Maven, Gradle and Ant.

use super::Names;

pub const POM: &str = "pom.xml";
pub const ANT_FILE: &str = "build.xml";
pub const GRADLE_SCRIPTS: Names = Names(&["build.gradle", "build.gradle.kts"]);
pub const PROPERTY_FILES: Names = Names(&["gradle.properties", "junit-platform.properties"]);
pub const VERSION_CATALOGS: Names = Names(&["*.versions.toml"]);
/// The folder of a version catalog, below that of the build which it serves.
pub const CATALOG_FOLDER: &str = "gradle";

pub const SUREFIRE: &str = "maven-surefire-plugin";
pub const FAILSAFE: &str = "maven-failsafe-plugin";
pub const SUREFIRE_INCLUDES: &[&str] = &["**/Test*.java", "**/*Test.java", "**/*Tests.java", "**/*TestCase.java"];
pub const FAILSAFE_INCLUDES: &[&str] = &["**/IT*.java", "**/*IT.java", "**/*ITCase.java"];
/// The properties that add to Surefire's and Failsafe's includes.
pub const INCLUDE_PROPERTIES: Names = Names(&["test", "it.test", "surefire.includes", "failsafe.includes"]);
/// Their settings and properties that choose tests from a further file.
pub const OUTSIDE_SELECTIONS: Names = Names(&["*suiteXmlFiles", "*includesFile"]);
/// Plugins that find tests in a way of their own.
pub const OTHER_TEST_PLUGINS: Names =
    Names(&["tycho-*", "junit-platform-maven-plugin", "scalatest-maven-plugin", "gwt-maven-plugin", "jtreg-*"]);
pub const MAVEN_TEST_FOLDER: &str = "src/test/java";
/// The elements by which a POM or one of its plugins names a further source folder, each with its parent.
pub const SOURCE_FOLDER_ELEMENTS: &[(&str, &str)] = &[
    ("build", "testSourceDirectory"),
    ("sources", "source"),
    ("source", "directory"),
    ("sourceDirs", "sourceDir"),
    ("compileSourceRoots", "compileSourceRoot"),
];
pub const BASE_FOLDER_PROPERTIES: Names = Names(&["basedir", "project.basedir"]);

pub const COMPILER_PLUGIN: &str = "maven-compiler-plugin";
pub const COMPILER_RELEASES: Names = Names(&["source", "release", "testSource", "testRelease"]);
pub const RELEASE_PROPERTIES: Names =
    Names(&["maven.compiler.source", "maven.compiler.release", "java.version", "sourceCompatibility"]);
/// What a Gradle script writes before a Java release, and the words that may stand between the two.
pub const GRADLE_RELEASES: Names = Names(&["sourceCompatibility", "JavaLanguageVersion", "jvmToolchain", "release"]);
pub const GRADLE_FILLERS: Names = Names(&["=", "(", ".", "set", "of", "toVersion", "JavaVersion"]);

/// Ant's elements that hold the file sets of tests to run, and those that run one class by its name.
pub const ANT_BATCHES: Names = Names(&["batchtest", "testclasses"]);
pub const ANT_RUNNERS: Names = Names(&["junit", "junitlauncher"]);

/// Jupiter's key for how long a test class's instance lives.
pub const LIFECYCLE_SETTING: &str = "junit.jupiter.testinstance.lifecycle.default";

/// A library, by its artifact's name, from some version on.
#[derive(Clone, Copy)]
pub struct Since {
    pub artifact: &'static str,
    pub version: [u32; 3],
}

pub const JUPITER_5: Since = Since { artifact: "jupiter", version: [5, 0, 0] };
/// It runs Kotlin's suspending tests.
pub const JUPITER_6: Since = Since { artifact: "jupiter", version: [6, 0, 0] };
pub const JUNIT_3: Since = Since { artifact: "junit", version: [3, 0, 0] };
pub const JUNIT_4: Since = Since { artifact: "junit", version: [4, 0, 0] };
pub const JUNIT4_ASSERT_THROWS: Since = Since { artifact: "junit", version: [4, 13, 0] };
pub const TESTNG_ASSERT_THROWS: Since = Since { artifact: "testng", version: [6, 9, 5] };
