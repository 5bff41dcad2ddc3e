use std::borrow::Cow;
use std::cell::OnceCell;
use std::sync::Arc;

use rustc_hash::FxHashMap;
use testsniff_model::{Class, FileId, Method, Model, Source, TestFile};
use testsniff_syntax::{Kind, Language, LineIndex, Node, Span};

use crate::{Finding, Fix, Owner, Related, RuleId, RuleSet, Settings, Severity, precedence};

/// What a rule is handed: one file's facts, the settings, and a place for findings.
pub(crate) struct Checker<'c, 'a> {
    pub file: &'c TestFile<'a>,
    pub settings: &'c Settings,
    source: &'c Source,
    /// Not the source's own, which would stay in memory with it.
    lines: OnceCell<LineIndex>,
    rule: Option<RuleId>,
    applied: RuleSet,
    owners: FxHashMap<Node<'a>, Arc<Owner>>,
    findings: Vec<Finding>,
}

impl<'c, 'a> Checker<'c, 'a> {
    pub fn new(file: &'c TestFile<'a>, source: &'c Source, settings: &'c Settings) -> Self {
        let (applied, owners, findings, lines) = Default::default();
        Self { file, settings, source, lines, rule: None, applied, owners, findings }
    }

    pub fn run(&mut self, rule: RuleId) {
        self.rule = rule.applies_to(self.source.language()).then_some(rule);
        if self.rule.is_some() {
            (rule.check)(self);
        }
        if self.rule.take().is_some() {
            self.applied.insert(rule);
        }
    }

    /// Says that the running rule cannot judge this file, which is not the same as finding nothing.
    pub fn not_applicable(&mut self) {
        self.rule = None;
    }

    pub fn report(&mut self, method: Method<'a>, span: Span, message: impl Into<Cow<'static, str>>) -> Report<'_, 'a> {
        let owner = if method.node.kind().is_callable() { method.node } else { method.class().node };
        self.add(method.model, owner, span, message.into())
    }

    /// Reports a method as a whole, at its name.
    pub fn report_method(&mut self, method: Method<'a>, message: impl Into<Cow<'static, str>>) -> Report<'_, 'a> {
        self.report(method, method.node.name_span(), message)
    }

    pub fn report_class(
        &mut self,
        class: Class<'a>,
        span: Span,
        message: impl Into<Cow<'static, str>>,
    ) -> Report<'_, 'a> {
        self.add(class.model, class.node, span, message.into())
    }

    pub fn line_of(&self, node: Node) -> u32 {
        self.lines().line_of(node.span().start)
    }

    pub fn owner(&mut self, declaration: Node<'a>) -> Arc<Owner> {
        self.owners.entry(declaration).or_insert_with(|| Arc::new(Owner::of(declaration))).clone()
    }

    /// The rules that could be applied, and their findings by place.
    pub fn finish(mut self) -> (RuleSet, Vec<Finding>) {
        self.findings.sort_by_key(|finding| (finding.span.start, finding.rule));
        precedence::show_each_fault_once(self.file, self.settings, &mut self.findings);
        // Moved, as shrinking would leave the spare room allocated until the run ends.
        (self.applied, self.findings.drain(..).collect())
    }

    fn lines(&self) -> &LineIndex {
        self.lines.get_or_init(|| LineIndex::new(self.source.text()))
    }

    fn add(
        &mut self,
        model: &'a Model<'a>,
        declaration: Node<'a>,
        span: Span,
        message: Cow<'static, str>,
    ) -> Report<'_, 'a> {
        let rule = self.rule.expect("a rule that is not applicable reports nothing");
        let owner = self.owner(declaration);
        // Copied, as `format!` leaves as much room again, which would stay until the run ends.
        let message = if let Cow::Owned(text) = &message { text.clone().into() } else { message };
        let (start, end) = (self.lines().position(span.start), self.lines().position(span.end));
        let (severity, related) = (self.settings.severity(rule), Vec::new());
        let finding =
            self.findings.push_mut(Finding { rule, severity, owner, span, start, end, message, related, fix: None });
        Report { finding, model, settings: self.settings }
    }
}

/// A finding that has just been made, at its rule's highest severity.
pub(crate) struct Report<'r, 'a> {
    finding: &'r mut Finding,
    model: &'a Model<'a>,
    settings: &'r Settings,
}

impl<'a> Report<'_, 'a> {
    /// Lowers it to what the evidence supports.
    pub fn at_most(self, severity: Severity) -> Self {
        precedence::lower(self.finding, severity, self.settings);
        self
    }

    pub fn info_if(self, is_weak: bool) -> Self {
        if is_weak { self.at_most(Severity::Info) } else { self }
    }

    /// Points to a second place, in any file. A declaration is pointed to by its name.
    pub fn related(self, place: Node<'a>, message: impl Into<Cow<'static, str>>) -> Self {
        let is_declaration = place.kind().is_class() || place.kind().is_callable() || place.kind() == Kind::Variable;
        let span = if is_declaration { place.name_span() } else { place.span() };
        if let Some((path, start, end)) = self.model.locate(place, span) {
            let file = (FileId::of(place) != self.model.subject.file).then(|| path.to_owned());
            self.finding.related.push(Related { file, start, end, message: message.into() });
        }
        self
    }

    /// Gives it a fix, if it is in Java, fixes are wanted and there is one.
    pub fn with_fix(self, fix: impl FnOnce() -> Option<Fix>) -> Self {
        self.with_fix_in(Language::Java, fix)
    }

    /// As [`Report::with_fix`], for a fix that is always unsafe, and so is offered only with a finding that is shown.
    pub fn with_unsafe_fix(self, fix: impl FnOnce() -> Option<Fix>) -> Self {
        if self.settings.only_counts_info && self.finding.severity == Severity::Info {
            self
        } else {
            self.with_fix(fix)
        }
    }

    pub fn with_fix_in(self, language: Language, fix: impl FnOnce() -> Option<Fix>) -> Self {
        if self.settings.offers_fixes && self.model.language(self.model.subject.file).unwrap_or_default() == language {
            self.finding.fix = fix();
        }
        self
    }
}
