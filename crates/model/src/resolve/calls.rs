//! What each call in a piece of code calls.

use std::cmp::Reverse;
use std::rc::Rc;

use testsniff_syntax::{Import, Kind, Node};

use super::hierarchy::methods_in;
use super::kotlin::unaliased_name;
use super::overloads::MAX_OVERLOADS;
use super::types::scope_of;
use super::{ClassRef, DeclaredIn, Resolver};
use crate::FileId;
use crate::library::{
    ASSERT_THAT, ASSERTJ_CHAIN, ASSERTJ_CHECKS, ASSERTJ_THEN, CONSTRUCTOR, Fluent, Library, Meaning, MockKind,
    TRUTH_CHAIN, TRUTH_VERB, classic_shape, is_classic_assertion_of, jdk, library_started_by, library_with,
    well_known_meaning,
};

/// A method, constructor or field's value, with its calls resolved.
pub struct Code<'a> {
    pub node: Node<'a>,
    /// Calls, method references and `new`, in the order of evaluation.
    pub calls: Vec<Call<'a>>,
    /// For each node of the subtree, one more than its place in `calls`.
    slots: Vec<u32>,
    /// The class around all of the code, unless it declares classes of its own.
    only_scope: Option<Node<'a>>,
}

#[derive(Clone, Copy)]
pub struct Call<'a> {
    pub node: Node<'a>,
    /// [`CONSTRUCTOR`] for a constructor. A library's function has its own name here, not an import's alias.
    pub name: &'a str,
    pub callee: Callee<'a>,
    pub result: ClassRef<'a>,
    helpers: Helpers,
}

/// Which of the callee's overloads a call may run as helpers.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Helpers {
    None,
    One,
    All,
}

#[derive(Clone, Copy)]
pub struct Callee<'a> {
    /// The receiver's type, or the class that a bare name was found in.
    pub owner: ClassRef<'a>,
    /// The declaration, if it is in test code or the production class.
    pub method: Option<Node<'a>>,
    pub meaning: Option<Meaning>,
}

