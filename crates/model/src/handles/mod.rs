//! Small handles on the model: the classes of test code and their methods.

mod class;
mod method;

pub use class::*;
pub use method::*;
