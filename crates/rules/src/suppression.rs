//! `@SuppressWarnings("testsniff:RULE")`, Kotlin's `@Suppress`, and `// testsniff: ignore[RULE]`.

use std::ops::RangeInclusive;

use testsniff_model::Source;
use testsniff_syntax::{Kind, Node, Position, Span, tokens};

use crate::{Edit, Finding, RuleId, RuleSet};

pub(crate) const TOOL: &str = "testsniff";
const ANNOTATIONS: [&str; 2] = ["SuppressWarnings", "Suppress"];
const SPELLINGS: [&str; 3] = [TOOL, "TestSniff", "Testsniff"];

/// A suppression that is misspelt, or that suppresses nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FaultySuppression {
    pub start: Position,
    pub message: String,
}

/// One rule's name in a comment or an annotation.
struct Suppression<'a> {
    offset: u32,
    rule: Result<RuleId, String>,
    reach: Reach<'a>,
}

#[derive(Clone)]
enum Reach<'a> {
    Declaration(Node<'a>),
    Code(Span),
    Lines(RangeInclusive<u32>),
}

/// Removes the suppressed findings. A rule that was not `applied` may have had findings, so its suppressions pass.
pub(crate) fn suppress(
    root: Node,
    source: &Source,
    applied: RuleSet,
    findings: &mut Vec<Finding>,
) -> Vec<FaultySuppression> {
    if applied == RuleSet::default() || !SPELLINGS.iter().any(|tool| source.text().contains(tool)) {
        return Vec::new();
    }
    let mut suppressions = in_comments(root, source);
    suppressions.extend(in_annotations(root).chain(in_loose_annotations(root)));
    suppressions.sort_by_key(|suppression| suppression.offset);
    let mut is_used = vec![false; suppressions.len()];
    findings.retain(|finding| {
        let covering = suppressions.iter().zip(&mut is_used).filter(|(suppression, _)| suppression.covers(finding));
        covering.map(|(_, is_used)| *is_used = true).count() == 0
    });
    let faults = suppressions.into_iter().zip(is_used).filter_map(|(suppression, is_used)| {
        let message = match suppression.rule {
            Ok(rule) if is_used || !applied.contains(rule) => return None,
            Ok(rule) => format!("unused suppression: `{rule}` finds nothing here; remove it"),
            Err(cause) => format!("invalid suppression: {cause}"),
        };
        Some(FaultySuppression { start: source.position(suppression.offset), message })
    });
    faults.collect()
}

/// Inserts the comment that suppresses a finding: on a line of its own above it, where that is possible.
pub fn suppressing_edit(finding: &Finding, source: &Source) -> Edit {
    let (text, start) = (source.text(), finding.span.start as usize);
    let line_start = source.lines().line_span(text, finding.start.line).start as usize;
    let before = &text[line_start..start];
    let order = format!("{TOOL}: ignore[{}]", finding.rule);
    // The line may start inside a text block or a comment.
    if before.contains(r#"""""#) || before.contains("*/") {
        return Edit { span: Span::new(start..start), replacement: format!("/* {order} */ ") };
    }
    let indentation = &before[..before.len() - before.trim_start().len()];
    let line_end = ["\r\n", "\n", "\r"].into_iter().find(|end| text[..line_start].ends_with(end)).unwrap_or("\n");
    Edit { span: Span::new(line_start..line_start), replacement: format!("{indentation}// {order}{line_end}") }
}

impl Suppression<'_> {
    fn covers(&self, finding: &Finding) -> bool {
        self.rule.as_ref().is_ok_and(|&rule| rule == finding.rule)
            && match &self.reach {
                Reach::Declaration(node) => node.span().contains(finding.span) || owns_from_afar(*node, finding),
                Reach::Code(span) => span.contains(finding.span),
                Reach::Lines(lines) => lines.contains(&finding.start.line) || lines.contains(&finding.end.line),
            }
    }
}

/// Whether the finding is on this method, though its place is elsewhere (and not in an overload).
fn owns_from_afar(method: Node, finding: &Finding) -> bool {
    let is_its_class = |class: Node| {
        class.nested_name() == finding.owner.class
            && !class.members_named(method.name()).any(|overload| overload.span().contains(finding.span))
    };
    method.kind() == Kind::Method
        && method.name() == finding.owner.method
        && method.enclosing_class().is_some_and(is_its_class)
}

