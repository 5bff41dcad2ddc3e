use std::hash::Hash;
use std::io::{self, Write};

use indexmap::IndexSet;
use quick_xml::escape::escape;
use rustc_hash::FxBuildHasher;
use serde::{Serialize, Serializer};
use serde_json::ser::Formatter;
use testsniff_rules::{RuleId, Severity};

use crate::printable;
use crate::stream::buffered;

/// The page loads nothing and sends nothing.
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:";

/// An HTML page in the report's style: one file that works offline, drawn by its own script from embedded data.
///
/// `web/page.css` and `web/page.js` come with every page.
#[derive(Clone, Copy, Debug)]
pub struct Page<'a> {
    /// Plain text.
    pub title: &'a str,
    /// Plain text, shown under the title even where scripts are blocked.
    pub subtitle: &'a str,
    /// The HTML inside `<main>`.
    pub body: &'static str,
    pub style: &'static str,
    /// JavaScript modules, each after those that it imports. They are joined into one without their `import` lines,
    /// so an import takes one line and top-level names differ.
    pub scripts: &'a [&'static str],
}

impl Page<'_> {
    /// Writes the page. Its script gets `data` from `pageData()`.
    pub fn write(&self, data: &impl Serialize, out: &mut impl Write) -> io::Result<()> {
        buffered(out, |out| {
            write!(
                out,
                include_str!("../web/page.html"),
                policy = POLICY,
                title = escape(printable(self.title)),
                subtitle = escape(printable(self.subtitle)),
                version = env!("CARGO_PKG_VERSION"),
                shared_style = include_str!("../web/page.css"),
                style = self.style,
                body = self.body,
            )?;
            write!(out, r#"<script type="application/json" id="data">"#)?;
            data.serialize(&mut serde_json::Serializer::with_formatter(&mut *out, InsideScript))?;
            writeln!(out, "</script>\n<script type=\"module\">")?;
            let modules = [include_str!("../web/page.js")].iter().chain(self.scripts);
            for line in modules.flat_map(|module| module.lines()).filter(|line| !line.starts_with("import ")) {
                writeln!(out, "{line}")?;
            }
            writeln!(out, "</script>\n</body>\n</html>")
        })
    }
}

/// What a page says of a rule beside its figures.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct RuleLabel {
    #[serde(skip)]
    pub(crate) rule: RuleId,
    id: &'static str,
    summary: &'static str,
    severity: &'static str,
    group: usize,
    group_title: &'static str,
}

impl RuleLabel {
    pub fn new(rule: RuleId, severity: Severity) -> Self {
        let (group, group_title) = (rule.group as usize, rule.group.title());
        Self { rule, id: rule.id, summary: rule.summary, severity: severity.name(), group, group_title }
    }
}

/// Values that are written once, as an array, and referred to by index.
#[derive(Debug)]
pub(crate) struct Pool<T>(IndexSet<T, FxBuildHasher>);

impl<T: Hash + Eq> Pool<T> {
    pub fn index_of(&mut self, value: T) -> u32 {
        self.0.insert_full(value).0 as u32
    }
}

impl<T> Default for Pool<T> {
    fn default() -> Self {
        Self(IndexSet::default())
    }
}

impl<T: Serialize> Serialize for Pool<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(&self.0)
    }
}

/// JSON without a `<`, so that no string can end the element that holds it.
struct InsideScript;

impl Formatter for InsideScript {
    fn write_string_fragment<W: ?Sized + Write>(&mut self, out: &mut W, mut fragment: &str) -> io::Result<()> {
        while let Some((before, after)) = fragment.split_once('<') {
            write!(out, "{before}\\u003c")?;
            fragment = after;
        }
        out.write_all(fragment.as_bytes())
    }
}
