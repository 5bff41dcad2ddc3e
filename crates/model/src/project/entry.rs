//! One file of a project: what its path says, and what has been learnt from its text.

use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use testsniff_syntax::{Language, kotlin_jvm_name_of, kotlin_package_of, kotlin_top_level_names, package_of};

use super::index::{Group, NameSet};
use super::layout::{self, Place};
use super::loan::Loan;
use super::source::Outline;
use super::{Content, FileId, FileKind, Project, hints};

pub(super) struct Entry {
    pub path: PathBuf,
    /// The path as text, with `/` between its parts.
    pub key: Box<str>,
    pub place: Place,
    /// `None` for a file of settings.
    pub language: Option<Language>,
    pub is_present: bool,
    pub known: Known,
}

/// Each is worked out when it is first needed.
#[derive(Default)]
pub(super) struct Known {
    pub content: OnceLock<Content>,
    pub loan: Loan,
    pub summary: OnceLock<Summary>,
    pub mentions: OnceLock<NameSet>,
    pub declarations: OnceLock<NameSet>,
}

pub(super) struct Summary {
    pub kind: FileKind,
    pub package: Box<str>,
    pub declares_own_name: bool,
    /// For production code that could be read.
    pub outline: Option<Arc<Outline>>,
}

impl Entry {
    pub fn new(path: &Path) -> Self {
        let key = key_of(path);
        let (place, language) = (layout::place_of(&key), Language::of(path));
        Self { path: path.into(), key, place, language, is_present: false, known: Known::default() }
    }

    pub fn stem(&self) -> &str {
        let name = &self.key[self.key.bytes().rposition(|byte| byte == b'/').map_or(0, |slash| slash + 1)..];
        self.language.map_or(name, |language| &name[..name.len() - language.extension().len() - 1])
    }

    pub fn folder_name(&self) -> &str {
        self.key.rsplit('/').nth(1).unwrap_or_default()
    }

    pub fn module(&self) -> &str {
        &self.key[..self.place.module_length]
    }

    pub fn mention_groups(&self) -> [Group<'_>; 2] {
        [Group::All, Group::Folder(self.folder_name())]
    }

    /// Where the file is looked for when a name that is not its own is sought.
    pub fn declaration_groups(&self) -> impl Iterator<Item = Group<'_>> {
        let folders = layout::package_folders(&self.key);
        let last_word = |text| str::rsplit(text, ['/', '.', '-']).find(|word| !word.is_empty()).unwrap_or_default();
        let groups = match self.language {
            Some(Language::Java) => [Some(Group::JavaPackage(folders)), None, None],
            // Kotlin leaves out the folders that all of a module's packages start with.
            Some(Language::Kotlin) => [
                Some(Group::KotlinPackage(last_word(self.folder_name()))),
                folders.is_empty().then(|| Group::KotlinPackage(last_word(self.module()))),
                folders.is_empty().then(|| Group::KotlinModule(self.module())),
            ],
            None => [None; 3],
        };
        groups.into_iter().flatten()
    }
}

impl Project {
    pub(super) fn summary(&self, file: FileId) -> &Summary {
        let Entry { place, language, known, .. } = self.entry(file);
        known.summary.get_or_init(|| {
            let content = self.read(file);
            let source = content.as_ref().ok().filter(|_| language.is_some());
            let outline = source.filter(|_| !place.in_test_source_set).map(|source| source.outline().clone());
            let kind = match &outline {
                _ if place.in_test_source_set => FileKind::TestSourceSet,
                Some(outline) => FileKind::of(outline.text(), &self.vocabulary),
                None => FileKind::Production,
            };
            let (text, stem) = (source.map_or("", |source| source.text()), self.entry(file).stem());
            let (package, declares_own_name) = match language {
                Some(Language::Kotlin) => {
                    (kotlin_package_of(text), kotlin_top_level_names(text).any(|name| name == stem))
                }
                _ => (package_of(text), true),
            };
            let outline = outline.filter(|_| kind == FileKind::Production);
            if outline.is_none() {
                known.loan.hold(&content);
            }
            Summary { kind, package: package.into(), declares_own_name, outline }
        })
    }

    /// The classes that the file may extend, instantiate or name, if it is test code.
    pub(super) fn mentions_in(&self, file: FileId) -> &NameSet {
        let entry = self.entry(file);
        entry.known.mentions.get_or_init(|| {
            // Decided by the path, so that a run on one file does not read all production code.
            let is_searched = entry.is_present && (entry.place.in_test_source_set || entry.stem().contains("Test"));
            let source = is_searched.then(|| self.borrow(file).ok()).flatten();
            source.map_or_else(NameSet::default, |source| match source.language() {
                Language::Java => hints::mentioned_classes(source.text()).into_iter().collect(),
                Language::Kotlin => hints::capitalised_words(source.text()).collect(),
            })
        })
    }

    /// The names besides its own that the file may declare at its top level.
    pub(super) fn declarations_in(&self, file: FileId) -> &NameSet {
        let entry = self.entry(file);
        entry.known.declarations.get_or_init(|| {
            let Some(language) = entry.language.filter(|_| entry.is_present) else { return NameSet::default() };
            let outline = self.summary(file).outline.as_ref();
            let source = outline.is_none().then(|| self.borrow(file).ok()).flatten();
            let text = outline.map(|it| it.text()).or(source.as_ref().map(|it| it.text())).unwrap_or_default();
            let is_other = |name: &&str| *name != entry.stem();
            match language {
                Language::Java => hints::declared_names(text).filter(is_other).collect(),
                Language::Kotlin => {
                    kotlin_top_level_names(text).chain(kotlin_jvm_name_of(text)).filter(is_other).collect()
                }
            }
        })
    }
}

pub(super) fn key_of(path: &Path) -> Box<str> {
    path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/").into()
}
