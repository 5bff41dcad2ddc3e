//! Java text to a compact syntax tree. This is the only crate that knows the parser.
//!
//! [`parse`] walks the parser's tree once, copies what matters into a flat array and drops the rest. Nodes stand in
//! source order, so a subtree is a slice, and no code here or downstream needs recursion to visit one.

mod declarations;
mod file;
mod grammar;
mod header;
mod kind;
mod lines;
mod lower;
mod node;
mod outline;
mod parser;
mod scopes;
mod span;
mod tokens;
mod validity;

pub use file::JavaFile;
pub use header::{Import, package_of};
pub use kind::{Kind, Modifiers, Role};
pub use lines::{LineIndex, Position};
pub use node::Node;
pub use parser::{Depth, MAX_FILE_BYTES, MAX_NESTING, MAX_PARSE_TIME, ParseError, Problem, parse, parse_and_discard};
pub use span::Span;
pub use tokens::{Token, tokens, words};
