use clap::{Args, ValueEnum};
use testsniff_report::{write_rule, write_rule_list, write_rules_json};
use testsniff_rules::RuleId;

use crate::Status;
use crate::destination::Destination;
use crate::flags::rule_names;

#[derive(Args)]
pub struct Arguments {
    /// The rule to explain
    #[arg(value_parser = rule_names(), hide_possible_values = true)]
    rule: Option<RuleId>,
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
        (Format::Json, only) => {
            write_rules_json(RuleId::all().filter(|&it| only.is_none_or(|only| it == only)), &mut out)
        }
        (Format::Text, Some(rule)) => write_rule(rule, colour, &mut out),
        (Format::Text, None) => write_rule_list(colour, &mut out),
    })?;
    Ok(Status::Success)
}
