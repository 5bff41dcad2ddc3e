use std::borrow::Cow;
use std::sync::Arc;

use rustc_hash::FxHashMap;
use testsniff_model::{Class, Method, Source, TestFile};
use testsniff_syntax::{Node, Span};

use crate::{Finding, Fix, Owner, RuleId, RuleSet, Settings};

/// What a rule is handed: one file's facts, the settings, and a place for findings.
pub(crate) struct Checker<'c, 'a> {
    pub file: &'c TestFile<'a>,
    pub settings: &'c Settings,
    source: &'c Source,
    rule: Option<RuleId>,
    applied: RuleSet,
    owners: FxHashMap<Node<'a>, Arc<Owner>>,
    findings: Vec<Finding>,
}

impl<'c, 'a> Checker<'c, 'a> {
    pub fn new(file: &'c TestFile<'a>, source: &'c Source, settings: &'c Settings) -> Self {
        let (applied, owners, findings) = Default::default();
        Self { file, settings, source, rule: None, applied, owners, findings }
    }

    pub fn run(&mut self, rule: RuleId) {
        self.rule = Some(rule);
        (rule.check)(self);
        if self.rule.take().is_some() {
            self.applied.insert(rule);
        }
    }

    /// Says that the running rule cannot judge this file, which is not the same as finding nothing.
    pub fn not_applicable(&mut self) {
        self.rule = None;
    }

    pub fn report(&mut self, method: Method<'a>, span: Span, message: impl Into<Cow<'static, str>>) {
        self.add(method.node(), span, message.into());
    }

    /// Reports a method as a whole, at its name.
    pub fn report_method(&mut self, method: Method<'a>, message: impl Into<Cow<'static, str>>) {
        self.report(method, method.node().name_span(), message);
    }

    pub fn report_class(&mut self, class: Class<'a>, span: Span, message: impl Into<Cow<'static, str>>) {
        self.add(class.node(), span, message.into());
    }

    /// Gives the finding that was just reported a fix, if fixes are wanted and there is one.
    pub fn offer(&mut self, fix: impl FnOnce() -> Option<Fix>) {
        if let Some(finding) = self.findings.last_mut().filter(|_| self.settings.offers_fixes) {
            finding.fix = fix();
        }
    }

    pub fn line_of(&self, node: Node) -> u32 {
        self.source.lines().line_of(node.span().start)
    }

    pub fn owner(&mut self, declaration: Node<'a>) -> Arc<Owner> {
        self.owners.entry(declaration).or_insert_with(|| Arc::new(Owner::of(declaration))).clone()
    }

    /// The rules that could be applied, and their findings by place.
    pub fn finish(mut self) -> (RuleSet, Vec<Finding>) {
        self.findings.sort_by_key(|finding| (finding.span.start, finding.rule));
        (self.applied, self.findings)
    }

    fn add(&mut self, declaration: Node<'a>, span: Span, message: Cow<'static, str>) {
        let Some(rule) = self.rule else { return };
        let owner = self.owner(declaration);
        let (start, end) = (self.source.position(span.start), self.source.position(span.end));
        let severity = self.settings.severity(rule);
        self.findings.push(Finding { rule, severity, owner, span, start, end, message, fix: None });
    }
}
