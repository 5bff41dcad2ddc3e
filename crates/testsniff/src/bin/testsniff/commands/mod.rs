//! One module per command, each with its `Arguments` and a `run`.

pub mod check;
pub mod completions;
pub mod history;
pub mod list;
pub mod map;
pub mod mine;
pub mod rules;
pub mod server;
