//! Makes many fixes of one file at once.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use testsniff_model::{Skip, Source};
use testsniff_syntax::{Depth, Span};

use super::imports::orphaned_import;
use crate::{Edit, Fix};

/// A file after fixes.
#[derive(Clone, Debug)]
pub struct Fixed {
    pub source: Arc<Source>,
    /// How many of the fixes were made.
    pub count: usize,
}

/// Makes the fixes that do not get in one another's way, safe and small ones first, and drops the imports that they
/// leave unused. To make the rest, judge the result and call this again. Fails if the result does not parse.
pub fn apply_fixes<'a>(source: &Arc<Source>, fixes: impl IntoIterator<Item = &'a Fix>) -> Result<Fixed, Skip> {
    let mut fixes: Vec<_> = fixes.into_iter().collect();
    fixes.sort_by_key(|fix| (fix.safety, fix.edits.iter().map(|edit| edit.span.range().len()).sum::<usize>()));
    let mut plan = Plan::default();
    let count = fixes.into_iter().filter(|fix| plan.admit(&fix.edits)).count();
    let mut fixed = Source::new(&plan.apply(source.text()), source.language());
    let old = source.syntax(Depth::Full).map_err(Skip::clone)?;
    // Neighbours may claim the same blank line, so each takes a turn of its own.
    while let Some(span) = orphaned_import(old, fixed.syntax(Depth::Full).map_err(Skip::clone)?) {
        let text = fixed.text();
        fixed = Source::new(&[&text[..span.start as usize], &text[span.end as usize..]].concat(), source.language());
    }
    Ok(Fixed { source: fixed, count })
}

/// Edits that do not overlap. Fixes can share an edit, such as an import, and several can insert at one place.
#[derive(Default)]
struct Plan<'a>(BTreeMap<Span, BTreeSet<&'a str>>);

impl<'a> Plan<'a> {
    /// Takes all of the edits or none.
    fn admit(&mut self, edits: &'a [Edit]) -> bool {
        let fits = edits.iter().all(|edit| self.has_room_for(edit));
        for edit in edits.iter().filter(|_| fits) {
            self.0.entry(edit.span).or_default().insert(&edit.replacement);
        }
        fits
    }

    fn has_room_for(&self, edit: &Edit) -> bool {
        let is_shared = self.0.get(&edit.span).is_some_and(|planned| planned.contains(&*edit.replacement));
        let nearest = self.0.range(..Span { start: edit.span.end, end: 0 }).next_back();
        is_shared || nearest.is_none_or(|(span, _)| span.end <= edit.span.start)
    }

    fn apply(&self, text: &str) -> String {
        let mut result = String::with_capacity(text.len());
        let mut copied = 0;
        for (span, replacements) in &self.0 {
            result.push_str(&text[copied..span.start as usize]);
            result.extend(replacements.iter().copied());
            copied = span.end as usize;
        }
        result + &text[copied..]
    }
}
