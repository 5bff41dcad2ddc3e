//! The Kaplan-Meier estimate of how long smells last, which also learns from those that have not ended yet.

use std::collections::BTreeMap;

use testsniff_report::Survival;

use crate::output::Fates;

/// More than a small chart shows.
const MOST_STEPS: f64 = 200.0;

/// Ascending ages in days, each with the share of smells that outlive it.
pub(super) struct Curve {
    steps: Vec<(u32, f64)>,
    total: Fates,
}

impl Curve {
    pub fn of(fates: &BTreeMap<u32, Fates>) -> Self {
        let mut total = Fates::default();
        fates.values().for_each(|&fates| total.add(fates));
        let (mut at_risk, mut share) = (total.all(), 1.0);
        let step = |(&days, &fates): (&u32, &Fates)| {
            let Fates(fixed, deleted, _) = fates;
            share *= (at_risk - fixed - deleted) as f64 / at_risk as f64;
            at_risk -= fates.all();
            (days, share)
        };
        Self { steps: fates.iter().map(step).collect(), total }
    }

    /// `None` if smells remain but none was watched for that long.
    pub fn share_after(&self, days: u32) -> Option<f64> {
        let &(oldest, last_share) = self.steps.last()?;
        let share = self.steps.iter().rfind(|&&(age, _)| age <= days).map_or(1.0, |&(_, share)| share);
        (days <= oldest || last_share == 0.0).then_some(share)
    }

    pub fn survival(&self) -> Survival {
        let oldest = self.steps.last().map(|&(age, _)| age);
        let mut drawn = 1.0;
        let is_visible = |&&(age, share): &&(u32, f64)| {
            let is_visible = drawn - share >= 1.0 / MOST_STEPS || Some(age) == oldest;
            drawn = if is_visible { share } else { drawn };
            is_visible
        };
        // Rounding in the product must not hide a share of exactly one half.
        let median = self.steps.iter().find(|&&(_, share)| share < 0.5 + 1e-9);
        Survival {
            arose: self.total.all(),
            fixed: self.total.0,
            deleted: self.total.1,
            curve: self.steps.iter().filter(is_visible).map(|&(age, share)| (age.into(), share)).collect(),
            median_days: median.map(|&(age, _)| age.into()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn smells_that_still_last_count_only_up_to_their_age() {
        let curve =
            Curve::of(&[(1, Fates(1, 0, 0)), (2, Fates(0, 0, 2)), (5, Fates(0, 1, 0)), (9, Fates(0, 0, 1))].into());
        assert_eq!(
            [0, 1, 4, 5, 9, 10].map(|days| curve.share_after(days)),
            [Some(1.0), Some(0.8), Some(0.8), Some(0.4), Some(0.4), None]
        );
        let Survival { arose, median_days, curve, .. } = curve.survival();
        assert_eq!((arose, median_days, curve), (5, Some(5.0), vec![(1.0, 0.8), (5.0, 0.4), (9.0, 0.4)]));
    }
}
