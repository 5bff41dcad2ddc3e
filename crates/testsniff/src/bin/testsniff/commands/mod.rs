//! One module per command, each with its `Arguments` and a `run`.

pub mod check;
pub mod completions;
pub mod list;
pub mod map;
pub mod rules;
pub mod server;
