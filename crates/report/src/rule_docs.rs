//! The rules' own documentation, laid out for a terminal, as Markdown or as JSON.

use std::cmp::Reverse;
use std::io::{self, Write};

use serde_json::{Value, json};
use testsniff_model::Language;
use testsniff_rules::{Group, Rule, RuleId};

use crate::palette::Palette;
use crate::stream::{buffered, write_json};

/// Under each group's heading, one line for each rule: its id, highest severity and summary.
pub fn write_rule_list(groups: &[Group], colour: bool, out: &mut impl Write) -> io::Result<()> {
    let palette = Palette { colour };
    let width = RuleId::all().map(|rule| rule.id.len()).max().unwrap_or(0);
    buffered(out, |out| {
        for &group in groups {
            let strong = palette.strong();
            writeln!(out, "{strong}{}{strong:#} (--select {})", group.title(), group.name())?;
            for rule in by_importance(group) {
                let tint = palette.severity(rule.severity);
                let limit = language_limit(rule).map(|limit| format!(" ({limit})")).unwrap_or_default();
                writeln!(out, "  {rule:width$}  {tint}{:7}{tint:#}  {}{limit}", rule.severity, rule.summary)?;
            }
            writeln!(out)?;
        }
        writeln!(out, "Each severity is the rule's highest: weaker evidence gives a lower one.")?;
        writeln!(out, "`testsniff rules RULE` explains a rule.")
    })
}

/// `Java only`, for a rule that does not apply to every language.
pub fn language_limit(rule: RuleId) -> Option<String> {
    let names: Vec<_> = languages(rule).map(|language| language.to_string()).collect();
    (names.len() < Language::ALL.len()).then(|| format!("{} only", names.join(" and ")))
}

fn languages(rule: RuleId) -> impl Iterator<Item = Language> {
    Language::ALL.into_iter().filter(move |&language| rule.applies_to(language))
}

/// A group's rules, the most severe first, then by name.
pub fn by_importance(group: Group) -> impl Iterator<Item = RuleId> {
    let mut rules: Vec<_> = group.rules().collect();
    rules.sort_by_key(|rule| (Reverse(rule.severity), rule.id));
    rules.into_iter()
}

/// An array with an object for each rule.
pub fn write_rules_json(rules: impl Iterator<Item = RuleId>, out: &mut impl Write) -> io::Result<()> {
    let describe = |rule: RuleId| {
        let prose = |text: &str| filled(text, usize::MAX);
        json!({
            "id": rule.id,
            "group": rule.group.name(),
            "severity": rule.severity.name(),
            "languages": languages(rule).map(Language::id).collect::<Value>(),
            "summary": rule.summary,
            "why": prose(rule.why),
            "flags": prose(rule.flags),
            "does_not_flag": prose(rule.does_not_flag),
            "fix": rule.fix.map(prose),
            "bad": dedented(rule.bad),
            "good": dedented(rule.good),
            "tsdetect_column": rule.tsdetect_column,
        })
    };
    buffered(out, |out| write_json(&rules.map(describe).collect::<Value>(), out))
}

/// A rule's whole explanation, with its bad and good example.
pub fn write_rule(rule: RuleId, colour: bool, out: &mut impl Write) -> io::Result<()> {
    let palette = Palette { colour };
    let (strong, tint) = (palette.strong(), palette.severity(rule.severity));
    buffered(out, |out| {
        writeln!(out, "{strong}{rule}{strong:#} ({tint}{}{tint:#}): {}", rule.severity, rule.summary)?;
        writeln!(out, "Its group: {}", rule.group.name())?;
        language_limit(rule).map_or(Ok(()), |limit| writeln!(out, "It applies to {limit}."))?;
        if let Some(column) = rule.tsdetect_column {
            writeln!(out, "Its column in tsDetect's CSV: {column}")?;
        }
        let prose = explanations(&rule).map(|(heading, text)| (heading, filled(text, 96)));
        for (heading, body) in prose.chain(examples(&rule)) {
            writeln!(out, "\n{strong}{heading}{strong:#}\n{}", textwrap::indent(&body, "    "))?;
        }
        Ok(())
    })
}

/// A rule's explanation and examples as Markdown, without a heading.
pub fn rule_markdown(rule: RuleId) -> String {
    let prose = explanations(&rule).map(|(heading, text)| filled(&format!("**{heading}.** {text}"), 120));
    let code = examples(&rule).map(|(heading, code)| format!("{heading}:\n\n```java\n{code}\n```"));
    prose.chain(code).collect::<Vec<_>>().join("\n\n")
}

/// The prose sections of a rule's documentation, each with its heading.
pub(crate) fn explanations(rule: &Rule) -> impl Iterator<Item = (&'static str, &'static str)> + Clone + use<> {
    let sections = [
        ("Why it matters", rule.why),
        ("Flags", rule.flags),
        ("Does not flag", rule.does_not_flag),
        ("Fix", rule.fix.unwrap_or_default()),
    ];
    sections.into_iter().filter(|(_, text)| !text.is_empty())
}

pub(crate) fn examples(rule: &Rule) -> impl Iterator<Item = (&'static str, String)> + Clone + use<> {
    let examples = [("Bad", rule.bad), ("Good", rule.good)];
    examples.into_iter().map(|(heading, code)| (heading, dedented(code)))
}

fn dedented(code: &str) -> String {
    textwrap::dedent(code).trim().to_owned()
}

/// Paragraphs wrapped anew at `width`.
fn filled(text: &str, width: usize) -> String {
    let options = textwrap::Options::new(width).break_words(false).word_splitter(textwrap::WordSplitter::NoHyphenation);
    let fill = |paragraph: &str| textwrap::fill(&paragraph.split_whitespace().collect::<Vec<_>>().join(" "), &options);
    text.trim().split("\n\n").map(fill).collect::<Vec<_>>().join("\n\n")
}
