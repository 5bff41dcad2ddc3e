use std::path::PathBuf;

use testsniff_workspace::locate_planned;
use url::Url;

/// The path that a `file:` URI stands for, in the form of [`locate_planned`].
pub fn path_of(uri: &str) -> Option<PathBuf> {
    let url = Url::parse(uri).ok().filter(|url| url.scheme() == "file")?;
    Some(locate_planned(&url.to_file_path().ok()?))
}
