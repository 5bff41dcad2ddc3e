//! The list of clones that a study is made of.

use std::path::{Component, Path, PathBuf};

use rustc_hash::FxHashSet;
use testsniff_workspace::{locate, slashed};
use xxhash_rust::xxh3::xxh3_64;

const LONGEST_STEM: usize = 60;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ListedClone {
    /// The path as listed, tidied. It tells the study's repositories apart.
    pub name: String,
    pub(super) path: PathBuf,
}

/// One path on each line. Blank lines, lines that start with `#` and further lines for the same folder are left out.
pub fn read_clone_list(text: &str) -> Vec<ListedClone> {
    let lines = text.split(['\n', '\r']).map(str::trim).filter(|line| !line.starts_with('#'));
    let paths = lines.map(|line| line.strip_prefix('"').and_then(|line| line.strip_suffix('"')).unwrap_or(line));
    let mut seen = FxHashSet::default();
    let is_new = |clone: &ListedClone| seen.insert(locate(&clone.path).unwrap_or_else(|_| clone.path.clone()));
    paths.filter(|path| !path.is_empty()).map(ListedClone::new).filter(is_new).collect()
}

impl ListedClone {
    pub(super) fn new(listed: &str) -> Self {
        let tidy: PathBuf = Path::new(listed).components().filter(|part| *part != Component::CurDir).collect();
        let name = match slashed(&tidy) {
            // So that the name can be listed again.
            name if name.is_empty() || name.starts_with('#') => format!("./{name}"),
            name => name,
        };
        let in_home = tidy.strip_prefix("~").ok().and_then(|rest| Some(std::env::home_dir()?.join(rest)));
        Self { path: in_home.unwrap_or_else(|| name.clone().into()), name }
    }

    /// The name of its output, which is valid on every file system and must stay the same in every release.
    pub(super) fn folder_name(&self) -> String {
        let words: Vec<_> = self.name.split(|c: char| !c.is_ascii_alphanumeric()).filter(|it| !it.is_empty()).collect();
        let stem = words.join("-");
        let stem = &stem[stem.len().saturating_sub(LONGEST_STEM)..];
        format!("{stem}-{:016x}", xxh3_64(self.name.as_bytes())).trim_start_matches('-').into()
    }
}
