//! Specs, whose tests are calls with a name and a lambda: Kotest's styles, and Spek's, which has the same form.
//!
//! A test becomes a method, and a container a class. The word that declares it becomes its annotation, with the
//! arguments of any `.config(..)` as elements.

use super::Lowering;
use super::classes::element;
use super::draft::Draft;
use crate::{Kind, Modifiers, Role, Span};

/// Those that come before a name. Each may have an `x` in front to disable it, or an `f` to focus on it.
#[rustfmt::skip]
const WORDS: &[&str] = &[
    "test", "context", "describe", "it", "should", "feature", "scenario", "expect", "given", "when", "then", "and",
    "Context", "Given", "When", "Then", "And",
];
/// Those that stand between a name and its lambda.
const INFIX_WORDS: &[&str] = &["should", "when", "When", "Should"];
/// They make a test of each of their arguments.
const DATA_WORDS: &[&str] = &["withData", "withTests", "withContexts", "withIts", "withShoulds", "withThens"];
/// They make tests for specs to include.
#[rustfmt::skip]
const FACTORIES: &[&str] = &[
    "funSpec", "stringSpec", "shouldSpec", "describeSpec", "behaviorSpec", "wordSpec", "freeSpec", "featureSpec",
    "expectSpec",
];
const HOOK_ENDINGS: &[&str] = &["Test", "Each", "Any", "Spec", "Container", "Invocation", "EachTest", "Group"];

/// What a statement of a spec declares.
#[derive(Clone, Copy)]
struct Entry {
    word: Span,
    name: Span,
    is_hook: bool,
}

