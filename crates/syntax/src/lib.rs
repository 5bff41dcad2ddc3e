//! Java text to a compact syntax tree. This is the only crate that knows the parser.
//!
//! [`parse`] gives a flat array of nodes. They stand in source order, so a subtree is a slice, and no code downstream
//! needs recursion to visit one.
//!
//! tree-sitter is slow, and code repeats itself once names and values are set aside. So a file is cut into pieces
//! (`cutter`), tree-sitter parses each distinct piece once (`remembered`), and the results are put together (`assemble`).

mod assemble;
mod cutter;
mod declarations;
mod error;
mod file;
mod grammar;
mod header;
mod kind;
mod lines;
mod lower;
mod node;
mod outline;
mod parser;
mod read;
mod remembered;
mod scopes;
mod setting;
mod shape;
mod span;
mod template;
mod tokens;
mod validity;

pub use error::{MAX_FILE_BYTES, MAX_NESTING, MAX_PARSE_TIME, ParseError, Problem};
pub use file::JavaFile;
pub use header::{Import, package_of};
pub use kind::{Kind, Modifiers, Role};
pub use lines::{LineIndex, Position};
pub use node::Node;
pub use read::{Depth, parse, parse_and_discard, parse_whole};
pub use span::Span;
pub use tokens::{Token, tokens, words};
