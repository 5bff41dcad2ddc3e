//! Hears of changes on disk. Editors cannot be asked to: some watch nothing, and none above the folder that is open.

use std::path::{Path, PathBuf};

use notify::event::ModifyKind;
use notify::{Config, ErrorKind, Event, EventKind, EventKindMask, RecommendedWatcher, RecursiveMode, Watcher as _};

use crate::inbox::ChangeSender;

/// Linux spends one of a limited number of watches on each folder, so ignored folders get none.
const WATCHES_EACH_FOLDER: bool = cfg!(target_os = "linux");

/// Watches one project until it is dropped.
pub struct Watcher {
    root: PathBuf,
    system: Option<RecommendedWatcher>,
    /// Why some changes will go unseen.
    pub fault: Option<String>,
}

impl Watcher {
    pub fn new(root: &Path, change_sender: ChangeSender) -> Self {
        let everything = root.to_owned();
        let listen = move |event: notify::Result<Event>| match event {
            Ok(event) if event.need_rescan() => change_sender.send([everything.clone()]),
            Ok(Event { kind, paths, .. }) => change_sender.send(paths.into_iter().filter(|path| matters(kind, path))),
            Err(_) => {}
        };
        let config = Config::default().with_event_kinds(EventKindMask::CORE).with_follow_symlinks(false);
        let mut watcher = Self { root: root.into(), system: None, fault: None };
        match RecommendedWatcher::new(listen, config) {
            Ok(system) => watcher.system = Some(system),
            Err(error) => watcher.note(error),
        }
        if !WATCHES_EACH_FOLDER {
            watcher.watch(root, RecursiveMode::Recursive);
        }
        watcher
    }

    /// Makes sure that changes to the folder's own entries are heard.
    pub fn cover(&mut self, folder: &Path) {
        if WATCHES_EACH_FOLDER || !folder.starts_with(&self.root) {
            self.watch(folder, RecursiveMode::NonRecursive);
        }
    }

    fn watch(&mut self, folder: &Path, mode: RecursiveMode) {
        let Some(Err(error)) = self.system.as_mut().map(|system| system.watch(folder, mode)) else { return };
        // Nothing is read from a folder that is gone or closed to us.
        if folder.read_dir().is_ok() && !matches!(error.kind, ErrorKind::PathNotFound) {
            self.note(error);
        }
    }

    fn note(&mut self, error: notify::Error) {
        let cause = notify::Error::new(error.kind);
        self.fault = Some(format!("{}: changes to files that are not open go unseen: {cause}", self.root.display()));
    }
}

/// Some systems call a folder modified whenever a file in it is.
fn matters(kind: EventKind, path: &Path) -> bool {
    matches!(kind, EventKind::Create(_) | EventKind::Remove(_) | EventKind::Modify(ModifyKind::Name(_)))
        || !path.is_dir()
}
