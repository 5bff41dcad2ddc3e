//! What the rules may know about a project's tests. No parser types and no I/O.
//!
//! A [`Project`] indexes the files. A [`Resolver`] looks at it from one file, and [`TestFile`] answers questions about
//! that file's [`Class`]es and [`Method`]s, following helpers, base classes and annotations into other files.

mod facts;
mod library;
mod project;
mod resolve;
mod subject;

pub use facts::mending;
pub use facts::{
    Assertion, Branch, Catch, Class, Dependency, Disabling, FixtureFault, Guarded, Incomplete, Method, ResourceUse,
    TestFault, TestFile, Try,
};
pub use library::io::Medium;
pub use library::spelling;
pub use library::{AssertionLibrary, Claim, Framework, Phase};
pub use project::{Content, FileId, Footprint, Project, Skip, Source, Vocabulary};
pub use resolve::Resolver;
pub use subject::{Origin, Subject};
pub use testsniff_syntax::Language;
