//! What Kotlin adds to looking up a call: top-level and extension functions, aliases and implicit receivers.

use testsniff_syntax::{Import, Kind, Modifiers, Node, Role};

use super::hierarchy::methods_in;
use super::types::scope_of;
use super::{Callee, ClassRef, Code, DeclaredIn, Resolver, dotted_parts};
use crate::FileId;
use crate::library::kotlin::{EXTENSION, TOP_LEVEL, kotest, mocking, stdlib};
use crate::library::{Marker, Meaning, Names, classic_shape, jdk, library_of, well_known_meaning};

/// How many lambdas around a call are asked for their receiver.
const MAX_RECEIVERS: usize = 8;

impl<'a> Resolver<'a> {
    /// What a call means if `member`, the callee by Java's rules, is none that the project or a library declares.
    pub(super) fn kotlin_callee(&self, call: Node<'a>, member: Callee<'a>, code: &Code<'a>) -> Callee<'a> {
        // A local function is called on the variable that holds it, and is no library's, whatever its name.
        if call.receiver().is_some_and(|function| function.span() == call.name_span()) {
            return Callee { meaning: member.meaning.filter(|it| it.is_check()).map(|_| Meaning::Check), ..member };
        }
        let is_chain = matches!(member.meaning, Some(Meaning::ChainContinued(_)));
        let is_imported = || {
            let mut imports = call.file().imports().iter();
            call.receiver().is_none() && imports.any(|import| !import.is_static && import.brings_in(call.name()))
        };
        let is_declared =
            member.method.is_some() || member.meaning.is_some() && member.owner.library.is_some() && !is_imported();
        if is_chain {
            // The project's own step of a chain is still a step.
            let own = self.extension_in_classes(call, code).or_else(|| self.top_level_callee(call));
            return Callee { method: own.and_then(|own| own.method), ..member };
        } else if let Some(assertion) = self.overloaded_assertion(call, member) {
            return assertion;
        } else if is_declared && !self.is_hidden_by_receiver(call, member, code) {
            return member;
        }
        let member =
            if is_declared { Callee { owner: ClassRef::UNKNOWN, method: None, meaning: None } } else { member };
        let found = match call.receiver() {
            Some(receiver) => self.extension_in_classes(call, code).or_else(|| self.qualified_callee(call, receiver)),
            None => self.on_implicit_receiver(call, code),
        };
        let found = found.or_else(|| self.top_level_callee(call));
        found.or_else(|| self.built_in_callee(call, code)).unwrap_or(member)
    }

    /// Kotlin chooses by type among all functions of a name in view, so an assertion's may have several dialects.
    fn overloaded_assertion(&self, call: Node<'a>, member: Callee<'a>) -> Option<Callee<'a>> {
        let name = call.name();
        classic_shape(name).filter(|_| call.receiver().is_none())?;
        let of_library = self.top_level_callee(call).filter(|it| matches!(it.meaning, Some(Meaning::Classic(_))))?;
        let of_classes = self.static_import_owners(call, name);
        let has_rival =
            of_classes.iter().any(|(owner, import)| !import.is_wildcard || owner.name.starts_with("Assert"));
        match member.method {
            Some(own) if takes_these_literals(own, call) => None,
            Some(_) => Some(Callee { meaning: of_library.meaning, ..member }),
            None => has_rival.then(|| Callee { meaning: well_known_meaning(name), ..of_library }),
        }
    }

    /// In `configure { a() }`, the receiver's `a` comes before a test that is named after it.
    fn is_hidden_by_receiver(&self, call: Node<'a>, member: Callee<'a>, code: &Code<'a>) -> bool {
        let is_test = |method: Node<'a>| method.annotations().any(|annotation| annotation.name().ends_with("Test"));
        call.receiver().is_none()
            && member.method.is_some_and(is_test)
            && self.implicit_receivers(call, code).next().is_some()
    }

