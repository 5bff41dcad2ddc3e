use clap::{Args, ValueEnum};
use testsniff_report::{write_rule, write_rule_list, write_rules_json};
use testsniff_rules::{Group, RuleId};
use testsniff_workspace::Selector;

use crate::Status;
use crate::destination::Destination;
use crate::flags::selectors;

#[derive(Args)]
pub struct Arguments {
    /// The rule to explain, or the group to list: broken, flaky, smells
    #[arg(value_parser = selectors(), hide_possible_values = true)]
    rule: Option<Selector>,
    /// The format
    #[arg(long, default_value = "text")]
    format: Format,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    Text,
    Json,
}

pub fn run(arguments: Arguments) -> anyhow::Result<Status> {
    let colour = Destination::Stdout.has_colour();
    Destination::Stdout.write(|mut out| match (arguments.format, arguments.rule) {
        (Format::Json, Some(only)) => write_rules_json(only.rules(), &mut out),
        (Format::Json, None) => write_rules_json(RuleId::all(), &mut out),
        (Format::Text, Some(Selector::Rule(rule))) => write_rule(rule, colour, &mut out),
        (Format::Text, Some(Selector::Group(group))) => write_rule_list(&[group], colour, &mut out),
        (Format::Text, None) => write_rule_list(&Group::ALL, colour, &mut out),
    })?;
    Ok(Status::Success)
}
