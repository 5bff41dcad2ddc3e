//! Groups runs of Jupiter assertions in `assertAll`.

use testsniff_model::spelling::JUPITER_ASSERTIONS;
use testsniff_model::{Assertion, AssertionLibrary, Claim, Method};
use testsniff_syntax::{Kind, Node, Span};

use crate::fixes::editor::{Editor, statement_of};
use crate::fixes::layout::{continuation, indentation, line_break, reindented, starts_line};
use crate::fixes::moving::{fits_lambda, throws_out_of};
use crate::fixes::style::{FileStyle, style_of};
use crate::suppression::TOOL;
use crate::{Fix, Safety};

/// An assertion that is a statement of its own.
struct Member<'a> {
    call: Node<'a>,
    statement: Node<'a>,
    is_explained: bool,
}

/// Gives a fix only if the groups bring the count of unexplained assertions down by `excess`.
pub(crate) fn group_assertions(test: Method, excess: usize) -> Option<Fix> {
    let assertions = test.assertions();
    let mut members: Vec<_> = assertions.iter().filter_map(|assertion| member(test, assertion)).collect();
    if saving(&members) < excess {
        return None;
    }
    members.retain(|member| fits_lambda(test.model, member.statement));
    // A suppression above a run would no longer stand above its assertion.
    if saving(&members) < excess || test.node.text().contains(TOOL) {
        return None;
    }
    let mut editor = Editor::new(test);
    let assert_all = editor.method_name(JUPITER_ASSERTIONS, "assertAll");
    for run in runs(&members).filter(|run| unexplained(run) > 1) {
        let span = run.first()?.statement.span().to(run.last()?.statement.span());
        editor.replace(span, grouped(&assert_all, run, &style_of(test.class()))?);
    }
    editor.finish("Group the assertions in `assertAll`", Safety::Unsafe)
}

fn member<'a>(test: Method<'a>, assertion: &Assertion<'a>) -> Option<Member<'a>> {
    let is_plain =
        assertion.library == AssertionLibrary::Jupiter && !matches!(assertion.claim, Claim::Unreachable | Claim::Group);
    let statement = statement_of(assertion.node).filter(|_| is_plain)?;
    // `assertAll` wraps what its members throw, which a `catch` or an `assertThrows` around them would notice.
    let is_free = throws_out_of(test, statement);
    let is_in_block = statement.parent()?.kind() == Kind::Block;
    (is_free && is_in_block).then(|| Member { call: assertion.node, statement, is_explained: assertion.has_message() })
}

fn runs<'m, 'a>(members: &'m [Member<'a>]) -> impl Iterator<Item = &'m [Member<'a>]> {
    members.chunk_by(|one, next| one.statement.following_siblings().next() == Some(next.statement))
}

fn unexplained(run: &[Member]) -> usize {
    run.iter().filter(|member| !member.is_explained).count()
}

/// A group counts as one assertion.
fn saving(members: &[Member]) -> usize {
    runs(members).map(|run| unexplained(run).saturating_sub(1)).sum()
}

/// One member a line, with the comments and blank lines between them.
fn grouped(assert_all: &str, run: &[Member], style: &FileStyle) -> Option<String> {
    let first = run.first()?.statement;
    let text = first.file().text();
    let extra = continuation(first);
    let (from, line_break) = (indentation(first), line_break(first) + &extra);
    let to = [from, &extra].concat();
    let mut code = format!("{assert_all}(");
    let mut copied = first.span().start;
    for member in run {
        let Span { start, end } = member.call.span();
        // Between the call and its semicolon.
        first.file().comments_in(Span { start: end, end: member.statement.span().end }).is_empty().then_some(())?;
        let gap = &text[copied as usize..start as usize];
        match member.statement != first && starts_line(text, start) {
            true => code.push_str(reindented(&format!("{gap}."), from, &to).strip_suffix('.')?),
            false => code.extend([gap.trim_end(), &line_break]),
        }
        let mut lambda = format!("() -> {},", reindented(member.call.text(), from, &to));
        if !style.fits(&to, &lambda) {
            let arguments = Span { start: member.call.arguments().next()?.span().start, end };
            let (head, arguments) =
                (text[start as usize..arguments.start as usize].trim_end(), &text[arguments.range()]);
            lambda = format!("() -> {head}{line_break}{extra}{},", reindented(arguments, from, &to));
        }
        code.push_str(&lambda);
        copied = member.statement.span().end;
    }
    code.pop();
    Some(code + ");")
}
