use std::path::Path;
use std::{env, fs};

use testsniff_report::{by_importance, language_limit, rule_markdown, write_rule, write_rule_list};
use testsniff_rules::{Group, RuleId};

use crate::samples::captured;

const INTRODUCTION: &str = "\
# Rules

<!-- Made from the rules' own documentation by `UPDATE_DOCS=1 cargo test -p testsniff-report`. -->

`testsniff rules` lists the rules in a terminal, and `testsniff rules RULE` explains one. By default an `error` fails
the run, a `warning` is shown, and an `info` finding is only counted. A rule's severity is the highest that its findings
get: weaker evidence gives a lower one. `--select`, `--ignore` and the configuration take a rule's or a group's name.
";

fn table_of(group: Group) -> String {
    let heading =
        format!("\n**{}** (`{}`)\n\n| rule | severity | finds |\n|---|---|---|\n", group.title(), group.name());
    let row = |rule: RuleId| format!("| [{rule}](#{rule}) | {} | {} |\n", rule.severity, rule.summary);
    heading + &by_importance(group).map(row).collect::<String>()
}

fn manual() -> String {
    let tables = Group::ALL.into_iter().map(table_of);
    let sections = Group::ALL.into_iter().flat_map(by_importance).map(|rule| {
        let column = rule.tsdetect_column.map(|column| format!(" Column in tsDetect's CSV: `{column}`."));
        let facts = format!(
            "{}. Group: `{}`. Severity: `{}`.{}",
            rule.summary,
            rule.group.name(),
            rule.severity,
            column.unwrap_or_default()
        );
        let limit = language_limit(rule).map(|limit| format!(" {limit}.")).unwrap_or_default();
        format!("\n## {rule}\n\n{facts}{limit}\n\n{}\n", rule_markdown(rule))
    });
    tables.chain(sections).fold(INTRODUCTION.to_owned(), |page, part| page + &part)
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
    let list = captured(|out| write_rule_list(&Group::ALL, false, out));
    for (group, part) in Group::ALL.into_iter().zip(list.split("\n\n")) {
        let first_words = part.lines().map(|line| line.split_whitespace().next().unwrap());
        assert!(
            part.starts_with(group.title()) && group.rules().all(|rule| first_words.clone().any(|it| it == rule.id))
        );
        assert_eq!(first_words.count(), 1 + group.rules().count());
    }
    let squeezed = |text: &str| text.split_whitespace().collect::<String>();
    for rule in RuleId::all() {
        let explanation = squeezed(&captured(|out| write_rule(rule, false, out)));
        for part in [rule.why, rule.flags, rule.does_not_flag, rule.bad, rule.good] {
            assert!(explanation.contains(&squeezed(part)), "{rule}: {part}");
        }
    }
}
