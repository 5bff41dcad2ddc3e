//! The rules' own documentation, laid out for a terminal or as Markdown.

use std::io::{self, Write};

use testsniff_rules::{Rule, RuleId};

use crate::palette::Palette;
use crate::stream::buffered;

/// One line for each rule: its id, severity and summary.
pub fn write_rule_list(colour: bool, out: &mut impl Write) -> io::Result<()> {
    let palette = Palette { colour };
    let width = RuleId::all().map(|rule| rule.id.len()).max().unwrap_or(0);
    buffered(out, |out| {
        for rule in RuleId::all() {
            let (strong, tint) = (palette.strong(), palette.severity(rule.severity));
            writeln!(out, "{strong}{rule:width$}{strong:#}  {tint}{:7}{tint:#}  {}", rule.severity, rule.summary)?;
        }
        Ok(())
    })
}

/// A rule's whole explanation, with its bad and good example.
pub fn write_rule(rule: RuleId, colour: bool, out: &mut impl Write) -> io::Result<()> {
    let palette = Palette { colour };
    let (strong, tint) = (palette.strong(), palette.severity(rule.severity));
    buffered(out, |out| {
        writeln!(out, "{strong}{rule}{strong:#} ({tint}{}{tint:#}): {}", rule.severity, rule.summary)?;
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
    examples.into_iter().map(|(heading, code)| (heading, textwrap::dedent(code).trim().to_owned()))
}

/// Paragraphs wrapped anew at `width`.
fn filled(text: &str, width: usize) -> String {
    let options = textwrap::Options::new(width).break_words(false).word_splitter(textwrap::WordSplitter::NoHyphenation);
    let fill = |paragraph: &str| textwrap::fill(&paragraph.split_whitespace().collect::<Vec<_>>().join(" "), &options);
    text.trim().split("\n\n").map(fill).collect::<Vec<_>>().join("\n\n")
}
