//! The production file that a test file is about, and the calls that tests make on its class.

use std::cmp::Reverse;
use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};
use testsniff_syntax::{Kind, Node, words};

use super::{Class, Method};
use crate::library::Marker;
use crate::project::Standing;
use crate::project::layout::shared_folders;
use crate::{FileId, Resolver};

/// Longest first.
const AFFIXES: &[&str] = &["IntegrationTests", "IntegrationTest", "TestCase", "ITCase", "Tests", "Test", "IT"];

pub(super) fn find<'a>(resolver: &'a Resolver<'a>, root: Node<'a>, tests: &[Method<'a>]) -> Option<FileId> {
    let search = Search { resolver, root, tests, name: resolver.project.stem(FileId::of(root)) };
    let by_name =
        search.bare_names().into_iter().map(|name| search.best_named(name)).find(|choice| *choice != Choice::None);
    match by_name {
        Some(Choice::One(file)) => Some(file),
        Some(_) => None,
        None => {
            let callers = search.callers();
            search.by_prefix(&callers).or_else(|| search.by_injection()).or_else(|| search.by_calls(&callers))
        }
    }
}

/// The production file's class: the one that it is named after, else its first.
pub(super) fn class<'a>(resolver: &Resolver<'a>) -> Option<Node<'a>> {
    let file = resolver.production()?;
    let root = resolver.root(file).ok()?;
    root.members_named(resolver.project.stem(file)).chain(root.children()).find(|class| class.kind().is_class())
}

struct Search<'a, 't> {
    resolver: &'a Resolver<'a>,
    root: Node<'a>,
    tests: &'t [Method<'a>],
    name: &'a str,
}

#[derive(PartialEq, Eq)]
enum Choice {
    None,
    One(FileId),
    Tie,
}

