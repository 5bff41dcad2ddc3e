//! What a fix must know to be sure of a change. Where the source does not show enough, each answer is the careful one.

mod console;
mod declarations;
mod failing;
mod moving;
mod naming;
mod operations;
mod removing;
mod swapping;
mod values;

use std::rc::Rc;

use testsniff_syntax::Node;

pub use moving::{Mover, can_leave_block, completes_normally, is_named_after};
pub use naming::{Availability, FileHabits};
use operations::Effect;

use crate::Framework;
use crate::resolve::Memo;

#[derive(Default)]
pub(crate) struct MendingCache<'a> {
    captures_console: Memo<Node<'a>, bool>,
    frameworks: Memo<Node<'a>, Option<Framework>>,
    habits: Memo<Node<'a>, Rc<FileHabits<'a>>>,
}

/// Whether a change is sure to leave every test's outcome as it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Certainty {
    Proven,
    /// It compiles, and is very likely harmless.
    Likely,
}
