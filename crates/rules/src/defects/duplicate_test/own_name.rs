//! Tests that do different things with the same code, because they go by their own names.

use testsniff_model::discovery::set_ups;
use testsniff_syntax::{Kind, Node};

use testsniff_model::checks::is_logging;
use testsniff_model::library::{Marker, TESTNG_DATA_PROVIDER, idioms, is_approval_library};
use testsniff_model::resolve::Call;
use testsniff_model::{Class, FileId, Method};

/// Whether its data is found by its name: by the framework, a data provider, a fixture or the test itself.
pub fn has_data_by_name(owner: Method) -> bool {
    // A library's own code asks for names for its own ends, as in a stack trace.
    let reads_name = |method: Method| {
        let (model, file) = (method.model, FileId::of(method.node));
        (file == model.subject.file || model.is_in_test_source_set(file)) && reads_test_name(method)
    };
    has_source_by_name(owner)
        || has_provider_by_name(owner)
        || has_companion_by_name(owner)
        || owner.holds_with_helpers(reads_name)
        || set_ups(owner.class()).iter().any(|&set_up| reads_test_name(owner.with(set_up)))
        || has_rule_that_reads_name(owner.class())
}

fn has_rule_that_reads_name(class: Class) -> bool {
    let rules = || {
        class.hierarchy().flat_map(|own| own.node.fields()).filter(|&it| class.model.mark(it, Marker::Rule).is_some())
    };
    class.answer_once(|| rules().flat_map(Node::subtree).any(|node| idioms::READS_TEST_NAME.has(node.name())))
}

fn has_source_by_name(method: Method) -> bool {
    let is_bare = |annotation: Node| annotation.arguments().next().is_none();
    method.marks().iter().any(|mark| mark.marker == Marker::NamedData && is_bare(mark.defining))
        || method.node.annotations().any(|written| idioms::FINDS_DATA_BY_NAME.has(written.name()) && is_bare(written))
}

/// Whether its class has a method such as `parametersForTestPay`, which a runner or base class looks up.
fn has_companion_by_name(method: Method) -> bool {
    let (initial, rest) = method.name().split_at(method.name().chars().next().map_or(0, char::len_utf8));
    let mut names = idioms::COMPANION_PREFIXES.iter().map(|prefix| format!("{prefix}{}{rest}", initial.to_uppercase()));
    names.any(|name| method.class().node.members_named(&name).next().is_some())
}

fn has_provider_by_name(method: Method) -> bool {
    let is_told_test = |provider: Method| {
        let mut types = provider.node.parameters().filter_map(Node::declared_type);
        types.any(|written| idioms::TEST_DESCRIPTIONS.has(written.name()))
            && provider.mark(Marker::Configuration).is_some()
    };
    let class = method.class();
    let has_such_provider = || class.hierarchy().flat_map(|class| class.methods()).any(is_told_test);
    method.test_mark().is_some_and(|mark| mark.defining.annotation_value(TESTNG_DATA_PROVIDER).is_some())
        && class.answer_once(has_such_provider)
}

fn reads_test_name<'a>(method: Method<'a>) -> bool {
    let code = method.code();
    let is_reading = |call: &&Call<'a>| {
        // A `TestCase` knows the running test by `getName()`.
        let is_own_name = call.name == "getName" && call.node.kind() == Kind::Call && call.node.receiver().is_none();
        is_own_name
            || idioms::READS_TEST_NAME.has(call.name)
            || call.callee.owner.library.is_some_and(is_approval_library)
    };
    let is_logged = |call: &Call<'a>| call.node.ancestors().filter_map(|outer| code.call_at(outer)).any(is_logging);
    !code.calls.iter().filter(is_reading).all(is_logged)
}
