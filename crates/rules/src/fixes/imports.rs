//! Writes a library's names the way that the file can and does, and keeps its imports in step.

use rustc_hash::FxHashSet;
use testsniff_syntax::{Import, ParsedFile, Span, tokens};

use super::editor::Editor;
use super::layout::{after_remark, line_end_near, starts_line, with_surroundings};
use super::names::{Availability, imports_from, method_availability, simple_name, type_availability};
use super::style::style_of;

impl Editor<'_> {
    /// How to write the class with this qualified name.
    pub fn type_name(&mut self, path: &str) -> String {
        let is_simple = match type_availability(self.class, path) {
            Availability::InScope => true,
            Availability::Importable => self.import(path, false),
            Availability::Taken => false,
        };
        path.rsplit('.').next().filter(|_| is_simple).unwrap_or(path).into()
    }

    /// How to call a static method of the class `owner`.
    pub fn method_name(&mut self, owner: &str, method: &str) -> String {
        let imports = self.class.node.file().imports();
        let writes_class = match imports.iter().any(|import| import.is_static && import.container() == owner) {
            true => false,
            false => imports_from(self.class, owner) && style_of(self.class).calls_on(simple_name(owner)),
        };
        let is_simple = match method_availability(self.class, owner, method) {
            Availability::InScope => true,
            Availability::Importable => !writes_class && self.import(&format!("{owner}.{method}"), true),
            Availability::Taken => false,
        };
        if is_simple { method.into() } else { format!("{}.{method}", self.type_name(owner)) }
    }

    /// Adds an import among those that are most like it. A file with none gets none.
    fn import(&mut self, path: &str, is_static: bool) -> bool {
        let imports = self.class.node.file().imports();
        let Some(last) = imports.last() else { return false };
        let line_end = line_end_near(self.text, last.span.start);
        let code = format!("import {}{path};", if is_static { "static " } else { "" });
        let likeness =
            |import: &Import| import.path.split('.').zip(path.split('.')).take_while(|(a, b)| a == b).count();
        let peers = imports.iter().filter(|import| import.is_static == is_static);
        let most_alike = peers.clone().map(likeness).max();
        let mut nearest = peers.filter(|import| Some(likeness(import)) == most_alike);
        match (nearest.clone().rfind(|import| *import.path < *path), nearest.next()) {
            (Some(previous), _) => self.insert(after_remark(self.text, previous.span.end), line_end.to_owned() + &code),
            (None, Some(next)) => self.insert(next.span.start, code + line_end),
            (None, None) => {
                // The blank line is an edit of its own, so that several new imports share it.
                let offset = after_remark(self.text, last.span.end);
                self.insert(offset, line_end);
                self.insert(offset, line_end.to_owned() + &code);
            }
        }
        true
    }
}

/// An import that `old` used and `new` does not, with its line. Many builds fail on an unused import.
pub(crate) fn orphaned_import(old: &ParsedFile, new: &ParsedFile) -> Option<Span> {
    let (used_before, used_now) = (names_used(old), names_used(new));
    let is_orphan = |import: &&Import| {
        import.name().is_some_and(|name| used_before.contains(name) && !used_now.contains(name))
            && new.comments_in(import.span).is_empty()
            && starts_line(new.text(), import.span.start)
    };
    new.imports().iter().find(is_orphan).map(|import| with_surroundings(new.text(), import.span))
}

/// The simple names of the code after the imports, and of Javadoc comments, whose links use imports too.
fn names_used(file: &ParsedFile) -> FxHashSet<&str> {
    let text = file.text();
    let code = &text[file.imports().last().map_or(0, |import| import.span.end as usize)..];
    let comments = file.comment_texts_in(Span::new(0..text.len()));
    let javadoc = comments.filter(|comment| comment.starts_with("/**"));
    let is_linked = |word: &&str| word.starts_with(char::is_uppercase);
    let linked = javadoc.flat_map(|it| it.split(|c: char| !c.is_alphanumeric() && c != '_')).filter(is_linked);
    let mut previous = "";
    let simple_names =
        tokens(code).map(|token| token.text).filter(|word| std::mem::replace(&mut previous, word) != ".");
    simple_names.chain(linked).collect()
}
