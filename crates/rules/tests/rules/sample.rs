//! A small project written as one text.

use std::path::{Path, PathBuf};

use testsniff_model::{Language, Project, Source, Vocabulary};
use testsniff_rules::{Finding, Settings, Verdict, judge};

/// Files in a text, each after a line such as `// PATH.java`. Text before the first such line is `SampleTest.java`.
#[derive(Clone)]
pub struct Sample {
    pub files: Vec<SampleFile>,
}

#[derive(Clone)]
pub struct SampleFile {
    pub path: PathBuf,
    pub text: String,
    /// How many lines of the whole text come before it.
    pub lines_before: u32,
}

impl SampleFile {
    pub fn language(&self) -> Language {
        Language::of(&self.path).unwrap_or_default()
    }
}

impl Sample {
    pub fn read(text: &str) -> Self {
        let mut files = vec![SampleFile { path: "SampleTest.java".into(), text: String::new(), lines_before: 0 }];
        for (line, number) in text.lines().zip(1..) {
            match line.strip_prefix("// ").filter(|path| is_project_file(Path::new(path)) && !path.contains(' ')) {
                Some(path) => files.push(SampleFile { path: path.into(), text: String::new(), lines_before: number }),
                None => files.last_mut().unwrap().text.extend([line, "\n"]),
            }
        }
        Self { files }
    }

    pub fn project(&self) -> Project {
        let mut project = Project::empty(Vocabulary::default());
        for file in &self.files {
            project.put(&file.path, Ok(Source::new(&file.text, file.language())));
        }
        project
    }

    /// Every finding, with its line in the whole text.
    pub fn findings(&self, settings: &Settings) -> Vec<(u32, Finding)> {
        let project = self.project();
        let with_lines = |file: &SampleFile| {
            let lines_before = file.lines_before;
            findings_in(&project, &file.path, settings)
                .into_iter()
                .map(move |finding| (lines_before + finding.start.line, finding))
        };
        self.files.iter().flat_map(with_lines).collect()
    }
}

fn is_project_file(path: &Path) -> bool {
    Language::of(path).is_some() || Project::is_settings_file(path)
}

pub fn findings_in(project: &Project, path: &Path, settings: &Settings) -> Vec<Finding> {
    match judge(project, project.file(path).unwrap().into(), settings).verdict {
        Verdict::Analysed(analysis) => analysis.findings,
        Verdict::NothingToReport => Vec::new(),
        Verdict::Skipped(skip) => panic!("{}: {skip}", path.display()),
    }
}
