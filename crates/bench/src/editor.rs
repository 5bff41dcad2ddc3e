//! From an edit to its diagnostics, through `testsniff server`, against a whole run.

use std::fs;
use std::io::BufReader;
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdin, ChildStdout, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, anyhow, ensure};
use lsp_server::{Message, Notification, Request};
use serde_json::{Value, json};
use testsniff_workspace::locate;
use url::Url;

use crate::measure::{Bench, median};

const EDITS: i32 = 30;

#[derive(clap::Args)]
pub struct Arguments {
    folder: PathBuf,
    /// Edit the test files whose length is nearest to this
    #[arg(long, default_value = "1000")]
    lines: usize,
    /// How many of them
    #[arg(long, default_value = "10")]
    files: usize,
}

pub fn run(bench: &Bench, arguments: &Arguments) -> Result<()> {
    let folder = locate(&arguments.folder)?;
    let mut tests = test_files(bench, &folder)?;
    tests.sort_by_cached_key(|(_, text)| text.lines().count().abs_diff(arguments.lines));
    let whole_run = bench.measure(&mut [bench.testsniff(&folder, ["check", "--fail-on", "never"])?])?[0];
    let whole_ms = whole_run.wall_seconds * 1000.0;
    println!("\nA whole run takes {whole_ms:.0} ms, with {:.0} ms of CPU time.\n", whole_run.cpu_seconds * 1000.0);
    println!("| test file | lines | start and open, ms | median edit, ms | slowest edit, ms | whole run / median |");
    println!("|---|--:|--:|--:|--:|--:|");
    for (path, text) in tests.iter().take(arguments.files) {
        let started = Instant::now();
        let mut server = Server::start(bench, &folder, path)?;
        server.open(text)?;
        let open_ms = milliseconds_since(started);
        let edits = (1..=EDITS).map(|version| server.time_edit(text, version)).collect::<Result<Vec<_>>>()?;
        let (slowest, median) = (edits.iter().copied().fold(0.0, f64::max), median(edits));
        let (name, lines) = (path.file_stem().unwrap_or_default().display(), text.lines().count());
        println!("| {name} | {lines} | {open_ms:.0} | {median:.1} | {slowest:.1} | {:.0} |", whole_ms / median);
        server.stop()?;
    }
    Ok(())
}

fn test_files(bench: &Bench, folder: &Path) -> Result<Vec<(PathBuf, String)>> {
    let report = bench.testsniff(folder, ["check", "--format", "json", "--min-severity", "error"])?.output()?;
    let report: Value = serde_json::from_slice(&report.stdout).context("`check` gave no report")?;
    let files = report["files"].as_array().into_iter().flatten().filter(|file| file["tests"] != 0);
    let paths = files.filter_map(|file| Some(folder.join(file["path"].as_str()?)));
    paths.map(|path| Ok((path.clone(), String::from_utf8_lossy(&fs::read(path)?).into()))).collect()
}

fn milliseconds_since(start: Instant) -> f64 {
    start.elapsed().as_secs_f64() * 1000.0
}

/// A server with one document.
struct Server {
    process: Child,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
    uri: String,
}

impl Server {
    fn start(bench: &Bench, folder: &Path, file: &Path) -> Result<Self> {
        let uri = |path| Url::from_file_path(path).map(String::from).map_err(|()| anyhow!("no URI for {path:?}"));
        let mut process = bench.testsniff(folder, ["server"])?.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let (input, output) = process.stdin.take().zip(process.stdout.take()).context("no pipes")?;
        let mut server = Self { process, input, output: BufReader::new(output), uri: uri(file)? };
        let greeting = json!({ "capabilities": {}, "rootUri": uri(folder)? });
        Message::from(Request::new(0.into(), "initialize".into(), greeting)).write(&mut server.input)?;
        server.notify("initialized", json!({}))?;
        Ok(server)
    }

    fn open(&mut self, text: &str) -> Result<()> {
        let document = json!({ "uri": self.uri, "languageId": "java", "version": 0, "text": text });
        self.notify("textDocument/didOpen", json!({ "textDocument": document }))?;
        self.diagnostics(0).map(drop)
    }

    /// Adds a test that drops a result at the end of `text`, and waits until it is flagged.
    fn time_edit(&mut self, text: &str, version: i32) -> Result<f64> {
        let (head, tail) = text.split_at(text.rfind('}').context("no class")?);
        let edited = format!("{head}@Test public void testEdit() {{ \"a\".endsWith(\"{version}\"); }}{tail}");
        let document = json!({ "uri": self.uri, "version": version });
        let started = Instant::now();
        let change = json!({ "textDocument": document, "contentChanges": [{ "text": edited }] });
        self.notify("textDocument/didChange", change)?;
        let diagnostics = self.diagnostics(version)?;
        let elapsed = milliseconds_since(started);
        let line = head.matches('\n').count();
        let is_flagged = |it: &Value| it["code"] == "discarded-result" && it["range"]["start"]["line"] == line;
        ensure!(diagnostics.as_array().is_some_and(|all| all.iter().any(is_flagged)), "{}: not flagged", self.uri);
        Ok(elapsed)
    }

    fn stop(mut self) -> Result<()> {
        self.notify("exit", Value::Null)?;
        Ok(self.process.wait().map(drop)?)
    }

    fn notify(&mut self, method: &str, parameters: Value) -> Result<()> {
        Ok(Message::from(Notification::new(method.into(), parameters)).write(&mut self.input)?)
    }

    fn diagnostics(&mut self, version: i32) -> Result<Value> {
        loop {
            if let Message::Notification(mut sent) = Message::read(&mut self.output)?.context("the server ended")?
                && sent.params["version"] == version
            {
                return Ok(sent.params["diagnostics"].take());
            }
        }
    }
}