impl<'a> Code<'a> {
    pub fn call_at(&self, node: Node<'a>) -> Option<&Call<'a>> {
        let slot = self.node.contains(node).then(|| self.slots[node.index() - self.node.index()])?;
        self.calls.get((slot as usize).checked_sub(1)?)
    }

    pub fn calls_in(&self, part: Node<'a>) -> impl Iterator<Item = &Call<'a>> {
        part.subtree().filter_map(|node| self.call_at(node))
    }

    pub(super) fn scope_of(&self, node: Node<'a>) -> Node<'a> {
        self.only_scope.filter(|_| self.node.contains(node)).unwrap_or_else(|| scope_of(node))
    }
}

impl<'a> Call<'a> {
    /// The callee and its namesakes that take as many arguments.
    pub(crate) fn overloads(&self) -> impl Iterator<Item = Node<'a>> + use<'a> {
        let arguments = self.argument_count();
        let all = move |method: Node<'a>| methods_in(scope_of(method), method.name(), arguments);
        self.callee.method.into_iter().flat_map(all).take(MAX_OVERLOADS)
    }

    /// The method of test code that it runs, if the number of its arguments leaves only one.
    pub(crate) fn only_helper(&self) -> Option<Node<'a>> {
        self.callee.method.filter(|_| self.helpers == Helpers::One)
    }

    pub(crate) fn has_overloaded_helper(&self) -> bool {
        self.helpers == Helpers::All
    }

    pub fn is_constructor(&self) -> bool {
        self.name == CONSTRUCTOR
    }

    /// `None` for a method reference.
    pub fn argument_count(&self) -> Option<usize> {
        (self.node.kind() != Kind::MethodReference).then(|| self.node.arguments().count())
    }
}

impl<'a> Resolver<'a> {
    pub fn code(&self, node: Node<'a>) -> Rc<Code<'a>> {
        self.codes.get(node, || Rc::new(self.resolve_code(node)))
    }

    pub(super) fn resolve_code(&self, node: Node<'a>) -> Code<'a> {
        let is_call = |inner: &Node| matches!(inner.kind(), Kind::Call | Kind::MethodReference | Kind::New);
        let mut has_classes = false;
        let mut in_order = Vec::with_capacity(node.subtree().len() / 2);
        in_order.extend(node.subtree().inspect(|inner| has_classes |= inner.kind().is_class()).filter(is_call));
        // A call is evaluated after those inside it.
        in_order.sort_unstable_by_key(|call| (call.index() + call.subtree().len(), Reverse(call.index())));
        let (calls, only_scope) = (Vec::with_capacity(in_order.len()), (!has_classes).then(|| scope_of(node)));
        let mut code = Code { node, calls, slots: vec![0; node.subtree().len()], only_scope };
        for inner in in_order {
            let call = match inner.kind() {
                Kind::New => self.resolve_creation(inner, inner.declared_type(), &code),
                Kind::MethodReference if inner.name().is_empty() => {
                    self.resolve_creation(inner, inner.receiver(), &code)
                }
                _ => self.resolve_call(inner, &code),
            };
            code.calls.push(self.with_helpers(call, &code));
            code.slots[inner.index() - node.index()] = code.calls.len() as u32;
        }
        code
    }

    fn with_helpers(&self, call: Call<'a>, code: &Code<'a>) -> Call<'a> {
        let Some(method) = call.callee.method.filter(|&method| self.supplies_helpers(FileId::of(method))) else {
            return call;
        };
        let helpers = match call.overloads().count() {
            ..=1 => Helpers::One,
            MAX_OVERLOADS if let Some(exact) = self.exact_overload(method, &call, code) => {
                return Call { callee: Callee { method: Some(exact), ..call.callee }, helpers: Helpers::One, ..call };
            }
            _ => Helpers::All,
        };
        Call { helpers, ..call }
    }

    fn resolve_creation(&self, node: Node<'a>, written: Option<Node<'a>>, code: &Code<'a>) -> Call<'a> {
        let owner = written.map_or(ClassRef::UNKNOWN, |written| self.type_of(written, code));
        let arguments = (node.kind() == Kind::New).then(|| node.arguments().count());
        let method = self.class_in_view(owner).and_then(|class| methods_in(class, class.name(), arguments).next());
        let result = node.body().map_or(owner, ClassRef::of_class);
        Call {
            node,
            name: CONSTRUCTOR,
            callee: Callee { owner, method, meaning: library_meaning(owner, CONSTRUCTOR) },
            result,
            helpers: Helpers::None,
        }
    }

    pub(super) fn resolve_call(&self, node: Node<'a>, code: &Code<'a>) -> Call<'a> {
        let name = node.name();
        let arguments = (node.kind() == Kind::Call).then(|| node.arguments().count());
        let callee = match node.receiver() {
            None => self.bare_callee(code.scope_of(node), name, arguments.unwrap_or_default()),
            Some(receiver) => match code.call_at(receiver).and_then(|previous| previous.callee.meaning) {
                Some(Meaning::Chain(fluent) | Meaning::ChainContinued(fluent)) => {
                    Callee { owner: ClassRef::UNKNOWN, method: None, meaning: Some(Meaning::ChainContinued(fluent)) }
                }
                _ => self.callee_on(self.type_of(receiver, code), name, arguments),
            },
        };
        let callee = if node.is_kotlin() { self.kotlin_callee(node, callee, code) } else { callee };
        let callee = Callee { meaning: callee.meaning.or_else(|| own_chain_start(node, callee)), ..callee };
        let inferred = node.is_kotlin().then(|| self.kotlin_result(node, callee, code)).flatten();
        Call {
            node,
            name: if node.is_kotlin() && callee.meaning.is_some() { unaliased_name(node) } else { name },
            callee,
            result: inferred.unwrap_or_else(|| self.result_of(node, callee)),
            helpers: Helpers::None,
        }
    }

    fn callee_on(&self, owner: ClassRef<'a>, name: &'a str, arguments: Option<usize>) -> Callee<'a> {
        let found = self.declared_callee(owner, name, arguments);
        found.unwrap_or_else(|| {
            let fits = |meaning: &Meaning| match (owner.declared_in, meaning) {
                // Another library's `assertEquals` has arguments of its own, and a promise has a `fail` too.
                (DeclaredIn::Elsewhere, Meaning::Classic(_)) => false,
                (_, Meaning::Classic(_)) => is_classic_assertion_of(owner.name, name),
                _ => true,
            };
            let may_be_library = matches!(owner.declared_in, DeclaredIn::Elsewhere | DeclaredIn::Unknown);
            let meaning = may_be_library.then(|| well_known_meaning(name)).flatten().filter(fits);
            Callee { owner, method: None, meaning }
        })
    }

    /// A method that the type is known to have: by a library's table, in the project, or from a library's base class.
    pub(super) fn declared_callee(
        &self,
        owner: ClassRef<'a>,
        name: &str,
        arguments: Option<usize>,
    ) -> Option<Callee<'a>> {
        let class = self.class_in_view(owner);
        // Java gives a Kotlin extension its receiver as the first argument.
        let as_extension = |file: Node<'a>| methods_in(file, name, Some(arguments?.checked_sub(1)?)).next();
        let method = class.and_then(|class| {
            self.find_method(class, name, arguments)
                .or_else(|| (class.kind() == Kind::File).then(|| as_extension(class))?)
        });
        // A library's own tests share its packages, but they and their helpers are not its API.
        let is_test_source = |file: FileId| self.is_in_test_source_set(file);
        let api_meaning =
            |r#type: ClassRef| library_meaning(r#type, name).filter(|_| !r#type.file().is_some_and(is_test_source));
        let inherited = || {
            let class = class?;
            let ask = |supertype, declaration: Option<Node>| {
                api_meaning(supertype).filter(|_| declaration.is_none() || method.is_none())
            };
            self.find_in_supertypes(class, self.search_scope_for(class), ask)
        };
        let meaning = match method {
            None => api_meaning(owner).or_else(inherited),
            // An overload beside an inherited assertion must not hide it.
            Some(helper) if is_test_source(FileId::of(helper)) => {
                classic_shape(name).and_then(|_| inherited()).filter(|meaning| matches!(meaning, Meaning::Classic(_)))
            }
            Some(declared) => api_meaning(owner).or_else(|| api_meaning(ClassRef::of_class(scope_of(declared)))),
        };
        (method.is_some() || meaning.is_some()).then_some(Callee { owner, method, meaning })
    }

    /// The callee of a call without a receiver, looked up as Java does: enclosing classes, then static imports.
    fn bare_callee(&self, scope: Node<'a>, name: &'a str, arguments: usize) -> Callee<'a> {
        self.bare_callees.get((scope, name, arguments), || {
            if scope.parent().is_none() {
                return self.imported_callee(scope, name, arguments);
            }
            let inherited_sleep = || {
                let owner =
                    self.superclass(scope).filter(|superclass| jdk::is_sleep(superclass.outside_name(), name))?;
                Some(Callee { owner, method: None, meaning: None })
            };
            let own = self.declared_callee(ClassRef::of_class(scope), name, Some(arguments));
            own.or_else(inherited_sleep).unwrap_or_else(|| self.bare_callee(scope_of(scope), name, arguments))
        })
    }

