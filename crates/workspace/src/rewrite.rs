//! Puts a fixed text in place of the one that was read, in the same encoding.

use std::fs;
use std::io::{self, Write};
use std::path::{MAIN_SEPARATOR, Path, PathBuf};

use anyhow::{Context, ensure};
use encoding_rs::{UTF_16BE, UTF_16LE};
use similar::TextDiff;
use testsniff_report::printable;

use crate::{Encoding, replace_file, slashed};

/// A file's bytes before and after its fixes.
#[derive(Clone, Debug)]
pub struct Rewrite {
    /// As reached from the working folder.
    pub path: PathBuf,
    /// How many fixes it holds.
    pub fixes: usize,
    old: Vec<u8>,
    new: Vec<u8>,
}

impl Rewrite {
    /// Fails unless `file` holds exactly the bytes that `old` is encoded as, so that only the fixes change any.
    pub(crate) fn prepare(file: &Path, encoding: Encoding, [old, new]: [&str; 2]) -> anyhow::Result<Self> {
        let bytes = fs::read(file).context("it cannot be read")?;
        let decoded = encoding.decode(&bytes, file);
        ensure!(decoded.content.is_ok_and(|source| source.text() == old), CHANGED);
        let mark = &bytes[..encoding_rs::Encoding::for_bom(&bytes).map_or(0, |(_, length)| length)];
        let encode = |text| [mark, &encoded(text, decoded.encoding)].concat();
        ensure!(
            !decoded.is_lossy && encode(old) == bytes,
            "writing it as {} would change more than the fixes; name its encoding with --encoding",
            decoded.encoding.name()
        );
        Ok(Self { path: PathBuf::new(), fixes: 0, new: encode(new), old: bytes })
    }

    pub(crate) fn of(self, path: PathBuf, fixes: usize) -> Self {
        Self { path, fixes, ..self }
    }

    pub(crate) fn write(&self, file: &Path) -> anyhow::Result<()> {
        ensure!(!file.metadata()?.permissions().readonly(), "it is read-only");
        let written = replace_file(file, |out| {
            out.write_all(&self.new)?;
            // As late as can be, since an editor may save at any time.
            if fs::read(file)? == self.old { Ok(()) } else { Err(io::Error::other(CHANGED)) }
        });
        Ok(written?)
    }

    /// A unified diff of the bytes, in whatever encoding they are, for `git apply` or `patch -p1`.
    pub fn write_diff(&self, out: &mut dyn Write) -> io::Result<()> {
        // To those programs, a lone carriage return ends no line.
        let [old, new] = [&self.old, &self.new].map(|it| it.split_inclusive(|&byte| byte == b'\n').collect::<Vec<_>>());
        writeln!(out, "--- {}\n+++ {}", name_in_patch("a", &self.path), name_in_patch("b", &self.path))?;
        let diff = TextDiff::configure().newline_terminated(true).diff_slices(&old, &new);
        diff.unified_diff().iter_hunks().try_for_each(|hunk| hunk.to_writer(&mut *out))
    }
}

/// As git writes it: in quotes, with octal escapes, unless it is printable text.
fn name_in_patch(side: &str, path: &Path) -> String {
    let path = Path::new(side).join(path.strip_prefix("/").unwrap_or(path));
    if path.to_str().is_some_and(|text| printable(text) == text) {
        let name = slashed(&path);
        return if name.contains(' ') { name + "\t" } else { name };
    }
    let escape = |&byte: &u8| match char::from(byte) {
        MAIN_SEPARATOR => "/".into(),
        plain if plain.is_ascii_graphic() && !matches!(plain, '"' | '\\') => plain.into(),
        _ => format!("\\{byte:03o}"),
    };
    format!("\"{}\"", path.as_os_str().as_encoded_bytes().iter().map(escape).collect::<String>())
}

const CHANGED: &str = "it has changed since it was read";

/// `encoding_rs` reads UTF-16, but does not write it.
fn encoded(text: &str, encoding: &'static encoding_rs::Encoding) -> Vec<u8> {
    match encoding {
        _ if encoding == UTF_16LE => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        _ if encoding == UTF_16BE => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        _ => encoding.encode(text).0.into_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_that_was_saved_meanwhile_is_left_alone() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("A.java");
        let prepare = || Rewrite::prepare(&file, Encoding::default(), ["old", "fixed"]);
        fs::write(&file, "old").unwrap();
        let rewrite = prepare().unwrap();
        fs::write(&file, "saved").unwrap();
        assert_eq!(rewrite.write(&file).unwrap_err().to_string(), CHANGED);
        assert_eq!(prepare().unwrap_err().to_string(), CHANGED);
        assert_eq!(fs::read_to_string(&file).unwrap(), "saved");
    }
}
