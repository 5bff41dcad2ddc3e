//! Many repositories under one set of settings. Any number of processes may work on one study at once.

mod list;

use std::fs;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::{Context, anyhow, bail};
pub use list::{ListedClone, read_clone_list};
use serde_json::{Value, json};
use testsniff_model::Skip;

use crate::output::{CONFIGURATION, Command, SETTINGS, Staging, read_settings, unwritable, write_file};
use crate::{History, Settings};

const REPOSITORIES: &str = "repositories";
const FAILURES: &str = "failures";

pub struct Study {
    folder: PathBuf,
    settings: Settings,
}

impl Study {
    /// Starts a study in `folder`, or goes on with the one there. Fails if that has other settings.
    pub fn open(folder: &Path, settings: Settings) -> anyhow::Result<Self> {
        let wanted = settings.to_json(Command::Mine, None)?;
        let outputs = [REPOSITORIES, FAILURES, CONFIGURATION].map(String::from);
        if read_settings(folder, Command::Mine, &outputs)?.is_none() {
            claim(folder, &wanted)?;
        }
        let stored = read_settings(folder, Command::Mine, &outputs)?.unwrap_or_default();
        if let Some(difference) = first_difference("", &stored, &serde_json::from_str(&wanted)?) {
            bail!("{}: holds a study with other settings ({difference}); name another folder", folder.display());
        }
        if !folder.join(CONFIGURATION).exists() {
            write_file(&folder.join(CONFIGURATION), settings.configuration_toml()?)?;
        }
        for name in [REPOSITORIES, FAILURES] {
            fs::create_dir_all(folder.join(name)).with_context(|| unwritable(folder.display()))?;
        }
        Ok(Self { folder: folder.into(), settings })
    }

    /// Whether the clone's output is there.
    pub fn has(&self, clone: &ListedClone) -> bool {
        self.output_of(clone).join(SETTINGS).exists()
    }

    /// Analyses as many clones at a time as the rayon pool has threads, and returns how many failed.
    ///
    /// `tell` gets each clone's warnings, or its failure.
    pub fn add_all(
        &self,
        clones: &[&ListedClone],
        tell: impl Fn(&ListedClone, anyhow::Result<Vec<String>>) + Sync,
    ) -> usize {
        let (next, failed) = (AtomicUsize::new(0), AtomicUsize::new(0));
        let work = || {
            while let Some(clone) = clones.get(next.fetch_add(1, Ordering::Relaxed)) {
                let warnings = self.add(clone);
                failed.fetch_add(usize::from(warnings.is_err()), Ordering::Relaxed);
                tell(clone, warnings);
            }
        };
        // These threads only hand work to the pool. The pool's own would start further repositories whenever they wait.
        std::thread::scope(|scope| (0..rayon::current_num_threads()).for_each(|_| _ = scope.spawn(work)));
        failed.into_inner()
    }

    fn add(&self, clone: &ListedClone) -> anyhow::Result<Vec<String>> {
        let record = self.folder.join(FAILURES).join(clone.folder_name() + ".json");
        let analysed = catch_unwind(AssertUnwindSafe(|| self.analyse(clone)));
        match analysed.unwrap_or_else(|panic| Err(anyhow!("{}", Skip::panicked(&*panic)))) {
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

    fn analyse(&self, clone: &ListedClone) -> anyhow::Result<Vec<String>> {
        if self.has(clone) {
            return Ok(Vec::new());
        }
        let history = History::open(&clone.path, &self.settings.selection)?;
        let staging = Staging::new(&self.folder, &clone.folder_name())?;
        let outcome = history.write_into(staging.path(), &self.settings, Some(&clone.name), &())?;
        let output = self.output_of(clone);
        fs::rename(staging.path(), &output).with_context(|| unwritable(output.display()))?;
        staging.clear();
        Ok(outcome.warnings().collect())
    }

    fn output_of(&self, clone: &ListedClone) -> PathBuf {
        self.folder.join(REPOSITORIES).join(clone.folder_name())
    }
}

/// Writes the settings, unless another process has just written its own.
fn claim(folder: &Path, settings: &str) -> anyhow::Result<()> {
    let staging = Staging::new(folder, &format!("start-{}", std::process::id()))?;
    let draft = staging.path().join(SETTINGS);
    write_file(&draft, settings)?;
    match tempfile::TempPath::try_from_path(draft)?.persist_noclobber(folder.join(SETTINGS)) {
        Err(failed) if failed.error.kind() != std::io::ErrorKind::AlreadyExists => {
            Err(failed.error).with_context(|| unwritable(folder.display()))
        }
        _ => Ok(()),
    }
}

fn first_difference(key: &str, stored: &Value, wanted: &Value) -> Option<String> {
    let (Value::Object(one), Value::Object(other)) = (stored, wanted) else {
        return (stored != wanted)
            .then(|| format!("`{}` is {stored} there and {wanted} now", key.trim_start_matches('.')));
    };
    // The version explains any other difference.
    let keys = ["testsniff", "kind"].into_iter().chain(one.keys().chain(other.keys()).map(String::as_str));
    keys.into_iter().find_map(|inner| first_difference(&format!("{key}.{inner}"), &stored[inner], &wanted[inner]))
}
