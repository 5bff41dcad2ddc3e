//! The versions that the build names. Where it names several, as in profiles, the oldest counts.

use super::ModuleBuild;
use super::files::{expansions, folders_around, pom_with_parents};
use crate::library::build_tools::{RELEASE_PROPERTIES, Since};
use crate::{FileId, View};

type Version = [u32; 3];

/// The Java release of the file under analysis, with 1.8 as 8.
pub fn java_release(view: &View) -> Option<u32> {
    given_build(view).and_then(|given| given.java_release).or_else(|| {
        let files = files_around(view);
        let written = files.iter().flat_map(|&file| {
            let properties = RELEASE_PROPERTIES.patterns.iter().flat_map(move |name| view.build_property(file, name));
            view.build_file(file).java_releases.iter().chain(properties)
        });
        let versions = written.flat_map(|text| versions_of(view, &files, text));
        versions.map(|[major, minor, _]| if major == 1 { minor } else { major }).min()
    })
}

/// Whether the build is known to give the file under analysis that library, in that version or a later one.
pub fn has_library(view: &View, wanted: Since) -> bool {
    let given = given_build(view);
    let files = if given.is_some() { Vec::new() } else { files_around(view) };
    let written = files.iter().flat_map(|&file| &view.build_file(file).libraries);
    let libraries = written.chain(given.into_iter().flat_map(|given| &given.libraries));
    // Android's `androidx.test.ext:junit` is another library of that name.
    let named = libraries.filter(|it| {
        (it.name == wanted.artifact || it.name.starts_with("junit-jupiter")) && it.group.ends_with(wanted.artifact)
    });
    named.flat_map(|library| versions_of(view, &files, &library.version)).min() >= Some(wanted.version)
}

fn given_build<'a>(view: &View<'a>) -> Option<&'a ModuleBuild> {
    folders_around(view.subject_path()).find_map(|folder| view.given_build(folder))
}

/// The build files from the subject's folder up to the root, and the parents of the POMs among them.
fn files_around(view: &View) -> Vec<FileId> {
    let mut files = Vec::new();
    for folder in folders_around(view.subject_path()) {
        files.extend(view.build_files_in(folder).map(|(file, _)| file));
        files.extend(pom_with_parents(view, folder));
    }
    files.sort_unstable();
    files.dedup();
    files
}

fn versions_of(view: &View, files: &[FileId], text: &str) -> Vec<Version> {
    expansions(view, files, text).into_iter().flatten().filter_map(|value| version(&value)).collect()
}

fn version(text: &str) -> Option<Version> {
    let mut parts = text.split(['.', '-']).map(|part| part.parse().ok());
    let mut next = || parts.next().flatten();
    Some([next()?, next().unwrap_or(0), next().unwrap_or(0)])
}
