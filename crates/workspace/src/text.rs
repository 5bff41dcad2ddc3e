//! Bytes on disk to text.

use std::io::Read;
use std::path::Path;
use std::str::FromStr;
use std::{fs, io};

use anyhow::Context;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use testsniff_model::{Content, Language, Skip, Source};
use testsniff_syntax::{MAX_FILE_BYTES, Problem};

/// A character encoding, by one of its names in the WHATWG Encoding Standard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(try_from = "String", into = "String")]
pub struct Encoding(&'static encoding_rs::Encoding);

impl Default for Encoding {
    fn default() -> Self {
        Self(encoding_rs::UTF_8)
    }
}

impl FromStr for Encoding {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let known = encoding_rs::Encoding::for_label_no_replacement(name.as_bytes()).map(Self);
        known.ok_or_else(|| format!("unknown encoding `{name}`: use a name like `utf-8`, `latin1` or `shift_jis`"))
    }
}

impl TryFrom<String> for Encoding {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        name.parse()
    }
}

impl From<Encoding> for String {
    fn from(encoding: Encoding) -> Self {
        encoding.0.name().into()
    }
}

/// A source file's text, and how it was got.
#[derive(Clone, Debug)]
pub struct Decoded {
    pub content: Content,
    /// The encoding that was used, which a byte-order mark overrides.
    pub encoding: &'static encoding_rs::Encoding,
    /// Whether invalid bytes were replaced.
    pub is_lossy: bool,
}

impl Encoding {
    pub fn decode(self, bytes: &[u8], path: &Path) -> Decoded {
        let (text, encoding, is_lossy) = self.0.decode(bytes);
        Decoded { content: Ok(Source::new(&text, Language::of(path).unwrap_or_default())), encoding, is_lossy }
    }

    /// Reads a source file. One over the size limit is not read, and its content says so.
    pub fn read(self, path: &Path) -> io::Result<Decoded> {
        let mut options = fs::File::options();
        // Opening a named pipe would wait for a writer.
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::custom_flags(&mut options, libc::O_NONBLOCK | libc::O_NOCTTY);
        let file = options.read(true).open(path)?;
        let metadata = file.metadata()?;
        if !metadata.is_file() {
            return Err(io::Error::other("not a regular file"));
        }
        if metadata.len() > MAX_FILE_BYTES as u64 {
            return Ok(Decoded { content: Err(Skip::new(Problem::TooLarge)), encoding: self.0, is_lossy: false });
        }
        let mut bytes = Vec::with_capacity(metadata.len() as usize + 1);
        // The file itself would ask for its size once more.
        file.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        Ok(self.decode(&bytes, path))
    }
}

pub(crate) fn unreadable(error: &io::Error) -> Skip {
    Skip::new(format_args!("cannot be read: {error}"))
}

/// Reads a list, a configuration or a baseline: UTF-8, or UTF-16 with a byte-order mark.
pub fn read_document(path: &Path) -> anyhow::Result<String> {
    read_noting_loss(path).map(|(text, _)| text)
}

/// As [`read_document`], and whether invalid bytes were replaced.
pub(crate) fn read_noting_loss(path: &Path) -> anyhow::Result<(String, bool)> {
    let bytes = fs::read(path).with_context(|| format!("{}: cannot be read", path.display()))?;
    decode_noting_loss(&bytes).with_context(|| path.display().to_string())
}

/// As [`read_document`], for bytes that come from elsewhere.
pub fn decode_document(bytes: &[u8]) -> anyhow::Result<String> {
    decode_noting_loss(bytes).map(|(text, _)| text)
}

fn decode_noting_loss(bytes: &[u8]) -> anyhow::Result<(String, bool)> {
    let (text, _, is_lossy) = encoding_rs::UTF_8.decode(bytes);
    anyhow::ensure!(!text.contains('\0'), "not a text file; save it as UTF-8");
    Ok((text.into(), is_lossy))
}
