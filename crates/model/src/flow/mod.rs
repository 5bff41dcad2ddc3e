//! Reads, writes and escapes; what runs after what, and what may throw. It works on any body: a test, a helper, a lambda.

mod completion;
mod coroutines;
mod effects;
mod exceptions;
mod fields;
mod gatherer;
mod helpers;
mod order;
mod signals;
mod statements;
mod values;
mod variables;

pub use completion::*;
pub use coroutines::*;
pub use effects::*;
pub use exceptions::*;
pub use fields::*;
pub use gatherer::Gatherer;
pub use order::*;
pub use signals::*;
pub use statements::*;
pub use values::*;
pub use variables::*;
