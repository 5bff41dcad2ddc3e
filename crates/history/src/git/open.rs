//! Opens a clone if git would trust it, with the library set up for one pass over a long history.

// The library's options are globals of its C code.
#![allow(unsafe_code)]

use std::path::Path;
use std::process::Command;
use std::sync::{Mutex, MutexGuard, Once, PoisonError};

use anyhow::{Context, anyhow};
use git2::{ErrorCode, Repository, opts};

use super::explain;

/// Little is read twice, so the default of 256 MiB would only make memory grow with the history.
const OBJECT_CACHE_BYTES: isize = 1 << 20;
/// What is mapped of a pack counts as the process's memory, and by default nothing is unmapped.
const PACK_WINDOW_BYTES: usize = 1 << 20;
const MAPPED_PACK_BYTES: usize = 12 << 20;

/// The folders above `path` are not searched: a clone that failed must not stand for the repository around it.
pub(super) fn open(path: &Path) -> anyhow::Result<Repository> {
    path.metadata().context("no clone can be read at this path")?;
    let opened = {
        let _options = lock_options();
        Repository::open(path)
    };
    let opened = match opened {
        Err(error) if error.code() == ErrorCode::Owner && git_trusts(path) => open_trusted(path),
        opened => opened,
    };
    opened.map_err(|error| match error.code() {
        ErrorCode::NotFound => anyhow!("not a git repository; name the top folder of a clone"),
        ErrorCode::Owner => anyhow!("belongs to another user; if you trust it, add it to git's `safe.directory`"),
        _ => explain(error),
    })
}

/// Opens a clone whoever owns it.
pub(super) fn open_trusted(path: &Path) -> Result<Repository, git2::Error> {
    let _options = lock_options();
    // SAFETY: only opening a repository reads this option, and the lock is held for that.
    unsafe {
        opts::set_verify_owner_validation(false)?;
        let opened = Repository::open(path);
        opts::set_verify_owner_validation(true).and(opened)
    }
}

/// The library reads `safe.directory` from the usual files only. Git also has it from `-c` and from its environment.
fn git_trusts(path: &Path) -> bool {
    let mut git = Command::new("git");
    // With `GIT_DIR`, git would neither look at `path` nor check an owner.
    git.args(["rev-parse", "--git-dir"]).current_dir(path).env_remove("GIT_DIR");
    git.output().is_ok_and(|output| output.status.success())
}

fn lock_options() -> MutexGuard<'static, ()> {
    static TUNED: Once = Once::new();
    static OPTIONS: Mutex<()> = Mutex::new(());
    // SAFETY: this runs before the first repository is opened, so no thread reads these options yet.
    TUNED.call_once(|| unsafe {
        // As in git, zlib's checksum finds damage. Hashing each object again takes up to a tenth of a run.
        opts::strict_hash_verification(false);
        opts::set_cache_max_size(OBJECT_CACHE_BYTES)
            .and(opts::set_mwindow_size(PACK_WINDOW_BYTES))
            .and(opts::set_mwindow_mapped_limit(MAPPED_PACK_BYTES))
            .expect("these options take any size");
    });
    OPTIONS.lock().unwrap_or_else(PoisonError::into_inner)
}
