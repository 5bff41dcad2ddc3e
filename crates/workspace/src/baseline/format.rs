//! The baseline as a file. Users commit it, so every later release must read format 1.

use std::io::{self, BufWriter, Write};
use std::path::Path;

use anyhow::{anyhow, bail};

use super::{Baseline, Entry};

const HEADING: &str = "# testsniff baseline, format ";
const VERSION: &str = "1";
const CONFLICT_MARKERS: [&str; 4] = ["<<<<<<<", "|||||||", "=======", ">>>>>>>"];

impl Baseline {
    /// One line per finding under one per file, with no totals or dates, so that unrelated changes merge.
    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        let mut out = BufWriter::with_capacity(1 << 16, out);
        writeln!(out, "{HEADING}{VERSION}")?;
        for (path, entries) in &self.files {
            writeln!(out, "\n[{path}]")?;
            entries.iter().try_for_each(|entry| writeln!(out, "{} {}", entry.label, entry.fingerprint))?;
        }
        out.flush()
    }
}

pub(super) fn parse(text: &str, path: &Path) -> anyhow::Result<Baseline> {
    let path = path.display();
    let mut lines = (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty());
    match lines.next().and_then(|(_, line)| line.strip_prefix(HEADING)) {
        Some(VERSION) => {}
        Some(other) => bail!("{path}: a baseline in format {other} needs a newer testsniff"),
        None => bail!("{path}: not a baseline, which starts with `{HEADING}{VERSION}`"),
    }
    let mut baseline = Baseline::default();
    let mut section = None;
    for (number, line) in lines.filter(|(_, line)| !line.starts_with('#')) {
        let fault = |cause: &str| anyhow!("{path}:{number}: {cause}");
        if let Some(file) = line.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
            section = Some(baseline.files.entry(file.into()).or_default());
        } else if CONFLICT_MARKERS.iter().any(|marker| line.starts_with(marker)) {
            return Err(fault("an unresolved merge conflict; keep the lines of both sides"));
        } else {
            let (label, digits) = line.rsplit_once(' ').ok_or_else(|| fault("expected `TEST RULE FINGERPRINT`"))?;
            let fingerprint = digits.parse().map_err(|cause: String| fault(&cause))?;
            let entries = section.as_mut().ok_or_else(|| fault("a finding before the first `[FILE]` line"))?;
            entries.push(Entry { label: label.into(), fingerprint });
        }
    }
    Ok(baseline)
}
