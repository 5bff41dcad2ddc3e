//! The questions that rules ask, one topic a file. Each is answered only when asked.

mod assertion;
mod assertion_classic;
mod assertion_fluent;
mod assertion_matcher;
mod catches;
mod check_names;
mod checks;
mod class;
mod constructors;
mod dependencies;
mod disabling;
mod fields;
mod guards;
mod helpers;
mod incomplete;
mod intent;
mod machinery;
mod mapping;
pub mod mending;
mod method;
mod operands;
mod outcomes;
mod own_name;
mod production;
mod resources;
mod running_fixtures;
mod running_tests;
mod samples;
mod soft_assertions;
mod statements;
mod test_file;
mod test_name;
mod threads;
mod to_string;
mod tolerance;
mod tries;
mod wiring;

use std::rc::Rc;

use testsniff_syntax::Node;

pub use assertion::Assertion;
pub use catches::Catch;
pub use class::Class;
pub use dependencies::Dependency;
pub use disabling::Disabling;
pub use guards::Guarded;
pub use incomplete::Incomplete;
pub use method::Method;
pub use resources::ResourceUse;
pub use running_fixtures::FixtureFault;
pub use running_tests::TestFault;
pub use statements::Branch;
pub use test_file::TestFile;
pub use tries::Try;

use crate::Framework;
use crate::resolve::Memo;

/// The answers that several questions share.
#[derive(Default)]
pub(crate) struct FactCache<'a> {
    uncollected_fields: Memo<Node<'a>, bool>,
    class_answers: Memo<(Node<'a>, class::Question), bool>,
    other_frameworks: Memo<(Node<'a>, Framework), Option<Framework>>,
    mending: mending::MendingCache<'a>,
    profiles: Memo<Node<'a>, class::Profile>,
    assertions: Memo<Node<'a>, Rc<[Assertion<'a>]>>,
    makes_check: Memo<Node<'a>, bool>,
    /// By the class of `this`, and by caller.
    helpers: Memo<(Node<'a>, Node<'a>), Rc<[Node<'a>]>>,
    field_uses: Memo<Node<'a>, Rc<[fields::FieldUse<'a>]>>,
    field_writers: Memo<Node<'a>, Rc<fields::WritersByField<'a>>>,
    fixture_wirings: Memo<Node<'a>, Rc<wiring::Wiring<'a>>>,
    set_ups: Memo<Node<'a>, Rc<[Node<'a>]>>,
    resources: resources::ResourceCache<'a>,
    production_calls: Memo<Node<'a>, Rc<[&'a str]>>,
}

impl FactCache<'_> {
    /// Forgets what rests on resolved calls. Only checks can have been asked about before the production file is known.
    pub fn forget_code(&self) {
        self.assertions.clear();
        self.makes_check.clear();
        self.helpers.clear();
    }
}
