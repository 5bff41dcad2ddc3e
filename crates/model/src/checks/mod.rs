//! Assertions, verifications and expected exceptions.

mod assertion;
mod catches;
mod classic;
mod fluent;
mod guards;
mod making;
mod matcher;
mod names;
mod operands;
mod outcomes;
mod tries;

pub use assertion::*;
pub use catches::*;
pub use guards::*;
pub use making::*;
pub use names::*;
pub use outcomes::*;
pub use tries::*;
