//! The edits of one line that are offered in Kotlin.

use testsniff_syntax::{Language, Node, Span};

use crate::{Edit, Fix, Safety};

pub(crate) fn unsafe_fix(title: &'static str, edit: Edit) -> Option<Fix> {
    Some(Fix { title: title.into(), safety: Safety::Unsafe, edits: vec![edit] })
}

pub(crate) fn insert_before(place: Span, text: &str) -> Edit {
    Edit { span: Span { end: place.start, ..place }, replacement: text.into() }
}

/// On a line of its own, if the declaration starts one.
pub(crate) fn annotate(declaration: Node, annotation: &str) -> Edit {
    let before = &declaration.file().text()[..declaration.span().start as usize];
    let line_break = before.trim_end_matches([' ', '\t']);
    let end = ["\r\n", "\n"].into_iter().find(|end| line_break.ends_with(end));
    let gap = end.map_or(" ", |end| &before[line_break.len() - end.len()..]);
    insert_before(declaration.span(), &format!("@{annotation}{gap}"))
}

/// Where a word stands between a declaration's start and its name, outside its annotations.
pub(crate) fn keyword(declaration: Node, word: &str) -> Option<Span> {
    let header = Span { end: declaration.name_span().start, ..declaration.span() };
    let tokens = Language::Kotlin.tokens(&declaration.file().text()[header.range()]);
    let start = header.start as usize + tokens.filter(|token| token.text == word).last()?.offset;
    Some(Span::new(start..start + word.len()))
}

pub(crate) fn remove_keyword(declaration: Node, word: &str) -> Option<Edit> {
    let span = keyword(declaration, word)?;
    let is_spaced = declaration.file().text()[span.end as usize..].starts_with(' ');
    Some(Edit { span: Span { end: span.end + u32::from(is_spaced), ..span }, replacement: String::new() })
}
