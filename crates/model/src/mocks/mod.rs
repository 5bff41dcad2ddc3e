//! Mocks: how they are made, stubbed and verified, and whether the code under test gets hold of them.

mod creation;
mod hand_over;
mod scripts;

use std::rc::Rc;

use testsniff_syntax::Node;

pub use creation::*;
pub use hand_over::*;
pub use scripts::*;

pub use crate::library::{MockKind, Purpose};
use crate::resolve::Memo;

#[derive(Default)]
pub(crate) struct MockCache<'a> {
    /// By variable.
    mocks: Memo<Node<'a>, Option<Mock<'a>>>,
    /// By test and variable.
    access: Memo<(Node<'a>, Node<'a>), Access>,
    /// By field.
    shared_access: Memo<Node<'a>, Access>,
    /// By member.
    pub scripts: Memo<Node<'a>, Rc<Scripts<'a>>>,
}
