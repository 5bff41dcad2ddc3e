//! The one walk over the parser's tree, which copies it into a [`Template`].

use tree_sitter::{Tree, TreeCursor};

use super::grammar::{GRAMMAR, Grammar, Treatment};
use super::template::{Gap, GapKind, Template};
use crate::error::{Fault, Problem};
use crate::file::RawNode;
use crate::tokens::{is_word_byte, name_parts};
use crate::{Kind, Modifiers, Role, Span};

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
    nodes: Vec<RawNode>,
    gaps: Vec<Gap>,
}

pub(crate) fn lower(tree: &Tree, text: &str, max_nesting: usize) -> Result<Template, Fault> {
    let mut lowering = Lowering { grammar: &GRAMMAR, text, nodes: Vec::new(), gaps: Vec::new() };
    lowering.walk(tree.walk(), max_nesting)?;
    Ok(Template { nodes: lowering.nodes, gaps: lowering.gaps })
}

impl Lowering<'_> {
    fn walk(&mut self, mut cursor: TreeCursor, max_nesting: usize) -> Result<(), Fault> {
        let mut frame = self.open(Kind::File, Role::None, Span::new(0..self.text.len()), 0);
        frame.role = Some(Role::Member);
        let mut outer_frames = Vec::new();
        if !cursor.goto_first_child() {
            return Ok(());
        }
        loop {
            let node = cursor.node();
            let span = Span::new(node.byte_range());
            if let Some(inner) = self.visit(&cursor, node.kind_id(), span, frame)? {
                if let Some(setting) = self.grammar.setting(node.kind_id())
                    && span.range().len() == 2
                {
                    self.leave_gap(GapKind::Brackets(setting), span, inner.parent);
                } else if cursor.goto_first_child() {
                    outer_frames.push(std::mem::replace(&mut frame, inner));
                    if outer_frames.len() > max_nesting {
                        return Err(Fault::new(span.start, Problem::TooDeep));
                    }
                    continue;
                }
            }
            while !cursor.goto_next_sibling() {
                let Some(outer) = outer_frames.pop() else { return Ok(()) };
                frame = outer;
                cursor.goto_parent();
            }
        }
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
            Treatment::Comment => {}
            Treatment::Modifier => {
                self.nodes[frame.parent as usize].detail |= Modifiers::from_keyword(&self.text[span.range()]).bits();
            }
            Treatment::Header => self.leave_gap(GapKind::Header, span, frame.parent),
            // The parser was shown a name in place of the resource in `try (this)`.
            Treatment::Identifier if parent.role == Role::Resource && role() == Role::None && self.is_this(span) => {
                self.open(Kind::This, Role::None, span, frame.parent);
            }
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
            Treatment::Node(Kind::Declaration) if parent.kind == Kind::File && self.has_type_package(cursor) => {
                self.leave_gap(GapKind::Header, span, frame.parent);
            }
            // The grammar reads `switch (x) {};` now as a statement and a stray `;`, now as an expression.
            Treatment::Node(Kind::ExpressionStatement) if self.holds_switch(cursor) => return Ok(unwrapped(role())),
            // The grammar takes an annotated receiver, `@A B this`, for a parameter.
            Treatment::Node(Kind::Variable) if frame.role == Some(Role::Parameter) && self.declares_this(cursor) => {}
            // A varargs parameter wraps its name in a declarator.
            Treatment::Node(Kind::Variable) if parent.kind == Kind::Variable && parent.role == Role::Parameter => {
                return Ok(Some(frame));
            }
            Treatment::Node(kind) => {
                let inner = self.open(kind, role(), span, frame.parent);
                if symbol == self.grammar.varargs_parameter {
                    self.nodes[inner.parent as usize].detail = Modifiers::VARARGS.bits();
                }
                return Ok(Some(inner));
            }
        }
        Ok(None)
    }

    fn is_this(&self, span: Span) -> bool {
        &self.text[span.range()] == "this"
    }

    fn declares_this(&self, cursor: &TreeCursor) -> bool {
        cursor.node().child_by_field_name("name").is_some_and(|name| self.is_this(Span::new(name.byte_range())))
    }

    fn has_type_package(&self, cursor: &TreeCursor) -> bool {
        cursor.node().child_by_field_name("type").is_some_and(|written| &self.text[written.byte_range()] == "package")
    }

    fn holds_switch(&self, cursor: &TreeCursor) -> bool {
        cursor
            .node()
            .child(0)
            .is_some_and(|first| self.grammar.treatment(first.kind_id()) == Treatment::Node(Kind::Switch))
    }

    fn open(&mut self, kind: Kind, role: Role, span: Span, parent: u32) -> Frame {
        self.nodes.push(RawNode::new(kind, role, span, parent));
        Frame { parent: self.nodes.len() as u32 - 1, role: None }
    }

    fn leave_gap(&mut self, kind: GapKind, span: Span, parent: u32) {
        self.gaps.push(Gap { kind, span, parent, next_node: self.nodes.len() as u32 });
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
        self.nodes[index as usize].set_name(name)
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
}
