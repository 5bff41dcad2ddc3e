//! What a file's code shows about its language level and its style.

use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};
use testsniff_model::Class;
use testsniff_syntax::{Kind, Node};

use super::layout::LINE_ENDS;

/// The limits on a line's length that style guides set.
const LINE_LENGTHS: [usize; 5] = [80, 100, 120, 140, 160];
/// A shorter file may keep to the first limit by chance.
const TELLING_LINES: usize = 100;
const TAB_WIDTH: usize = 4;

pub(crate) struct FileStyle {
    pub has_lambdas: bool,
    line_length: usize,
    /// The methods that it calls, by the last name of their receiver, or an empty one.
    calls: FxHashMap<Box<str>, FxHashSet<Box<str>>>,
}

pub(crate) fn style_of(class: Class) -> Rc<FileStyle> {
    let root = class.node.root();
    class.model.remember(root, || {
        let mut calls = FxHashMap::<_, FxHashSet<_>>::default();
        for call in root.subtree_of_kind(Kind::Call) {
            calls.entry(call.receiver().map_or("", Node::name).into()).or_default().insert(call.name().into());
        }
        let has_lambdas = root.subtree().any(|node| matches!(node.kind(), Kind::Lambda | Kind::MethodReference));
        FileStyle { has_lambdas, line_length: line_length(root.text()), calls }
    })
}

impl FileStyle {
    pub fn calls(&self, receiver: &str, method: &str) -> bool {
        self.calls.get(receiver).is_some_and(|methods| methods.contains(method))
    }

    pub fn calls_on(&self, receiver: &str) -> bool {
        self.calls.contains_key(receiver)
    }

    /// Whether code keeps to the file's line length, if `before` stands before it on its first line.
    pub fn fits(&self, before: &str, code: &str) -> bool {
        self.excess(before, code) == 0
    }

    /// Of the ways to write a statement, less its semicolon, the first that fits, or else the one that comes nearest.
    pub fn best_layout(&self, before: &str, layouts: impl IntoIterator<Item = String>) -> String {
        layouts.into_iter().min_by_key(|code| self.excess(before, &format!("{code};"))).unwrap_or_default()
    }

    fn excess(&self, before: &str, code: &str) -> usize {
        [before, code].concat().split(LINE_ENDS).map(|line| width(line).saturating_sub(self.line_length)).sum()
    }
}

/// The lowest usual limit that 49 of 50 lines keep to. Imports and links cannot be wrapped, so they do not count.
fn line_length(text: &str) -> usize {
    let counts = |line: &&str| !line.trim().is_empty() && !line.starts_with("import ") && !line.contains("://");
    let mut widths: Vec<_> = text.split(LINE_ENDS).filter(counts).map(width).collect();
    widths.sort_unstable();
    let usual = widths.iter().rev().nth(widths.len() / 50).copied().unwrap_or_default();
    let mut limits = LINE_LENGTHS.into_iter().skip(usize::from(widths.len() < TELLING_LINES));
    limits.find(|&limit| limit >= usual).unwrap_or(usual)
}

fn width(line: &str) -> usize {
    line.chars().map(|character| if character == '\t' { TAB_WIDTH } else { 1 }).sum()
}
