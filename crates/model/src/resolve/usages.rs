//! Who else uses a class or method. These look against the direction of imports, so they are asked last.

use std::collections::VecDeque;
use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};
use testsniff_syntax::{Kind, Language, Node};

use super::{DeclaredIn, Resolver};
use crate::FileId;
use crate::library::{Marker, SUITE_BUILDERS, idioms};
use crate::project::hints::{self, has_word};

/// The names that a file calls, refers to or quotes, and for each whether it surely runs a method of that file.
pub(super) type UsedNames<'a> = FxHashMap<&'a str, bool>;

/// A file's calls without arguments, or its supertypes, created types and class literals. Sorted by name, then place.
pub(super) type References<'a> = Rc<[(&'a str, Node<'a>)]>;

impl<'a> Resolver<'a> {
    /// The classes of test code that extend or implement a class, directly or not. Anonymous ones count.
    pub fn subclasses(&self, class: Node<'a>) -> Rc<[Node<'a>]> {
        self.subclasses.get(class, || self.subclasses_one_by_one(class).collect())
    }

    /// The same, but files are opened only as far as it is read. A base class may have thousands, each of which asks.
    pub fn subclasses_one_by_one(&self, class: Node<'a>) -> impl Iterator<Item = Node<'a>> {
        let subclass = |written: Node<'a>| {
            written.parent().and_then(|parent| match parent.kind() {
                Kind::New => parent.body(),
                kind => kind.is_class().then_some(parent),
            })
        };
        let direct = move |base| self.references_to(base, hints::may_extend).filter_map(subclass);
        let (mut current, mut bases, mut seen) = (direct(class), VecDeque::new(), FxHashSet::default());
        std::iter::from_fn(move || {
            loop {
                if let Some(found) = current.find(|&found| found != class && seen.insert(found)) {
                    bases.push_back(found);
                    return Some(found);
                }
                current = direct(bases.pop_front()?);
            }
        })
    }

    /// Whether other test code names the class as `X.class` outside a suite, as is done to run a sample.
    pub fn is_named_as_sample(&self, class: Node<'a>) -> bool {
        let literals = self.references_to(class, hints::may_name_class).filter_map(Node::parent);
        let mut literals = literals.filter(|literal| literal.kind() == Kind::ClassLiteral && !class.contains(*literal));
        literals.any(|literal| !self.is_harmless_use(literal))
    }

