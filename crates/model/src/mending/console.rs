//! Whether a print can go unnoticed.

use memchr::memmem;
use rustc_hash::FxHashSet;
use testsniff_syntax::{Kind, Node, Role, tokens};

use super::operations::Value;
use super::{Certainty, Effect};
use crate::discovery::is_sample;
use crate::library::jdk;
use crate::library::spelling::{CONSOLE_CAPTURES, CONSOLE_SETTERS};
use crate::{Class, FileId, Method};

impl<'a> Method<'a> {
    pub fn is_print(self, call: Node<'a>) -> bool {
        self.code().call_at(call).is_some_and(|call| jdk::is_print(call.callee.owner.outside_name(), call.name))
    }

    /// How sure it is that one of [`Method::prints`] does nothing but show text to a person.
    pub fn print_is_idle(self, print: Node<'a>) -> Option<Certainty> {
        let is_name = |part: Node| matches!(part.kind(), Kind::Name | Kind::FieldAccess);
        // `write` declares a checked exception, which a `catch` around it may need.
        if print.kind() != Kind::Call
            || print.name() == "write"
            || !print.receiver().is_none_or(|it| it.subtree().all(is_name))
        {
            return None;
        }
        let values: Vec<_> = print.arguments().map(|argument| self.value_of(argument)).collect();
        let may_refuse = !matches!(print.name(), "print" | "println") && !fits_format(print, &values);
        let certainty = match values.iter().map(|value| value.effect_as_text()).max() {
            Some(Effect::Anything) => return None,
            None | Some(Effect::Nothing) if !may_refuse && !is_in_waiting_loop(print) => Certainty::Proven,
            _ => Certainty::Likely,
        };
        (!self.class().may_capture_console()).then_some(certainty)
    }
}

impl Class<'_> {
    /// Searches the classes that its tests run with, what they name, and what the test code among that names in turn.
    fn may_capture_console(self) -> bool {
        const LEVELS: usize = 3;
        let model = self.model;
        model.cache.mending.captures_console.get(self.node, || {
            let classes = self.with_enclosing().chain(self.subclasses()).flat_map(Class::hierarchy);
            let mut seen: FxHashSet<_> = classes.map(|class| FileId::of(class.node)).collect();
            let mut level = Vec::from_iter(seen.iter().copied());
            for depth in 1..=LEVELS {
                let texts = level.iter().map(|&file| (file, model.content(file).unwrap_or_default()));
                // Production code speaks of "standard output" too, but reads it only by replacing the stream.
                let captures = |(file, text)| {
                    mentions(text, CONSOLE_SETTERS) || model.supplies_helpers(file) && mentions(text, CONSOLE_CAPTURES)
                };
                if texts.clone().any(captures) {
                    return true;
                }
                let helpers = texts.filter(|&(file, _)| depth < LEVELS && model.supplies_helpers(file));
                let names = helpers.flat_map(|(_, text)| tokens(text)).map(|token| token.text);
                let names: FxHashSet<_> = names.filter(|name| name.starts_with(char::is_uppercase)).collect();
                let files = names.into_iter().flat_map(|name| model.files_named(name)).copied();
                level = files.filter(|&file| seen.insert(file)).collect();
            }
            is_sample(self)
        })
    }
}

/// A print takes a lock, and without one a loop may never see another thread change a field.
fn is_in_waiting_loop(print: Node) -> bool {
    let loops = print.ancestors().filter(|outer| matches!(outer.kind(), Kind::While | Kind::Do));
    let is_field =
        |part: Node| matches!(part.kind(), Kind::Name | Kind::FieldAccess) && part.local_variable().is_none();
    loops.filter_map(|it| it.child(Role::Condition)).flat_map(Node::subtree).any(is_field)
}

/// `setOutline` is not `setOut`.
fn mentions(text: &str, words: &[&str]) -> bool {
    let mut ends = words.iter().flat_map(|word| memmem::find_iter(text.as_bytes(), word).map(|at| at + word.len()));
    ends.any(|end| !text[end..].starts_with(char::is_lowercase))
}

/// Whether the first argument is a literal format that cannot refuse the others.
fn fits_format(print: Node, values: &[Value]) -> bool {
    let format = print.arguments().next().and_then(Node::string_content);
    // A numeric escape could stand for a percent sign.
    let Some(format) = format.filter(|it| !it.contains("\\u") && !it.contains("\\4") && !it.contains("\\0")) else {
        return false;
    };
    let (mut characters, mut values) = (format.chars(), values[1..].iter());
    while characters.any(|character| character == '%') {
        let fits = match characters.next() {
            Some('%' | 'n') => true,
            Some('s') => values.next().is_some(),
            Some('d') => values.next().is_some_and(|value| value.sort.is_whole_number()),
            _ => false,
        };
        if !fits {
            return false;
        }
    }
    true
}
