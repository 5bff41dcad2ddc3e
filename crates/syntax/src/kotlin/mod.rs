//! Kotlin text to the same tree as Java's, in the shapes that Java would have.
//!
//! | Kotlin | becomes |
//! |---|---|
//! | `a f b`, `a.f { b }` | a `Call` with a receiver and an argument |
//! | `A(b)`, `object : A(b) {}` | a `New` |
//! | `fun f() = a` | a `Method` whose body is a `Block` |
//! | `fun f() = runTest { a }` | a `Method` whose body is the lambda's; the call has [`Role::Builder`](crate::Role) |
//! | a property, a parameter of the primary constructor | a field |
//! | a companion's member | a static member of the class around it |
//! | `init {}` | a `Constructor` |
//! | a local function | a variable that holds a `Lambda` |
//! | a spec's `test("a") {}` and `context("b") {}` | a `Method` and a `Class` with [`Modifiers::SPEC`](crate::Modifiers) |

mod abridge;
mod calls;
mod classes;
mod concrete;
mod draft;
mod expressions;
mod functions;
mod glance;
mod header;
mod loose_annotations;
mod nodes;
mod operators;
mod recovery;
mod respelling;
mod specs;
mod statements;
pub(crate) mod tokens;

use std::sync::Arc;
use std::time::Instant;

pub(crate) use abridge::declarations_in;
use concrete::{Concrete, Part};
pub use glance::{kotlin_jvm_name_of, kotlin_package_of, kotlin_top_level_names};
pub use loose_annotations::LooseAnnotation;

use crate::error::{Fault, MAX_FILE_BYTES, MAX_PARSE_TIME, ParseError, Problem};
use crate::{Depth, Kind, Language, LineIndex, ParsedFile, Role, Span, Token, scopes};

/// On the JVM, the `TestResult` of coroutine tests is another name for `Unit`.
pub(crate) const UNIT_TYPES: [&str; 2] = ["Unit", "TestResult"];

/// More than lowering takes for one level of the grammar, even in an unoptimised build.
const STACK_PER_LEVEL: usize = 8 << 10;

/// What only a Kotlin file has.
#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct Extras {
    /// The index of each named argument, with its name. Sorted.
    argument_names: Vec<(u32, Span)>,
    left_out: Vec<Span>,
    loose_annotations: Vec<LooseAnnotation>,
}

struct Lowering<'a> {
    text: &'a str,
    depth: Depth,
    /// The local functions and function-typed variables in view.
    callable_locals: Vec<&'a str>,
    /// Where the lambda that is being lowered first uses `it`.
    first_it: Option<Span>,
}

/// Parses Kotlin. Declarations that the grammar rejects are left out: see [`ParsedFile::left_out`].
pub fn parse_kotlin(text: &Arc<str>, depth: Depth) -> Result<ParsedFile, ParseError> {
    read(text, depth).map_err(|Fault { offset, problem }| ParseError {
        line: offset.map(|offset| LineIndex::new(text).line_of(offset)),
        problem,
    })
}

fn read(text: &Arc<str>, depth: Depth) -> Result<ParsedFile, Fault> {
    if text.len() > MAX_FILE_BYTES {
        return Err(Problem::TooLarge.into());
    }
    let (tree, rejected) = recovery::valid_tree(text, Instant::now() + MAX_PARSE_TIME)?;
    let concrete = Concrete::copy(&tree)?;
    let stack = (concrete.height + 10) * STACK_PER_LEVEL;
    let mut lowering = Lowering { text, depth, callable_locals: Vec::new(), first_it: None };
    let (nodes, extras) = stacker::maybe_grow(stack, stack, || lowering.file(concrete.root()).flatten(&rejected))?;
    let mut file = ParsedFile {
        language: Language::Kotlin,
        text: text.clone(),
        package: kotlin_package_of(text),
        imports: header::imports(concrete.root(), text),
        comments: tokens::tokens_and_comments(text).filter(|token| token.is_comment()).map(Token::span).collect(),
        nodes,
        kinds: Box::default(),
        members: Box::default(),
        kotlin: Some(Box::new(Extras { loose_annotations: loose_annotations::in_tree(&concrete), ..extras })),
    };
    if depth == Depth::Full {
        scopes::link_variables(&mut file);
    }
    file.index_nodes();
    Ok(file)
}

impl<'a> Lowering<'a> {
    fn file(&mut self, root: Part) -> draft::Draft {
        let mut members = self.members(root);
        members.iter_mut().filter(|member| !member.kind.is_class()).for_each(|member| member.make_static());
        draft::Draft::new(Kind::File, Span::new(0..self.text.len())).with_all(Role::Member, members)
    }

    fn text_at(&self, span: Span) -> &'a str {
        &self.text[span.range()]
    }

    /// An identifier without its backticks.
    fn name(&self, identifier: Part) -> Span {
        let Span { start, end } = identifier.span();
        let backtick = u32::from(self.text_at(identifier.span()).starts_with('`'));
        Span { start: start + backtick, end: end - backtick }
    }
}
