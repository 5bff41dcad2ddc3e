//! Pairs the declarations that a change took away with those that it brought, from the surest clue to the weakest.

use std::collections::VecDeque;
use std::hash::Hash;
use std::path::Path;

use rustc_hash::FxHashMap;
use testsniff_syntax::words;

use super::digest::EMPTY_BODY;

/// Keeps the work linear where thousands share a clue and few are confirmed.
const MOST_TRIES: usize = 256;

/// What is known of a class or method.
#[derive(Clone, Copy)]
pub(crate) struct Traits<'a> {
    /// The same on both sides for a file that is known to have moved.
    pub file: &'a Path,
    pub class: &'a str,
    /// Empty for a class.
    pub method: &'a str,
    pub parameters: &'a str,
    /// `None` where it is not known.
    pub body: Option<u64>,
}

/// How well all else that is known of two declarations agrees with their being one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Fit {
    None,
    Partial,
    Whole,
}

/// Each declaration is paired once at most, so a second copy stays new. They go by their indexes.
pub(crate) struct Pairing<'a> {
    gone: Vec<(usize, Traits<'a>)>,
    new: Vec<(usize, Traits<'a>)>,
    pairs: Vec<(usize, usize)>,
    /// For a file and a class, those in which the first of its methods was found.
    destinations: FxHashMap<(&'a Path, &'a str), (&'a Path, &'a str)>,
}

impl<'a> Pairing<'a> {
    /// `confirm` has the last word on each pair of a gone and a new declaration.
    pub fn new(
        gone: impl Iterator<Item = Traits<'a>>,
        new: impl Iterator<Item = Traits<'a>>,
        confirm: impl Fn(usize, usize) -> Fit,
    ) -> Self {
        let (gone, new) = (gone.enumerate().collect(), new.enumerate().collect());
        let mut pairing = Self { gone, new, pairs: Vec::new(), destinations: FxHashMap::default() };
        // The file's class was renamed, or a method's parameters changed.
        pairing.by(|it| Some((it.file, it.inner_class(), it.method, it.parameters)), &confirm);
        pairing.by(|it| Some((it.file, it.method, it.body?)), &confirm);
        pairing.by(|it| Some((it.file, it.inner_class(), it.method)), &confirm);
        // It has another name, or went to another class of the file.
        pairing.by(|it| Some((it.file, it.body?)), &confirm);
        pairing.by(|it| Some((it.file, it.method.is_empty(), it.bare_name())), &confirm);
        // It went to another file.
        pairing.by(|it| Some((it.class, it.method, it.body?)), &confirm);
        pairing.by(|it| Some((it.class, it.method, it.parameters)), &confirm);
        pairing.by(|it| Some((it.class, it.body?)), &confirm);
        pairing.by(|it| Some((it.method, it.body?)), &confirm);
        pairing.by(|it| it.body.filter(|&body| body != EMPTY_BODY), &confirm);
        // A class went where its methods did.
        pairing.relocate();
        pairing.by(|it| Some((it.file, it.class, it.method)), &confirm);
        pairing.by(|it| Some((it.file, it.inner_class(), it.body?)), &confirm);
        pairing
    }

    /// Gives those that are left the file and class to which a method of their class, or of one around it, has gone.
    fn relocate(&mut self) {
        for (_, traits) in &mut self.gone {
            if let Some(&(file, class)) = self.destinations.get(&(traits.file, traits.class)) {
                *traits = Traits { file, class, ..*traits };
            } else if let Some((outermost, _)) = traits.class.split_once('.')
                && let Some(&(file, _)) = self.destinations.get(&(traits.file, outermost))
            {
                traits.file = file;
            }
        }
    }

    /// Pairs those that are left and have the same `clue`: the best fits first, and equal ones in their order.
    pub fn by<K: Hash + Eq>(&mut self, clue: impl Fn(&Traits<'a>) -> Option<K>, confirm: impl Fn(usize, usize) -> Fit) {
        for least in [Fit::Whole, Fit::Partial] {
            self.pair_in_order(&clue, |old, new| confirm(old, new) >= least);
        }
    }

    fn pair_in_order<K: Hash + Eq>(
        &mut self,
        clue: impl Fn(&Traits<'a>) -> Option<K>,
        confirm: impl Fn(usize, usize) -> bool,
    ) {
        if self.gone.is_empty() || self.new.is_empty() {
            return;
        }
        let mut candidates = FxHashMap::<K, VecDeque<usize>>::default();
        for (at, (_, traits)) in self.new.iter().enumerate() {
            if let Some(key) = clue(traits) {
                candidates.entry(key).or_default().push_back(at);
            }
        }
        let mut is_taken = vec![false; self.new.len()];
        self.gone.retain(|(old, traits)| {
            let found = clue(traits).and_then(|key| candidates.get_mut(&key)).and_then(|alike| {
                let place = alike.iter().take(MOST_TRIES).position(|&at| confirm(*old, self.new[at].0))?;
                alike.remove(place)
            });
            let Some(at) = found else { return true };
            let (new, Traits { file, class, .. }) = self.new[at];
            is_taken[at] = true;
            self.pairs.push((*old, new));
            self.destinations.entry((traits.file, traits.class)).or_insert((file, class));
            false
        });
        let mut is_taken = is_taken.into_iter();
        self.new.retain(|_| is_taken.next() == Some(false));
    }

    /// The gone one of each pair comes first.
    pub fn into_pairs(self) -> Vec<(usize, usize)> {
        self.pairs
    }
}

impl<'a> Traits<'a> {
    /// The class without the top-level one.
    fn inner_class(&self) -> &'a str {
        self.class.split_once('.').map_or("", |(_, inner)| inner)
    }

    /// The same for `testAdds`, `adds` and `test_adds`.
    fn bare_name(&self) -> String {
        let name = if self.method.is_empty() { self.class.rsplit('.').next().unwrap_or_default() } else { self.method };
        words(name).map(str::to_lowercase).filter(|word| word != "test").collect()
    }
}
