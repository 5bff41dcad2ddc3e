//! Assertions, verifications and expected exceptions.

mod assertion;
mod catches;
mod classic;
mod fixed;
mod fluent;
mod guards;
mod kotlin;
mod making;
mod matcher;
mod names;
mod null_safety;
mod operands;
mod outcomes;
mod tries;

pub use assertion::*;
pub use catches::*;
pub use fixed::*;
pub use guards::*;
pub use making::*;
pub use names::*;
pub use null_safety::*;
pub use operands::*;
pub use outcomes::*;
pub use tries::*;
