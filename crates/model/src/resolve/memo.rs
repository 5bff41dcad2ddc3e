use std::cell::RefCell;
use std::hash::Hash;

use rustc_hash::FxHashMap;

const USUAL_COUNT: usize = 28;
const STACK_RESERVE: usize = 256 << 10;
const STACK_STEP: usize = 4 << 20;

/// Remembers the results of a function, which may call itself. All recursion that the analysed code can drive passes
/// through here, so this is also where the stack grows when it runs low.
pub struct Memo<K, V>(RefCell<FxHashMap<K, V>>);

impl<K, V> Default for Memo<K, V> {
    fn default() -> Self {
        Self(RefCell::default())
    }
}

impl<K: Hash + Eq + Copy, V: Clone> Memo<K, V> {
    pub fn get(&self, key: K, compute: impl FnOnce() -> V) -> V {
        self.known(key).unwrap_or_else(|| self.set(key, stacker::maybe_grow(STACK_RESERVE, STACK_STEP, compute)))
    }

    /// For questions that can lead back to themselves, as in cyclic inheritance: the inner one is answered `in_cycle`.
    pub fn get_acyclic(&self, key: K, in_cycle: impl FnOnce() -> V, compute: impl FnOnce() -> V) -> V {
        self.get(key, || {
            self.set(key, in_cycle());
            compute()
        })
    }

    pub fn known(&self, key: K) -> Option<V> {
        self.0.borrow().get(&key).cloned()
    }

    pub fn set(&self, key: K, value: V) -> V {
        let mut results = self.0.borrow_mut();
        if results.capacity() == 0 {
            results.reserve(USUAL_COUNT);
        }
        results.insert(key, value.clone());
        value
    }

    pub fn clear(&self) {
        self.0.borrow_mut().clear();
    }
}
