use indoc::indoc;
use testsniff_model::flow::{member_of, origin};
use testsniff_model::library::shared_state::{SOCKET_ADDRESS, listens};
use testsniff_model::types::constant_of;
use testsniff_model::{Method, Model};
use testsniff_syntax::{Kind, Node};

use crate::checker::Checker;
use crate::{Group, Rule, Severity};

pub(crate) static RULE: Rule = Rule {
    id: "fixed-port",
    group: Group::Flaky,
    severity: Severity::Warning,
    tsdetect_column: None,
    summary: "A test listens on a fixed port",
    flags: "A server socket, or a well-known test server such as WireMock or `MockWebServer`, that is bound to \
        a literal or constant port.",
    does_not_flag: "Port 0, which picks a free one. A port that is only a value, or that a client connects to.",
    why: "The test fails whenever another test, build or program on the machine has the port.",
    fix: None,
    bad: indoc! {"
        @Test
        void listens() throws IOException {
            try (ServerSocket socket = new ServerSocket(8080)) {
                assertTrue(probe.reaches(socket.getLocalPort()));
            }
        }
    "},
    good: indoc! {"
        @Test
        void listens() throws IOException {
            try (ServerSocket socket = new ServerSocket(0)) {
                assertTrue(probe.reaches(socket.getLocalPort()));
            }
        }
    "},
    check,
};

fn check(checker: &mut Checker) {
    for method in checker.file.live_methods() {
        for (call, port) in bindings(method) {
            checker.report(method, call.span(), message(port));
        }
    }
    for class in checker.file.classes() {
        let is_made = |field: &Node| {
            field.children().any(|value| value.kind() == Kind::New && value.arguments().next().is_some())
        };
        for field in class.node.fields().filter(is_made) {
            for (call, port) in bindings(Method { model: class.model, node: member_of(field) }) {
                checker.report_class(class, call.span(), message(port));
            }
        }
    }
}

fn message(port: u16) -> String {
    format!("port {port} may be taken on this machine; bind port 0, and ask the server which one it got")
}

fn bindings(method: Method) -> Vec<(Node, u16)> {
    let code = method.code();
    let listening = code
        .calls
        .iter()
        .filter(|call| call.callee.method.is_none() && listens(call.callee.owner.outside_name(), call.name));
    listening.filter_map(|call| Some((call.node, port_in(method.model, call.node.arguments().next()?)?))).collect()
}

fn port_in<'a>(model: &Model<'a>, argument: Node<'a>) -> Option<u16> {
    let value = origin(model, argument);
    let is_address =
        value.kind() == Kind::New && value.declared_type().is_some_and(|made| made.name() == SOCKET_ADDRESS);
    let port = if is_address { origin(model, value.arguments().last()?) } else { value };
    u16::try_from(constant_of(model, port)?.as_whole()?).ok().filter(|&port| port != 0)
}
