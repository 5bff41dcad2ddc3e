//! Which production file a test file is about.

use rustc_hash::{FxHashMap, FxHashSet};
use testsniff_syntax::{Import, Kind, Node, Role, words};

use super::kotlin;
use super::test_name::TestName;
use crate::flow::Gatherer;
use crate::library::Marker;
use crate::project::FileKind;
use crate::project::layout::Nearness;
use crate::resolve::{Call, SearchScope};
use crate::{Class, FileId, Method, Model};

pub(crate) fn find<'a>(model: &'a Model<'a>, root: Node<'a>, tests: &[Method<'a>]) -> Option<FileId> {
    let search = Search { model, root, tests, name: TestName::of(model, FileId::of(root)) };
    let declaring = |name| kotlin::file_declaring_subject(model, root, name).filter(|&file| search.is_production(file));
    // A longer name's file comes before a shorter name's declaration.
    let names = search.name.bare_forms().filter(|_| root.is_kotlin());
    if let Some((name, file)) = names.into_iter().find_map(|name| {
        let near = search.namesake_in_package(name).or_else(|| declaring(name));
        Some((name, near.or_else(|| single_best(search.namesakes(name)))?))
    }) {
        return search.with_behaviour(name, file);
    }
    if let Some(namesakes) = search.name.bare_forms().map(|name| search.namesakes(name)).find(|files| !files.is_empty())
    {
        return single_best(namesakes);
    }
    // A test of a fake among the test fixtures is not about the interface that this implements.
    let is_test_code = |name| {
        kotlin::file_declaring_subject(model, root, name)
            .is_some_and(|file| file != FileId::of(root) && model.is_in_test_source_set(file))
    };
    if root.is_kotlin() && search.name.bare_forms().take(1).any(is_test_code) {
        return None;
    }
    let callers = search.callers();
    search
        .by_longer_name(&callers)
        .or_else(|| search.by_prefix(&callers))
        .or_else(|| search.by_injection())
        .or_else(|| search.by_calls(&callers))
        .or_else(|| search.by_prefix_in_package())
        .filter(|&file| !root.is_kotlin() || search.may_be_guessed(file))
}

struct Search<'a, 't> {
    model: &'a Model<'a>,
    root: Node<'a>,
    tests: &'t [Method<'a>],
    name: TestName<'a>,
}

/// What ties a file to the test, in order of weight.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Closeness {
    in_package: bool,
    is_imported: bool,
    in_module: bool,
    /// Copies of one class, as in a project's variants, differ only in where they stand.
    nearness: Nearness,
}

/// For each file outside the test source sets, how many tests call its class's methods or constructors.
type Callers = FxHashMap<FileId, usize>;

