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
/// Between a name and the digest of its code. To 0.1.0 both are part of the name.
const BODY_START: &str = " #";
const CONFLICT_MARKERS: [&str; 4] = ["<<<<<<<", "|||||||", "=======", ">>>>>>>"];

impl Baseline {
    /// One line per finding under one per file, with no totals or dates, so that unrelated changes merge.
    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        let mut out = BufWriter::with_capacity(1 << 16, out);
        writeln!(out, "{HEADING}{VERSION}")?;
        for (project, files) in &self.projects {
            let end = if project.is_empty() { "" } else { PROJECT_END };
            for (path, entries) in files.iter().filter(|(_, entries)| !entries.is_empty()) {
                writeln!(out, "\n[{project}{end}{path}]")?;
                for Entry { name, rule, fingerprint, body } in entries {
                    write!(out, "{name}")?;
                    body.map_or(Ok(()), |body| write!(out, "{BODY_START}{body:08x}"))?;
                    writeln!(out, " {rule} {fingerprint}")?;
                }
            }
        }
        out.flush()
    }
}

pub(super) fn parse(text: &str, path: &Path) -> anyhow::Result<BTreeMap<String, Files>> {
    let path = path.display();
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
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
            let (name, rule) = label.trim_end().rsplit_once(' ').unwrap_or(("", label));
            let (name, body) = split_body(name.trim_end()).unwrap_or((name.trim_end(), None));
            entries.push(Entry { name: name.into(), rule: rule.into(), fingerprint, body });
        }
    }
    Ok(projects)
}

fn split_body(label: &str) -> Option<(&str, Option<u32>)> {
    let (name, digits) = label.rsplit_once(BODY_START).filter(|(_, digits)| digits.len() == 8)?;
    Some((name, Some(u32::from_str_radix(digits, 16).ok()?)))
}
