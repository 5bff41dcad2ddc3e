//! Small handles on the model: a file of test code, its classes and their methods.

mod class;
mod method;
mod test_file;

pub use class::*;
pub use method::*;
pub use test_file::*;
