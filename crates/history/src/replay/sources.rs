//! Lets a blob that is copied, moved or soon brought back share one text and one syntax tree.

use std::collections::VecDeque;
use std::path::Path;
use std::sync::{Arc, Weak};

use rustc_hash::FxHashMap;
use testsniff_model::{Language, Source};

use crate::git::Oid;

/// How much replaced text is kept for reverts. Its trees take several times as much.
const RETIRED_BYTES: usize = 1 << 20;

/// A file that is converted to Kotlin is often first renamed with the same blob, which must not share its Java tree.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct SourceKey(pub Oid, Option<Language>);

impl SourceKey {
    pub fn new(blob: Oid, path: &Path) -> Self {
        Self(blob, Language::of(path))
    }
}

#[derive(Default)]
pub(super) struct Sources {
    by_key: FxHashMap<SourceKey, Weak<Source>>,
    /// How many entries were in use when they were last counted.
    in_use: usize,
    /// Oldest first.
    retired: VecDeque<Arc<Source>>,
    retired_bytes: usize,
}

impl Sources {
    pub fn get(&self, key: SourceKey) -> Option<Arc<Source>> {
        self.by_key.get(&key)?.upgrade()
    }

    pub fn add(&mut self, key: SourceKey, source: &Arc<Source>) {
        self.by_key.insert(key, Arc::downgrade(source));
        if self.by_key.len() > 2 * self.in_use {
            self.by_key.retain(|_, source| source.strong_count() > 0);
            self.in_use = self.by_key.len();
        }
    }

    /// Keeps a source for a while after a file has stopped using it.
    pub fn retire(&mut self, key: SourceKey) {
        let Some(source) = self.get(key) else { return };
        self.retired_bytes += source.text().len();
        self.retired.push_back(source);
        while self.retired_bytes > RETIRED_BYTES
            && let Some(oldest) = self.retired.pop_front()
        {
            self.retired_bytes -= oldest.text().len();
        }
    }
}
