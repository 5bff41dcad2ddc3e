//! Who else uses a class or method. These look against the direction of imports, so they are asked last.

use std::rc::Rc;

use memchr::memmem;
use testsniff_syntax::{Kind, Node};

use super::Resolver;
use crate::FileId;
use crate::library::{Marker, Names};

/// Calls on a class literal that do not run the class.
const INSPECTIONS: Names =
    Names(&["getResource*", "getClassLoader", "getSimpleName", "getPackage*", "getLogger", "getLog"]);
/// Calls and constructors that put a class into a JUnit 3 suite.
const SUITE_BUILDERS: Names = Names(&["addTestSuite", "TestSuite", "JUnit4TestAdapter"]);

impl<'a> Resolver<'a> {
    /// The classes of test code that extend or implement a class, directly or not. Anonymous ones count.
    pub(crate) fn subclasses(&self, class: Node<'a>) -> Rc<[Node<'a>]> {
        self.subclasses.get(class, || {
            let mut found = vec![class];
            let mut next = 0;
            while let Some(&base) = found.get(next) {
                next += 1;
                for written in self.references_to(base) {
                    let subclass = written.parent().and_then(|parent| match parent.kind() {
                        Kind::New => parent.body(),
                        kind => kind.is_class().then_some(parent),
                    });
                    found.extend(subclass.filter(|subclass| !found.contains(subclass)));
                }
            }
            found[1..].into()
        })
    }

    /// Whether other test code names the class as `X.class` outside a suite, as is done to run a sample.
    pub(crate) fn is_named_as_sample(&self, class: Node<'a>) -> bool {
        let literals = self.references_to(class).into_iter().filter_map(Node::parent);
        let mut literals = literals.filter(|literal| literal.kind() == Kind::ClassLiteral && !class.contains(*literal));
        literals.any(|literal| !self.is_harmless_use(literal))
    }

    /// Whether a method's name is called, referred to or quoted in its file, or occurs in a file that uses its class.
    pub(crate) fn is_name_used(&self, method: Node<'a>) -> bool {
        let name = method.name();
        let occurs_in = |file: FileId| {
            let text = self.text(file);
            let is_name_part = |c: char| c.is_alphanumeric() || c == '_';
            let is_whole =
                |at: usize| !text[..at].ends_with(is_name_part) && !text[at + name.len()..].starts_with(is_name_part);
            memmem::find_iter(text.as_bytes(), name).any(is_whole)
        };
        let is_used_elsewhere = |class: Node<'a>| {
            let subclasses = self.subclasses(class);
            let is_redeclared = subclasses.iter().any(|subclass| subclass.members_named(name).next().is_some());
            let named = std::iter::once(&class).chain(subclasses.iter()).filter(|class| !class.name().is_empty());
            let users = named.flat_map(|&class| self.references_to(class)).map(FileId::of);
            is_redeclared || users.filter(|&file| file != FileId::of(method)).any(occurs_in)
        };
        self.is_name_used_in_file(method) || method.parent().is_some_and(is_used_elsewhere)
    }

    pub(crate) fn is_name_used_in_file(&self, method: Node<'a>) -> bool {
        let names = self.used_names.get(FileId::of(method), || {
            let used = method.root().subtree().filter_map(|node| match node.kind() {
                Kind::Call | Kind::MethodReference => Some(node.name()),
                _ => node.string_content(),
            });
            Rc::new(used.collect())
        });
        names.contains(method.name())
    }

    /// The `Type` nodes that name a class, in its own file and in the test code that mentions it.
    fn references_to(&self, class: Node<'a>) -> Vec<Node<'a>> {
        if class.name().is_empty() {
            return Vec::new();
        }
        // A nested class's name may be common, but whoever uses it also writes the name of its file.
        let stem = self.project.stem(FileId::of(class));
        let may_refer = |&file: &FileId| memmem::find(self.text(file).as_bytes(), stem.as_bytes()).is_some();
        let others = self.files_mentioning(class).into_iter().filter(may_refer).filter_map(|file| self.root(file).ok());
        let written = std::iter::once(class.root()).chain(others).flat_map(Node::subtree);
        let written = written.filter(|node| node.kind() == Kind::Type && node.name() == class.name());
        written.filter(|&node| self.written_type(node).home == super::Home::Class(class)).collect()
    }

    fn is_harmless_use(&self, literal: Node<'a>) -> bool {
        let Some(user) =
            literal.ancestors().find(|outer| !matches!(outer.kind(), Kind::ArrayInitializer | Kind::AnnotationElement))
        else {
            return false;
        };
        match user.kind() {
            Kind::Annotation => {
                user.parent().and_then(|on| self.mark(on, Marker::Suite)).is_some_and(|mark| mark.written == user)
            }
            Kind::New => user.declared_type().is_some_and(|created| SUITE_BUILDERS.has(created.name())),
            _ => INSPECTIONS.has(user.name()) || SUITE_BUILDERS.has(user.name()),
        }
    }
}
