use std::any::Any;
use std::ops::Deref;
use std::panic::Location;
use std::rc::Rc;

use testsniff_syntax::Node;

use crate::project::{SubjectCells, View};
use crate::resolve::Memo;
use crate::{Assertion, FileId, Framework, Project, Resolver, Subject, flow, handles, mocks, resources};

/// All that is known about one file under analysis: its [`Resolver`], and the answers that the topics remember.
pub struct Model<'a> {
    resolver: Resolver<'a>,
    pub(crate) cache: Cache<'a>,
}

#[derive(Default)]
pub(crate) struct Cache<'a> {
    pub types: crate::types::TypeCache<'a>,

    pub class_answers: Memo<(Node<'a>, &'static Location<'static>), bool>,
    remembered: Memo<(Node<'a>, &'static Location<'static>), Rc<dyn Any>>,
    pub profiles: Memo<Node<'a>, handles::Profile>,

    pub fitting_overloads: Memo<Node<'a>, Rc<[Node<'a>]>>,
    /// By the class of `this`, and by caller.
    pub helpers: Memo<(Node<'a>, Node<'a>), Rc<[Node<'a>]>>,
    /// By the address of the function that asks.
    pub helper_questions: Memo<usize, Rc<flow::Gatherer<'a, ()>>>,
    pub fields_with_helpers: flow::Gatherer<'a, Node<'a>>,
    pub field_uses: Memo<Node<'a>, Rc<[flow::Use<'a>]>>,
    pub effects: Memo<Node<'a>, flow::Effect>,
    pub uses_of_fields: Memo<Node<'a>, Rc<[flow::Use<'a>]>>,
    pub uses_of_locals: Memo<Node<'a>, Rc<flow::UsesByVariable<'a>>>,
    pub free_names: Memo<Node<'a>, Rc<flow::NodesByName<'a>>>,
    pub assigning_members: Memo<Node<'a>, Rc<flow::NodesByName<'a>>>,
    /// By file, and by the fields' name.
    pub field_writers: Memo<(Node<'a>, &'a str), Rc<flow::WritersByField<'a>>>,

    pub other_frameworks: Memo<(Node<'a>, Framework), Option<Framework>>,
    pub set_ups: Memo<Node<'a>, Rc<[Node<'a>]>>,

    pub mocks: mocks::MockCache<'a>,
    pub assertions: Memo<Node<'a>, Rc<[Assertion<'a>]>>,
    pub makes_check: Memo<Node<'a>, bool>,

    pub resources: resources::ResourceCache<'a>,
    pub production_calls: Memo<Node<'a>, Rc<[&'a str]>>,
}

impl<'a> Model<'a> {
    /// Hands the model of one file to `ask`. What only this file's analysis needs is freed afterwards.
    pub fn with<T>(project: &Project, subject: Subject, ask: impl for<'m> FnOnce(&'m Model<'m>) -> T) -> T {
        let cells = SubjectCells::default();
        ask(&Model { resolver: Resolver::new(View::new(project, subject, &cells)), cache: Cache::default() })
    }

    /// Works out once for a node what only one rule or fix needs. The place of the call tells the questions apart.
    #[track_caller]
    pub fn remember<T: 'static>(&self, node: Node<'a>, answer: impl FnOnce() -> T) -> Rc<T> {
        let remembered = self.cache.remembered.get((node, Location::caller()), || Rc::new(answer()));
        remembered.downcast().expect("one place asks for one type")
    }

    /// Calls resolve differently once the production file is known, so what depends on them is forgotten. Only checks
    /// can have been asked about before.
    pub(crate) fn set_production(&self, file: FileId) {
        self.resolver.set_production(file);
        self.cache.mocks.scripts.clear();
        self.cache.assertions.clear();
        self.cache.makes_check.clear();
        self.cache.fitting_overloads.clear();
        self.cache.helpers.clear();
        self.cache.helper_questions.clear();
    }
}

impl<'a> Deref for Model<'a> {
    type Target = Resolver<'a>;

    fn deref(&self) -> &Resolver<'a> {
        &self.resolver
    }
}