impl Lowering<'_> {
    /// The members of a class, with what its superclass's lambda or its `init` blocks declare as members too.
    pub(super) fn unfold_spec(&self, members: Vec<Draft>) -> Vec<Draft> {
        let mut unfolded = Vec::with_capacity(members.len());
        for member in members {
            match member.kind == Kind::Constructor && self.has_tests(&member) {
                true => self.hoist(member, &mut unfolded),
                false => unfolded.push(member),
            }
        }
        unfolded
    }

    /// `val a = funSpec { }` and `fun a(b: B) = funSpec { }` as a container `a`. Any other member stays as it is.
    pub(super) fn unfold_factory(&self, mut member: Draft) -> Draft {
        const LEVELS_TO_VALUE: usize = 4;
        let mut last_parts = std::iter::successors(Some(&member), |part| part.children.last()).take(LEVELS_TO_VALUE);
        let is_factory = |part: &Draft| part.kind == Kind::Call && FACTORIES.contains(&self.text_at(part.name));
        if !last_parts.any(is_factory) || !self.has_tests(&member) {
            return member;
        }
        let Some(value) = member.children.pop() else { return member };
        let name = if member.kind == Kind::Method { member.name } else { value.name };
        let parameters = member.children.into_iter().filter(|child| child.role == Role::Parameter);
        let mut members: Vec<_> = parameters.map(|it| it.inside(Kind::Declaration, Role::None)).collect();
        self.hoist(value, &mut members);
        let container = Draft::new(Kind::Class, member.span).named(name);
        container.marked(Modifiers::PUBLIC | Modifiers::STATIC).with_all(Role::Member, members)
    }

    fn has_tests(&self, code: &Draft) -> bool {
        code.children.iter().any(|child| {
            self.entry(child).is_some_and(|entry| !entry.is_hook) || !child.kind.is_class() && self.has_tests(child)
        })
    }

    /// Takes the tests out of code around them, such as a loop that declares one for each value.
    fn hoist(&self, code: Draft, members: &mut Vec<Draft>) {
        if code.kind == Kind::Block && self.has_tests(&code) || self.entry(&code).is_some() {
            let statements = if code.kind == Kind::Block { code.children } else { vec![code] };
            statements.into_iter().for_each(|statement| self.add_member(statement, members));
        } else {
            code.children.into_iter().for_each(|child| self.hoist(child, members));
        }
    }

    fn add_member(&self, statement: Draft, members: &mut Vec<Draft>) {
        match (self.entry(&statement), statement.kind) {
            (Some(entry), _) => members.extend(self.declared_by(statement, entry)),
            (None, Kind::Declaration) => members.push(as_member(statement)),
            (None, kind) if kind.is_class() => members.push(statement),
            _ if self.has_tests(&statement) => self.hoist(statement, members),
            _ => members.push(statement.inside(Kind::Block, Role::None)),
        }
    }

    fn declared_by(&self, mut statement: Draft, entry: Entry) -> Option<Draft> {
        let mut call = statement.children.pop()?;
        let mut lambda = call.children.pop()?;
        let body = lambda.children.pop()?;
        let has_tests = !entry.is_hook && self.has_tests(&body);
        let mut configuration = call.children;
        configuration.retain(|child| child.role == Role::Argument && !child.span.contains(entry.name));
        let annotation = Draft::new(Kind::Annotation, Span { start: call.span.start, end: lambda.span.start })
            .named(entry.word)
            .with_all(Role::Argument, configuration.into_iter().map(element));
        let kind = if has_tests { Kind::Class } else { Kind::Method };
        let declared = Draft::new(kind, statement.span).named(entry.name).marked(Modifiers::PUBLIC | Modifiers::SPEC);
        let declared = declared.with(Role::None, annotation);
        if !has_tests {
            return Some(declared.with_all(Role::Parameter, lambda.children).with(Role::Body, body));
        }
        let mut members = Vec::new();
        self.hoist(body, &mut members);
        Some(declared.with_all(Role::Member, members))
    }

    fn entry(&self, statement: &Draft) -> Option<Entry> {
        let call = statement.children.first().filter(|_| statement.kind == Kind::ExpressionStatement)?;
        let (_, head) = call.children.split_last().filter(|(last, _)| last.kind == Kind::Lambda)?;
        let word = self.text_at(word_of(call));
        let (receiver, no_word) =
            (head.first().filter(|it| it.role == Role::Receiver), Span { end: call.span.start, ..call.span });
        let test = |word, title: &Draft| Some(Entry { word, name: self.title(title), is_hook: false });
        match (call.kind, receiver) {
            // `"a" - { }` and `"a".config(b) - { }`
            (Kind::Binary, _) if word == "-" => test(no_word, text_before(head.first()?)?),
            (Kind::Call, Some(title)) if is_text(title) && (word.is_empty() || word == "config") => {
                test(no_word, title)
            }
            (Kind::Call, Some(title)) if is_text(title) && is_word(word, INFIX_WORDS) => test(call.name, title),
            (Kind::Call, Some(named)) if word == "config" => test(word_of(named), self.title_given_to(named)?),
            (_, Some(_)) => None,
            _ if is_hook(word) || DATA_WORDS.contains(&word) => {
                Some(Entry { word: call.name, name: call.name, is_hook: is_hook(word) })
            }
            _ => test(word_of(call), self.title_given_to(call)?),
        }
    }

    /// The `"a"` of `test("a")`.
    fn title_given_to<'d>(&self, call: &'d Draft) -> Option<&'d Draft> {
        let title = call.children.iter().find(|child| child.role == Role::Argument && child.kind != Kind::Lambda);
        title.filter(|_| matches!(call.kind, Kind::Call | Kind::New) && is_word(self.text_at(word_of(call)), WORDS))
    }

    /// As written, without quotes.
    fn title(&self, title: &Draft) -> Span {
        let text = self.text_at(title.span);
        let inside = crate::node::without_quotes(text).filter(|_| is_text(title)).unwrap_or(text);
        let start = title.span.start as usize + text.find(inside).unwrap_or_default();
        Span::new(start..start + inside.floor_char_boundary(u16::MAX.into()))
    }
}

/// A word with a capital was taken for a constructor's name.
fn word_of(call: &Draft) -> Span {
    call.children.first().filter(|_| call.kind == Kind::New).map_or(call.name, |written| written.name)
}

fn is_word(word: &str, known: &[&str]) -> bool {
    known.contains(&word) || word.strip_prefix(['x', 'f']).is_some_and(|plain| known.contains(&plain))
}

fn is_hook(word: &str) -> bool {
    word.strip_prefix("before").or(word.strip_prefix("after")).is_some_and(|ending| HOOK_ENDINGS.contains(&ending))
}

fn is_text(value: &Draft) -> bool {
    matches!(value.kind, Kind::String | Kind::Template)
}

fn text_before(operand: &Draft) -> Option<&Draft> {
    std::iter::once(operand).chain(operand.children.first()).find(|part| is_text(part))
}

/// A spec's variable is a field, and its local function a method.
fn as_member(mut declaration: Draft) -> Draft {
    let is_function = |variable: &Draft| variable.children.first().is_some_and(|value| value.span == variable.span);
    match declaration.take(is_function) {
        Some(Draft { span, name, mut children, .. }) => {
            let method = Draft::new(Kind::Method, span).named(name).marked(Modifiers::PRIVATE);
            Draft { children: children.remove(0).children, ..method }
        }
        None => declaration.marked(Modifiers::PRIVATE),
    }
}
