//! Reads, writes and escapes; what runs after what, and what may throw.

mod fields;
mod helpers;
mod statements;

pub use fields::*;
pub use statements::*;
