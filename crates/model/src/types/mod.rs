//! The types and constant values of expressions, from the project's declarations and a table of the JDK.
//!
//! Every answer can be "unknown": [`Type::Unknown`], or `None`. Asking may parse the outlines of production classes, so
//! a rule asks after its cheaper tests.

mod calls;
mod constants;
mod equality;
mod expressions;
mod hierarchy;
mod kotlin;
mod literals;
mod members;
mod structure;
mod variables;
mod written;

use std::rc::Rc;

use testsniff_syntax::Node;

pub use calls::{callees, checked_exceptions};
pub use constants::{constant_of, evaluate, literal_value};
pub use equality::{has_own_equals, never_equal};
pub use expressions::type_of;
pub use hierarchy::{as_supertype, element_type, is_a, is_checked, is_subtype};
pub use kotlin::is_declared_non_null;
pub use literals::Constant;
pub use members::{Declared, Signature};
pub use structure::{ClassName, Primitive, Type};
pub use variables::{declaration_of, type_of_variable};
pub use written::written_type;

use crate::resolve::Memo;

#[derive(Default)]
pub(crate) struct TypeCache<'a> {
    expressions: Memo<Node<'a>, Type<'a>>,
    written: Memo<(Node<'a>, written::Use), Type<'a>>,
    callees: Memo<Node<'a>, Rc<[Signature<'a>]>>,
    /// By the class in which the simple name stands.
    fields: Memo<(Node<'a>, &'a str), Option<members::Field<'a>>>,
    constants: Memo<Node<'a>, Option<Constant>>,
}
