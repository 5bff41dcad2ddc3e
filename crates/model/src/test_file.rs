use std::cell::OnceCell;
use std::path::Path;

use testsniff_syntax::{Kind, Modifiers, Node};

use crate::discovery::is_lost_test;
use crate::project::{FileKind, is_resource};
use crate::{Class, FileId, Method, Model, Origin, Project, Skip, mapping};

/// A file of test code: a test file, or one that only holds helpers.
pub struct TestFile<'a> {
    model: &'a Model<'a>,
    root: Node<'a>,
    classes: Vec<Class<'a>>,
    tests: Vec<Method<'a>>,
    live_methods: OnceCell<Vec<Method<'a>>>,
    is_test_file: bool,
}

impl<'a> TestFile<'a> {
    /// The resolver's subject, or `None` if it is production code.
    pub fn read(model: &'a Model<'a>) -> Result<Option<Self>, &'a Skip> {
        let subject = model.subject;
        if Project::is_settings_file(model.path(subject.file)) && subject.origin == Origin::Found {
            return Ok(None);
        }
        let is_listed = subject.origin != Origin::Found;
        if !is_listed && model.file_kind(subject.file) == FileKind::Production {
            return Ok(None);
        }
        let root = model.root(subject.file)?;
        let classes: Vec<_> = root.member_classes().into_iter().map(|node| Class { model, node }).collect();
        let mut tests: Vec<_> = classes.iter().flat_map(|class| class.tests()).collect();
        tests.sort_by_key(|test| test.node.index());
        let has_would_be_test = || classes.iter().flat_map(|class| class.methods()).any(is_lost_test);
        let is_test_file = is_listed || !tests.is_empty() || has_would_be_test();
        if !is_test_file && !model.is_in_test_source_set(subject.file) {
            return Ok(None);
        }
        let file = Self { model, root, classes, tests, live_methods: OnceCell::new(), is_test_file };
        let production = match subject.origin {
            Origin::Listed { production } => production,
            Origin::Found => is_test_file.then(|| mapping::find(model, root, &file.tests)).flatten(),
        };
        production.inspect(|&production| model.set_production(production));
        Ok(Some(file))
    }

    pub fn root(&self) -> Node<'a> {
        self.root
    }

    pub fn is_test_file(&self) -> bool {
        self.is_test_file
    }

    /// Whether it is data for other tests, which no build compiles.
    pub fn is_resource(&self) -> bool {
        is_resource(Path::new(self.model.key(self.model.subject.file)), self.root.file().text())
    }

    /// Top-level and nested classes, in source order.
    pub fn classes(&self) -> impl Iterator<Item = Class<'a>> {
        self.classes.iter().copied()
    }

    /// In source order.
    pub fn tests(&self) -> impl ExactSizeIterator<Item = Method<'a>> {
        self.tests.iter().copied()
    }

    pub fn methods(&self) -> impl Iterator<Item = Method<'a>> {
        let top_level = self.root.is_kotlin().then_some(Class { model: self.model, node: self.root });
        self.classes().chain(top_level).flat_map(Class::methods)
    }

    /// Tests, fixtures and helpers: the methods with a body, less the private ones that nothing calls.
    pub fn live_methods(&self) -> impl Iterator<Item = Method<'a>> {
        let is_live = |method: &Method<'a>| {
            let is_dead = || !method.is_test() && !self.model.is_name_used_in_file(method.node);
            method.node.body().is_some()
                && !(method.node.is(Modifiers::PRIVATE) && method.node.annotations().next().is_none() && is_dead())
        };
        self.live_methods.get_or_init(|| self.methods().filter(is_live).collect()).iter().copied()
    }

    /// The code outside methods: constructors, initialiser blocks, and the fields and enum constants that hold code.
    pub fn initialisers(&self) -> impl Iterator<Item = Method<'a>> {
        let is_initialiser = |member: &Node| {
            let has_statements = || member.subtree().any(|part| matches!(part.kind(), Kind::Block | Kind::Lambda));
            matches!(member.kind(), Kind::Constructor | Kind::Block | Kind::Declaration | Kind::EnumConstant)
                && has_statements()
        };
        let members = self.classes().flat_map(|class| class.node.children()).filter(is_initialiser);
        members.map(|node| Method { model: self.model, node })
    }

    pub fn production_file(&self) -> Option<FileId> {
        self.model.production()
    }

    /// The name of the production file's class, unless there is none or it is an annotation type.
    pub fn production_class(&self) -> Option<&'a str> {
        mapping::production_class(self.model).filter(|class| class.kind() != Kind::AnnotationType).map(Node::name)
    }

    pub fn methods_in_first_type(&self) -> usize {
        self.classes.first().map_or(0, |class| class.node.methods().count())
    }
}
