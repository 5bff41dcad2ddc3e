//! The versions that a project's Maven and Gradle files name. They decide only which fixes are offered.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use rustc_hash::FxHashMap;
use testsniff_rules::Build;

use crate::read_document;

pub(super) const FILES: [&str; 5] =
    ["pom.xml", "build.gradle", "build.gradle.kts", "gradle.properties", "gradle/libs.versions.toml"];
const JAVA_KEYS: [&str; 9] = [
    "maven.compiler.source",
    "maven.compiler.release",
    "java.version",
    "source",
    "release",
    "sourceCompatibility",
    "JavaLanguageVersion.of",
    "jvmToolchain",
    "options.release",
];
/// What may stand between an artifact's name and its version.
const FILLERS: [&str; 5] = ["artifactId", "version", "version.ref", "scope", "test"];

/// Reads each folder's build files once.
#[derive(Debug)]
pub(super) struct BuildFiles {
    root: PathBuf,
    by_folder: Mutex<FxHashMap<PathBuf, Arc<(String, Build)>>>,
}

impl BuildFiles {
    pub fn new(root: &Path) -> Self {
        Self { root: root.into(), by_folder: Mutex::default() }
    }

    /// `file` is relative to the root.
    pub fn build_of(&self, file: &Path) -> Build {
        self.read(file.parent().filter(|_| file.is_relative())).1
    }

    /// The text of the build files in a folder and above it, and what they say together.
    fn read(&self, folder: Option<&Path>) -> Arc<(String, Build)> {
        let Some(folder) = folder else { return Arc::default() };
        let cache = || self.by_folder.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = cache().get(folder) {
            return known.clone();
        }
        let mut found = self.read(folder.parent());
        // Package folders are many, and hold none.
        let is_source = folder.parent().is_some_and(|above| above.iter().any(|name| name == "java"));
        let paths = FILES.iter().filter(|_| !is_source).map(|name| self.root.join(folder).join(name));
        let own: Vec<_> = paths.filter(|path| path.is_file()).filter_map(|path| read_document(&path).ok()).collect();
        if !own.is_empty() {
            let text = own.join("\n") + "\n" + &found.0;
            let build = declared_in(&text);
            found = Arc::new((text, build));
        }
        cache().entry(folder.into()).or_insert(found).clone()
    }
}

/// Where several versions are named, as in profiles or comments, the oldest counts.
fn declared_in(text: &str) -> Build {
    let is_word_part = |c: char| c.is_alphanumeric() || matches!(c, '.' | '_' | '-' | '/');
    // XML's closing tags are left out.
    let words: Vec<_> = text.split(|c| !is_word_part(c)).filter(|it| !it.is_empty() && !it.starts_with('/')).collect();
    let values_of = |key: &str| {
        let places = words.iter().enumerate().filter(|(_, word)| **word == key);
        places.filter_map(|(at, _)| words[at + 1..].iter().copied().find(|word| !FILLERS.contains(word))).collect()
    };
    let versions = |key: &str| {
        let values: Vec<&str> = values_of(key);
        let is_property = |name: &&&str| name.to_lowercase().contains("version");
        let of_properties: Vec<&str> = values.iter().filter(is_property).flat_map(|name| values_of(name)).collect();
        values.into_iter().chain(of_properties).filter_map(version).collect::<Vec<_>>()
    };
    let java = JAVA_KEYS.into_iter().flat_map(versions).map(|[major, minor, _]| if major == 1 { minor } else { major });
    Build {
        has_lambdas: java.min() >= Some(8),
        junit4_has_assert_throws: versions("junit").into_iter().filter(|it| it[0] <= 4).min() >= Some([4, 13, 0]),
        testng_has_assert_throws: versions("testng").into_iter().min() >= Some([6, 9, 5]),
    }
}

fn version(word: &str) -> Option<[u32; 3]> {
    let mut parts = word.trim_start_matches("JavaVersion.VERSION_").split(['.', '_']).map(|part| part.parse().ok());
    let mut next = || parts.next().flatten();
    Some([next()?, next().unwrap_or(0), next().unwrap_or(0)])
}

#[cfg(test)]
mod tests {
    use super::*;

    fn offers(text: &str) -> [bool; 3] {
        let build = declared_in(text);
        [build.has_lambdas, build.junit4_has_assert_throws, build.testng_has_assert_throws]
    }

    #[test]
    fn maven_versions_are_read_through_properties() {
        let pom = "<maven.compiler.source>1.8</maven.compiler.source><junit.version>4.13.2</junit.version>
            <groupId>junit</groupId><artifactId>junit</artifactId><version>${junit.version}</version>";
        assert_eq!(offers(pom), [true, true, false]);
        assert_eq!(offers(&pom.replace("4.13.2", "4.12").replace("1.8", "1.7")), [false; 3]);
    }

    #[test]
    fn gradle_coordinates_are_read_and_the_oldest_version_counts() {
        let script = "sourceCompatibility = JavaVersion.VERSION_11\ntestImplementation 'org.testng:testng:7.5'";
        assert_eq!(offers(script), [true, false, true]);
        assert_eq!(offers("'junit:junit:4.13' // was 'junit:junit:4.8'"), [false; 3]);
    }
}
