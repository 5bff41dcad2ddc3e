//! Users store fingerprints, so what is hashed here, and how, must never change. `docs/formats.md` specifies it.

use std::fmt;
use std::str::FromStr;

use rustc_hash::FxHashMap;
use serde::{Serialize, Serializer};
use testsniff_rules::{Analysis, Finding};
use testsniff_syntax::tokens;
use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

use crate::{FileReport, Options, ShownPath};

/// The identity of a finding within its file. Lines, layout, comments and the message play no part in it.
///
/// It is written as 16 hexadecimal digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Fingerprint(u64);

/// One fingerprint for each of `analysis.findings`, in their order. Repeats of a finding get different ones.
pub fn fingerprints(analysis: &Analysis) -> Vec<Fingerprint> {
    let mut fingerprinter = Fingerprinter::new(analysis);
    analysis.findings.iter().map(|finding| fingerprinter.next(finding)).collect()
}

/// A file's shown findings, each with a fingerprint that also differs from those of other files.
pub(crate) fn shown_with_fingerprints<'a>(
    file: &'a FileReport,
    options: &'a Options,
) -> impl Iterator<Item = (&'a Finding, Fingerprint)> + Clone {
    let mut fingerprinter = Fingerprinter::new(&file.analysis);
    options.shown(file).map(move |finding| (finding, fingerprinter.next(finding).in_file(&file.path)))
}

impl Fingerprint {
    pub(crate) fn of_skipped(path: &ShownPath) -> Self {
        Self(0).in_file(path)
    }

    fn in_file(self, path: &ShownPath) -> Self {
        Self(xxh3_64_with_seed(path.in_project.as_bytes(), self.0))
    }
}

/// Fingerprints a file's findings in their order. Leaving out all findings of a rule changes no other fingerprint.
#[derive(Clone)]
struct Fingerprinter<'a> {
    text: &'a str,
    content: Vec<u8>,
    occurrences: FxHashMap<u64, u64>,
}

impl<'a> Fingerprinter<'a> {
    fn new(analysis: &'a Analysis) -> Self {
        Self { text: analysis.source.text(), content: Vec::new(), occurrences: FxHashMap::default() }
    }

    fn next(&mut self, finding: &Finding) -> Fingerprint {
        let owner = &finding.owner;
        let code = tokens(&self.text[finding.span.range()]).map(|token| token.text);
        self.content.clear();
        for part in [finding.rule.id, &owner.class, &owner.method, &owner.parameters].into_iter().chain(code) {
            // A text block's indentation and line ends are layout too.
            if part.starts_with(r#"""""#) {
                self.content.extend(part.bytes().filter(|byte| !byte.is_ascii_whitespace()));
            } else {
                self.content.extend_from_slice(part.as_bytes());
            }
            self.content.push(0);
        }
        let first = xxh3_64(&self.content);
        let earlier = *self.occurrences.entry(first).and_modify(|count| *count += 1).or_default();
        Fingerprint(if earlier == 0 { first } else { xxh3_64_with_seed(&self.content, earlier) })
    }
}

impl fmt::Display for Fingerprint {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{:016x}", self.0)
    }
}

impl Serialize for Fingerprint {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl FromStr for Fingerprint {
    type Err = String;

    fn from_str(digits: &str) -> Result<Self, String> {
        let value = u64::from_str_radix(digits, 16).ok().filter(|_| digits.len() == 16);
        value.map(Self).ok_or_else(|| format!("`{digits}` is not a fingerprint, which has 16 hexadecimal digits"))
    }
}
