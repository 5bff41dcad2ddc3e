//! The rules: facts about a test file and settings in, findings out.

mod checker;
mod defects;
mod details;
mod finding;
mod fix;
mod fixes;
mod flaky;
mod judge;
mod languages;
mod precedence;
mod registry;
mod repeats;
mod rule;
mod settings;
mod smells;
mod suppression;
mod wording;

pub use details::TestDetails;
pub use finding::{Finding, Owner, Related};
pub use fix::{Edit, Fix, Safety};
pub use fixes::{Fixed, apply_fixes};
pub use judge::{Analysis, Judgement, Verdict, judge};
pub use rule::{Group, Rule, RuleId, RuleSet, Severity, nearest_name};
pub use settings::{Settings, Thresholds};
pub use suppression::{FaultySuppression, suppressing_edit};