fn in_annotations(root: Node<'_>) -> impl Iterator<Item = Suppression<'_>> {
    let annotations = root.subtree_of_kind(Kind::Annotation).filter(|node| ANNOTATIONS.contains(&node.name()));
    annotations.flat_map(|annotation| {
        annotation.subtree().filter_map(move |value| {
            let rule = rule_named(value.string_content()?)?;
            Some(Suppression { offset: value.span().start, rule, reach: Reach::Declaration(annotation.parent()?) })
        })
    })
}

fn in_loose_annotations(root: Node<'_>) -> impl Iterator<Item = Suppression<'_>> {
    let file = root.file();
    file.loose_annotations().iter().flat_map(|annotation| {
        let tokens = file.language().tokens(&file.text()[annotation.span.range()]);
        tokens.skip_while(|token| !ANNOTATIONS.contains(&token.text)).filter_map(|value| {
            let rule = rule_named(value.text.strip_prefix('"')?.trim_matches('"'))?;
            let offset = annotation.span.start + value.offset as u32;
            Some(Suppression { offset, rule, reach: Reach::Code(annotation.target) })
        })
    })
}

/// `None` if an annotation's value is for another tool.
fn rule_named(value: &str) -> Option<Result<RuleId, String>> {
    let name = after_tool(value.trim())?.strip_prefix(':');
    Some(name.ok_or_else(|| format!("write `{TOOL}:RULE`")).and_then(|name| name.trim().parse()))
}

fn in_comments<'a>(root: Node<'a>, source: &Source) -> Vec<Suppression<'a>> {
    let text = source.text();
    let mut found = Vec::new();
    let mut headers = None;
    for &comment in root.file().comments_in(Span::new(0..text.len())) {
        let Some(order) = order_in(&text[comment.range()]) else { continue };
        let headers = headers.get_or_insert_with(|| headers_of(root, source));
        let reach = Reach::Lines(lines_of(comment, source, headers));
        let rules = match listed_names(order) {
            Some(names) => names.map(str::parse).collect(),
            None => vec![Err(format!("write `// {TOOL}: ignore[RULE]`"))],
        };
        found.extend(rules.into_iter().map(|rule| Suppression { offset: comment.start, rule, reach: reach.clone() }));
    }
    found
}

/// What follows `testsniff:` at the start of a comment or after a second `//`, or `testsniff: ignore` after a reason.
fn order_in(comment: &str) -> Option<&str> {
    let at_start = comment.split("//").find_map(|part| order_at(part.trim_start_matches(['/', '*', ' ', '\t'])));
    let mut later = comment.match_indices(' ').filter_map(|(space, _)| order_at(&comment[space + 1..]));
    at_start.or_else(|| later.find(|order| order.starts_with("ignore")))
}

fn order_at(text: &str) -> Option<&str> {
    let rest = after_tool(text)?;
    rest.strip_prefix(':').map(str::trim_start).or(rest.starts_with("ignore[").then_some(rest))
}

fn after_tool(text: &str) -> Option<&str> {
    SPELLINGS.iter().find_map(|tool| text.strip_prefix(tool)).map(str::trim_start)
}

fn listed_names(order: &str) -> Option<impl Iterator<Item = &str>> {
    let (names, _reason) = order.strip_prefix("ignore")?.trim_start().strip_prefix('[')?.split_once(']')?;
    let names = names.split([',', ' ', '\t']).filter(|name| !name.is_empty());
    names.clone().next().map(|_| names)
}

/// The lines from each class's or method's first annotation to its name, in order.
fn headers_of(root: Node, source: &Source) -> Vec<RangeInclusive<u32>> {
    let line = |offset| source.lines().line_of(offset);
    let declarations = root.subtree().filter(|node| node.kind().is_class() || node.kind().is_callable());
    let named = declarations.filter(|node| !node.name().is_empty());
    named.map(|node| line(node.span().start)..=line(node.name_span().start)).collect()
}

/// The comment's own line if it has code, else the next one that has. A declaration's header counts as one line.
fn lines_of(comment: Span, source: &Source, headers: &[RangeInclusive<u32>]) -> RangeInclusive<u32> {
    let (text, lines) = (source.text(), source.lines());
    let own_line = lines.line_of(comment.start);
    let before = &text[lines.line_span(text, own_line).start as usize..comment.start as usize];
    let next_code = tokens(&text[comment.end as usize..]).next().filter(|_| before.trim().is_empty());
    let line = next_code.map_or(own_line, |token| lines.line_of(comment.end + token.offset as u32));
    let header = headers[..headers.partition_point(|header| *header.start() <= line)].last();
    header.filter(|header| header.contains(&line)).cloned().unwrap_or(line..=line)
}
