//! Changes the annotations and modifiers of a method or class.

use testsniff_model::{Framework, Method};
use testsniff_syntax::{Modifiers, Node, Span, tokens};

use super::editor::Editor;
use super::layout::separator;
use super::signatures::{can_be_static, may_be_called_statically, stands_alone};

const VISIBILITIES: [&str; 3] = ["public", "protected", "private"];

impl Editor<'_> {
    pub fn annotate(&mut self, declaration: Node, annotation: &str) {
        let code = format!("@{}{}", self.type_name(annotation), separator(declaration));
        self.insert(declaration.span().start, code);
    }

    pub fn remove_modifier(&mut self, declaration: Node, keyword: &str) {
        if let Some((span, _)) = header(declaration).find(|&(_, word)| word == keyword) {
            self.delete(span);
        }
    }

    pub fn make_public(&mut self, declaration: Node) -> Option<()> {
        match header(declaration).find(|(_, word)| VISIBILITIES.contains(word)) {
            Some((_, "public")) => {}
            Some((span, _)) => self.replace(span, "public"),
            None => self.insert(header(declaration).next()?.0.start, "public "),
        }
        Some(())
    }

    /// Gives a test or fixture the visibility that its framework asks for, and adds or removes `static`.
    pub fn make_runnable(&mut self, method: Method, framework: Framework, wants_static: bool) -> Option<()> {
        let node = method.node;
        let needs_public = framework == Framework::JUnit4 && !node.is(Modifiers::PUBLIC);
        let is_hidden = framework != Framework::TestNg && node.is(Modifiers::PRIVATE);
        let changes_static = framework != Framework::TestNg && wants_static != node.is(Modifiers::STATIC);
        if (needs_public || is_hidden || changes_static) && !stands_alone(method) {
            return None;
        }
        if needs_public {
            self.make_public(node)?;
        } else if is_hidden {
            self.remove_modifier(node, "private");
        }
        if changes_static && wants_static {
            let (after_visibility, _) = header(node).find(|(_, word)| !VISIBILITIES.contains(word))?;
            return can_be_static(method).then(|| self.insert(after_visibility.start, "static "));
        } else if changes_static {
            return (!may_be_called_statically(method)).then(|| self.remove_modifier(node, "static"));
        }
        Some(())
    }
}

/// The tokens before a declaration's name, less those of its annotations.
fn header(declaration: Node<'_>) -> impl Iterator<Item = (Span, &str)> {
    let start = declaration.span().start as usize;
    let words = tokens(&declaration.file().text()[start..declaration.name_span().start as usize]);
    let words = words.map(move |it| (Span::new(start + it.offset..start + it.offset + it.text.len()), it.text));
    words.filter(move |(span, _)| !declaration.annotations().any(|annotation| annotation.span().contains(*span)))
}