    /// The type of the elements of `listOf(a, b)`, or of what is declared as a `List<A>`.
    pub(super) fn element_of(&self, values: Node<'a>, code: &Code<'a>, steps: usize) -> Option<ClassRef<'a>> {
        let variable = self.variable_of(values, code);
        if let Some(written) = variable.and_then(Node::declared_type) {
            let name = written.tokens().nth(2).filter(|_| stdlib::COLLECTIONS.has(written.name()))?;
            return Some(self.type_named(scope_of(written), name));
        }
        let made = variable.map_or(Some(values), |variable| variable.child(Role::Value))?;
        let first = made.arguments().next().filter(|_| stdlib::COLLECTORS.has(made.name()))?;
        Some(self.type_apart(first, code, steps))
    }

    /// The type of a variable or function that is declared without one.
    pub(super) fn inferred_type(&self, declaration: Node<'a>, code: &Code<'a>, steps: usize) -> ClassRef<'a> {
        let is_parameter = declaration.role() == Role::Parameter;
        if let Some(values) = lent_by(declaration.parent().filter(|_| is_parameter), stdlib::LENDS_EACH) {
            return self.element_of(values, code, steps).unwrap_or(ClassRef::UNKNOWN);
        }
        let value = match declaration.kind() {
            Kind::Method => declaration.result(),
            _ if is_parameter => lent_by(declaration.parent(), stdlib::LENDS_IT),
            _ if declaration.is(Modifiers::DELEGATED) => {
                let lazy = declaration.child(Role::Value).filter(|delegate| delegate.name() == stdlib::LAZY);
                lazy.and_then(|lazy| lazy.arguments().last()?.result())
            }
            _ => declaration.child(Role::Value),
        };
        value.map_or(ClassRef::UNKNOWN, |value| self.type_apart(value, code, steps))
    }

    /// A value outside `code` is resolved apart, as its own code may be the very code that asks.
    fn type_apart(&self, value: Node<'a>, code: &Code<'a>, steps: usize) -> ClassRef<'a> {
        match code.node.contains(value) {
            true => self.type_within(value, code, steps),
            false => self.inferred.get_acyclic(
                value,
                || ClassRef::UNKNOWN,
                || self.type_of(value, &self.resolve_code(value)),
            ),
        }
    }

    /// What a call returns, where Kotlin knows more than a declared type says.
    pub(super) fn kotlin_result(&self, call: Node<'a>, callee: Callee<'a>, code: &Code<'a>) -> Option<ClassRef<'a>> {
        match callee.method {
            _ if matches!(callee.meaning, Some(Meaning::MakeMock(_))) => {
                call.declared_type().map(|mocked| self.written_type(mocked))
            }
            None if stdlib::RETURNS_RECEIVER.has(call.name()) => Some(match call.receiver() {
                Some(receiver) => self.type_of(receiver, code),
                None => self.this_in_kotlin(call, code),
            }),
            Some(method) if method.has_expression_body() && method.declared_type().is_none() => {
                Some(self.inferred_type(method, code, MAX_RECEIVERS))
            }
            _ => None,
        }
    }

    /// The `AKt` by which Java names the top level of `A.kt`.
    pub(super) fn file_facade(&self, package: &str, name: &str) -> Option<Node<'a>> {
        let files =
            self.files_named(name.strip_suffix("Kt")?).iter().filter(|&&file| self.is_in_package(file, package));
        files
            .filter_map(|&file| self.root(file).ok())
            .filter(|root| root.is_kotlin())
            .min_by_key(|&root| self.key(FileId::of(root)))
    }

    /// The marks of a spec's test, hook or container, which `word` declares.
    pub(super) fn spec_markers(declared: Node, word: Node) -> impl Iterator<Item = Marker> {
        let is_off = word.name().starts_with('x')
            || declared.name().starts_with(kotest::BANG_PREFIX)
            || word.annotation_value("enabled").is_some_and(|value| value.kind() == Kind::False);
        let role = match kotest::phase_of(word.name()) {
            Some(phase) => Marker::Lifecycle(phase),
            None if declared.kind().is_class() => Marker::Nested,
            None => Marker::Test,
        };
        std::iter::once(role).chain(is_off.then_some(Marker::Disabled))
    }

    /// Whether a call on an object may be that of an extension function, which is given the object as an argument.
    pub fn may_be_extension(&self, call: Node<'a>) -> bool {
        let (root, name) = (call.root(), call.name());
        let is_own =
            || call.ancestors().flat_map(|outer| outer.members_named(name)).any(|member| is_extension(&member));
        call.is_kotlin()
            && (stdlib::RUNS_ONCE.has(name)
                || root.file().imports().iter().any(|import| import.brings_in(name))
                || !self.files_in_view_declaring(root, name).is_empty()
                || is_own())
    }

    /// The files from which a Kotlin file gets a top-level name, the likeliest first.
    pub(crate) fn files_in_view_declaring(&self, root: Node<'a>, name: &str) -> Vec<FileId> {
        sources_of(root, name).flat_map(|(package, name)| self.files_declaring(root, package, name)).collect()
    }

    /// A property at the top of a file of test code.
    pub(super) fn top_level_property(&self, root: Node<'a>, name: &'a str) -> Option<Node<'a>> {
        let is_property = |member: &Node| member.kind() == Kind::Variable;
        let in_package = |(package, name): (&str, &str)| {
            let files = self.files_declaring(root, package, name).into_iter();
            let mut roots = files.filter(|&file| self.supplies_helpers(file)).filter_map(|file| self.root(file).ok());
            roots.find_map(|root| root.members_named(name).find(is_property))
        };
        root.members_named(name).find(is_property).or_else(|| sources_of(root, name).find_map(in_package))
    }

    /// `private fun Oven.check()` in a class around the call.
    fn extension_in_classes(&self, call: Node<'a>, code: &Code<'a>) -> Option<Callee<'a>> {
        let mut classes = std::iter::successors(Some(code.scope_of(call)), |class| class.enclosing_class());
        let extension = |class| {
            let fitting = |class| methods_in(class, call.name(), argument_count(call)).find(is_extension);
            self.find_in_hierarchy(class, self.search_scope_for(class), fitting)
        };
        classes.find_map(extension).map(declared)
    }

    /// `kotlin.test.assertTrue(a)`
    fn qualified_callee(&self, call: Node<'a>, receiver: Node<'a>) -> Option<Callee<'a>> {
        library_function(&dotted_parts(receiver)?.join("."), TOP_LEVEL, call.name())
    }

    fn on_implicit_receiver(&self, call: Node<'a>, code: &Code<'a>) -> Option<Callee<'a>> {
        self.implicit_receivers(call, code)
            .find_map(|owner| self.declared_callee(owner, call.name(), argument_count(call)))
    }

    pub(super) fn this_in_kotlin(&self, place: Node<'a>, code: &Code<'a>) -> ClassRef<'a> {
        self.implicit_receivers(place, code).next().unwrap_or_else(|| ClassRef::of_class(code.scope_of(place)))
    }

    /// The types that `this` has in the lambdas and the extension function around a node, from the inside out.
    fn implicit_receivers(&self, node: Node<'a>, code: &Code<'a>) -> impl Iterator<Item = ClassRef<'a>> {
        let frames = node.ancestors().filter(|outer| matches!(outer.kind(), Kind::Lambda | Kind::Method));
        frames.take(MAX_RECEIVERS).filter_map(move |frame| match frame.extended_type() {
            Some(extended) => Some(self.written_type(extended)),
            None if frame.kind() == Kind::Method => None,
            None => match lent_by(Some(frame), stdlib::LENDS_THIS) {
                Some(value) => Some(self.type_of(value, code)),
                None => self.declared_receiver(frame, code),
            },
        })
    }

    /// The `A` of a helper's parameter `block: A.() -> Unit`, which a lambda is given for.
    fn declared_receiver(&self, lambda: Node<'a>, code: &Code<'a>) -> Option<ClassRef<'a>> {
        let user = lambda.parent().filter(|user| user.kind() == Kind::Call)?;
        self.receivers.get_acyclic(
            lambda,
            || None,
            || {
                let helper = self.resolve_call(user, code).callee.method?;
                let mut tokens =
                    helper.parameters().last()?.declared_type()?.tokens().filter(|&token| token != "suspend");
                let name = tokens.next().filter(|_| matches!(tokens.next(), Some("." | "<")))?;
                Some(self.type_named(scope_of(helper), name))
            },
        )
    }

    fn top_level_callee(&self, call: Node<'a>) -> Option<Callee<'a>> {
        let (root, name, arguments) = (call.root(), call.name(), argument_count(call));
        let needs_extension = call.receiver().is_some();
        self.top_level_callees.get((root, name, arguments, needs_extension), || {
            let in_file = |root: Node<'a>, name: &str| {
                methods_in(root, name, arguments)
                    .find(|function| !needs_extension || is_extension(function))
                    .map(declared)
            };
            let in_package = |(package, name): (&'a str, &'a str)| {
                let of_file = |file: FileId| match self.supplies_helpers(file) || Some(file) == self.production() {
                    true => in_file(self.root(file).ok()?, name),
                    // That production code declares it is all that matters, so its file is not parsed.
                    false => Some(Callee {
                        owner: ClassRef { declared_in: DeclaredIn::File(file), ..ClassRef::UNKNOWN },
                        method: None,
                        meaning: None,
                    }),
                };
                let of_project = || self.files_declaring(root, package, name).into_iter().find_map(of_file);
                library_function(package, if needs_extension { EXTENSION } else { TOP_LEVEL }, name).or_else(of_project)
            };
            let is_imported = root.file().imports().iter().any(|import| import.brings_in(name));
            let own = || in_file(root, name);
            let imported = || sources_of(root, name).find_map(in_package);
            if is_imported { imported().or_else(own) } else { own().or_else(imported) }
        })
    }

    /// What needs no import, and a helper that the grammar rejected, which may check anything.
    fn built_in_callee(&self, call: Node<'a>, code: &Code<'a>) -> Option<Callee<'a>> {
        let file = call.file();
        let is_left_out = file.left_out().iter().any(|part| {
            testsniff_syntax::kotlin_top_level_names(&file.text()[part.range()]).any(|name| name == call.name())
        });
        let is_bare = call.receiver().is_none();
        let (owner, meaning) = match call.name() {
            name if is_left_out || is_bare && stdlib::PRECONDITIONS.has(name) => {
                (ClassRef::UNKNOWN, Some(Meaning::Check))
            }
            name if is_bare && mocking::STUBS_RECEIVER.has(name) && mock_around(call).is_some() => {
                (ClassRef::UNKNOWN, Some(mocking::STUB_BLOCK))
            }
            // A writer that is the implicit receiver has a `println` of its own.
            name if is_bare && stdlib::PRINTS.has(name) && !self.implicit_receivers(call, code).any(may_be_writer) => {
                (ClassRef::named(jdk::CONSOLE), None)
            }
            _ => return None,
        };
        Some(Callee { owner, method: None, meaning })
    }
}

