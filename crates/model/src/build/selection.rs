//! Whether the build picks a test class up.

use std::borrow::Cow;

use testsniff_syntax::Node;

use super::files::{expansions, file_in, folders_around, joined, pom_with_parents};
use super::patterns::may_match;
use super::{ModuleBuild, Runner, Tool};
use crate::library::build_tools::{FAILSAFE_INCLUDES, MAVEN_TEST_FOLDER, SUREFIRE_INCLUDES};
use crate::project::build_files::{Format, TestSetup, split_path};
use crate::{FileId, View};

/// That no run of the build picks a class up, though none excludes it.
pub struct Omission<'a> {
    pub cause: Cause<'a>,
    /// Whether the whole configuration is in view: no parent or import lies outside the project.
    pub is_certain: bool,
}

pub enum Cause<'a> {
    /// Its name matches no include. Those of the build's main run are given.
    Name { tool: Tool, includes: Vec<&'a str> },
    /// It has the name of an integration test, and the build has no Failsafe.
    NoFailsafe,
    /// Surefire leaves nested classes out.
    Nested,
    /// This folder is not compiled.
    Folder(&'a str),
}

/// The build of the module that holds the file under analysis.
struct Module<'a> {
    view: &'a View<'a>,
    folder: &'a str,
    given: Option<&'a ModuleBuild>,
    files: Vec<FileId>,
    /// How many of the files, from the first on, are POMs.
    poms: usize,
}

/// `class` is declared in the file under analysis. `None` also where the build files do not say.
pub fn omission<'a>(view: &'a View<'a>, class: Node<'a>) -> Option<Omission<'a>> {
    let module = Module::around_subject(view)?;
    let cause = module.cause_of_omission(class)?;
    let is_certain = module.is_whole();
    (is_certain || !matches!(cause, Cause::Folder(_) | Cause::NoFailsafe)).then_some(Omission { cause, is_certain })
}

impl<'a> Module<'a> {
    fn around_subject(view: &'a View<'a>) -> Option<Self> {
        let is_module = |folder: &&str| {
            view.given_build(folder).is_some()
                || view.build_files_in(folder).any(|(_, it)| matches!(it, Format::Pom | Format::Ant | Format::Gradle))
        };
        let folder = folders_around(view.subject_path()).find(is_module)?;
        let given = view.given_build(folder);
        // Gradle finds tests by their content, whatever their names.
        if given.is_none() && file_in(view, folder, Format::Gradle).is_some() {
            return None;
        }
        let mut files = pom_with_parents(view, folder);
        let poms = files.len();
        files.extend(file_in(view, folder, Format::Ant));
        let module = Self { view, folder, given, files, poms };
        let is_opaque = module.setups().any(|setup| setup.is_opaque);
        (!is_opaque).then_some(module)
    }

    fn setups(&self) -> impl Iterator<Item = &'a TestSetup> {
        self.files.iter().map(|&file| self.view.test_setup(file))
    }

    fn is_whole(&self) -> bool {
        let has_outside_parent = self.setups().take(self.poms).last().is_some_and(|top| top.parent.is_some());
        self.given.is_some() || !has_outside_parent && self.setups().all(|setup| !setup.has_imports)
    }

    fn cause_of_omission(&self, class: Node<'a>) -> Option<Cause<'a>> {
        let path = self.view.subject_path();
        let in_module = path[self.folder.len()..].trim_start_matches('/');
        let class_path = format!("{}/{}", split_path(in_module).0, class.nested_name().replace('.', "$"));
        let is_nested = class.enclosing_class().is_some();
        let may_choose = |pattern: &str| {
            let values = expansions(self.view, &self.files, pattern);
            values.is_none_or(|values| values.iter().any(|value| may_match(value, &class_path)))
        };
        let runners = self.runners();
        let is_included = runners.iter().flat_map(|runner| includes_of(runner)).any(may_choose);
        let is_in = |folder: &str| folder.is_empty() || path.strip_prefix(folder).is_some_and(|it| it.starts_with('/'));
        let test_folders = self.test_folders();
        if !test_folders.iter().flatten().any(|folder| is_in(folder)) {
            let is_known = self.poms > 0 && test_folders.iter().all(Option::is_some) && !class.is_kotlin();
            return java_source_folder(in_module).filter(|_| is_known && !is_nested).map(Cause::Folder);
        }
        let main = runners.first()?;
        if is_nested {
            // Any `excludes`, even an empty one, replaces the default, which is all nested classes.
            let is_left_out = self.excludes().next().is_none() && runners.iter().all(|it| it.tool != Tool::Gradle);
            return (is_left_out && main.tool == Tool::Surefire).then_some(Cause::Nested);
        }
        if is_included || self.excludes().any(may_choose) {
            return None;
        }
        let has_failsafe = runners.iter().any(|runner| runner.tool == Tool::Failsafe);
        let lacks_failsafe = self.poms > 0 && !has_failsafe && FAILSAFE_INCLUDES.iter().copied().any(may_choose);
        Some(if lacks_failsafe {
            Cause::NoFailsafe
        } else {
            Cause::Name { tool: main.tool, includes: includes_of(main).collect() }
        })
    }

    /// The main run first. The text of the build files also has the runs of profiles that are not active.
    fn runners(&self) -> Vec<&'a Runner> {
        static SUREFIRE: Runner = Runner::with_defaults(Tool::Surefire);
        let mut runners = Vec::from_iter(self.given.into_iter().flat_map(|given| &given.runners));
        if self.given.is_none() && self.poms > 0 && !self.setups().any(|setup| setup.replaces_default_includes) {
            runners.push(&SUREFIRE);
        }
        runners.extend(self.setups().flat_map(|setup| &setup.runners));
        runners.sort_by_key(|runner| runner.tool == Tool::Failsafe);
        runners
    }

    fn excludes(&self) -> impl Iterator<Item = &'a str> {
        let given = self.given.into_iter().flat_map(|given| &given.runners).flat_map(|runner| &runner.excludes);
        given.chain(self.setups().flat_map(|setup| &setup.excludes)).map(String::as_str)
    }

    /// `None` stands for one that cannot be worked out.
    fn test_folders(&self) -> Vec<Option<Cow<'a, str>>> {
        let given = self.given.into_iter().flat_map(|given| &given.test_folders);
        let mut folders: Vec<_> = given.map(|folder| Some(folder.into())).collect();
        let written = self.setups().flat_map(|setup| &setup.test_folders).map(String::as_str);
        for text in written.chain((self.poms > 0).then_some(MAVEN_TEST_FOLDER)) {
            match expansions(self.view, &self.files, text) {
                Some(values) => folders.extend(values.iter().map(|value| joined(self.folder, value).map(Cow::Owned))),
                None => folders.push(None),
            }
        }
        folders
    }
}

fn includes_of(runner: &Runner) -> impl Iterator<Item = &str> {
    let defaults = match runner.tool {
        _ if !runner.includes.is_empty() => &[],
        Tool::Surefire => SUREFIRE_INCLUDES,
        Tool::Failsafe => FAILSAFE_INCLUDES,
        Tool::Gradle | Tool::Ant => &["**"],
    };
    runner.includes.iter().map(String::as_str).chain(defaults.iter().copied())
}

/// The `src/SET/java` that a path in a module starts with, unless it is the main one.
fn java_source_folder(path: &str) -> Option<&str> {
    let (end, _) = path.match_indices('/').nth(2)?;
    let (set, language) = path[..end].strip_prefix("src/")?.split_once('/')?;
    (set != "main" && language.starts_with("java")).then(|| &path[..end])
}
