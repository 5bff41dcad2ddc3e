mod denials;

use indoc::indoc;
use testsniff_model::discovery::is_deliberate;
use testsniff_model::flow::origin;
use testsniff_model::intent::{is_about_equality, is_named_for};
use testsniff_model::library::hamcrest;
use testsniff_model::library::values::CONVERTING_SUBJECTS;
use testsniff_model::resolve::{Call, Lineage};
use testsniff_model::types::{self, Primitive, Type, never_equal, type_of};
use testsniff_model::{Assertion, AssertionLibrary, Method, Model};
use testsniff_syntax::{Kind, Node};

use self::denials::{Denial, denial_in};
use crate::checker::Checker;
use crate::{Group, Rule, Severity};

pub(crate) static RULE: Rule = Rule {
    id: "incomparable-types",
    group: Group::Broken,
    severity: Severity::Error,
    tsdetect_column: None,
    summary: "A negative check compares values that can never be equal",
    flags: "In tests, fixtures and helpers: `assertNotEquals`, `isNotEqualTo`, `not(..)` and `assertFalse(a.equals(b))` \
        between unrelated types, between an `int` and a `long` that are boxed, or between arrays, which compare by \
        identity. A denied `contains`, `containsKey` or `get` of another element type. `assertNotSame` on numbers \
        or a string literal.",
    does_not_flag: "A test of a class's own `equals`. An overload that widens or converts. Types that the project and \
        the JDK do not declare. Deliberate samples.",
    why: "The two sides differ whatever their values are, so the check passes also when the code is wrong.",
    fix: None,
    bad: indoc! {r#"
        @Test
        void getsAnId() {
            long id = cart.id();
            assertNotEquals("0", id);
        }
    "#},
    good: indoc! {"
        @Test
        void getsAnId() {
            long id = cart.id();
            assertNotEquals(0, id);
        }
    "},
    check,
};

fn check(checker: &mut Checker) {
    for method in checker.file.live_methods() {
        for assertion in method.assertions().iter().filter(|assertion| !assertion.is_custom) {
            let found = denial_in(method.model, assertion).and_then(|denial| match denial {
                Denial::Equal { receiver, argument, by_library } => {
                    never_equals(method, receiver, argument, by_library.then_some(assertion))
                }
                Denial::Same(one, other) => never_same(method.model, one, other),
                Denial::Contains { element_type, value } => never_contains(method, &element_type, value),
            });
            if let Some((severity, message)) = found.filter(|_| !is_deliberate(method, assertion.node)) {
                checker.report(method, assertion.node.span(), message).at_most(severity);
            }
        }
    }
}

/// `assertion` is the one that compares them, unless the test calls `equals` itself.
fn never_equals<'a>(
    method: Method<'a>,
    receiver: Node<'a>,
    argument: Node<'a>,
    assertion: Option<&Assertion<'a>>,
) -> Option<(Severity, String)> {
    let (model, library) = (method.model, assertion.map(|assertion| assertion.library));
    if library == Some(AssertionLibrary::AssertJ) && is_matcher(method, argument) && !is_matcher(method, receiver) {
        return Some((
            Severity::Error,
            "a value never equals a matcher, so this always passes; use AssertJ's own check".into(),
        ));
    }
    let one = Some(type_of(model, receiver)).filter(Type::is_known)?;
    let other = type_of(model, argument);
    // Hamcrest's `not` takes a matcher as well as a value.
    let may_be_matcher = |it: &Type<'a>| match it.class() {
        Some(types::ClassName::Project(class)) => model.lineage(class) == Lineage::Unknown,
        _ => false,
    };
    if library == Some(AssertionLibrary::Hamcrest) && (may_be_matcher(&one) || may_be_matcher(&other)) {
        return None;
    }
    if one.is_array() && other.is_array() {
        let is_by_identity = matches!(library, None | Some(AssertionLibrary::JUnit | AssertionLibrary::Jupiter));
        let message = "arrays are equal only if they are the same object; compare their elements with `Arrays.equals`";
        let has_fresh_one = [receiver, argument].iter().any(|it| origin(model, *it).kind() == Kind::NewArray);
        return is_by_identity
            .then(|| (if has_fresh_one { Severity::Error } else { Severity::Warning }, message.into()));
    }
    if library.is_some_and(|library| converts(library, &one, &other)) || !never_equal(model, &one, &other) {
        return None;
    }
    let (one, other) = (one.boxed(), other.boxed());
    let is_own = |it: &Type| it.jdk_name().is_empty() && !it.is_array();
    let severity = match (types::has_own_equals(model, &one), types::has_own_equals(model, &other)) {
        (true, _) => return None,
        _ if is_own(&one) && is_about_equality(method) => return None,
        (_, true) if !one.is_plain() => return None,
        (_, true) => {
            let message = format!(
                "this calls the `equals` of `{one}`, which is never true here; to test that of `{other}`, swap the sides"
            );
            return Some((Severity::Info, message));
        }
        _ if is_about_equality(method) && !(one.is_plain() && other.is_plain()) => Severity::Info,
        _ => Severity::Error,
    };
    Some((severity, format!("`{one}` never equals `{other}`, so this always passes; compare values of one type")))
}

