//! A source file that is open in the editor.

use std::mem;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use lsp_types::{Location, Position, Range, Uri};
use rustc_hash::FxHashMap;
use testsniff_model::{Footprint, Language, Source};
use testsniff_rules::{Finding, Judgement, Related, Verdict};
use testsniff_syntax::{Depth, Span};
use url::Url;

use crate::project::Home;

pub struct Document {
    /// Exactly as the editor writes it.
    pub uri: Uri,
    pub path: PathBuf,
    pub home: Home,
    pub version: i32,
    pub buffer: Arc<Source>,
    /// [`Source`] drops the mark, but an editor that sends it also counts it.
    has_byte_order_mark: bool,
    /// The text that the project sees. It stays behind while the buffer does not parse.
    pub accepted: Arc<Source>,
    is_edited: bool,
    has_good_verdict: bool,
    /// What the verdict depends on; `None` once that has changed.
    footprint: Option<Footprint>,
    /// Or why the project cannot be analysed.
    pub verdict: Result<Verdict, String>,
    /// The other files that its findings point to, by their paths from the root.
    pub related_sources: FxHashMap<PathBuf, Arc<Source>>,
}

impl Document {
    pub fn new(uri: Uri, path: PathBuf, home: Home, version: i32, text: &str) -> Self {
        let buffer = Source::new(text, Language::of(&path).unwrap_or_default());
        Self {
            uri,
            path,
            home,
            version,
            has_byte_order_mark: buffer.text().len() < text.len(),
            accepted: buffer.clone(),
            buffer,
            is_edited: true,
            has_good_verdict: false,
            footprint: None,
            verdict: Ok(Verdict::NothingToReport),
            related_sources: FxHashMap::default(),
        }
    }

    pub fn edit(&mut self, version: i32, text: &str) {
        self.buffer = Source::new(text, self.buffer.language());
        self.has_byte_order_mark = self.buffer.text().len() < text.len();
        self.version = version;
        self.is_edited = true;
    }

    /// Returns whether there is a new text for the project.
    pub fn accept_edit(&mut self) -> bool {
        let is_accepted = mem::take(&mut self.is_edited) && (self.parses() || !self.has_good_verdict);
        if is_accepted {
            self.accepted = self.buffer.clone();
            self.forget_verdict();
        }
        is_accepted
    }

    /// None unless their places are places in the buffer.
    pub fn findings(&self) -> &[Finding] {
        match &self.verdict {
            Ok(Verdict::Analysed(analysis)) if Arc::ptr_eq(&analysis.source, &self.buffer) => &analysis.findings,
            _ => &[],
        }
    }

    /// The editor moves the last diagnostics along with the text, so nothing is sent until the buffer parses again.
    pub fn needs_verdict(&self) -> bool {
        self.footprint.is_none() && Arc::ptr_eq(&self.accepted, &self.buffer)
    }

    pub fn set_verdict(&mut self, judged: Result<Judgement, &str>) {
        let (verdict, footprint) = match judged {
            Ok(Judgement { verdict, footprint }) => (Ok(verdict), footprint),
            Err(fault) => (Err(fault.into()), Footprint::default()),
        };
        (self.verdict, self.footprint, self.has_good_verdict) = (verdict, Some(footprint), self.parses());
    }

    pub fn forget_verdict(&mut self) {
        self.footprint = None;
    }

    pub fn depends_on(&self, touched: &Footprint) -> bool {
        self.footprint.as_ref().is_some_and(|footprint| footprint.overlaps(touched))
    }

    pub fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(&self.path)
    }

    /// A span of the buffer as the protocol counts it: from 0, in UTF-16 code units.
    pub fn range(&self, span: Span) -> Range {
        let (text, lines) = (self.buffer.text(), self.buffer.lines());
        let position = |offset: u32| {
            let line = lines.line_of(offset);
            let before = &text[lines.line_span(text, line).start as usize..offset as usize];
            let mark = u32::from(line == 1 && self.has_byte_order_mark);
            Position::new(line - 1, mark + before.encode_utf16().count() as u32)
        };
        Range::new(position(span.start), position(span.end))
    }

    pub fn locate(&self, place: &Related) -> Option<Location> {
        let (uri, source) = match &place.file {
            None => (self.uri.clone(), &self.buffer),
            Some(path) => {
                let url = Url::from_file_path(self.home.root.folder.join(path)).ok()?;
                (url.as_str().into(), self.related_sources.get(path)?)
            }
        };
        let [start, end] = [place.start, place.end].map(|at| {
            let line = &source.text()[source.lines().line_span(source.text(), at.line).range()];
            let units: usize = line.chars().take(at.column as usize - 1).map(char::len_utf16).sum();
            Position::new(at.line - 1, units as u32)
        });
        Some(Location { uri, range: Range::new(start, end) })
    }

    fn parses(&self) -> bool {
        self.buffer.syntax(Depth::Full).is_ok()
    }
}
