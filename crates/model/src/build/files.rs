//! Finds the build files of a module, and fills in their properties.

use std::borrow::Cow;

use crate::library::build_tools::BASE_FOLDER_PROPERTIES;
use crate::project::build_files::{Format, split_path};
use crate::{FileId, View};

/// Far above real builds; it ends the expansion of properties that refer to each other.
const MAX_EXPANSIONS: usize = 256;

/// The folders around a path, from the inside out. The last is the root.
pub(super) fn folders_around(path: &str) -> impl Iterator<Item = &str> {
    std::iter::successors(Some(path), |inner| (!inner.is_empty()).then(|| split_path(inner).0)).skip(1)
}

pub(super) fn file_in(view: &View, folder: &str, format: Format) -> Option<FileId> {
    view.build_files_in(folder).find(|&(_, own)| own == format).map(|(file, _)| file)
}

/// The POM in a folder and its parents, as far as the project holds them.
pub(super) fn pom_with_parents(view: &View, folder: &str) -> Vec<FileId> {
    let mut poms = Vec::from_iter(file_in(view, folder, Format::Pom));
    let mut folder = folder.to_owned();
    while let Some(parent) = poms.last().and_then(|&pom| view.test_setup(pom).parent.as_ref()) {
        let named = joined(&folder, &parent.folder);
        let found = named.as_deref().into_iter().chain(folders_around(&folder)).find_map(|candidate| {
            let pom = file_in(view, candidate, Format::Pom).filter(|pom| !poms.contains(pom))?;
            (view.test_setup(pom).artifact == parent.artifact).then(|| (pom, candidate.to_owned()))
        });
        let Some((pom, its_folder)) = found else { break };
        poms.push(pom);
        folder = its_folder;
    }
    poms
}

/// Where a relative path leads from a folder, unless that is outside the project.
pub(super) fn joined(folder: &str, relative: &str) -> Option<String> {
    let mut parts = Vec::new();
    for part in folder.split('/').chain(relative.split(['/', '\\'])) {
        match part {
            "" | "." => {}
            ".." => _ = parts.pop()?,
            _ => parts.push(part),
        }
    }
    Some(parts.join("/"))
}

/// Each value that a text can have, or `None` if it refers to a property that the files do not define.
pub(super) fn expansions<'t>(view: &View, files: &[FileId], text: &'t str) -> Option<Vec<Cow<'t, str>>> {
    let (mut done, mut pending) = (Vec::new(), vec![Cow::Borrowed(text)]);
    for _ in 0..MAX_EXPANSIONS {
        let Some(text) = pending.pop() else { return Some(done) };
        let Some((before, rest)) = text.split_once("${") else {
            done.push(text);
            continue;
        };
        let (name, after) = rest.split_once('}')?;
        let defined = files.iter().flat_map(|&file| view.build_property(file, name)).map(String::as_str);
        let mut values = defined.chain(BASE_FOLDER_PROPERTIES.has(name).then_some(".")).peekable();
        values.peek()?;
        pending.extend(values.map(|value| Cow::Owned([before, value, after].concat())));
    }
    None
}
