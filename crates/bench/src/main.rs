//! The benchmarks. Each runs the real binary and prints a Markdown table; none passes or fails.

mod commands;
mod compare;
mod diff;
mod editor;
mod floor;
mod generated;
mod history;
mod measure;
mod scaling;

use clap::{Parser, Subcommand};
use measure::Bench;

#[derive(Parser)]
struct Arguments {
    #[command(subcommand)]
    benchmark: Benchmark,
    #[command(flatten)]
    bench: Bench,
}

#[derive(Subcommand)]
enum Benchmark {
    /// A whole run beside other tools, the parser alone, and one thread
    Compare(compare::Arguments),
    /// Every command and format on one project
    Commands(commands::Arguments),
    /// Two builds on a folder of clones: their cost, and how their findings differ by rule
    Diff(diff::Arguments),
    /// Inputs of two sizes, one ten times the other
    Scaling(scaling::Arguments),
    /// From an edit to its diagnostics in the language server, against a whole run
    Editor(editor::Arguments),
    /// A whole history beside parsing each of its blobs once
    History(history::Arguments),
    /// Only parse the files in a list: the process that `compare` times as the floor
    #[command(hide = true)]
    Floor(floor::Arguments),
}

fn main() -> anyhow::Result<()> {
    let Arguments { benchmark, bench } = Arguments::parse();
    match benchmark {
        Benchmark::Compare(arguments) => compare::run(&bench, &arguments),
        Benchmark::Commands(arguments) => commands::run(&bench, &arguments),
        Benchmark::Diff(arguments) => diff::run(&bench, &arguments),
        Benchmark::Scaling(arguments) => scaling::run(&bench, &arguments),
        Benchmark::Editor(arguments) => editor::run(&bench, &arguments),
        Benchmark::History(arguments) => history::run(&bench, &arguments),
        Benchmark::Floor(arguments) => floor::run(&arguments),
    }
}
