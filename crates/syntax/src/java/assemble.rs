//! Builds a file's tree from templates.

use std::sync::Arc;

use super::remembered::{Recent, Remembered};
use super::setting::Setting;
use super::shape::{Group, Shape};
use super::template::{GapKind, Template};
use crate::error::{Fault, Problem};
use crate::file::RawNode;
use crate::{Import, Kind, Language, ParsedFile, Role, Span, package_of};

/// Typical of pieces, so that the array seldom has to grow.
const BYTES_PER_NODE: usize = 2;

/// The file from its pieces, or `None` if one does not parse or has no place in another.
pub(crate) fn from_pieces(text: &Arc<str>, shape: &Shape, remembered: &Remembered) -> Option<ParsedFile> {
    let mut assembly = Assembly::new(text, shape, remembered);
    assembly.place_group(0, Setting::File, 0).ok()?;
    assembly.unplaced.is_empty().then(|| assembly.into_file())
}

/// The file from the template of its own text.
pub(crate) fn from_whole(text: &Arc<str>, whole: &Template, remembered: &Remembered) -> Result<ParsedFile, Fault> {
    let shape = Shape::uncut(text);
    let mut assembly = Assembly::new(text, &shape, remembered);
    assembly.copy(whole, 0, |span| span)?;
    Ok(assembly.into_file())
}

struct Assembly<'a> {
    text: &'a Arc<str>,
    shape: &'a Shape,
    unplaced: &'a [Group],
    templates: Recent<'a>,
    nodes: Vec<RawNode>,
    package: String,
    imports: Vec<Import>,
    /// What each node has become, for all templates that are being copied, the innermost last.
    copies: Vec<u32>,
}

impl<'a> Assembly<'a> {
    fn new(text: &'a Arc<str>, shape: &'a Shape, remembered: &'a Remembered) -> Self {
        let mut nodes = Vec::with_capacity(shape.len() / BYTES_PER_NODE);
        nodes.push(RawNode::new(Kind::File, Role::None, Span::new(0..text.len()), 0));
        let (package, imports, copies) = Default::default();
        Self {
            text,
            shape,
            unplaced: &shape.groups,
            templates: Recent::new(remembered),
            nodes,
            package,
            imports,
            copies,
        }
    }

    fn into_file(self) -> ParsedFile {
        let Self { text, shape, mut nodes, package, imports, .. } = self;
        for index in (0..nodes.len()).rev() {
            let RawNode { parent, after, .. } = nodes[index];
            let after = after.max(index as u32 + 1);
            nodes[index].after = after;
            nodes[parent as usize].after = after.max(nodes[parent as usize].after);
        }
        let (comments, nodes) = (shape.comments.clone(), nodes.into());
        ParsedFile {
            language: Language::Java,
            text: text.clone(),
            package,
            imports,
            comments,
            nodes,
            kinds: Box::default(),
            members: Box::default(),
            kotlin: None,
        }
    }

    /// Adds the next group if it was taken from the brackets at this offset.
    fn place_group(&mut self, opening: u32, setting: Setting, parent: u32) -> Result<(), Fault> {
        if let [group, rest @ ..] = self.unplaced
            && group.opening == opening
        {
            self.unplaced = rest;
            for piece in self.shape.pieces(group, setting) {
                let template = self.templates.template(piece.text, setting)?;
                self.copy(template, parent, |span| piece.origin(span))?;
            }
        }
        Ok(())
    }

    fn copy(&mut self, template: &Template, parent: u32, origin: impl Fn(Span) -> Span) -> Result<(), Fault> {
        let base = self.copies.len();
        self.copies.push(parent);
        for gap in &template.gaps {
            self.copy_nodes(&template.nodes[..gap.next_node as usize], base, &origin)?;
            let (span, parent) = (origin(gap.span), self.copies[base + gap.parent as usize]);
            match gap.kind {
                GapKind::Header => self.read_header(span)?,
                GapKind::Brackets(setting) => self.place_group(span.start, setting, parent)?,
            }
        }
        self.copy_nodes(&template.nodes, base, &origin)?;
        self.copies.truncate(base);
        Ok(())
    }

    /// Copies those of a template's nodes that have not been copied yet.
    #[inline(always)]
    fn copy_nodes(&mut self, nodes: &[RawNode], base: usize, origin: impl Fn(Span) -> Span) -> Result<(), Fault> {
        for node in &nodes[self.copies.len() - base..] {
            let parent = self.copies[base + node.parent as usize];
            let mut copy =
                RawNode { detail: node.detail, ..RawNode::new(node.kind, node.role, origin(node.span), parent) };
            if node.name_length > 0 {
                copy.set_name(origin(node.name_span()))?;
            }
            self.copies.push(self.nodes.len() as u32);
            self.nodes.push(copy);
        }
        Ok(())
    }

    fn read_header(&mut self, span: Span) -> Result<(), Fault> {
        let misplaced = |what: &str| Err(Fault::new(span.start, Problem::Syntax(what.into())));
        if self.nodes.len() > 1 {
            return misplaced("an import or package declaration after a class");
        }
        if self.text[span.range()].starts_with("import") {
            self.imports.push(Import::read(self.text, span));
        } else if self.imports.is_empty() && self.package.is_empty() {
            self.package = package_of(&self.text[span.range()]);
        } else {
            return misplaced("a package declaration that is not the file's first");
        }
        Ok(())
    }
}
