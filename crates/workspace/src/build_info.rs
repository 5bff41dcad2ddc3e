//! What a build tool says about its modules, which is surer than what its files seem to say. `docs/ci.md` has the format.

use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use serde::Deserialize;
use testsniff_model::build::{Artifact, ModuleBuild, Runner, Tool};

use crate::{Root, locate, read_document, slashed};

const VERSION: u32 = 1;

/// The default says nothing.
#[derive(Debug, Default)]
pub struct BuildInfo(Vec<Module>);

/// Its folders are absolute, until it is known in which project they lie.
#[derive(Debug)]
struct Module {
    folder: PathBuf,
    test_folders: Vec<PathBuf>,
    rest: ModuleBuild,
}

#[derive(Deserialize)]
struct Header {
    version: u32,
}

#[derive(Deserialize)]
struct Document {
    modules: Vec<WrittenModule>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenModule {
    folder: PathBuf,
    test_folders: Vec<PathBuf>,
    java_release: Option<u32>,
    libraries: Vec<String>,
    runners: Vec<WrittenRunner>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenRunner {
    #[serde(with = "ToolName")]
    tool: Tool,
    #[serde(default)]
    includes: Vec<String>,
    #[serde(default)]
    excludes: Vec<String>,
}

#[derive(Deserialize)]
#[serde(remote = "Tool", rename_all = "lowercase")]
enum ToolName {
    Surefire,
    Failsafe,
    Gradle,
    Ant,
}

impl BuildInfo {
    /// Relative folders in the file start from the working folder.
    pub fn read(path: &Path) -> anyhow::Result<Self> {
        Self::parse(&read_document(path)?).with_context(|| path.display().to_string())
    }

    fn parse(text: &str) -> anyhow::Result<Self> {
        let Header { version } = serde_json::from_str(text)?;
        ensure!(version == VERSION, "its version is {version}, and this testsniff reads version {VERSION}");
        let Document { modules } = serde_json::from_str(text)?;
        modules.into_iter().map(Module::new).collect::<anyhow::Result<_>>().map(Self)
    }

    /// The modules that lie in a project.
    pub(crate) fn modules_in(&self, root: &Root) -> Vec<ModuleBuild> {
        let inside = |folder: &PathBuf| folder.strip_prefix(&root.folder).ok().map(slashed);
        let in_project = |Module { folder, test_folders, rest }: &Module| {
            let test_folders = test_folders.iter().filter_map(inside).collect();
            Some(ModuleBuild { folder: inside(folder)?, test_folders, ..rest.clone() })
        };
        self.0.iter().filter_map(in_project).collect()
    }
}

impl Module {
    fn new(written: WrittenModule) -> anyhow::Result<Self> {
        let WrittenModule { folder, test_folders, java_release, libraries, runners } = written;
        let runner = |WrittenRunner { tool, includes, excludes }| Runner { tool, includes, excludes };
        let rest = ModuleBuild {
            java_release,
            libraries: libraries.iter().map(|coordinates| artifact(coordinates)).collect::<anyhow::Result<_>>()?,
            runners: runners.into_iter().map(runner).collect(),
            ..ModuleBuild::default()
        };
        Ok(Self {
            folder: locate(&folder).with_context(|| format!("the folder `{}` cannot be read", folder.display()))?,
            // A build names folders that may never be made.
            test_folders: test_folders.iter().filter_map(|folder| locate(folder).ok()).collect(),
            rest,
        })
    }
}

fn artifact(coordinates: &str) -> anyhow::Result<Artifact> {
    Artifact::from_coordinates(coordinates).with_context(|| format!("`{coordinates}` is not GROUP:NAME:VERSION"))
}
