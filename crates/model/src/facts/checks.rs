//! Whether code states an expected outcome.

use testsniff_syntax::{Kind, Node, Role, words};

use super::Method;
use crate::library::{CHECK_WORDS, Meaning, jdk};
use crate::resolve::{Call, Code, Home, Reach, counterpart_in, methods_in};

impl<'a> Method<'a> {
    /// Whether it makes a check, itself or through a helper.
    pub fn makes_check(self) -> bool {
        self.resolver.facts.makes_check.get_acyclic(
            self.node,
            || false,
            || {
                // The later questions parse further files, so they wait until the first has found nothing.
                let asks: [fn(Self) -> bool; 3] =
                    [Self::checks_directly, Self::checks_by_name, Self::checks_by_implementation];
                self.expected_exception().is_some()
                    || asks.iter().any(|ask| self.find_with_helpers(|method| ask(method).then_some(())).is_some())
            },
        )
    }

    /// Whether a part of this method makes a check, itself or through a helper.
    pub(super) fn makes_check_in(self, part: Node<'a>) -> bool {
        let code = self.code();
        let is_check = |call: &Call<'a>| {
            is_library_check(call)
                || self.is_named_as_check(call)
                || self.resolver.helpers_called(call).any(|helper| self.with(helper).makes_check())
        };
        code.calls_in(part).any(is_check) || part.subtree().any(|node| self.is_checking_statement(node, &code))
    }

    fn checks_directly(self) -> bool {
        let code = self.code();
        code.calls.iter().any(is_library_check) || self.body_nodes().any(|node| self.is_checking_statement(node, &code))
    }

    fn checks_by_name(self) -> bool {
        self.code().calls.iter().any(|call| self.is_named_as_check(call))
    }

    /// A template method's check stands in the subclasses, and a callback's in the field that holds it.
    fn checks_by_implementation(self) -> bool {
        let is_hook = self.is_abstract() || self.is_empty() && !self.is_test();
        let implements_check =
            |subclass: &Node<'a>| counterpart_in(*subclass, self.node).is_some_and(|own| self.with(own).makes_check());
        let holds_check = |field: Node<'a>| {
            let is_code =
                |part: Node| matches!(part.kind(), Kind::Lambda | Kind::AnonymousClass | Kind::MethodReference);
            field.child(Role::Value).is_some_and(|value| value.subtree().any(is_code) && self.with(field).makes_check())
        };
        self.is_abstract() && self.node.kind() == Kind::Method && starts_with_check_word(self.name())
            || is_hook
                && self.node.kind() == Kind::Method
                && self.resolver.subclasses(self.class().node).iter().any(implements_check)
            || self.field_uses().iter().any(|used| holds_check(used.field))
    }

    fn is_checking_statement(self, node: Node<'a>, code: &Code<'a>) -> bool {
        let throws_failure =
            || node.children().any(|thrown| jdk::ASSERTION_ERRORS.has(self.resolver.type_of(thrown, code).name));
        node.kind() == Kind::Assert || node.kind() == Kind::Throw && throws_failure()
    }

    fn is_named_as_check(self, call: &Call<'a>) -> bool {
        let resolver = self.resolver;
        let owner = call.callee.owner;
        let declares = |class: Node<'a>| {
            resolver
                .find_in_hierarchy(class, Reach::Project, |class| {
                    methods_in(class, call.name, call.argument_count()).next()
                })
                .is_some()
        };
        let is_in_project = || {
            call.callee.method.is_some()
                || resolver.open(owner).is_some_and(declares)
                || self.is_statically_imported(call, declares)
        };
        resolver.project.vocabulary().is_check(owner.name, call.name)
            || call.callee.meaning.is_none()
                && starts_with_check_word(call.name)
                && !(owner.home == Home::Jdk && call.name.starts_with("should"))
                && !is_in_project()
    }

    fn is_statically_imported(self, call: &Call<'a>, declares: impl Fn(Node<'a>) -> bool) -> bool {
        let owners = || self.resolver.static_import_owners(call.node, call.name).into_iter();
        call.node.receiver().is_none() && owners().filter_map(|(owner, _)| self.resolver.open(owner)).any(declares)
    }
}

fn is_library_check(call: &Call) -> bool {
    use Meaning::*;
    matches!(
        call.callee.meaning,
        Some(Classic(_) | Matcher | Chain(_) | ChainContinued(_) | Check | Pending(_) | CollectSoftly)
    )
}

fn starts_with_check_word(name: &str) -> bool {
    words(name).next().is_some_and(|word| CHECK_WORDS.has(word))
}
