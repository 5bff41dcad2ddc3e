//! What each framework runs: tests, fixtures, and what switches them off.
//!
//! `.ci/steps/discovery.sh` holds these answers equal to what JUnit and TestNG do.

mod containers;
mod disabling;
mod fixtures;
mod kotlin;
mod overrides;
mod runners;
mod samples;
mod tests;
mod unannotated;

pub use containers::*;
pub use disabling::*;
pub use fixtures::*;
pub use kotlin::*;
pub use overrides::*;
pub use runners::*;
pub use samples::*;
pub use tests::*;
pub use unannotated::*;
