//! What the table of tests says of each test beside its findings.

use std::sync::Arc;

use testsniff_model::discovery::{disabling, kotlin_framework_name};
use testsniff_model::{Framework, Method, mocks};
use testsniff_syntax::{Node, Span};

use crate::{Owner, RuleId};

/// The rules that report only on classes, constructors and fixtures.
const NOT_ABOUT_TESTS: &[&str] =
    &["constructor-initialization", "default-test", "fixture-never-runs", "undiscovered-test"];

#[derive(Clone, Debug)]
pub struct TestDetails {
    pub owner: Arc<Owner>,
    /// `None` where the imports do not say.
    pub framework: Option<&'static str>,
    /// The whole declaration, with its annotations.
    pub span: Span,
    pub is_disabled: bool,
    pub lines_of_code: usize,
    /// In its own body, and not in helpers.
    pub assertions: usize,
    pub mocks: usize,
}

impl TestDetails {
    pub(crate) fn of(test: Method, owner: Arc<Owner>) -> Self {
        Self {
            owner,
            framework: test.framework().map(Framework::name).or_else(|| kotlin_framework_name(test)),
            span: test.node.span(),
            is_disabled: disabling(test).is_some(),
            lines_of_code: test.node.body().map_or(0, lines_of_code),
            assertions: test.assertions().len(),
            mocks: mocks::used_in(test).len(),
        }
    }
}

impl RuleId {
    /// Whether a test can have a finding of this rule as its own.
    pub fn is_about_tests(self) -> bool {
        !NOT_ABOUT_TESTS.contains(&self.id)
    }
}

/// The lines that hold more than white space and comments. A block's own braces do not count.
pub(crate) fn lines_of_code(node: Node) -> usize {
    let (text, mut span) = (node.file().text().as_bytes(), node.span());
    if node.text().starts_with('{') && node.text().ends_with('}') {
        span = Span { start: span.start + 1, end: span.end - 1 };
    }
    let (mut count, mut is_counted, mut at) = (0, false, span.start as usize);
    let end = Span { start: span.end, end: span.end };
    for comment in node.file().comments_in(span).iter().chain([&end]) {
        let (code, mut line_start) = (&text[at..comment.start as usize], 0);
        for line_end in memchr::memchr2_iter(b'\n', b'\r', code).chain([code.len()]) {
            let has_code = code[line_start..line_end].iter().rev().any(|byte| !byte.is_ascii_whitespace());
            count += usize::from(has_code && !is_counted);
            is_counted = (has_code || is_counted) && line_end == code.len();
            line_start = line_end + 1;
        }
        is_counted &= memchr::memchr2(b'\n', b'\r', &text[comment.range()]).is_none();
        at = comment.end as usize;
    }
    count
}
