//! Java text to the syntax tree.
//!
//! tree-sitter is slow, and code repeats itself once names and values are set aside. So a file is cut into pieces
//! (`cutter`), tree-sitter parses each distinct piece once (`remembered`), and the results are put together (`assemble`).

mod abridge;
mod assemble;
mod cutter;
mod grammar;
mod literals;
mod lower;
mod parser;
mod read;
mod remembered;
mod setting;
mod shape;
mod template;
mod validity;

pub(crate) use abridge::declarations_in;
pub use read::{parse, parse_and_discard, parse_whole};
