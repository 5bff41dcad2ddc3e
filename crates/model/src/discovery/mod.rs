//! What each framework runs: tests, fixtures, and what switches them off.

mod disabling;
mod fixtures;
mod runners;
mod samples;
mod tests;

pub use disabling::*;
pub use fixtures::*;
pub use runners::*;
pub use samples::*;
pub use tests::*;
