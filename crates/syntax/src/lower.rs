//! The one walk over the parser's tree, which copies it into a [`JavaFile`].

use std::sync::Arc;

use tree_sitter::{Tree, TreeCursor};

use crate::file::RawNode;
use crate::grammar::{GRAMMAR, Grammar, Treatment};
use crate::parser::{Fault, MAX_NESTING, Problem};
use crate::tokens::{is_word_byte, name_parts};
use crate::{Depth, Import, JavaFile, Kind, Modifiers, Role, Span, package_of};

/// Typical of test code, so that the array seldom has to grow.
const BYTES_PER_NODE: usize = 10;

/// Where the children of the parser's current node go.
#[derive(Clone, Copy)]
struct Frame {
    parent: u32,
    /// The role that an unwrapped node hands to its children; `None` where each child's field decides.
    role: Option<Role>,
}

struct Lowering<'a> {
    grammar: &'static Grammar,
    text: &'a str,
    depth: Depth,
    nodes: Vec<RawNode>,
    package: String,
    imports: Vec<Import>,
    comments: Vec<Span>,
}

pub(crate) fn lower(header: &[Span], tree: &Tree, text: &Arc<str>, depth: Depth) -> Result<JavaFile, Fault> {
    let mut lowering = Lowering {
        grammar: &GRAMMAR,
        text,
        depth,
        nodes: Vec::with_capacity(text.len() / BYTES_PER_NODE),
        package: String::new(),
        imports: Vec::new(),
        comments: Vec::new(),
    };
    header.iter().try_for_each(|&declaration| lowering.read_header(declaration))?;
    lowering.walk(tree.walk())?;
    let Lowering { nodes, package, imports, comments, .. } = lowering;
    Ok(JavaFile { text: text.clone(), package, imports, comments, nodes: nodes.into(), members: Vec::new() })
}

