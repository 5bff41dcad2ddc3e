mod project;
mod subject;

pub use subject::{Origin, Subject};

pub use project::{Content, FileId, Footprint, Project, Skip, Source, Vocabulary};

mod library {
    pub fn is_test_library(path: &str) -> bool {
        path.starts_with("org.junit")
    }
}
