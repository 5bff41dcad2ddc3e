use std::str::FromStr;

use testsniff_rules::{Finding, RuleSet, Severity};

use crate::{FileReport, Format};

/// Which findings a report shows, and how.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    pub min_severity: Severity,
    /// Rules that are shown even below `min_severity`.
    pub always_shown: RuleSet,
    pub granularity: Granularity,
    /// Whether `text` has colour codes.
    pub colour: bool,
    /// Whether the table of tests has their source text.
    pub with_source: bool,
}

impl Options {
    /// The defaults of a format, without colour.
    pub fn for_format(format: Format) -> Self {
        Self {
            min_severity: format.default_min_severity(),
            always_shown: RuleSet::default(),
            granularity: Granularity::default(),
            colour: false,
            with_source: false,
        }
    }

    pub fn shows(&self, finding: &Finding) -> bool {
        finding.severity >= self.min_severity || self.always_shown.contains(finding.rule)
    }

    pub(crate) fn shown<'a>(&'a self, file: &'a FileReport) -> impl Iterator<Item = &'a Finding> + Clone {
        file.analysis.findings.iter().filter(|finding| self.shows(finding))
    }
}

/// What a smell's cell holds in tsDetect's table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Granularity {
    /// `true` or `false`.
    #[default]
    Boolean,
    /// The number of tests that have the smell.
    Numerical,
}

impl Granularity {
    pub const ALL: [Self; 2] = [Self::Boolean, Self::Numerical];

    pub fn name(self) -> &'static str {
        match self {
            Self::Boolean => "boolean",
            Self::Numerical => "numerical",
        }
    }
}

impl FromStr for Granularity {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let known = Self::ALL.into_iter().find(|granularity| granularity.name() == name);
        known.ok_or_else(|| format!("unknown granularity `{name}`: use `boolean` or `numerical`"))
    }
}