    /// Whether test code outside the class extends it, creates it, names it as `X.class` or asks for its suite.
    pub fn is_used_from_outside(&self, class: Node<'a>) -> bool {
        let asks_for_suite = |root: Node<'a>| {
            self.references_in(root, Kind::Call, "suite")
                .filter_map(|call| call.receiver())
                .any(|it| it.name() == class.name())
        };
        self.references_to(class, has_word).any(|written| !class.contains(written))
            || self.files_that_may_use(class).filter_map(|file| self.root(file).ok()).any(asks_for_suite)
    }

    /// Whether anything may call a method that takes no arguments.
    pub fn is_called(&self, method: Node<'a>) -> bool {
        self.is_called_in_file(method) || self.is_used_elsewhere(method)
    }

    /// Whether a method's file calls, refers to or quotes its name, whatever that may stand for.
    pub fn is_name_used_in_file(&self, method: Node<'a>) -> bool {
        self.uses_name(method, method.name())
    }

    /// Whether the file that holds `place` calls, refers to or quotes a name.
    pub fn uses_name(&self, place: Node<'a>, name: &str) -> bool {
        self.used_names(place).contains_key(name)
    }

    /// Whether its file may call a method that takes no arguments. Overloads and other types' namesakes do not count.
    pub fn is_called_in_file(&self, method: Node<'a>) -> bool {
        let may_call = |call: Node<'a>| {
            let code = call.enclosing_callable().map(|caller| self.code(caller));
            let callee = code.and_then(|code| code.call_at(call).map(|call| call.callee));
            callee.is_none_or(|callee| match callee.owner.declared_in {
                DeclaredIn::Unknown => callee.owner.library.is_none() && callee.meaning.is_none(),
                DeclaredIn::Class(_) => callee.method.is_some_and(|called| self.supplies_helpers(FileId::of(called))),
                DeclaredIn::File(_) | DeclaredIn::Jdk | DeclaredIn::Elsewhere => false,
            })
        };
        let is_called_on_object = || {
            let calls = self.references_in(method, Kind::Call, method.name());
            calls.filter(|&call| !method.contains(call)).any(may_call)
        };
        self.used_names(method).get(method.name()).is_some_and(|&is_sure| is_sure || is_called_on_object())
    }

    /// Whether a subclass has a method's name again, or another file that mentions its class has that name in it.
    pub fn is_used_elsewhere(&self, method: Node<'a>) -> bool {
        let Some(class) = method.parent() else { return false };
        let subclasses = self.subclasses(class);
        let users = std::iter::once(&class).chain(subclasses.iter()).flat_map(|&class| self.files_that_may_use(class));
        let mut others = subclasses
            .iter()
            .map(|&subclass| FileId::of(subclass))
            .chain(users)
            .filter(|&file| file != FileId::of(method));
        self.is_redeclared(method) || others.any(|file| has_word(self.text(file), method.name()))
    }

    pub fn is_redeclared(&self, method: Node<'a>) -> bool {
        let redeclares = |subclass: &Node| subclass.members_named(method.name()).next().is_some();
        method.parent().is_some_and(|class| self.subclasses(class).iter().any(redeclares))
    }

    fn used_names(&self, place: Node<'a>) -> Rc<UsedNames<'a>> {
        self.used_names.get(FileId::of(place), || {
            let uses = place.root().subtree().filter_map(|node| match node.kind() {
                Kind::Call => Some((node.name(), node.children().next().is_none())),
                Kind::MethodReference => Some((node.name(), true)),
                _ => node.string_content().map(|quoted| (quoted, true)),
            });
            let mut names = UsedNames::default();
            let file = place.file();
            let left_out = file.left_out().iter().flat_map(|part| file.language().tokens(&file.text()[part.range()]));
            uses.chain(left_out.map(|token| (token.text.trim_matches('`'), true)))
                .for_each(|(name, is_sure)| *names.entry(name).or_default() |= is_sure);
            Rc::new(names)
        })
    }

    /// The other test code that mentions a class.
    fn files_that_may_use(&self, class: Node<'a>) -> impl Iterator<Item = FileId> {
        // A nested class's name may be common, but whoever uses it also writes the name of its file.
        let stem = self.stem(FileId::of(class));
        let is_top_level = class.enclosing_class().is_none();
        let files = (!class.name().is_empty()).then(|| self.files_mentioning(class)).into_iter().flatten();
        files.filter(move |&file| is_top_level || has_word(self.text(file), stem))
    }

    /// The `Type` nodes that extend, create or name a class, in its own file and in those others that mention it and
    /// whose text is worth parsing.
    fn references_to(
        &self,
        class: Node<'a>,
        is_worth_parsing: fn(&str, &str) -> bool,
    ) -> impl Iterator<Item = Node<'a>> {
        let others = std::iter::once_with(move || self.files_that_may_use(class)).flatten();
        let others = others
            .filter(move |&file| {
                self.language(file) == Some(Language::Kotlin) || is_worth_parsing(self.text(file), class.name())
            })
            .filter_map(|file| self.root(file).ok());
        let places = Some(class).filter(|class| !class.name().is_empty()).into_iter().chain(others);
        let written = places.flat_map(move |place| self.references_in(place, Kind::Type, class.name()));
        written.filter(move |&node| self.written_type(node).declared_in == DeclaredIn::Class(class))
    }

    fn references_in(&self, place: Node<'a>, kind: Kind, name: &'a str) -> impl Iterator<Item = Node<'a>> + use<'a> {
        let is_reference = |node: &Node| match node.parent().map(Node::kind) {
            _ if kind == Kind::Call => node.arguments().next().is_none(),
            user => user.is_some_and(|user| user.is_class() || matches!(user, Kind::New | Kind::ClassLiteral)),
        };
        // Comparing lengths first spares most looks at the text.
        let order = |name: &'a str| (name.len(), name);
        let all = self.references.get((FileId::of(place), kind == Kind::Call), || {
            let references = place.root().subtree_of_kind(kind).filter(is_reference);
            let mut references: Vec<_> = references.map(|node| (node.name(), node)).collect();
            references.sort_by_key(|&(name, _)| order(name));
            references.into()
        });
        let first = all.partition_point(|&(other, _)| order(other) < order(name));
        (first..all.len()).map(move |at| all[at]).take_while(move |&(other, _)| other == name).map(|(_, node)| node)
    }

    /// Whether a class literal only lists its class in a suite, or looks at it.
    fn is_harmless_use(&self, literal: Node<'a>) -> bool {
        let is_user = |outer: &Node| !matches!(outer.kind(), Kind::ArrayInitializer | Kind::AnnotationElement);
        let Some(user) = literal.ancestors().find(is_user) else { return false };
        // A suite that a test builds is run in order to see what happens.
        let builds_suite =
            |name: &str| SUITE_BUILDERS.has(name) && !user.enclosing_callable().is_some_and(Node::returns_void);
        match user.kind() {
            Kind::Annotation => {
                user.parent().and_then(|on| self.mark(on, Marker::Suite)).is_some_and(|mark| mark.written == user)
            }
            Kind::New => user.declared_type().is_some_and(|created| builds_suite(created.name())),
            _ => idioms::INSPECTS_CLASS.has(user.name()) || builds_suite(user.name()),
        }
    }
}
