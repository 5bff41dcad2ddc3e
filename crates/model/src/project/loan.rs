//! Texts that are in memory only until their own file has been judged. Most are needed by no other verdict.

use std::sync::{Mutex, MutexGuard, PoisonError};

use super::{Content, FileId, Project};

#[derive(Default)]
pub(super) struct Loan(Mutex<State>);

#[derive(Default)]
enum State {
    #[default]
    Unread,
    Held(Content),
    Released {
        was_parsed: bool,
    },
}

impl Loan {
    pub fn held(&self) -> Option<Content> {
        if let State::Held(content) = &*self.state() { Some(content.clone()) } else { None }
    }

    pub fn was_parsed(&self) -> bool {
        matches!(*self.state(), State::Released { was_parsed: true })
    }

    /// Does nothing once the file has been released.
    pub fn hold(&self, content: &Content) {
        if let state @ State::Unread = &mut *self.state() {
            *state = State::Held(content.clone());
        }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Project {
    /// Frees a file's text, unless another file's verdict has needed it. Whatever needs it later reads it again.
    pub fn release(&self, file: FileId) {
        let was_parsed = self.was_parsed(file);
        *self.entry(file).known.loan.state() = State::Released { was_parsed };
    }

    /// The file's text, which is kept until the file is released.
    pub(super) fn borrow(&self, file: FileId) -> Content {
        let content = self.read(file);
        self.entry(file).known.loan.hold(&content);
        content
    }

    /// The file's text, which is not kept if it was not already.
    pub(super) fn read(&self, file: FileId) -> Content {
        self.in_memory(file).unwrap_or_else(|| (self.loader)(self.path(file)))
    }

    pub(super) fn in_memory(&self, file: FileId) -> Option<Content> {
        let known = &self.entry(file).known;
        known.content.get().cloned().or_else(|| known.loan.held())
    }
}
