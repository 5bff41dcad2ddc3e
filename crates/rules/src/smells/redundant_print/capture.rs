//! Whether a test may read what it prints.

use memchr::memmem;
use rustc_hash::FxHashSet;
use testsniff_model::discovery::is_sample;
use testsniff_model::spelling::{CONSOLE_CAPTURES, CONSOLE_SETTERS};
use testsniff_model::{Class, FileId};
use testsniff_syntax::tokens;

pub(super) fn file_captures_console(class: Class) -> bool {
    let root = class.node.root();
    class.with(root).answer_once(|| mentions(root.text(), CONSOLE_SETTERS) || mentions(root.text(), CONSOLE_CAPTURES))
}

/// Searches the classes that its tests run with, what they name, and what the test code among that names in turn.
pub(super) fn may_capture_console(class: Class) -> bool {
    const LEVELS: usize = 3;
    let model = class.model;
    class.answer_once(|| {
        let classes = class.with_enclosing().chain(class.subclasses()).flat_map(Class::hierarchy);
        let mut seen: FxHashSet<_> = classes.map(|it| FileId::of(it.node)).collect();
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
            let files = names.into_iter().flat_map(|name| model.files_meant_by(name, model.subject.file)).copied();
            level = files.filter(|&file| seen.insert(file)).collect();
        }
        is_sample(class)
    })
}

/// `setOutline` is not `setOut`.
fn mentions(text: &str, words: &[&str]) -> bool {
    let mut ends = words.iter().flat_map(|word| memmem::find_iter(text.as_bytes(), word).map(|at| at + word.len()));
    ends.any(|end| !text[end..].starts_with(char::is_lowercase))
}
