//! Narrows a run to the tests whose code changed since a git revision.

mod git;

use std::hash::{BuildHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

pub(crate) use git::GitError;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};
use testsniff_model::Source;
use testsniff_rules::{Analysis, Finding, Owner};
use testsniff_syntax::{Depth, Kind, Node};

use crate::Encoding;

/// The changed files by their paths in the project, with their former bytes unless they are new.
pub(crate) struct Changes(FxHashMap<PathBuf, Option<Vec<u8>>>);

pub(crate) fn since(revision: &str, root: &Path) -> Result<Changes, GitError> {
    git::changed_files(revision, root).map(Changes)
}

impl Changes {
    pub fn touch(&self, file: &Path) -> bool {
        self.0.contains_key(file)
    }

    /// Drops the tests, with their findings, that the former file had token for token.
    pub fn keep_changed_tests(&self, file: &Path, encoding: Encoding, analysis: &mut Analysis) {
        let Some(Ok(former)) = self.0.get(file).and_then(Option::as_ref).map(|it| encoding.decode(it, file).content)
        else {
            return;
        };
        let known: FxHashSet<_> = declarations(&former).map(identity).collect();
        let source = analysis.source.clone();
        let changed: Vec<_> = declarations(&source).filter(|&node| !known.contains(&identity(node))).collect();
        let mut changed_code: Vec<_> =
            changed.iter().filter(|it| it.kind().is_callable()).map(|it| it.span()).collect();
        changed_code.sort_unstable();
        let mut changed_names: FxHashMap<String, FxHashSet<&str>> = FxHashMap::default();
        for &node in &changed {
            let method = if node.kind().is_callable() { node.name() } else { "" };
            changed_names.entry(class_of(node).nested_name()).or_default().insert(method);
        }
        let has_changed = |owner: &Owner| changed_names.get(&owner.class).is_some_and(|it| it.contains(&*owner.method));
        // A finding on a class may lie in a constructor, and one on a test in its fixture.
        let lies_in_change = |finding: &Finding| {
            let before = &changed_code[..changed_code.partition_point(|code| code.start <= finding.span.start)];
            before.last().is_some_and(|code| code.contains(finding.span))
        };
        analysis.tests.retain(|test| has_changed(test));
        analysis.findings.retain(|finding| has_changed(&finding.owner) || lies_in_change(finding));
    }
}

/// A file's classes with their methods and constructors. One that does not parse has none.
fn declarations(source: &Source) -> impl Iterator<Item = Node<'_>> {
    let classes = source.syntax(Depth::Full).map_or(Vec::new(), |file| file.root(0).member_classes());
    classes.into_iter().flat_map(|class| class.children().filter(|it| it.kind().is_callable()).chain([class]))
}

fn class_of(declaration: Node) -> Node {
    declaration.enclosing_class().filter(|_| declaration.kind().is_callable()).unwrap_or(declaration)
}

/// Hashes a method's tokens, and the names and annotations of the classes around it: disabling a class changes its tests.
fn identity(declaration: Node) -> u64 {
    let mut hasher = FxBuildHasher.build_hasher();
    let class = class_of(declaration);
    for class in class.ancestors().chain([class]).filter(|node| node.kind() != Kind::File) {
        class.name().hash(&mut hasher);
        class.annotations().flat_map(Node::tokens).for_each(|token| token.hash(&mut hasher));
    }
    if declaration != class {
        // A text block has the checkout's line ends, and the blob has git's.
        declaration.tokens().flat_map(str::lines).for_each(|token| token.hash(&mut hasher));
    }
    hasher.finish()
}