/// The packages from which a file may take a top-level name, nearest first, each with the name that it has there.
fn sources_of<'a: 'n, 'n>(root: Node<'a>, name: &'n str) -> impl Iterator<Item = (&'a str, &'n str)> {
    let imports = root.file().imports().iter().filter(|import| !import.is_static);
    let named = imports.clone().filter(move |import| import.brings_in(name));
    let wildcards = imports.filter(|import| import.is_wildcard).map(Import::container);
    let unnamed = std::iter::once(root.file().package()).chain(wildcards).map(move |package| (package, name));
    named.map(|import| (import.container(), import.declared_name())).chain(unnamed)
}

/// The name that a call's function has where it is declared.
pub(super) fn unaliased_name(call: Node<'_>) -> &str {
    let mut imports = call.file().imports().iter();
    imports.find(|import| import.name() == Some(call.name())).map_or(call.name(), Import::declared_name)
}

/// The mock that is `this` in `mock { }` and `a.stub { }`: the call that makes it, or the `a`.
pub(crate) fn mock_around(place: Node) -> Option<Node> {
    let lambda = place.ancestors().find(|outer| outer.kind() == Kind::Lambda)?;
    let user = lambda.parent().filter(|user| user.kind() == Kind::Call && mocking::LENDS_MOCK.has(user.name()))?;
    Some(user.receiver().unwrap_or(user))
}

