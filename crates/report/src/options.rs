use std::str::FromStr;

use testsniff_rules::{Finding, Fix, RuleSet, Safety, Severity};

use crate::{FileReport, Format, Report};

/// Which findings a report shows, and how.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    pub min_severity: Severity,
    /// Rules that are shown even below `min_severity`.
    pub always_shown: RuleSet,
    pub granularity: Granularity,
    /// Whether `text` has colour codes.
    pub colour: bool,
    /// How many findings below `error` the `text` format lists at most.
    pub most_listed: Option<usize>,
    /// Whether `text` has the findings alone, without counts and summary.
    pub quiet: bool,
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
            most_listed: None,
            quiet: false,
            with_source: false,
        }
    }

    pub fn shows(&self, finding: &Finding) -> bool {
        finding.severity >= self.min_severity || self.always_shown.contains(finding.rule)
    }

    /// An unsafe fix needs a review, so only a finding that is shown gets one.
    pub fn fix_of<'a>(&self, finding: &'a Finding) -> Option<&'a Fix> {
        finding.fix.as_ref().filter(|fix| fix.safety == Safety::Safe || self.shows(finding))
    }

    /// How many of the findings are too slight to be shown.
    pub(crate) fn hidden(&self, report: &Report) -> usize {
        report.files.iter().flat_map(|file| &file.analysis.findings).filter(|finding| !self.shows(finding)).count()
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
