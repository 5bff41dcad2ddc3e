//! Reads a file's white space, so that new code is laid out like the old.

use memchr::{memchr2, memrchr2};
use testsniff_syntax::{Node, Span};

pub(crate) const BLANKS: [char; 2] = [' ', '\t'];
pub(crate) const LINE_ENDS: [char; 2] = ['\n', '\r'];

/// The first line end at or after `offset`, else the last before it.
pub(crate) fn line_end_near(text: &str, offset: u32) -> &'static str {
    let (before, after) = text.split_at(offset as usize);
    let next = memchr2(b'\n', b'\r', after.as_bytes()).map(|at| at + before.len());
    match next.or_else(|| memrchr2(b'\n', b'\r', before.as_bytes())) {
        Some(at) if text[at..].starts_with("\r\n") || text[..=at].ends_with("\r\n") => "\r\n",
        Some(at) if text[at..].starts_with('\r') => "\r",
        _ => "\n",
    }
}

/// The white space at the start of the node's first line.
pub(crate) fn indentation(node: Node<'_>) -> &str {
    let before = &node.file().text()[..node.span().start as usize];
    let line = &before[memrchr2(b'\n', b'\r', before.as_bytes()).map_or(0, |end| end + 1)..];
    &line[..line.len() - line.trim_start_matches(BLANKS).len()]
}

/// One level of indentation, as between the node and the nearest code around it that is indented less.
pub(crate) fn indentation_step(node: Node<'_>) -> &str {
    let inner = indentation(node);
    let mut steps = node.ancestors().filter_map(|outer| inner.strip_prefix(indentation(outer)));
    steps.find(|step| !step.is_empty()).unwrap_or("    ")
}

/// How much further the later lines of a statement are indented.
pub(crate) fn continuation(statement: Node) -> String {
    indentation_step(statement).repeat(2)
}

/// A line end and the node's indentation.
pub(crate) fn line_break(node: Node) -> String {
    [line_end_near(node.file().text(), node.span().start), indentation(node)].concat()
}

/// What belongs between the node and a new neighbour: a line break if it starts its line, else a space.
pub(crate) fn separator(node: Node) -> String {
    if starts_line(node.file().text(), node.span().start) { line_break(node) } else { " ".into() }
}

pub(crate) fn starts_line(text: &str, offset: u32) -> bool {
    let before = text[..offset as usize].trim_end_matches(BLANKS);
    before.is_empty() || before.ends_with(LINE_ENDS)
}

/// The end of the line if only a `//` comment or blanks follow `offset`, else `offset` itself.
pub(crate) fn after_remark(text: &str, offset: u32) -> u32 {
    let rest = &text[offset as usize..];
    let has_no_code = |next: &str| next.starts_with("//") || next.starts_with(LINE_ENDS);
    match has_no_code(rest.trim_start_matches(BLANKS)) {
        true => offset + rest.find(LINE_ENDS).unwrap_or(rest.len()) as u32,
        false => offset,
    }
}

/// What to delete with `span`: its lines if it has them to itself, else the blanks on one side.
pub(crate) fn with_surroundings(text: &str, span: Span) -> Span {
    let before = text[..span.start as usize].trim_end_matches(BLANKS);
    let after = text[span.end as usize..].trim_start_matches(BLANKS);
    let Some(next_lines) = without_line_end(after) else {
        return Span::new(span.start as usize..text.len() - after.len());
    };
    if !starts_line(text, span.start) {
        return Span::new(before.len()..text.len() - after.len());
    }
    // Two gaps would meet, or a gap and a brace.
    let previous_lines = before.strip_suffix("\r\n").or_else(|| before.strip_suffix(LINE_ENDS)).unwrap_or_default();
    let previous_lines = previous_lines.trim_end_matches(BLANKS);
    let follows_gap = previous_lines.ends_with(LINE_ENDS);
    match without_line_end(next_lines.trim_start_matches(BLANKS)) {
        Some(rest) if follows_gap || previous_lines.ends_with('{') => Span::new(before.len()..text.len() - rest.len()),
        None if follows_gap && next_lines.trim_start_matches(BLANKS).starts_with('}') => {
            Span::new(previous_lines.len()..text.len() - next_lines.len())
        }
        _ => Span::new(before.len()..text.len() - next_lines.len()),
    }
}

fn without_line_end(text: &str) -> Option<&str> {
    text.strip_prefix("\r\n").or_else(|| text.strip_prefix(LINE_ENDS))
}

/// Code whose lines after the first start with `to` where they started with `from`.
pub(crate) fn reindented(code: &str, from: &str, to: &str) -> String {
    // A text block's indentation is part of its value.
    if code.contains("\"\"\"") {
        return code.into();
    }
    let mut lines = code.split_inclusive(LINE_ENDS);
    let mut moved = String::from(lines.next().unwrap_or_default());
    for line in lines {
        match line.strip_prefix(from).filter(|rest| !rest.trim().is_empty()) {
            Some(rest) => moved.extend([to, rest]),
            None => moved.push_str(line),
        }
    }
    moved
}

/// What stands between a block's braces, comments included, without the white space around it.
pub(crate) fn inside(block: Node) -> Span {
    trimmed(block.file().text(), Span { start: block.span().start + 1, end: block.span().end - 1 })
}

pub(crate) fn trimmed(text: &str, span: Span) -> Span {
    let code = text[span.range()].trim_start();
    let start = span.end as usize - code.len();
    Span::new(start..start + code.trim_end().len())
}

/// Whether code after the span, on the same line, would be commented out.
pub(crate) fn ends_in_line_comment(node: Node, span: Span) -> bool {
    let last = node.file().comments_in(span).last();
    last.is_some_and(|comment| comment.end == span.end && node.file().text()[comment.range()].starts_with("//"))
}

pub(crate) fn has_comment(node: Node) -> bool {
    !node.file().comments_in(node.span()).is_empty()
}