/// Whether the library has an overload that brings both to one type.
fn converts(library: AssertionLibrary, receiver: &Type, argument: &Type) -> bool {
    let numbers = receiver.unboxed().zip(argument.unboxed());
    match library {
        AssertionLibrary::Hamcrest => false,
        AssertionLibrary::AssertJ | AssertionLibrary::Fest => {
            numbers.is_some_and(|(wide, narrow)| argument.is_primitive() && narrow.widens_to(wide))
                || CONVERTING_SUBJECTS.has(receiver.jdk_name())
        }
        AssertionLibrary::Truth => numbers.is_some(),
        _ => numbers.is_some() && (receiver.is_primitive() || argument.is_primitive()),
    }
}

/// A primitive is boxed for the call, and only small whole numbers share their boxes.
fn never_same<'a>(model: &Model<'a>, one: Node<'a>, other: Node<'a>) -> Option<(Severity, String)> {
    let types = [type_of(model, one), type_of(model, other)];
    // A test of a copy may start from a literal in a variable; one that is spelled out here stands for its value.
    if [one, other].iter().any(|side| side.kind() == Kind::String) && types.iter().all(Type::is_string) {
        let message = "a text that the code builds is never the same object as a literal; compare by value";
        return Some((Severity::Warning, message.into()));
    }
    let number = types.iter().find(|it| it.is_primitive())?.unboxed().filter(|&it| it > Primitive::Byte)?;
    let is_large =
        |side| types::constant_of(model, side).and_then(|it| it.as_whole()).is_some_and(|it| i8::try_from(it).is_err());
    let always_differ =
        number.is_fraction() || is_large(one) || is_large(other) || never_equal(model, &types[0], &types[1]);
    let (severity, when) = if always_differ { (Severity::Error, "always") } else { (Severity::Warning, "above 127") };
    let message = format!(
        "this compares the boxes of numbers, which differ {when} even if the numbers are equal; compare by value"
    );
    types.iter().all(|it| *it != Type::Null).then_some((severity, message))
}

fn never_contains<'a>(method: Method<'a>, element: &Type<'a>, value: Node<'a>) -> Option<(Severity, String)> {
    let model = method.model;
    let sought = type_of(model, value).boxed();
    let has_own_equals = || types::has_own_equals(model, &sought) || types::has_own_equals(model, element);
    let message = format!(
        "this looks for `{sought}` among values of `{element}`, so it always passes; look for one of that type"
    );
    if !never_equal(model, element, &sought) || has_own_equals() {
        return None;
    }
    // A test of a container tries a foreign value among its other look-ups.
    let lookup = value.parent()?;
    let is_other_lookup = |it: Node| {
        it != lookup
            && it.name() == lookup.name()
            && it.receiver().zip(lookup.receiver()).is_some_and(|(one, other)| one.reads_like(other))
    };
    let is_probe = value.kind().is_literal()
        && element.unboxed().zip(sought.unboxed()).is_none_or(|(one, other)| one.min(other) == Primitive::Boolean)
        && method.body_nodes().any(is_other_lookup);
    let is_meant =
        ["incompatible", "wrongtype", "differenttype", "othertype"].iter().any(|it| is_named_for(method, it));
    Some((if is_probe || is_meant { Severity::Info } else { Severity::Warning }, message))
}

fn is_matcher<'a>(method: Method<'a>, value: Node<'a>) -> bool {
    let code = method.code();
    let is_from_hamcrest =
        |call: &Call| call.callee.owner.library.is_some() && hamcrest::FACTORIES.has(call.callee.owner.name);
    hamcrest::MATCHERS.has(value.name()) && code.call_at(value).is_some_and(is_from_hamcrest)
}
