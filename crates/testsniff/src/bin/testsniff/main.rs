//! The command line: arguments in, an exit status out. Each command has a module in `commands`.

mod commands;
mod console;
mod destination;
mod flags;
mod progress;

use std::process::ExitCode;

use clap::{Parser, Subcommand};
use commands::{check, completions, history, list, map, mine, rules, server};
use testsniff_workspace::Level;

/// Finds test smells in Java and Kotlin projects.
#[derive(Parser)]
#[command(name = "testsniff", version, arg_required_else_help = true, args_conflicts_with_subcommands = true)]
#[command(override_usage = "testsniff <COMMAND>\n       testsniff -f <LIST> [OPTIONS]\n       testsniff <LIST>")]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    list: list::Arguments,
}

#[derive(Subcommand)]
enum Command {
    /// Report the smells in a project's tests
    Check(check::Arguments),
    /// List each test file with its production file
    Map(map::Arguments),
    /// Follow the smells through a git repository's commits
    History(history::Arguments),
    /// Analyse the heads or histories of many git repositories
    Mine(mine::Arguments),
    /// List the rules, or explain one
    Rules(rules::Arguments),
    /// Show smells in an editor, as a language server on standard input and output
    Server(server::Arguments),
    /// Print a shell's completion script
    Completions(completions::Arguments),
}

/// The exit status.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Status {
    Success = 0,
    Findings = 1,
    Failure = 2,
}

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    let status = match arguments.command {
        Some(Command::Check(arguments)) => check::run(arguments),
        Some(Command::Map(arguments)) => map::run(arguments),
        Some(Command::History(arguments)) => history::run(arguments),
        Some(Command::Mine(arguments)) => mine::run(arguments),
        Some(Command::Rules(arguments)) => rules::run(arguments),
        Some(Command::Server(arguments)) => server::run(arguments),
        Some(Command::Completions(arguments)) => completions::run(arguments),
        None => list::run(arguments.list),
    };
    let status = status.unwrap_or_else(|error| {
        console::tell(Level::Error, format_args!("{error:#}"));
        Status::Failure
    });
    ExitCode::from(status as u8)
}
