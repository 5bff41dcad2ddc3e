use crate::FileId;

/// The file to analyse, and what the caller already knows about it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Subject {
    pub file: FileId,
    pub origin: Origin,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// Met on a walk: whether it is a test file, and what it is about, are worked out.
    Found,
    /// Named by a list as a test file, with the production file, or the lack of one, taken as given.
    Listed { production: Option<FileId> },
}

impl From<FileId> for Subject {
    fn from(file: FileId) -> Self {
        Self { file, origin: Origin::Found }
    }
}
