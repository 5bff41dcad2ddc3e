//! Finds the items that repeat an earlier one, token for token.

use std::hash::{Hash, Hasher};

use rustc_hash::{FxHashMap, FxHasher};

/// Each repeating item with the first that it repeats. Items of different `size` are never compared: that number is
/// cheap, and spares most items the reading of their tokens.
pub(crate) fn repeats<'t, T: Copy, I: Iterator<Item = &'t str>>(
    items: impl Iterator<Item = T>,
    size: impl Fn(T) -> usize,
    tokens: impl Fn(T) -> I,
) -> Vec<(T, T)> {
    let mut sized: Vec<_> = items.map(|item| (size(item), item)).collect();
    sized.sort_by_key(|&(size, _)| size);
    let mut found = Vec::new();
    let mut firsts = FxHashMap::default();
    for &(_, item) in sized.chunk_by(|one, other| one.0 == other.0).filter(|alike| alike.len() > 1).flatten() {
        let mut hasher = FxHasher::default();
        tokens(item).for_each(|token| token.hash(&mut hasher));
        match firsts.get(&hasher.finish()) {
            Some(&first) if tokens(first).eq(tokens(item)) => found.push((item, first)),
            _ => _ = firsts.insert(hasher.finish(), item),
        }
    }
    found
}
