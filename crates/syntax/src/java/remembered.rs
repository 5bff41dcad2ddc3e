//! The templates of the pieces that have been parsed, shared by all threads.

use std::hash::BuildHasher;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Instant;

use papaya::{Equivalent, HashMap, HashMapRef, LocalGuard};
use rustc_hash::FxBuildHasher;

use super::lower::lower;
use super::parser::valid_tree;
use super::setting::Setting;
use super::shape::MAX_LEVELS;
use super::template::Template;
use crate::Span;
use crate::error::{Fault, MAX_NESTING};

/// How much text the templates may stand for before all are forgotten. They take about twenty times as much.
const MOST_BYTES: usize = 1 << 20;

static TEMPLATES: LazyLock<HashMap<Key, Template, FxBuildHasher>> = LazyLock::new(HashMap::default);
static BYTES: AtomicUsize = AtomicUsize::new(0);

#[derive(PartialEq, Eq, Hash)]
struct Key(Setting, Box<[u8]>);

impl Equivalent<Key> for (Setting, &[u8]) {
    fn equivalent(&self, key: &Key) -> bool {
        *self == (key.0, &*key.1)
    }
}

/// The templates as one file's parse sees them: none is freed while this lasts.
pub(crate) struct Remembered {
    templates: HashMapRef<'static, Key, Template, FxBuildHasher, LocalGuard<'static>>,
    deadline: Instant,
}

impl Remembered {
    pub fn until(deadline: Instant) -> Self {
        Self { templates: TEMPLATES.pin(), deadline }
    }

    fn template(&self, piece: &[u8], setting: Setting) -> Result<&Template, Fault> {
        if let Some(known) = self.templates.get(&(setting, piece)) {
            return Ok(known);
        }
        let (before, after) = setting.surroundings();
        let text = [before, &String::from_utf8_lossy(piece), after].concat();
        // Pieces in pieces then stay within the limit for a file.
        let template = lower(&valid_tree(&text, self.deadline)?, &text, MAX_NESTING / MAX_LEVELS)?;
        if BYTES.fetch_add(text.len(), Ordering::Relaxed) > MOST_BYTES {
            BYTES.store(text.len(), Ordering::Relaxed);
            self.templates.clear();
        }
        let template = template.narrowed_to(Span::new(before.len()..before.len() + piece.len()));
        Ok(self.templates.get_or_insert(Key(setting, piece.into()), template))
    }
}

/// The short pieces that one file has just used. Most are `a`, `"a"` or `a().a();` again, and are found here sooner.
pub(crate) struct Recent<'a> {
    remembered: &'a Remembered,
    /// Each with its setting and text, packed into a number.
    slots: [Option<(u128, &'a Template)>; 1 << Recent::SLOT_BITS],
}

impl<'a> Recent<'a> {
    const SLOT_BITS: u32 = 7;

    pub fn new(remembered: &'a Remembered) -> Self {
        Self { remembered, slots: [None; _] }
    }

    #[inline]
    pub fn template(&mut self, piece: &[u8], setting: Setting) -> Result<&'a Template, Fault> {
        if piece.len() >= size_of::<u128>() {
            return self.remembered.template(piece, setting);
        }
        let key = piece.iter().fold(setting as u128 + 1, |key, &byte| key << 8 | u128::from(byte));
        let slot = &mut self.slots[FxBuildHasher.hash_one(key) as usize % (1 << Self::SLOT_BITS)];
        match *slot {
            Some((known, template)) if known == key => Ok(template),
            _ => Ok(slot.insert((key, self.remembered.template(piece, setting)?)).1),
        }
    }
}