impl<'a> Search<'a, '_> {
    /// The test's name without each affix that it has, longest result first.
    fn bare_names(&self) -> Vec<&'a str> {
        let without_suffix = AFFIXES.iter().rev().filter_map(|affix| self.name.strip_suffix(affix));
        let without_prefix = AFFIXES.iter().rev().filter_map(|affix| self.name.strip_prefix(affix));
        without_suffix
            .chain(without_prefix)
            .map(|name| name.trim_matches('_'))
            .filter(|name| !name.is_empty())
            .collect()
    }

    fn best_named(&self, name: &str) -> Choice {
        let mut ranked: Vec<_> =
            self.resolver.files_named(name).iter().filter_map(|&file| Some((self.closeness(file)?, file))).collect();
        ranked.retain(|&(_, file)| self.is_production(file));
        ranked.sort_unstable_by_key(|&(closeness, _)| Reverse(closeness));
        match ranked[..] {
            [] => Choice::None,
            [(best, _), (next, _), ..] if best == next => Choice::Tie,
            [(_, file), ..] => Choice::One(file),
        }
    }

    /// Higher is better; `None` if nothing ties the file to the test.
    fn closeness(&self, file: FileId) -> Option<(bool, bool, bool, usize)> {
        let (resolver, own) = (self.resolver, FileId::of(self.root));
        let project = resolver.project;
        let in_package = resolver.is_in_package(file, self.root.file().package());
        let (package, name) = (project.package(file), project.stem(file));
        let imports = self.root.file().imports();
        let is_imported = imports.iter().any(|import| match import.path.strip_prefix(package) {
            Some("") => import.is_wildcard,
            Some(rest) => rest.starts_with('.') && rest[1..].split('.').next() == Some(name),
            None => false,
        });
        let in_module = project.module(file) == project.module(own);
        // A test that imports a namesake from outside the project is about that one.
        let is_shadowed = !is_imported && imports.iter().any(|import| !import.is_static && import.name() == Some(name));
        // Copies of one class, as in a project's variants, differ only in where they stand.
        let nearness = if in_package || is_imported { shared_folders(project.key(file), project.key(own)) } else { 0 };
        (in_package || is_imported || in_module && !is_shadowed).then_some((
            in_package,
            is_imported,
            in_module,
            nearness,
        ))
    }

    fn is_production(&self, file: FileId) -> bool {
        let resolver = self.resolver;
        let declares_tests = |root: Node<'a>| {
            root.member_classes().into_iter().any(|node| Class { resolver, node }.tests().next().is_some())
        };
        !resolver.project.is_in_test_source_set(file)
            && file != FileId::of(self.root)
            && resolver
                .root(file)
                .is_ok_and(|root| resolver.standing(file) == Standing::Production || !declares_tests(root))
    }

    /// For each file outside the test source sets, how many tests call its class's methods or constructors.
    fn callers(&self) -> FxHashMap<FileId, usize> {
        let project = self.resolver.project;
        let mut callers = FxHashMap::default();
        for test in self.tests {
            let mut called = FxHashSet::default();
            test.find_with_helpers(|method| {
                if FileId::of(method.node) == FileId::of(self.root) {
                    called.extend(method.code().calls.iter().filter_map(|call| call.callee.owner.file()));
                }
                None::<()>
            });
            for file in called.into_iter().filter(|&file| !project.is_in_test_source_set(file)) {
                *callers.entry(file).or_default() += 1;
            }
        }
        callers
    }

    fn by_prefix(&self, callers: &FxHashMap<FileId, usize>) -> Option<FileId> {
        let names: Vec<_> = std::iter::once(self.name).chain(self.bare_names()).collect();
        let starts_name = |stem: &str| {
            names.iter().any(|name| name.strip_prefix(stem).is_some_and(|rest| !rest.starts_with(char::is_lowercase)))
        };
        let stem = |file: FileId| self.resolver.project.stem(file);
        self.single_best(callers.keys().copied().filter(|&file| starts_name(stem(file))), |file| stem(file).len())
    }

    fn by_injection(&self) -> Option<FileId> {
        let fields = self.root.member_classes().into_iter().flat_map(Node::fields);
        let injected = fields.filter(|&field| self.resolver.mark(field, Marker::InjectMocks).is_some());
        let files: FxHashSet<_> =
            injected.filter_map(|field| self.resolver.written_type(field.declared_type()?).file()).collect();
        self.single_best(files.into_iter(), |_| 0)
    }

    fn by_calls(&self, callers: &FxHashMap<FileId, usize>) -> Option<FileId> {
        let own_words: FxHashSet<_> =
            words(self.bare_names().first().unwrap_or(&self.name)).map(str::to_lowercase).collect();
        let shared_words = |file: FileId| {
            let theirs: FxHashSet<_> = words(self.resolver.project.stem(file)).map(str::to_lowercase).collect();
            theirs.intersection(&own_words).count()
        };
        let by_most = callers.iter().filter(|&(&file, &count)| 2 * count > self.tests.len() && shared_words(file) >= 2);
        self.single_best(by_most.map(|(&file, _)| file), |file| (callers[&file], shared_words(file)))
    }

    fn single_best<K: Ord>(&self, files: impl Iterator<Item = FileId>, score: impl Fn(FileId) -> K) -> Option<FileId> {
        let mut ranked: Vec<_> =
            files.filter(|&file| self.closeness(file).is_some() && self.is_production(file)).collect();
        ranked.sort_by_key(|&file| Reverse(score(file)));
        ranked.first().copied().filter(|&best| ranked.get(1).is_none_or(|&next| score(next) < score(best)))
    }
}

impl<'a> Method<'a> {
    /// The distinct methods of the production class that the own body calls, in order of first call.
    pub fn production_calls(self) -> Rc<[&'a str]> {
        let resolver = self.resolver;
        resolver.facts.production_calls.get(self.node, || {
            let Some(class) = class(resolver) else { return Rc::default() };
            let is_class_or_subclass = |receiver: Node<'a>| {
                receiver == class
                    || resolver.supplies_helpers(FileId::of(receiver))
                        && resolver.supertypes(receiver).iter().any(|(_, supertype)| {
                            supertype.file() == resolver.production() && supertype.name == class.name()
                        })
            };
            let mut names = Vec::new();
            for call in &self.code().calls {
                let Some(method) = call.callee.method.filter(|method| method.kind() == Kind::Method) else { continue };
                let is_on_class = resolver.class_in_view(call.callee.owner).is_some_and(is_class_or_subclass);
                if is_on_class && FileId::of(method) != resolver.subject.file && !names.contains(&call.name) {
                    names.push(call.name);
                }
            }
            names.into()
        })
    }
}
