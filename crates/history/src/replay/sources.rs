//! Lets a blob that is copied, moved or brought back share one text and one syntax tree.

use std::collections::VecDeque;
use std::sync::{Arc, Weak};

use rustc_hash::FxHashMap;
use testsniff_model::Source;

use crate::git::Oid;

/// How much replaced text is kept for reverts. To keep all would make memory grow with the history.
const RETIRED_BYTES: usize = 32 << 20;

#[derive(Default)]
pub(super) struct Sources {
    by_blob: FxHashMap<Oid, Weak<Source>>,
    /// Oldest first.
    retired: VecDeque<Arc<Source>>,
    retired_bytes: usize,
}

impl Sources {
    pub fn get(&self, blob: Oid) -> Option<Arc<Source>> {
        self.by_blob.get(&blob)?.upgrade()
    }

    pub fn add(&mut self, blob: Oid, source: &Arc<Source>) {
        self.by_blob.insert(blob, Arc::downgrade(source));
    }

    /// Keeps a blob for a while after a file has stopped using it.
    pub fn retire(&mut self, blob: Oid) {
        let Some(source) = self.get(blob) else { return };
        self.retired_bytes += source.text().len();
        self.retired.push_back(source);
        while self.retired_bytes > RETIRED_BYTES
            && let Some(oldest) = self.retired.pop_front()
        {
            self.retired_bytes -= oldest.text().len();
        }
    }

    pub fn forget_unused(&mut self) {
        self.by_blob.retain(|_, source| source.strong_count() > 0);
    }
}
