use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashSet};

use super::FileId;
use super::index::NameHash;

/// One thing about a project that a verdict can depend on.
#[derive(Clone, Copy, Hash)]
pub(super) enum Aspect {
    /// A file's syntax tree, which for production code is only its outline.
    Content(FileId),
    Text(FileId),
    /// Which files have this name, or may declare it at their top level.
    Declarations(NameHash),
    /// Which files extend, instantiate or name the class.
    Mentions(NameHash),
    /// Which files the test source sets hold.
    TestSourceFiles,
    /// Which build files the folder with this path has.
    BuildFilesIn(NameHash),
    AllBuildFiles,
    /// What a build file says about which tests run.
    TestSetup(FileId),
    Property(FileId, NameHash),
}

/// What a verdict depends on, or what an edit touched. A verdict holds until an edit overlaps with it.
#[derive(Clone, Debug, Default)]
pub struct Footprint(FxHashSet<u64>);

impl Footprint {
    /// With room for that of a usual verdict.
    pub(super) fn roomy() -> Self {
        Self(FxHashSet::with_capacity_and_hasher(100, FxBuildHasher))
    }

    pub(super) fn add(&mut self, aspect: Aspect) {
        self.0.insert(FxBuildHasher.hash_one(aspect));
    }

    pub fn merge(&mut self, other: Self) {
        self.0.extend(other.0);
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        !self.0.is_disjoint(&other.0)
    }

    /// Opaque keys, for callers that index many footprints: two footprints overlap when they share a key.
    pub fn keys(&self) -> impl Iterator<Item = u64> {
        self.0.iter().copied()
    }
}
