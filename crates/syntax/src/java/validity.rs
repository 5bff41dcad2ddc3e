//! Where the grammar and Java disagree: invalid forms that it accepts, and valid ones that it rejects.

use crate::error::{Fault, Problem};
use crate::{Kind, Node, ParsedFile, Role, tokens};

pub(crate) fn reject_invalid_forms(file: &ParsedFile) -> Result<(), Fault> {
    let invalid = |node: Node, what: String| Err(Fault::new(node.name_span().start, Problem::Syntax(what)));
    let root = file.root(0);
    // Only a compact source file, which has a `main`, may have methods and fields outside a class.
    let is_compact = root.methods().any(|method| method.name() == "main");
    let may_stand_alone =
        |kind: Kind| kind.is_class() || is_compact && matches!(kind, Kind::Method | Kind::Declaration);
    if let Some(stray) = root.children().find(|child| !may_stand_alone(child.kind())) {
        return invalid(stray, "code outside any class".into());
    }
    match root.subtree().find(|&node| is_misused_keyword(node)) {
        Some(node) => invalid(node, format!("unexpected `{}`", node.name())),
        None => Ok(()),
    }
}

fn is_misused_keyword(node: Node) -> bool {
    match node.kind() {
        Kind::Variable | Kind::Method => is_reserved(node.name()) || is_primitive(node.name()),
        // The grammar reads the start of `A.super::m` as a type.
        Kind::Type => is_reserved(node.name()) && !(node.name() == "super" && node.role() == Role::Receiver),
        // The grammar reads `case null, default` as two names.
        Kind::Name => node.local_variable().is_none() && node.role() != Role::Condition && is_reserved(node.name()),
        Kind::Call => node.receiver().is_none() && is_reserved(node.name()),
        _ => false,
    }
}

fn is_primitive(word: &str) -> bool {
    matches!(word, "boolean" | "byte" | "char" | "short" | "int" | "long" | "float" | "double" | "void")
}

/// `assert` and `enum` are left out: they were names until Java 1.4 and 5.
#[rustfmt::skip]
fn is_reserved(word: &str) -> bool {
    matches!(
        word,
        "abstract" | "break" | "case" | "catch" | "class" | "const" | "continue" | "default" | "do" | "else"
            | "extends" | "false" | "final" | "finally" | "for" | "goto" | "if" | "implements" | "import"
            | "instanceof" | "interface" | "native" | "new" | "null" | "package" | "private" | "protected" | "public"
            | "return" | "static" | "strictfp" | "super" | "switch" | "synchronized" | "this" | "throw" | "throws"
            | "transient" | "true" | "try" | "volatile" | "while"
    )
}

/// The text with plain names of the same length in place of the valid names that the grammar rejects: `enum`, `assert`
/// as a method, contextual keywords, `this` as a resource, and those with a Unicode escape. Likewise for an escape
/// sequence that is written all in Unicode escapes. `None` if there are none.
pub(crate) fn with_plain_names(text: &str) -> Option<Vec<u8>> {
    let mut plain: Option<Vec<u8>> = None;
    let mut rest = tokens(text);
    let (mut before_previous, mut previous) = ("", "");
    while let Some(token) = rest.next() {
        let next = || rest.clone().next().map_or("", |next| next.text);
        let is_odd_name = match token.text {
            "enum" => !rest.clone().next().is_some_and(|next| next.is_word() && next.text != "instanceof"),
            "module" | "open" | "record" | "sealed" | "with" => {
                matches!(next(), "." | "," | ";" | "(" | ")" | "{" | "}")
            }
            "transitive" | "when" | "yield" => matches!(next(), "." | ";" | ")"),
            "assert" => matches!(previous, "." | "void"),
            "this" => matches!((before_previous, previous), ("try", "(") | (_, ";")) && matches!(next(), ";" | ")"),
            "\\" => text[token.offset..].starts_with("\\u"),
            _ => false,
        };
        if is_odd_name {
            plain.get_or_insert_with(|| text.as_bytes().to_vec())[token.offset] = b'$';
        }
        // The grammar does not know the modifier of value classes, a preview feature.
        if token.text == "value" && matches!(next(), "class" | "record" | "abstract" | "final") {
            plain.get_or_insert_with(|| text.as_bytes().to_vec())[token.offset..token.end()].fill(b' ');
        }
        for offset in backslashes_of_escaped_escapes(token.text) {
            plain.get_or_insert_with(|| text.as_bytes().to_vec())[token.offset + offset] = b'$';
        }
        (before_previous, previous) = (previous, token.text);
    }
    plain
}

/// Where a literal has a backslash written as a Unicode escape with another such escape after it: the start of both.
fn backslashes_of_escaped_escapes(literal: &str) -> impl Iterator<Item = usize> {
    let mut escaped = None;
    let pairs = memchr::memchr_iter(b'\\', literal.as_bytes()).filter_map(move |at| {
        if escaped.take() == Some(at) {
            return None;
        }
        let digits = literal[at + 1..].strip_prefix('u').map(|rest| rest.trim_start_matches('u'));
        let rest = digits.and_then(|digits| digits.strip_prefix("005c").or_else(|| digits.strip_prefix("005C")));
        let second = rest.filter(|rest| rest.starts_with(r"\u")).map(|rest| literal.len() - rest.len());
        escaped = second.or(Some(at + 1));
        second.map(|second| [at, second])
    });
    pairs.flatten()
}
