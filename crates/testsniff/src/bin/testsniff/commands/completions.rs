use clap::{Args, CommandFactory};
use clap_complete::Shell;

use crate::Status;
use crate::destination::Destination;

#[derive(Args)]
pub struct Arguments {
    shell: Shell,
}

pub fn run(arguments: Arguments) -> anyhow::Result<Status> {
    // The generator panics when a write fails, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(arguments.shell, &mut crate::Arguments::command(), "testsniff", &mut script);
    Destination::Stdout.write(|out| out.write_all(&script))?;
    Ok(Status::Success)
}
