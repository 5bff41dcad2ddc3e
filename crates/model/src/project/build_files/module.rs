//! A module's build in the form in which a build tool hands it over.

/// The effective build of one module. Folders start from the project's root and have `/` between their parts; the
/// root itself is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ModuleBuild {
    pub folder: String,
    pub test_folders: Vec<String>,
    pub java_release: Option<u32>,
    pub libraries: Vec<Artifact>,
    pub runners: Vec<Runner>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Artifact {
    pub group: String,
    pub name: String,
    pub version: String,
}

impl Artifact {
    /// Reads `group:name:version`.
    pub fn from_coordinates(coordinates: &str) -> Option<Self> {
        let mut parts = coordinates.split(':').map(String::from);
        Some(Self { group: parts.next()?, name: parts.next()?, version: parts.next()? })
    }
}

/// One run of tests, with the patterns that choose its classes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Runner {
    pub tool: Tool,
    /// None stands for the tool's defaults.
    pub includes: Vec<String>,
    pub excludes: Vec<String>,
}

impl Runner {
    pub(crate) const fn with_defaults(tool: Tool) -> Self {
        Self { tool, includes: Vec::new(), excludes: Vec::new() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Surefire,
    Failsafe,
    Gradle,
    Ant,
}

impl Tool {
    pub fn name(self) -> &'static str {
        match self {
            Self::Surefire => "Surefire",
            Self::Failsafe => "Failsafe",
            Self::Gradle => "Gradle",
            Self::Ant => "Ant",
        }
    }
}