    fn imported_callee(&self, root: Node<'a>, name: &'a str, arguments: usize) -> Callee<'a> {
        let owners = self.static_import_owners(root, name);
        let is_named = owners.iter().any(|(_, import)| !import.is_wildcard);
        let fits = |callee: &Callee| match callee.meaning {
            Some(Meaning::Matcher) => arguments > 1,
            Some(Meaning::Chain(_)) if name == ASSERT_THAT => arguments == 1,
            // JUnit's entry covers any `assert*`, but a wildcard brings in only what the class really has.
            Some(Meaning::Classic(_)) => is_named || classic_shape(name).is_some(),
            _ => true,
        };
        let known = |&(owner, import): &(ClassRef<'a>, &'a Import)| {
            let name = if import.is_wildcard { name } else { import.declared_name() };
            let is_there = !import.is_wildcard || jdk::has_static_method(owner.outside_name(), name);
            let declared = self.declared_callee(owner, name, Some(arguments));
            declared.or_else(|| is_there.then(|| self.callee_on(owner, name, Some(arguments)))).filter(fits)
        };
        owners.iter().find_map(known).unwrap_or_else(|| {
            // A library's chain can start with any method that a wildcard import brings in.
            let has_chains = |library: &&Library| library.entries.iter().any(|entry| entry.owners.has(""));
            let by_wildcard = || owners.iter().filter_map(|(owner, _)| owner.library).find(has_chains);
            let imported = || owners.iter().filter_map(|(owner, _)| owner.library).find(|it| it.starters.has(name));
            let started = imported().or_else(|| library_started_by(name));
            let library = started.filter(|_| arguments == 0).or_else(by_wildcard);
            Callee { owner: ClassRef { library, ..ClassRef::UNKNOWN }, method: None, meaning: well_known_meaning(name) }
        })
    }

    /// The `X` of a call's argument `X.class`.
    fn class_given_to(&self, call: Node<'a>) -> ClassRef<'a> {
        let literal = call.arguments().find(|argument| argument.kind() == Kind::ClassLiteral);
        literal.and_then(Node::declared_type).map_or(ClassRef::UNKNOWN, |written| self.written_type(written))
    }

    fn result_of(&self, node: Node<'a>, callee: Callee<'a>) -> ClassRef<'a> {
        let Callee { owner, method, meaning } = callee;
        let name = node.name();
        match (meaning, method.and_then(Node::declared_type)) {
            (Some(Meaning::Chain(fluent) | Meaning::ChainContinued(fluent)), _) => chain_type(fluent),
            // It returns an assertion's type, but what follows only assumes.
            (Some(Meaning::Assumption), _) => ClassRef::UNKNOWN,
            (Some(Meaning::MakeMock(MockKind::Plain | MockKind::Spy)), _) => self.class_given_to(node),
            (_, None) if jdk::INSTANCE_LOOKUPS.has(name) => self.class_given_to(node),
            (_, Some(written)) => self.written_type(written),
            (_, None) if name == jdk::GET_CLASS => ClassRef::named("Class"),
            _ => match jdk::result_type(owner.outside_name(), name) {
                Some(known) => ClassRef::named(known),
                // What a library returns belongs to that library, whatever it is called.
                None => ClassRef {
                    name: owner.library.and_then(|library| library.result_name(owner.name, name)).unwrap_or(""),
                    library: owner.library,
                    declared_in: DeclaredIn::Unknown,
                },
            },
        }
    }
}

