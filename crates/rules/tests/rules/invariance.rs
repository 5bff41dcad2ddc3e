//! Seeded property tests over all the marked cases: what must not change a verdict, and what must not panic.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use testsniff_model::{Project, Source, Vocabulary};
use testsniff_rules::{RuleSet, Settings, Verdict, judge};
use testsniff_syntax::{Depth, Kind, Language, Node, parse, parse_whole, tokens};

use crate::marked_cases::cases;
use crate::sample::Sample;

/// Runs a property a few times on each case, with a stream of random choices.
fn for_each_case(property: impl Fn(&Sample, &mut dyn FnMut(usize) -> usize)) {
    for (case, seed) in cases().iter().zip(0..) {
        let config = Config {
            cases: 3,
            max_shrink_iters: 0,
            rng_seed: RngSeed::Fixed(seed),
            failure_persistence: None,
            ..Config::default()
        };
        let outcome = TestRunner::new(config).run(&prop::collection::vec(any::<u16>(), 257), |numbers| {
            let mut numbers = numbers.iter().cycle();
            property(&case.sample, &mut |bound| usize::from(*numbers.next().unwrap()) % bound);
            Ok(())
        });
        assert!(outcome.is_ok(), "{}: see the panic above", case.path.display());
    }
}

fn rewritten(sample: &Sample, mut rewrite: impl FnMut(&str, Language) -> String) -> Sample {
    let mut copy = sample.clone();
    let sources = copy.files.iter_mut().filter(|file| !Project::is_settings_file(&file.path));
    sources.for_each(|file| file.text = rewrite(&file.text, file.language()));
    copy
}

fn verdicts_without(sample: &Sample, rules: &[&str]) -> Vec<String> {
    let left_out: RuleSet = rules.iter().map(|rule| rule.parse().unwrap()).collect();
    let findings = sample.findings(&Settings { enabled: RuleSet::all().without(left_out), ..Settings::default() });
    let mut verdicts: Vec<_> =
        findings.iter().map(|(_, finding)| format!("{} {:?}", finding.rule, finding.owner)).collect();
    verdicts.sort();
    verdicts
}

/// Replaces the white space beside brackets, dots, commas and semicolons, where any amount is allowed. In Kotlin,
/// a line break can end a statement, so none comes or goes.
fn respace(text: &str, language: Language, mut space: impl FnMut() -> &'static str) -> String {
    let mut result = String::new();
    let (mut end, mut previous) = (0, "");
    for token in language.tokens(text) {
        let gap = &text[end..token.offset];
        let rest = &text[token.offset..];
        let starts_name = token.text == "."
            && rest[1..].starts_with(char::is_alphabetic)
            && !previous.starts_with(|c: char| c.is_ascii_digit() || c == '.' || c == '?');
        let is_free =
            starts_name || [previous, token.text].iter().any(|side| ["(", ")", "{", "}", ",", ";"].contains(side));
        let keeps_lines = |new: &&str| language == Language::Java || ![gap, new].concat().contains(['\n', '\r']);
        let new = (is_free && gap.trim().is_empty()).then(&mut space).filter(keeps_lines);
        result.extend([new.unwrap_or(gap), token.text]);
        (end, previous) = (token.offset + token.text.len(), token.text);
    }
    result + &text[end..]
}

#[test]
fn reformatting_changes_no_verdict() {
    for_each_case(|sample, choose| {
        let spaces = ["", " ", "\t", "\n", "\r\n  ", "\r"];
        let reformatted = rewritten(sample, |text, language| respace(text, language, || spaces[choose(spaces.len())]));
        assert_eq!(verdicts_without(&reformatted, &["verbose-test"]), verdicts_without(sample, &["verbose-test"]));
    });
}

#[test]
fn adding_comments_changes_no_verdict() {
    // A comment in an empty `catch` says that the exception is optional.
    const HEEDS_LINES_OR_COMMENTS: &[&str] = &["verbose-test", "missing-fail"];
    for_each_case(|sample, choose| {
        let comments = [" ", "/* assertTrue(true); */", "// if (x) System.out.println(\"é\");\n", "/** } \" */"];
        let commented =
            rewritten(sample, |text, language| respace(text, language, || comments[choose(comments.len())]));
        assert_eq!(
            verdicts_without(&commented, HEEDS_LINES_OR_COMMENTS),
            verdicts_without(sample, HEEDS_LINES_OR_COMMENTS)
        );
    });
}

/// Swaps two neighbouring methods, each with the comments before it.
fn swap_methods(text: &str, choose: &mut dyn FnMut(usize) -> usize) -> String {
    let file = parse(&text.into(), Depth::Full).unwrap();
    let methods = file.root(0).subtree().filter(|node| node.kind() == Kind::Method);
    let ends_around = |first: Node| {
        let second = first.following_siblings().next().filter(|next| next.kind() == Kind::Method)?;
        let previous = first.previous_sibling().filter(|previous| previous.kind() == Kind::Method);
        let start = previous.map_or(first.span().start, |previous| previous.span().end);
        let keeps_comments = previous.is_some() || text[..start as usize].trim_end().ends_with(['{', ';']);
        keeps_comments.then_some([start, first.span().end, second.span().end].map(|offset| offset as usize))
    };
    let pairs: Vec<_> = methods.filter_map(ends_around).collect();
    let Some(&[start, middle, end]) = pairs.get(choose(pairs.len().max(1))) else { return text.into() };
    [&text[..start], &text[middle..end], &text[start..middle], &text[end..]].concat()
}

#[test]
fn reordering_methods_changes_no_verdict() {
    for_each_case(|sample, choose| {
        let reordered = rewritten(sample, |text, language| match language {
            Language::Java => (0..8).fold(text.to_string(), |text, _| swap_methods(&text, choose)),
            Language::Kotlin => text.into(),
        });
        assert_eq!(verdicts_without(&reordered, &["duplicate-test"]), verdicts_without(sample, &["duplicate-test"]));
    });
}

/// Cuts the text short, or drops or replaces a token. Replacing a word often leaves valid Java with a strange meaning.
fn damage(text: &str, choose: &mut dyn FnMut(usize) -> usize) -> String {
    let all: Vec<_> = tokens(text).collect();
    let Some(&victim) = all.get(choose(all.len().max(1))) else { return text.into() };
    let (before, after) = (&text[..victim.offset], &text[victim.offset + victim.text.len()..]);
    let alike: Vec<_> = all.iter().filter(|token| token.is_word() == victim.is_word()).collect();
    match choose(6) {
        0 => before.into(),
        1 => [before, after].concat(),
        _ => [before, alike[choose(alike.len())].text, after].concat(),
    }
}

#[test]
fn damaged_sources_never_panic() {
    for_each_case(|sample, choose| {
        for _ in 0..8 {
            let mut project = Project::empty(Vocabulary::default());
            for file in &sample.files {
                project.put(&file.path, Ok(Source::new(&damage(&file.text, choose), file.language())));
            }
            for file in project.files() {
                // A caught panic is the only way to be skipped without a line here.
                if let Verdict::Skipped(skip) = judge(&project, file.into(), &Settings::default()).verdict {
                    assert!(skip.line.is_some(), "{skip}");
                }
            }
        }
    });
}

#[test]
fn parsing_in_pieces_gives_the_tree_of_the_whole() {
    for_each_case(|sample, choose| {
        for file in &sample.files {
            for text in [file.text.clone(), damage(&file.text, choose)].map(Into::into) {
                assert!(parse(&text, Depth::Full) == parse_whole(&text), "{text}");
            }
        }
    });
}
