//! Kotlin's libraries. Their functions stand in no class, so the tables list them under [`TOP_LEVEL`].

pub(super) mod assertions;
pub mod coroutines;
pub mod kotest;
pub mod mocking;
pub mod stdlib;

/// Stands for the class of a function that is declared at the top of a file.
pub const TOP_LEVEL: &str = "Kt";
/// The same, where the function is called on a receiver.
pub const EXTENSION: &str = "KtExtension";
pub(super) const FUNCTIONS: &[&str] = &[TOP_LEVEL];
const EXTENSIONS: &[&str] = &[TOP_LEVEL, EXTENSION];

pub use assertions::{COMPOSE_FINDERS, COMPOSE_PREDICATES, KOTLIN_TEST, PASSES_ON_RESULT, gives_value, is_compose};

/// The extension properties by which projects start an assertion on a value.
pub const CHECK_PROPERTIES: super::Names = super::Names(&["assert", "assertThat", "should", "expect"]);
/// The functions of test frameworks that keep what their lambda gives, for the tests to use.
pub const KEEPS_RESULT: super::Names = super::Names(&["fixture", "deriveFixture", "given", "memoized", "lazy"]);