fn library_function<'a>(package: &str, owner: &'a str, name: &str) -> Option<Callee<'a>> {
    let library = library_of(package)?;
    let meaning = Some(library.meaning(owner, name)?);
    let owner = ClassRef { name: owner, declared_in: DeclaredIn::Elsewhere, library: Some(library) };
    Some(Callee { owner, method: None, meaning })
}

fn declared(function: Node) -> Callee {
    Callee { owner: ClassRef::of_class(scope_of(function)), method: Some(function), meaning: None }
}

fn takes_these_literals(function: Node, call: Node) -> bool {
    function.parameters().zip(call.arguments()).all(|(parameter, argument)| {
        let wanted = parameter.declared_type().map_or("", Node::name);
        matches!((argument.kind(), wanted), (Kind::Number, "Int" | "Long" | "Double") | (Kind::String, "String"))
    })
}

fn is_extension(function: &Node) -> bool {
    function.extended_type().is_some()
}

fn argument_count(call: Node) -> Option<usize> {
    (call.kind() == Kind::Call).then(|| call.arguments().count())
}

fn may_be_writer(receiver: ClassRef) -> bool {
    receiver.name.contains("Print") || receiver.name.contains("Writer")
}

/// The value that one of these scope functions hands to a lambda.
fn lent_by(lambda: Option<Node>, functions: Names) -> Option<Node> {
    let lambda = lambda.filter(|lambda| lambda.kind() == Kind::Lambda)?;
    let user = lambda.parent().filter(|user| user.kind() == Kind::Call && functions.has(user.name()))?;
    user.receiver().or_else(|| user.arguments().find(|&argument| argument != lambda))
}
