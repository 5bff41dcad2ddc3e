//! What the rules' fixes share. A rule gives no fix unless it is sure that the result compiles.

pub(crate) mod annotations;
mod apply;
pub(crate) mod assertions;
pub(crate) mod editor;
mod imports;
pub(crate) mod kotlin;
pub(crate) mod layout;
mod modifiers;
pub(crate) mod moving;
pub(crate) mod names;
pub(crate) mod signatures;
pub(crate) mod style;

pub use apply::{Fixed, apply_fixes};
