//! What the annotations on a declaration mean, through the project's own composed annotations.

use std::rc::Rc;

use testsniff_syntax::{Kind, Modifiers, Node};

use super::{DeclaredIn, Resolver, SearchScope};
use crate::library::{Framework, Marker, well_known_marker};

/// One meaning of one annotation.
#[derive(Clone, Copy)]
pub struct Mark<'a> {
    pub marker: Marker,
    /// `None` where the imports do not say.
    pub framework: Option<Framework>,
    /// The annotation on the declaration.
    pub written: Node<'a>,
    /// The library's annotation, which holds the values. It differs from `written` for a composed annotation.
    pub defining: Node<'a>,
}

impl Mark<'_> {
    /// Whether it is TestNG's, with `enabled = false`.
    pub fn is_not_enabled(&self) -> bool {
        self.defining.annotation_value("enabled").is_some_and(|value| value.kind() == Kind::False)
    }
}

impl<'a> Resolver<'a> {
    pub fn marks(&self, declaration: Node<'a>) -> Rc<[Mark<'a>]> {
        if declaration.annotations().next().is_none() {
            return self.no_marks.clone();
        }
        self.marks.get_acyclic(
            declaration,
            || self.no_marks.clone(),
            || {
                let mut marks = Vec::new();
                declaration.annotations().for_each(|annotation| self.read_annotation(annotation, &mut marks));
                marks.into()
            },
        )
    }

    pub fn mark(&self, declaration: Node<'a>, marker: Marker) -> Option<Mark<'a>> {
        self.marks(declaration).iter().copied().find(|mark| mark.marker == marker)
    }

    /// A mark on a class or on one of its supertypes.
    pub fn inherited_mark(&self, class: Node<'a>, marker: Marker) -> Option<Mark<'a>> {
        self.find_in_hierarchy(class, SearchScope::TestCode, |class| self.mark(class, marker))
    }

    fn read_annotation(&self, written: Node<'a>, marks: &mut Vec<Mark<'a>>) {
        if let Some(declared) = written.parent().filter(|declared| declared.is(Modifiers::SPEC)) {
            let mark = |marker| Mark { marker, framework: None, written, defining: written };
            return marks.extend(Self::spec_markers(declared, written).map(mark));
        }
        let name = written.name();
        if matches!(name, "Override" | "SuppressWarnings" | "Suppress") {
            return;
        }
        let r#type = self.written_type(written);
        // An import may have given it another name.
        let name = if written.is_kotlin() { r#type.name } else { name };
        let known = match (
            r#type.library.and_then(|library| Some((library.marker(name)?, library.framework))),
            r#type.declared_in,
        ) {
            (Some(known), _) => Some(known),
            _ if self.vocabulary().test_annotation_names().any(|own| own == name) => Some((Marker::Test, None)),
            (None, DeclaredIn::Unknown) => well_known_marker(name),
            (None, DeclaredIn::Elsewhere) if name == "Test" => Some((Marker::Test, None)),
            _ => None,
        };
        if let Some((marker, framework)) = known {
            marks.push(Mark { marker, framework, written, defining: written });
        } else if let Some(composed) = self.class_within(r#type, SearchScope::TestCode) {
            marks.extend(self.marks(composed).iter().map(|mark| Mark { written, ..*mark }));
        }
    }
}
