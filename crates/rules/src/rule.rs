use std::fmt;
use std::ops::Deref;
use std::str::FromStr;

use crate::checker::Checker;
use crate::registry::RULES;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Severity {
    Info,
    Warning,
    Error,
}

impl Severity {
    pub const ALL: [Self; 3] = [Self::Info, Self::Warning, Self::Error];

    pub fn name(self) -> &'static str {
        match self {
            Self::Info => "info",
            Self::Warning => "warning",
            Self::Error => "error",
        }
    }
}

impl fmt::Display for Severity {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(self.name())
    }
}

impl FromStr for Severity {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let known = Self::ALL.into_iter().find(|severity| severity.name() == name);
        known.ok_or_else(|| format!("unknown severity `{name}`: use `info`, `warning` or `error`"))
    }
}

/// What a rule's findings mean to a reader.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Group {
    /// The test never runs, or cannot fail as meant.
    Broken,
    /// Its outcome depends on timing, order or the machine.
    Flaky,
    /// It works, but is hard to read or to keep.
    Smell,
}

impl Group {
    pub const ALL: [Self; 3] = [Self::Broken, Self::Flaky, Self::Smell];

    /// The word that selects it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Broken => "broken",
            Self::Flaky => "flaky",
            Self::Smell => "smells",
        }
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Broken => "Broken tests",
            Self::Flaky => "Flaky tests",
            Self::Smell => "Smells",
        }
    }

    pub fn rules(self) -> impl Iterator<Item = RuleId> + Clone {
        RuleId::all().filter(move |rule| rule.group == self)
    }
}

/// A rule with its documentation. The texts are Markdown paragraphs whose only markup is `code`.
pub struct Rule {
    pub id: &'static str,
    pub group: Group,
    /// The highest severity of its findings. Weaker evidence gives a lower one.
    pub severity: Severity,
    /// The header of its column in tsDetect's CSV, for the 21 smells that tsDetect has.
    pub tsdetect_column: Option<&'static str>,
    /// One line without a full stop.
    pub summary: &'static str,
    pub flags: &'static str,
    pub does_not_flag: &'static str,
    pub why: &'static str,
    /// What `--fix` does about it, if anything.
    pub fix: Option<&'static str>,
    /// Java that the rule flags.
    pub bad: &'static str,
    /// The same Java, fixed.
    pub good: &'static str,
    pub(crate) check: fn(&mut Checker),
}

/// A handle on one of the rules. They are ordered as in the CSV: tsDetect's columns first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct RuleId(u16);

impl RuleId {
    pub fn all() -> impl ExactSizeIterator<Item = Self> + Clone {
        (0..RULES.len() as u16).map(Self)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn rule(self) -> &'static Rule {
        RULES[self.index()]
    }
}

impl Deref for RuleId {
    type Target = Rule;

    fn deref(&self) -> &Rule {
        self.rule()
    }
}

impl fmt::Display for RuleId {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(self.id)
    }
}

impl fmt::Debug for RuleId {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}

impl FromStr for RuleId {
    type Err = String;

    fn from_str(id: &str) -> Result<Self, String> {
        Self::all().find(|rule| rule.id == id).ok_or_else(|| {
            let nearest = nearest_name(id, Self::all().map(|rule| rule.rule().id)).unwrap_or_default();
            format!("unknown rule `{id}`; did you mean `{nearest}`?")
        })
    }
}

/// The valid name that a misspelt one most likely stands for.
pub fn nearest_name<'a>(misspelt: &str, valid: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let misspelt = misspelt.to_lowercase();
    let likeness = |name: &str| strsim::jaro_winkler(&misspelt, name) + strsim::sorensen_dice(&misspelt, name);
    valid.into_iter().max_by(|one, other| likeness(one).total_cmp(&likeness(other)))
}

/// A set of rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct RuleSet([u64; RULES.len().div_ceil(64)]);

impl RuleSet {
    pub fn all() -> Self {
        RuleId::all().collect()
    }

    pub fn contains(self, rule: RuleId) -> bool {
        self.0[rule.index() / 64] & 1 << (rule.index() % 64) != 0
    }

    pub fn insert(&mut self, rule: RuleId) {
        self.0[rule.index() / 64] |= 1 << (rule.index() % 64);
    }

    pub fn without(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & !other.0[word]))
    }

    pub fn iter(self) -> impl Iterator<Item = RuleId> {
        RuleId::all().filter(move |&rule| self.contains(rule))
    }
}

impl FromIterator<RuleId> for RuleSet {
    fn from_iter<I: IntoIterator<Item = RuleId>>(rules: I) -> Self {
        let mut set = Self::default();
        rules.into_iter().for_each(|rule| set.insert(rule));
        set
    }
}
