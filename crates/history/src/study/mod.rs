//! Many repositories under one set of settings. Any number of processes may work on one study at once.

mod list;
mod overview;
mod start;
mod survival;
mod worker;

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::Context;
pub use list::{ListedClone, read_clone_list};
use serde_json::json;
pub use worker::{Limits, Workers, work};

use crate::Settings;
use crate::output::{CONFIGURATION, SETTINGS, Staging, unwritable, write_file};

const REPOSITORIES: &str = "repositories";
const FAILURES: &str = "failures";

pub struct Study {
    folder: PathBuf,
    settings: Settings,
}

impl Study {
    /// Starts a study in `folder`, or goes on with the one there. Fails if that has other settings.
    pub fn open(folder: &Path, settings: Settings) -> anyhow::Result<Self> {
        let settings = start::agree_on(folder, settings)?;
        if !folder.join(CONFIGURATION).exists() {
            write_file(&folder.join(CONFIGURATION), settings.configuration_toml()?)?;
        }
        for name in [REPOSITORIES, FAILURES] {
            fs::create_dir_all(folder.join(name)).with_context(|| unwritable(folder.display()))?;
        }
        Ok(Self { folder: folder.into(), settings })
    }

    /// Whether 0.1.0 began it. It then keeps that release's rules, tables and columns, and has no overview.
    pub fn is_of_first_release(&self) -> bool {
        self.settings.has_first_layout
    }

    /// Whether the clone's output is there.
    pub fn has(&self, clone: &ListedClone) -> bool {
        self.output_of(clone).join(SETTINGS).exists()
    }

    /// Analyses each clone in a process of its own, and returns how many failed.
    ///
    /// `tell` gets each clone's warnings, or its failure.
    pub fn add_all(
        &self,
        clones: &[&ListedClone],
        workers: &Workers,
        tell: impl Fn(&ListedClone, anyhow::Result<Vec<String>>) + Sync,
    ) -> usize {
        let (next, failed) = (AtomicUsize::new(0), AtomicUsize::new(0));
        let at_once = workers.threads.min(clones.len());
        let work = || {
            while let Some(clone) = clones.get(next.fetch_add(1, Ordering::Relaxed)) {
                let warnings = self.add(clone, &Workers { threads: workers.threads / at_once, ..*workers });
                failed.fetch_add(usize::from(warnings.is_err()), Ordering::Relaxed);
                tell(clone, warnings);
            }
        };
        std::thread::scope(|scope| (0..at_once).for_each(|_| _ = scope.spawn(work)));
        failed.into_inner()
    }

    fn add(&self, clone: &ListedClone, worker: &Workers) -> anyhow::Result<Vec<String>> {
        let record = self.folder.join(FAILURES).join(clone.folder_name() + ".json");
        match self.analyse(clone, worker) {
            // An attempt also fails when another process is quicker with the same repository.
            Err(error) if !self.has(clone) => {
                let failure = json!({ "repository": clone.name, "reason": format!("{error:#}") });
                write_file(&record, format!("{failure}\n")).with_context(|| format!("{error:#}"))?;
                Err(error)
            }
            done => {
                fs::remove_file(record).ok();
                Ok(done.unwrap_or_default())
            }
        }
    }

    fn analyse(&self, clone: &ListedClone, worker: &Workers) -> anyhow::Result<Vec<String>> {
        if self.has(clone) {
            return Ok(Vec::new());
        }
        let staging = Staging::new(&self.folder, &clone.folder_name())?;
        let warnings = worker.run(clone, &self.settings, staging.path())?;
        let output = self.output_of(clone);
        fs::rename(staging.path(), &output).with_context(|| unwritable(output.display()))?;
        staging.clear();
        Ok(warnings)
    }

    fn output_of(&self, clone: &ListedClone) -> PathBuf {
        self.folder.join(REPOSITORIES).join(clone.folder_name())
    }
}
