//! Which production file a test file is about, and what its tests call there.

mod kotlin;
mod production;
mod search;
mod test_name;

pub(crate) use production::class as production_class;
pub use production::production_calls;
pub(crate) use search::find;