impl Lowering<'_> {
    fn walk(&mut self, mut cursor: TreeCursor) -> Result<(), Fault> {
        let mut frame = self.open(Kind::File, Role::None, Span::new(0..self.text.len()), 0);
        frame.role = Some(Role::Member);
        let mut content_end = u32::MAX;
        let mut outer_levels = Vec::new();
        if !cursor.goto_first_child() {
            return Ok(());
        }
        loop {
            let node = cursor.node();
            let span = Span::new(node.byte_range());
            if let Some(inner) = self.visit(&cursor, node.kind_id(), span, frame)?
                && &self.text.as_bytes()[span.range()] != b"()"
                && cursor.goto_first_child()
            {
                outer_levels.push((frame, content_end, span.end));
                (frame, content_end) = (inner, self.content_end(span));
                if outer_levels.len() > MAX_NESTING {
                    return Err(Fault::new(span.start, Problem::TooDeep));
                }
                continue;
            }
            let mut end = span.end;
            while end >= content_end || !cursor.goto_next_sibling() {
                self.nodes[frame.parent as usize].after = self.nodes.len() as u32;
                let Some(outer) = outer_levels.pop() else { return Ok(()) };
                (frame, content_end, end) = outer;
                cursor.goto_parent();
            }
        }
    }

    /// Where a node ends but for closing punctuation. Moving the cursor is costly, so it is not moved past that.
    fn content_end(&self, span: Span) -> u32 {
        span.end - u32::from(matches!(self.text.as_bytes()[span.range()].last(), Some(b')' | b';' | b'}')))
    }

    /// Copies the cursor's node, and returns the frame for its children if they are wanted.
    fn visit(&mut self, cursor: &TreeCursor, symbol: u16, span: Span, frame: Frame) -> Result<Option<Frame>, Fault> {
        let treatment = self.grammar.treatment(symbol);
        let parent = self.nodes[frame.parent as usize];
        let role = || match frame.role {
            Some(role) => role,
            None if parent.kind == Kind::MethodReference && self.nodes.len() as u32 == frame.parent + 1 => {
                Role::Receiver
            }
            None if parent.kind == Kind::MethodReference => Role::Name,
            None => self.grammar.role(cursor.field_id()),
        };
        let unwrapped = |role| Some(Frame { parent: frame.parent, role: Some(role) });
        match treatment {
            Treatment::Skip => {
                if matches!(parent.kind, Kind::Binary | Kind::Unary | Kind::Assignment) && frame.role.is_none() {
                    self.set_name(frame.parent, span)?;
                }
            }
            Treatment::Comment => self.comments.push(span),
            Treatment::Modifier => {
                self.nodes[frame.parent as usize].detail |= Modifiers::from_keyword(&self.text[span.range()]).bits();
            }
            Treatment::Header => self.read_header(span)?,
            Treatment::Identifier => self.identifier(frame.parent, role(), span)?,
            Treatment::Unwrap(Role::Member) if matches!(parent.kind, Kind::New | Kind::EnumConstant) => {
                let class = self.open(Kind::AnonymousClass, Role::Body, span, frame.parent);
                return Ok(Some(Frame { role: Some(Role::Member), ..class }));
            }
            Treatment::Unwrap(Role::None) => return Ok(unwrapped(role())),
            Treatment::Unwrap(role) => return Ok(unwrapped(role)),
            Treatment::Leaf(Kind::Type) if parent.kind == Kind::TypeParameter && parent.name_length == 0 => {
                self.set_name(frame.parent, span)?;
            }
            Treatment::Leaf(kind) => {
                let leaf = self.open(kind, role(), span, frame.parent);
                if kind == Kind::Type {
                    self.set_name(leaf.parent, self.simple_name(span))?;
                }
            }
            // The grammar takes `@A @B package c;` for a variable of the type `package`.
            Treatment::Node(Kind::Declaration)
                if parent.kind == Kind::File && !package_of(&self.text[span.range()]).is_empty() =>
            {
                self.read_header(span)?;
            }
            // A varargs parameter wraps its name in a declarator.
            Treatment::Node(Kind::Variable) if parent.kind == Kind::Variable && parent.role == Role::Parameter => {
                return Ok(Some(frame));
            }
            Treatment::Node(kind) => {
                let role = role();
                let inner = self.open(kind, role, span, frame.parent);
                if symbol == self.grammar.varargs_parameter {
                    self.nodes[inner.parent as usize].detail = Modifiers::VARARGS.bits();
                }
                let is_code = kind == Kind::Block || matches!(role, Role::Value | Role::Argument);
                return Ok((self.depth == Depth::Full || !is_code).then_some(inner));
            }
        }
        Ok(None)
    }

    fn open(&mut self, kind: Kind, role: Role, span: Span, parent: u32) -> Frame {
        let index = self.nodes.len() as u32;
        let name_start = span.start;
        self.nodes.push(RawNode { kind, role, name_length: 0, name_start, span, parent, after: index + 1, detail: 0 });
        Frame { parent: index, role: None }
    }

    fn identifier(&mut self, parent: u32, role: Role, span: Span) -> Result<(), Fault> {
        let RawNode { kind: parent_kind, role: parent_role, .. } = self.nodes[parent as usize];
        let named = match (parent_kind, role) {
            (Kind::Annotation, Role::Name) => return self.set_name(parent, self.simple_name(span)),
            (_, Role::Name) | (Kind::Labeled, _) => parent,
            (Kind::Variable, Role::None) if parent_role != Role::Resource => parent,
            (_, Role::Parameter) => self.open(Kind::Variable, role, span, parent).parent,
            _ => self.open(Kind::Name, role, span, parent).parent,
        };
        self.set_name(named, span)
    }

    fn set_name(&mut self, index: u32, name: Span) -> Result<(), Fault> {
        let too_long = |_| Fault::new(name.start, Problem::Syntax("a name longer than Java allows".into()));
        let node = &mut self.nodes[index as usize];
        node.name_length = u16::try_from(name.end - name.start).map_err(too_long)?;
        node.name_start = name.start;
        Ok(())
    }

    fn simple_name(&self, written: Span) -> Span {
        let text = &self.text[written.range()];
        if text.bytes().all(is_word_byte) {
            return written;
        }
        name_parts(text).last().map_or(written, |last| {
            let start = written.start as usize + last.offset;
            Span::new(start..start + last.text.len())
        })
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