impl<'a> Search<'a, '_> {
    /// Step 1: the production files of this name that are most closely tied to the test. Others are not parsed.
    fn namesakes(&self, name: &str) -> Vec<(Closeness, FileId)> {
        // None elsewhere can beat one of the same package and module, and there may be thousands of modules.
        let near = self.closest_among(self.model.files_named_in(name, self.model.module(FileId::of(self.root))));
        let is_unbeatable = near.first().is_some_and(|(closeness, _)| closeness.in_package && closeness.in_module);
        if is_unbeatable { near } else { self.closest_among(self.model.files_named(name)) }
    }

    /// An annotation does nothing that a test could be about, and an interface's behaviour is in its `Impl`.
    fn with_behaviour(&self, name: &str, file: FileId) -> Option<FileId> {
        let root = self.model.root(file).ok()?;
        let implementation = format!("{name}Impl");
        match root.members_named(name).next().map(Node::kind) {
            Some(Kind::AnnotationType)
                if root.children_as(Role::Member).all(|it| it.kind() == Kind::AnnotationType) =>
            {
                None
            }
            Some(Kind::Interface) if root.members_named(&implementation).next().is_none() => {
                single_best(self.namesakes(&implementation)).or(Some(file))
            }
            _ => Some(file),
        }
    }

    fn closest_among(&self, files: &[FileId]) -> Vec<(Closeness, FileId)> {
        let tied = files.iter().filter_map(|&file| Some((self.closeness(file)?, file)));
        let mut tied: Vec<_> = tied.collect();
        tied.sort_unstable_by_key(|&(closeness, _)| std::cmp::Reverse(closeness));
        let equals = tied.chunk_by(|one, other| one.0 == other.0);
        let mut valid =
            equals.map(|files| Vec::from_iter(files.iter().copied().filter(|&(_, file)| self.is_production(file))));
        valid.find(|files| !files.is_empty()).unwrap_or_default()
    }

    /// In Kotlin, `StorageEditorTest` is often about the `DefaultStorageEditor` that it calls.
    fn by_longer_name(&self, callers: &Callers) -> Option<FileId> {
        let has_all_words =
            |&file: &FileId| self.name.is_part_of(self.stem(file)) && self.name.lacks_words_of(self.stem(file)) <= 1;
        // A word at the end, as in `NoteEditorLauncher`, may well name a collaborator.
        let is_likely = |&file: &FileId| self.name.ends_class(self.stem(file)) || 2 * callers[&file] > self.tests.len();
        self.best(
            callers.keys().copied().filter(|_| self.root.is_kotlin()).filter(has_all_words).filter(is_likely),
            |file| callers[&file],
        )
    }

    /// Step 2: the longest name that starts the test's, among the classes that it calls.
    fn by_prefix(&self, callers: &Callers) -> Option<FileId> {
        let starting = callers.keys().copied().filter(|&file| self.name.starts_with_class(self.stem(file)));
        self.best(starting, |file| self.stem(file).len())
    }

    /// Step 3, first part: the class of the `@InjectMocks` field.
    fn by_injection(&self) -> Option<FileId> {
        let fields = self.root.member_classes().into_iter().flat_map(Node::fields);
        let injected = fields.filter(|&field| self.model.mark(field, Marker::InjectMocks).is_some());
        let files: FxHashSet<_> =
            injected.filter_map(|field| self.model.written_type(field.declared_type()?).file()).collect();
        self.best(files.into_iter(), |_| 0)
    }

    /// Step 3, second part: a class that most tests call, and whose name is like the test's.
    fn by_calls(&self, callers: &Callers) -> Option<FileId> {
        let shared_words = |file: FileId| self.name.words_shared_with(self.stem(file));
        let is_likely = |&file: &FileId| 2 * callers[&file] > self.tests.len() && shared_words(file) >= 2;
        let likely = callers.keys().copied().filter(is_likely).filter(|&file| !self.is_test_support(file));
        let best = self.best(likely, |file| (callers[&file], shared_words(file)))?;
        // `FastDatePrinterZoneTest` may call only `FastDateFormat`, yet its name points to `FastDatePrinter`.
        let is_rival = |name: &str| name != self.stem(best) && !self.namesakes(name).is_empty();
        (!self.name.parts_longer_than(shared_words(best)).any(is_rival)).then_some(best)
    }

    fn callers(&self) -> Callers {
        let own = FileId::of(self.root);
        let made_for_all = self.made_for_all_tests();
        let mut callers = Callers::from_iter(made_for_all.iter().map(|&file| (file, self.tests.len().max(1))));
        let files_called = |method: Method<'a>| match FileId::of(method.node) == own {
            true => method.code().calls.iter().filter_map(|call| self.file_called(call)).collect(),
            false => Vec::new(),
        };
        let gatherer = Gatherer::default();
        for &test in self.tests {
            let called = FxHashSet::from_iter(gatherer.gather(test, &files_called));
            for &file in called.difference(&made_for_all) {
                *callers.entry(file).or_default() += 1;
            }
        }
        callers
    }

    /// The classes that the file instantiates for all its tests, which may then call them through an interface.
    fn made_for_all_tests(&self) -> FxHashSet<FileId> {
        let model = self.model;
        let prepares = |&node: &Node<'a>| {
            let method = Method { model, node };
            let is_hook = || node.is_marked_override() && !method.is_test();
            node.kind() == Kind::Declaration || node.kind() == Kind::Method && (method.phase().is_some() || is_hook())
        };
        let members = self.root.children().flat_map(|class| class.children_as(Role::Member));
        let mut made = FxHashSet::default();
        for code in members.filter(prepares).map(|member| model.code(member)) {
            made.extend(
                code.calls.iter().filter(|call| call.is_constructor()).filter_map(|call| self.file_called(call)),
            );
        }
        // Fixtures also make collaborators, so only a class that the name all but spells out counts.
        made.retain(|&file| self.name.lacks_words_of(self.stem(file)) <= 1);
        made
    }

    /// A call on the test's own subclass of a production class is a call on that class.
    fn file_called(&self, call: &Call<'a>) -> Option<FileId> {
        let (model, owner) = (self.model, call.callee.owner);
        let is_outside_tests = |file: &FileId| !model.is_in_test_source_set(*file);
        if owner.file()? != FileId::of(self.root) {
            return owner.file().filter(is_outside_tests);
        }
        let subclass = model.open(owner).filter(|class| class.enclosing_class().is_some())?;
        model.superclass(subclass)?.file().filter(is_outside_tests)
    }

    fn best<K: Ord>(&self, files: impl Iterator<Item = FileId>, score: impl Fn(FileId) -> K) -> Option<FileId> {
        let is_tied = |&file: &FileId| self.closeness(file).is_some() || self.is_imported_by_base(file);
        let candidates = files.filter(is_tied).filter(|&file| self.is_production(file));
        single_best(candidates.map(|file| ((score(file), self.closeness(file)), file)).collect())
    }

    /// `None` if nothing ties the file to the test.
    fn closeness(&self, file: FileId) -> Option<Closeness> {
        let (model, own) = (self.model, FileId::of(self.root));
        let imports = self.root.file().imports();
        let in_package = self.model.is_in_package(file, self.root.file().package());
        let is_imported = self.is_among(imports, file) || self.imports_function_of(file);
        // A test that imports a namesake is about that one.
        if !is_imported && imports.iter().any(|import| !import.is_static && import.brings_in(self.stem(file))) {
            return None;
        }
        let in_module = model.module(file) == model.module(own);
        if !in_package && !is_imported {
            return in_module.then_some(Closeness { in_module, ..Closeness::default() });
        }
        Some(Closeness { in_package, is_imported, in_module, nearness: model.nearness(own, file) })
    }

    fn imports_function_of(&self, file: FileId) -> bool {
        let imports = self.root.file().imports().iter().filter(|_| self.root.is_kotlin());
        let mut names = imports.filter(|it| it.container() == self.model.package(file)).filter_map(Import::name);
        names.any(|name| self.model.files_in_view_declaring(self.root, name).contains(&file))
    }

    /// A Kotlin test may reach its class only through helpers, so a name of several words in its package will do.
    fn by_prefix_in_package(&self) -> Option<FileId> {
        let prefixes =
            self.name.parts_longer_than(1).filter(|&part| self.root.is_kotlin() && self.name.starts_with_class(part));
        prefixes.filter_map(|name| self.namesake_in_package(name)).last()
    }

    fn namesake_in_package(&self, name: &str) -> Option<FileId> {
        single_best(self.namesakes(name).into_iter().filter(|(it, _)| it.in_package && it.in_module).collect())
    }

    /// A test needs no import for the class of a field that it inherits.
    fn is_imported_by_base(&self, file: FileId) -> bool {
        let imports_file = |_, base: Option<Node>| self.is_among(base?.file().imports(), file).then_some(());
        let mut classes = self.root.children().filter(|class| class.kind().is_class());
        classes.any(|class| self.model.find_in_supertypes(class, SearchScope::TestCode, imports_file).is_some())
    }

    fn is_among(&self, imports: &[Import], file: FileId) -> bool {
        let package = self.model.package(file);
        imports.iter().any(|import| match import.path.strip_prefix(package) {
            Some("") => import.is_wildcard,
            Some(rest) => rest.strip_prefix('.').is_some_and(|rest| rest.split('.').next() == Some(self.stem(file))),
            None => false,
        })
    }

    fn is_production(&self, file: FileId) -> bool {
        let model = self.model;
        let declares_tests = |root: Node<'a>| {
            root.member_classes().into_iter().any(|node| Class { model, node }.tests().next().is_some())
        };
        let has_no_tests = |root| model.file_kind(file) == FileKind::Production || !declares_tests(root);
        !model.is_in_test_source_set(file) && file != FileId::of(self.root) && model.root(file).is_ok_and(has_no_tests)
    }

    /// Tests call test support to check something else.
    fn is_test_support(&self, file: FileId) -> bool {
        let name = self.stem(file);
        name.ends_with("Tester") || name.contains("Test") && self.model.file_kind(file) == FileKind::ImportsTestLibrary
    }

    /// Kotlin's extension functions tie a test to many files, and its projects keep test support in main source sets.
    fn may_be_guessed(&self, file: FileId) -> bool {
        self.model.module(file) == self.model.module(FileId::of(self.root))
            && self.model.file_kind(file) == FileKind::Production
            && !words(self.stem(file)).any(|word| word == "Test")
    }

    fn stem(&self, file: FileId) -> &'a str {
        self.model.stem(file)
    }
}

/// A tie gives none: a wrong file is worse.
fn single_best<K: Ord>(mut ranked: Vec<(K, FileId)>) -> Option<FileId> {
    ranked.sort_unstable_by(|(one, _), (other, _)| other.cmp(one));
    match &ranked[..] {
        [(best, _), (next, _), ..] if best == next => None,
        _ => ranked.first().map(|&(_, file)| file),
    }
}
