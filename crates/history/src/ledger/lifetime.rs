//! The life of one smell of one test.

use std::sync::Arc;

use testsniff_rules::{Owner, RuleId};

use crate::git::Commit;

/// An analysed commit.
#[derive(Clone, Debug)]
pub(crate) struct Moment {
    pub commit: Arc<Commit>,
    /// How many were analysed before it.
    pub position: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Beginning {
    /// The test came with the smell.
    Created,
    /// The test was there before, without it.
    Changed,
    /// It was there when the file was first seen, but the file is older.
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Fixed,
    Deleted,
    /// From then on the file was skipped, or the rule could not be applied to it.
    Unknown,
}

/// A smell's beginning or end.
pub(crate) struct Turn<How> {
    pub moment: Moment,
    pub how: How,
    /// The commit that did it: the moment's own, or one on the branch that it merged. `None` where that is unknown.
    pub origin: Option<Arc<Commit>>,
}

impl<How> Turn<How> {
    pub(super) fn at(moment: &Moment, how: How) -> Self {
        Self { moment: moment.clone(), how, origin: None }
    }
}

/// One smell of one test, under its last name.
pub(crate) struct Lifetime {
    pub rule: RuleId,
    pub owner: Arc<Owner>,
    pub path: Arc<str>,
    pub first_path: Arc<str>,
    pub start: Turn<Beginning>,
    pub end: Option<Turn<Ending>>,
}

pub(super) type Smell = (Arc<Owner>, RuleId);

/// A smell that has not ended.
pub(super) struct Life {
    pub first_path: Arc<str>,
    pub start: Turn<Beginning>,
    /// Since when nothing can be said about it.
    pub hidden_since: Option<Moment>,
}

impl Life {
    pub fn hidden(self, now: &Moment) -> Self {
        Self { hidden_since: self.hidden_since.or_else(|| Some(now.clone())), ..self }
    }

    pub fn into_lifetime(self, (owner, rule): Smell, path: &Arc<str>, end: Option<Turn<Ending>>) -> Lifetime {
        Lifetime { rule, owner, path: path.clone(), first_path: self.first_path, start: self.start, end }
    }
}
