//! Pairs the files that a change removed with those that it added, by the lines of code that they share.
//!
//! Unlike git's own detection this leaves out licence headers and imports, which make any two small tests look alike,
//! and it has no limit on the number of files.

use std::cmp::Reverse;
use std::path::Path;

use rustc_hash::{FxHashMap, FxHashSet};
use testsniff_model::Source;

use super::Version;

/// The share of their lines, in percent, that two files must have in common.
const LEAST_LIKENESS: usize = 50;
const LEAST_LIKENESS_OF_NAMESAKES: usize = 20;

/// For each added file that is a removed one under a new name, its path and the former one.
pub(super) fn renames<'a>(removed: &[Version<'a>], added: &[Version<'a>]) -> FxHashMap<&'a Path, &'a Path> {
    let mut renames = FxHashMap::default();
    if removed.is_empty() || added.is_empty() {
        return renames;
    }
    let mut pairs = alike_pairs(removed, added);
    // Of equal copies, as in a project's variants, each goes to the one whose path is most like its own.
    pairs.sort_by_cached_key(|&(likeness, old, new)| Reverse((likeness, shared_parts(old, new))));
    let mut taken = FxHashSet::default();
    for (_, old, new) in pairs {
        if !renames.contains_key(new) && taken.insert(old) {
            renames.insert(new, old);
        }
    }
    renames
}

fn alike_pairs<'a>(removed: &[Version<'a>], added: &[Version<'a>]) -> Vec<(usize, &'a Path, &'a Path)> {
    let mut holders = FxHashMap::<&str, Vec<usize>>::default();
    let mut sizes = Vec::new();
    for (at, old) in removed.iter().enumerate() {
        let lines = code_lines(old.source);
        sizes.push(lines.len());
        lines.into_iter().for_each(|line| holders.entry(line).or_default().push(at));
    }
    let names: Vec<_> = removed.iter().map(|old| old.path.file_name()).collect();
    let mut pairs = Vec::new();
    for new in added {
        let (lines, name) = (code_lines(new.source), new.path.file_name());
        let mut shared = vec![0; removed.len()];
        lines.iter().filter_map(|line| holders.get(line)).flatten().for_each(|&at| shared[at] += 1);
        for (at, old) in removed.iter().enumerate().filter(|&(at, _)| shared[at] > 0) {
            let likeness = 200 * shared[at] / (sizes[at] + lines.len());
            if likeness >= if names[at] == name { LEAST_LIKENESS_OF_NAMESAKES } else { LEAST_LIKENESS } {
                pairs.push((likeness, old.path, new.path));
            }
        }
    }
    pairs
}

/// The text need not parse, so it is judged by the look of its lines.
fn code_lines(source: &Source) -> FxHashSet<&str> {
    let is_code = |line: &&str| {
        !["/", "*", "import ", "package "].iter().any(|start| line.starts_with(start))
            && line.contains(char::is_alphabetic)
            && *line != "@Test"
    };
    source.text().split(['\n', '\r']).map(str::trim).filter(is_code).collect()
}

fn shared_parts(one: &Path, other: &Path) -> usize {
    one.iter().filter(|part| other.iter().any(|theirs| theirs == *part)).count()
}
