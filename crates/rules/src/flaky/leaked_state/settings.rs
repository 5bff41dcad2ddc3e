//! Settings of the JVM that are never restored.

use testsniff_model::discovery::{has_unknown_runner_or_extension, set_ups};
use testsniff_model::flow::{is_in_finally, origin};
use testsniff_model::library::Marker;
use testsniff_model::library::shared_state::{CLEARS_PROPERTY, Setting};
use testsniff_model::resolve::Call;
use testsniff_model::{Class, Method};
use testsniff_syntax::{Kind, Node, words};

use super::{classes_around, tear_downs};
use crate::checker::Checker;

#[derive(Clone, Copy)]
struct Change<'a> {
    method: Method<'a>,
    call: Node<'a>,
    setting: Setting,
}

impl<'a> Change<'a> {
    fn of(method: Method<'a>, call: &Call<'a>) -> Option<Self> {
        Some(Self {
            method,
            call: call.node,
            setting: Setting::changed_by(call.callee.owner.outside_name(), call.name)?,
        })
    }

    /// Where the property's name comes from; `None` if it may be any.
    fn key(self) -> Option<Node<'a>> {
        let key =
            origin(self.method.model, self.call.arguments().next().filter(|_| self.setting == Setting::Property)?);
        Some(key).filter(|key| key.subtree().all(|part| part.local_variable().is_none() && part.kind() != Kind::Call))
    }

    fn may_be_of_same_setting(self, other: Self) -> bool {
        let differ = |one: Node, other: Node| match (one.string_content(), other.string_content()) {
            (Some(one), Some(other)) => one != other,
            (None, None) => one.name() != other.name() && one.kind() != Kind::Binary && other.kind() != Kind::Binary,
            _ => false,
        };
        (self.setting, other.setting) == (Setting::Property, Setting::Properties)
            || self.setting == other.setting
                && !self.key().zip(other.key()).is_some_and(|(one, other)| differ(one, other))
    }

    /// A literal or a new object is the test's own value, and no saved one.
    fn sets_own_value(self) -> bool {
        let value = self.call.arguments().last().map(|value| origin(self.method.model, value));
        let is_constant = |value: Node| value.kind() == Kind::FieldAccess && !value.name().contains(char::is_lowercase);
        self.call.name() != CLEARS_PROPERTY
            && self.setting != Setting::Properties
            && value.is_some_and(|value| matches!(value.kind(), Kind::String | Kind::New) || is_constant(value))
    }
}

pub(super) fn check<'a>(checker: &mut Checker<'_, 'a>, method: Method<'a>, call: &Call<'a>) {
    let Some(change) = Change::of(method, call).filter(|_| call.node.kind() == Kind::Call) else { return };
    let class = method.class();
    // Of several changes in a method the last one counts, and with a saved value it is itself the restoration.
    let is_followed = |other: Change| other.method.node != method.node || other.call.index() > change.call.index();
    let is_restoration = || !change.sets_own_value() && changes_with(method, change, |other| other.call != change.call);
    let is_restored_by = |other: Method<'a>| changes_with(other, change, |_| true);
    if is_in_finally(change.call)
        || changes_with(method, change, is_followed)
        || is_restoration()
        || tear_downs(class).chain(hooks(class)).any(is_restored_by)
        || has_restorer(method, change.setting)
    {
        return;
    }
    let is_set_anew =
        || set_ups(class).iter().any(|&fixture| fixture != method.node && is_restored_by(method.with(fixture)));
    let is_configuration = !method.is_test() && change.setting == Setting::Property;
    let message = format!(
        "{} stays changed for later tests; restore it in a `finally` or a tear-down",
        change.setting.description()
    );
    let report = checker.report(method, call.node.span(), message);
    report.info_if(is_configuration || is_set_anew() || has_unknown_runner_or_extension(class));
}

/// Whether a method or its helpers make another change that may be of the same setting.
fn changes_with<'a>(method: Method<'a>, change: Change<'a>, is_wanted: impl Fn(Change<'a>) -> bool) -> bool {
    let has_one = |method: Method<'a>| {
        let code = method.code();
        let mut changes = code.calls.iter().filter_map(|call| Change::of(method, call));
        changes.any(|other| change.may_be_of_same_setting(other) && is_wanted(other)).then_some(())
    };
    method.find_with_helpers(has_one).is_some()
}

/// The methods of the project's own rules and extensions that a class uses.
fn hooks(class: Class) -> impl Iterator<Item = Method> {
    let model = class.model;
    let written = classes_around(class).flat_map(move |class| {
        let rules = class.node.fields().filter(move |&field| model.mark(field, Marker::Rule).is_some());
        let marks = model.marks(class.node).to_vec().into_iter().filter(|mark| mark.marker == Marker::Extension);
        rules
            .filter_map(Node::declared_type)
            .chain(marks.flat_map(|mark| mark.defining.subtree()).filter(|it| it.kind() == Kind::Type))
    });
    written
        .filter_map(move |written| model.open(model.written_type(written)))
        .flat_map(move |node| class.with(node).methods())
}

/// Whether an annotation, a rule or something that a tear-down calls is named for the setting.
fn has_restorer(method: Method, setting: Setting) -> bool {
    let class = method.class();
    let is_named_for_it = |node: Node| words(node.name()).any(|word| setting.restorer_words().has(word));
    let rules = classes_around(class)
        .flat_map(|class| class.node.fields())
        .filter(|field| field.annotations().next().is_some());
    let annotations = classes_around(class).map(|class| class.node).chain([method.node]).flat_map(Node::annotations);
    let is_own = |call: &Call| Setting::changed_by(call.callee.owner.name, call.name).is_none();
    let calls_one = |other: Method| {
        other
            .code()
            .calls
            .iter()
            .any(|call| is_own(call) && call.node.children().take(1).chain([call.node]).any(is_named_for_it))
    };
    rules.filter_map(Node::declared_type).chain(annotations.flat_map(Node::subtree)).any(is_named_for_it)
        || tear_downs(class).any(calls_one)
}