fn library_meaning(owner: ClassRef, method: &str) -> Option<Meaning> {
    let library = owner.library?;
    let continues_chain = || library.fluent.filter(|fluent| method != CONSTRUCTOR && fluent.types.has(owner.name));
    library.meaning(owner.name, method).or_else(|| continues_chain().map(Meaning::ChainContinued))
}

/// A chain that no import explains starts a fluent assertion if it reads like one, as a project's own `assertThat` does.
fn own_chain_start(call: Node, callee: Callee) -> Option<Meaning> {
    let next = call.next_in_chain().filter(|_| !callee.method.is_some_and(Node::returns_void))?;
    let has_subject = || call.arguments().count() == 1;
    match call.name() {
        ASSERT_THAT => Some(&ASSERTJ_CHAIN),
        ASSERTJ_THEN if callee.owner.name.is_empty() && has_subject() && ASSERTJ_CHECKS.has(next.name()) => {
            call.receiver().is_none_or(|receiver| receiver.kind() == Kind::Name).then_some(&ASSERTJ_CHAIN)
        }
        _ => call.receiver().is_some_and(|verb| verb.name() == TRUTH_VERB).then_some(&TRUTH_CHAIN),
    }
    .map(Meaning::Chain)
}

fn chain_type(fluent: &'static Fluent) -> ClassRef<'static> {
    let name = fluent.types.patterns[0].trim_matches('*');
    ClassRef { name, declared_in: DeclaredIn::Unknown, library: library_with(fluent) }
}
