//! What the rules may know about a project's tests. No parser types and no I/O.
//!
//! A [`Project`] indexes the files. A [`Model`] looks at it from one file. [`TestFile`], [`Class`] and [`Method`] are
//! small handles on the model, and each module below answers the questions of one topic.

pub mod build;
pub mod checks;
pub mod discovery;
pub mod flow;
pub mod handles;
pub mod intent;
pub mod kotlin_faults;
pub mod library;
pub mod mapping;
pub mod mocks;
mod model;
mod project;
pub mod resolve;
pub mod resources;
mod subject;
mod test_file;
pub mod types;

pub use checks::{Assertion, Catch, Guarded, Try};
pub use discovery::{Disabling, FixtureFault, TestFault};
pub use handles::{Class, Method};
pub use library::io::Medium;
pub use library::{AssertionLibrary, Claim, Framework, Phase, spelling};
pub use model::Model;
pub use project::{Content, FileId, Footprint, Project, Skip, Source, View, Vocabulary, is_resource};
pub use resolve::Resolver;
pub use subject::{Origin, Subject};
pub use test_file::TestFile;
pub use testsniff_syntax::Language;
