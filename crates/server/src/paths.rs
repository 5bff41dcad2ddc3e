use std::path::{Path, PathBuf};

use testsniff_workspace::locate;
use url::Url;

/// The path that a `file:` URI stands for, in the form of [`resolve`].
pub fn path_of(uri: &str) -> Option<PathBuf> {
    let url = Url::parse(uri).ok().filter(|url| url.scheme() == "file")?;
    Some(resolve(&url.to_file_path().ok()?))
}

/// As [`locate`], for a file that need not exist yet.
pub fn resolve(path: &Path) -> PathBuf {
    let below_existing = |start: &Path| {
        let rest = path.strip_prefix(start).ok()?;
        Some(locate(&Path::new(".").join(start)).ok()?.iter().chain(rest).collect())
    };
    path.ancestors().find_map(below_existing).unwrap_or_else(|| path.into())
}
