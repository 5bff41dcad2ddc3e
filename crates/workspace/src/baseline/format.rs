//! The baseline as a file. Users commit it, so every later release must read format 1.

use std::collections::BTreeMap;
use std::io::{self, BufWriter, Write};
use std::path::Path;

use anyhow::{anyhow, bail};

use super::{Baseline, Entry, Files};

const HEADING: &str = "# testsniff baseline, format ";
const VERSION: &str = "1";
/// Between a project's name and a file's path. Neither can hold it.
const PROJECT_END: &str = "//";
const CONFLICT_MARKERS: [&str; 4] = ["<<<<<<<", "|||||||", "=======", ">>>>>>>"];

impl Baseline {
    /// One line per finding under one per file, with no totals or dates, so that unrelated changes merge.
    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        let mut out = BufWriter::with_capacity(1 << 16, out);
        writeln!(out, "{HEADING}{VERSION}")?;
        for (project, files) in &self.projects {
            let end = if project.is_empty() { "" } else { PROJECT_END };
            for (path, entries) in files {
                writeln!(out, "\n[{project}{end}{path}]")?;
                entries.iter().try_for_each(|entry| writeln!(out, "{} {}", entry.label, entry.fingerprint))?;
            }
        }
        out.flush()
    }
}

pub(super) fn parse(text: &str, path: &Path) -> anyhow::Result<BTreeMap<String, Files>> {
    let path = path.display();
    let mut lines = (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty());
    match lines.next().and_then(|(_, line)| line.strip_prefix(HEADING)) {
        Some(VERSION) => {}
        Some(other) => bail!("{path}: a baseline in format {other} needs a newer testsniff"),
        None => bail!("{path}: not a baseline, which starts with `{HEADING}{VERSION}`"),
    }
    let mut projects = BTreeMap::<String, Files>::new();
    let mut section = None;
    for (number, line) in lines.filter(|(_, line)| !line.starts_with('#')) {
        let fault = |cause: &str| anyhow!("{path}:{number}: {cause}");
        if let Some(file) = line.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
            let (project, file) = file.split_once(PROJECT_END).unwrap_or(("", file));
            section = Some(projects.entry(project.into()).or_default().entry(file.into()).or_default());
        } else if CONFLICT_MARKERS.iter().any(|marker| line.starts_with(marker)) {
            return Err(fault("an unresolved merge conflict; keep the lines of both sides"));
        } else {
            let (label, digits) = line.rsplit_once(' ').ok_or_else(|| fault("expected `TEST RULE FINGERPRINT`"))?;
            let fingerprint = digits.parse().map_err(|cause: String| fault(&cause))?;
            let entries = section.as_mut().ok_or_else(|| fault("a finding before the first `[FILE]` line"))?;
            entries.push(Entry { label: label.into(), fingerprint });
        }
    }
    Ok(projects)
}
