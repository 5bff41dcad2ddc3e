use indoc::indoc;
use testsniff_model::checks::is_logging;
use testsniff_model::library::idioms;
use testsniff_model::{Class, Method};
use testsniff_syntax::{Kind, Node, Role};

use crate::checker::Checker;
use crate::{Group, Rule, Severity};

pub(crate) static RULE: Rule = Rule {
    id: "constructor-initialization",
    group: Group::Smell,
    severity: Severity::Info,
    tsdetect_column: Some("Constructor Initialization"),
    summary: "A test class sets up in its constructor",
    flags: "A test class's constructor that does set-up work. The finding is on the class.",
    does_not_flag: "A constructor that only calls `super` or `this`, stores its parameters, makes assertions, refuses \
        bad arguments or logs.",
    why: "Frameworks differ in when and how often they construct a test class, and tear-down does not run \
        when a constructor throws. A set-up method has neither problem.",
    fix: None,
    bad: indoc! {"
        class CartTest {
            private final Cart cart;

            CartTest() {
                cart = new Cart();
            }

            @Test
            void startsEmpty() {
                assertTrue(cart.isEmpty());
            }
        }
    "},
    good: indoc! {"
        class CartTest {
            private Cart cart;

            @BeforeEach
            void createCart() {
                cart = new Cart();
            }

            @Test
            void startsEmpty() {
                assertTrue(cart.isEmpty());
            }
        }
    "},
    check,
};

fn check(checker: &mut Checker) {
    let file = checker.file;
    for class in file.classes().filter(|_| file.is_test_file()) {
        for constructor in working_constructors(class).filter(|_| class.is_test_class()) {
            checker.report_class(
                class,
                constructor.name_span(),
                "the constructor sets up the tests; move that work to a set-up method",
            );
        }
    }
}

/// The constructors that do more than call `super` or `this`, store or check their parameters, and log.
pub fn working_constructors<'a>(class: Class<'a>) -> impl Iterator<Item = Node<'a>> {
    class.node.children_of_kind(Kind::Constructor).filter(move |&node| {
        let constructor = Method { model: class.model, node };
        node.body().into_iter().flat_map(Node::children).any(|statement| is_work(constructor, statement))
    })
}

fn is_work<'a>(method: Method<'a>, statement: Node<'a>) -> bool {
    match (statement.kind(), statement.children().next()) {
        (Kind::ConstructorCall | Kind::Assert | Kind::Throw, _) => false,
        (Kind::If, _) => !only_refuses(statement),
        (Kind::ExpressionStatement, Some(effect)) if effect.kind() == Kind::Assignment => {
            effect.name() != "=" || !effect.child(Role::Right).is_some_and(is_parameter)
        }
        (Kind::ExpressionStatement, Some(effect)) => {
            let is_assertion = method.assertions_in(statement).any(|assertion| assertion.node == effect);
            !(is_assertion || is_parameter(effect) || method.code().call_at(effect).is_some_and(is_logging))
        }
        _ => true,
    }
}

/// A parameter, perhaps cast or checked for null.
fn is_parameter(value: Node) -> bool {
    let value = value.without_casts();
    let is_guard = value.kind() == Kind::Call && idioms::NULL_GUARDS.has(value.name());
    let value = value.arguments().next().filter(|_| is_guard).unwrap_or(value);
    value.local_variable().is_some_and(|variable| variable.role() == Role::Parameter)
}

/// An `if` that does nothing but throw.
fn only_refuses(guard: Node) -> bool {
    let first = guard.child(Role::Then).and_then(|then| then.subtree().find(|node| node.kind() != Kind::Block));
    first.is_some_and(|first| first.kind() == Kind::Throw) && guard.child(Role::Else).is_none()
}
