//! The findings that a project has accepted for now.

mod coverage;
mod format;
mod matching;
mod projects;
mod source;
mod update;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

pub(crate) use coverage::Coverage;
pub use matching::Matches;
pub use source::{BaselineSource, Baselines};
use testsniff_report::{Fingerprint, printable};
use testsniff_rules::Owner;
use testsniff_syntax::Node;
pub use update::BaselineLock;

use crate::succession::body_digest;
use crate::{Root, RootFinder, locate, read_document, slashed};

/// Known findings by project and file. Both go by paths that are the same in every checkout.
#[derive(Clone, Debug, Default)]
pub struct Baseline {
    path: PathBuf,
    /// The main project, or the only one, has the empty name. Any other is named by the end of its root's path.
    projects: BTreeMap<String, Files>,
    /// The root of the project that the baseline itself lies in.
    home: Option<Root>,
}

/// By their paths in the project.
type Files = BTreeMap<String, Vec<Entry>>;

/// The fingerprint identifies the finding. The rest serves to follow a rename, and makes the file readable.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Entry {
    /// `Class.method`, or `Class`.
    name: String,
    rule: String,
    fingerprint: Fingerprint,
    /// A digest of that method's or class's code. Baselines of 0.1.0 have none.
    body: Option<u32>,
}

/// An entry whose finding is gone.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct StaleEntry {
    pub baseline: PathBuf,
    project: String,
    file: String,
    fingerprint: Fingerprint,
}

impl Baseline {
    pub fn read(path: &Path) -> anyhow::Result<Self> {
        Ok(Self { projects: format::parse(&read_document(path)?, path)?, ..Self::empty_at(path) })
    }

    pub fn finding_count(&self) -> usize {
        self.projects.values().flat_map(Files::values).map(Vec::len).sum()
    }

    fn empty_at(path: &Path) -> Self {
        let home = folder_of(path).ok().and_then(|folder| RootFinder::default().enclosing(&folder));
        Self { path: path.into(), projects: BTreeMap::new(), home }
    }
}

fn folder_of(file: &Path) -> std::io::Result<PathBuf> {
    locate(Path::new(".").join(file).parent().unwrap_or(file))
}

/// A path as the file holds it.
fn stored(path: &Path) -> String {
    printable(&slashed(path)).into()
}

fn name_of(owner: &Owner) -> String {
    let dot = if owner.method.is_empty() { "" } else { "." };
    printable(&[&owner.class, dot, &owner.method].concat()).into()
}

fn short_digest(declaration: Node) -> u32 {
    body_digest(declaration) as u32
}
