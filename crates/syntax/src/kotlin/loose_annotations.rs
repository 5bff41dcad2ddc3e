//! The annotations that Java has no place for, and that therefore have no node.

use super::concrete::{Concrete, Part};
use crate::{ParsedFile, Span};

/// An annotation on a file, a companion, a statement or an expression.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LooseAnnotation {
    pub span: Span,
    /// The code that it is about.
    pub target: Span,
}

impl ParsedFile {
    pub fn loose_annotations(&self) -> &[LooseAnnotation] {
        self.kotlin.as_ref().map_or(&[], |extras| &extras.loose_annotations)
    }
}

pub(super) fn in_tree(tree: &Concrete) -> Vec<LooseAnnotation> {
    let mut found = Vec::new();
    let mut add =
        |annotation: Part, target: Part| found.push(LooseAnnotation { span: annotation.span(), target: target.span() });
    for part in tree.parts() {
        match part.symbol() {
            "source_file" => part.all("file_annotation").for_each(|annotation| add(annotation, part)),
            "companion_object" => part.inside("modifiers").for_each(|modifier| add(modifier, part)),
            "statements" | "prefix_expression" | "control_structure_body" => {
                let mut waiting = Vec::new();
                for child in part.children() {
                    match child.symbol() {
                        "annotation" => waiting.push(child),
                        _ => waiting.drain(..).for_each(|annotation| add(annotation, child)),
                    }
                }
            }
            _ => {}
        }
    }
    found
}
