use std::path::Path;
use std::{env, fs};

use testsniff_report::{rule_markdown, write_rule, write_rule_list};
use testsniff_rules::RuleId;

use crate::samples::captured;

const INTRODUCTION: &str = "\
# Rules

<!-- Made from the rules' own documentation by `UPDATE_DOCS=1 cargo test -p testsniff-report`. -->

`testsniff rules` lists the rules in a terminal, and `testsniff rules RULE` explains one. By default an `error` fails
the run, a `warning` is shown, and an `info` finding is only counted.

| rule | severity | finds |
|---|---|---|
";

fn manual() -> String {
    let rows = RuleId::all().map(|rule| format!("| [{rule}](#{rule}) | {} | {} |\n", rule.severity, rule.summary));
    let sections = RuleId::all().map(|rule| {
        let column = rule.tsdetect_column.map(|column| format!(" Column in tsDetect's CSV: `{column}`."));
        let facts = format!("{}. Severity: `{}`.{}", rule.summary, rule.severity, column.unwrap_or_default());
        format!("\n## {rule}\n\n{facts}\n\n{}\n", rule_markdown(rule))
    });
    rows.chain(sections).fold(INTRODUCTION.to_owned(), |page, part| page + &part)
}

#[test]
fn the_rules_page_is_up_to_date() {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs/rules.md");
    if env::var_os("UPDATE_DOCS").is_some() {
        fs::write(&path, manual()).unwrap();
    }
    let is_current = fs::read_to_string(path).unwrap().lines().eq(manual().lines());
    assert!(is_current, "docs/rules.md is stale: run `UPDATE_DOCS=1 cargo test -p testsniff-report`");
}

#[test]
fn the_terminal_lists_every_rule_and_explains_it_with_both_examples() {
    let list = captured(|out| write_rule_list(false, out));
    assert!(list.lines().map(|line| line.split(' ').next().unwrap()).eq(RuleId::all().map(|rule| rule.id)));
    let squeezed = |text: &str| text.split_whitespace().collect::<String>();
    for rule in RuleId::all() {
        let explanation = squeezed(&captured(|out| write_rule(rule, false, out)));
        for part in [rule.why, rule.flags, rule.does_not_flag, rule.bad, rule.good] {
            assert!(explanation.contains(&squeezed(part)), "{rule}: {part}");
        }
    }
}
