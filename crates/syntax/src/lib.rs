//! Source text to a compact syntax tree. This is the only crate that knows the parsers.
//!
//! [`parse`] gives a flat array of nodes. They stand in source order, so a subtree is a slice, and no code downstream
//! needs recursion to visit one.

mod declarations;
mod error;
mod file;
mod header;
mod java;
mod kind;
mod kotlin;
mod language;
mod lines;
mod node;
mod outline;
mod parser;
mod scan;
mod scopes;
mod span;
mod tokens;

pub use error::{MAX_FILE_BYTES, MAX_NESTING, MAX_PARSE_TIME, ParseError, Problem};
pub use file::{Depth, ParsedFile};
pub use header::{Import, package_of};
pub use java::{parse, parse_and_discard, parse_whole};
pub use kind::{Kind, Modifiers, Role};
pub use kotlin::{LooseAnnotation, kotlin_jvm_name_of, kotlin_package_of, kotlin_top_level_names, parse_kotlin};
pub use language::Language;
pub use lines::{LineIndex, Position};
pub use node::Node;
pub use outline::abridge;
pub use span::Span;
pub use tokens::{Token, tokens, words};
