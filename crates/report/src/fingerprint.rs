//! Users store fingerprints, so what is hashed here, and how, must never change. `docs/formats.md` specifies it.

use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;

use rustc_hash::FxHashMap;
use serde::{Serialize, Serializer};
use testsniff_rules::{Analysis, Finding, Owner, RuleId, RuleSet};
use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

use crate::{FileReport, Options, ShownPath};

/// The identity of a finding within its file. Lines, layout, comments and the message play no part in it.
///
/// It is written as 16 hexadecimal digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Fingerprint(u64);

/// One fingerprint for each of `analysis.findings`, in their order. Repeats of a finding get different ones.
pub fn fingerprints(analysis: &Analysis) -> Vec<Fingerprint> {
    let mut fingerprinter = Fingerprinter::default();
    analysis.findings.iter().map(|finding| fingerprinter.of(analysis, finding)).collect()
}

/// A name, or a string that holds one, before and after a rename.
pub struct RenamedToken {
    pub former: String,
    pub current: String,
}

/// Cuts a token where a name in it may start or end: `"CartTest$Item"` has two names.
pub fn names_and_gaps(token: &str) -> impl Iterator<Item = &str> {
    let is_in_name = |byte: &u8| byte.is_ascii_alphanumeric() || *byte == b'_' || !byte.is_ascii();
    let runs = token.as_bytes().chunk_by(move |one, next| is_in_name(one) == is_in_name(next));
    runs.filter_map(|run| str::from_utf8(run).ok())
}

/// The fingerprints that one owner's findings had when it was `former`: with the flagged code as it is, and with the
/// former names put back into it. Those are the owner's own, and any that are known to be `renamed`.
pub fn former_fingerprints<'a>(
    analysis: &'a Analysis,
    findings: impl Iterator<Item = &'a Finding>,
    former: &'a Owner,
    renamed: &'a [RenamedToken],
) -> impl Iterator<Item = [Fingerprint; 2]> {
    let (mut as_written, mut restored) = (Fingerprinter::default(), Fingerprinter::default());
    findings.map(move |finding| {
        let (Finding { rule, owner, .. }, code) = (finding, code_of(analysis, finding));
        let first = as_written.next(*rule, former, words_of(analysis, code));
        if **owner == *former && renamed.is_empty() {
            return [first; 2];
        }
        if !owner.method.is_empty() && code.trim_matches(['`', '"']) == owner.method {
            return [
                first,
                restored.next(*rule, former, words_of(analysis, &code.replace(&owner.method, &former.method))),
            ];
        }
        let classes = owner.class.rsplit('.').zip(former.class.rsplit('.'));
        let names = classes.chain([(&*owner.method, &*former.method)]);
        let former_name = |name| names.clone().find(|&(new, _)| new == name).map_or(name, |(_, old)| old);
        let put_back = |token: &'a str| match renamed.iter().find(|it| it.current == token) {
            Some(known) => Cow::from(&known.former),
            None if former_name(token) != token => former_name(token).into(),
            None => names_and_gaps(token).map(former_name).collect(),
        };
        [first, restored.next(*rule, former, words_of(analysis, code).map(put_back))]
    })
}

/// A file's shown findings with their fingerprints. Those that are not shown still count as earlier repeats.
pub(crate) fn shown_in_file<'a>(file: &'a FileReport, options: &Options) -> Vec<(&'a Finding, Fingerprint)> {
    let rules: RuleSet = file.analysis.findings.iter().filter(|it| options.shows(it)).map(|it| it.rule).collect();
    let new = file.analysis.findings.iter().map(|finding| (finding, options.shows(finding)));
    let mut all: Vec<_> = new.chain(file.known.iter().map(|finding| (finding, false))).collect();
    all.retain(|(finding, _)| rules.contains(finding.rule));
    all.sort_by_key(|(finding, _)| finding.span.start);
    let mut fingerprinter = Fingerprinter::default();
    let printed = all.into_iter().map(|(it, is_shown)| (it, fingerprinter.of(&file.analysis, it), is_shown));
    printed.filter_map(|(finding, fingerprint, is_shown)| is_shown.then_some((finding, fingerprint))).collect()
}

/// A file's shown findings, each with a fingerprint that also differs from those of other files.
pub(crate) fn shown_with_fingerprints<'a>(
    file: &'a FileReport,
    options: &'a Options,
) -> impl Iterator<Item = (&'a Finding, Fingerprint)> + Clone {
    shown_in_file(file, options).into_iter().map(|(finding, fingerprint)| (finding, fingerprint.in_file(&file.path)))
}

fn code_of<'a>(analysis: &'a Analysis, finding: &Finding) -> &'a str {
    &analysis.source.text()[finding.span.range()]
}

fn words_of<'a>(analysis: &Analysis, code: &'a str) -> impl Iterator<Item = &'a str> + use<'a> {
    analysis.source.language().tokens(code).map(|token| token.text)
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
#[derive(Default)]
struct Fingerprinter {
    content: Vec<u8>,
    occurrences: FxHashMap<u64, u64>,
}

impl Fingerprinter {
    fn of(&mut self, analysis: &Analysis, finding: &Finding) -> Fingerprint {
        self.next(finding.rule, &finding.owner, words_of(analysis, code_of(analysis, finding)))
    }

    fn next(&mut self, rule: RuleId, owner: &Owner, code: impl Iterator<Item = impl AsRef<str>>) -> Fingerprint {
        self.content.clear();
        let mut add = |part: &str| {
            // A text block's indentation and line ends are layout too.
            if part.starts_with(r#"""""#) {
                self.content.extend(part.bytes().filter(|byte| !byte.is_ascii_whitespace()));
            } else {
                self.content.extend_from_slice(part.as_bytes());
            }
            self.content.push(0);
        };
        [rule.rule().id, &owner.class, &owner.method, &owner.parameters].into_iter().for_each(&mut add);
        code.for_each(|token| add(token.as_ref()));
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
