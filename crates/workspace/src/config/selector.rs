use std::str::FromStr;

use testsniff_rules::{Group, RuleId, nearest_name};

use super::values::Choice;

/// A rule, or a group of rules. Groups sort first, so that a setting for a rule wins over one for its group.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Selector {
    Group(Group),
    Rule(RuleId),
}

impl Selector {
    pub fn names() -> impl Iterator<Item = &'static str> {
        Self::all().map(Self::name)
    }

    pub fn rules(self) -> impl Iterator<Item = RuleId> {
        let (one, group) = match self {
            Self::Rule(rule) => (Some(rule), None),
            Self::Group(group) => (None, Some(RuleId::all().filter(move |rule| rule.group == group))),
        };
        one.into_iter().chain(group.into_iter().flatten())
    }
}

impl Choice for Selector {
    const TITLE: &str = "Rule";

    fn all() -> impl Iterator<Item = Self> {
        Group::ALL.into_iter().map(Self::Group).chain(RuleId::all().map(Self::Rule))
    }

    fn name(self) -> &'static str {
        match self {
            Self::Group(group) => group.name(),
            Self::Rule(rule) => rule.rule().id,
        }
    }
}

impl FromStr for Selector {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        Self::all().find(|selector| selector.name() == name).ok_or_else(|| {
            format!("unknown rule `{name}`; did you mean `{}`?", nearest_name(name, Self::names()).unwrap_or_default())
        })
    }
}
