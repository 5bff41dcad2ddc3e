use clap::Args;
use testsniff_report::{write_rule, write_rule_list};
use testsniff_rules::RuleId;

use crate::Status;
use crate::destination::Destination;
use crate::flags::rule_names;

#[derive(Args)]
pub struct Arguments {
    /// The rule to explain
    #[arg(value_parser = rule_names(), hide_possible_values = true)]
    rule: Option<RuleId>,
}

pub fn run(arguments: Arguments) -> anyhow::Result<Status> {
    let colour = Destination::Stdout.has_colour();
    Destination::Stdout.write(|mut out| match arguments.rule {
        Some(rule) => write_rule(rule, colour, &mut out),
        None => write_rule_list(colour, &mut out),
    })?;
    Ok(Status::Success)
}
