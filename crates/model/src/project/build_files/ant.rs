//! Reads Ant's `build.xml`, with all its targets.

use roxmltree::Node;
use rustc_hash::FxHashMap;

use super::{BuildFile, Runner, Tool, parse_xml};
use crate::library::build_tools::{ANT_BATCHES, ANT_RUNNERS};

pub(super) fn read(text: &str) -> Option<BuildFile> {
    let document = parse_xml(text)?;
    let project = document.root_element();
    let mut file = BuildFile::default();
    file.setup.is_opaque = project.attribute("basedir").is_some_and(|folder| !matches!(folder, "" | "." | "./"));
    let by_id: FxHashMap<_, _> = project.descendants().filter_map(|it| Some((it.attribute("id")?, it))).collect();
    for element in project.descendants().filter(Node::is_element) {
        let attribute = |name| element.attribute(name);
        let is_in_runner = || element.parent_element().is_some_and(|outer| ANT_RUNNERS.has(outer.tag_name().name()));
        match element.tag_name().name() {
            "property" | "param" => match attribute("name").zip(attribute("value").or(attribute("location"))) {
                Some((name, value)) => file.define(name, value),
                None => file.setup.has_imports |= element.has_attribute("file"),
            },
            "import" => file.setup.has_imports = true,
            "include" => file.setup.has_imports |= element.has_attribute("file"),
            "javac" => file.java_releases.extend(attribute("release").or(attribute("source")).map(String::from)),
            "testng" => file.setup.is_opaque = true,
            "test" if is_in_runner() => {
                let includes = attribute("name").filter(|name| !is_chosen_by_user(name, element));
                add_runner(includes.into_iter(), &mut file);
            }
            name if ANT_BATCHES.has(name) => {
                for files in element.children().filter(Node::is_element) {
                    let referred = files.attribute("refid").and_then(|id| by_id.get(id));
                    read_file_set(*referred.unwrap_or(&files), element, &mut file);
                }
            }
            _ => {}
        }
    }
    Some(file)
}

fn read_file_set(files: Node, batch: Node, file: &mut BuildFile) {
    let is_plain = |inner: Node| !inner.is_element() || matches!(inner.tag_name().name(), "include" | "exclude");
    let is_read =
        files.has_tag_name("fileset") && !files.has_attribute("includesfile") && files.children().all(is_plain);
    match files.attribute("dir").filter(|_| is_read) {
        Some(folder) => file.setup.test_folders.push(folder.into()),
        None => file.setup.is_opaque |= !matches!(files.tag_name().name(), "formatter" | "listener" | "fork"),
    }
    let mut includes = patterns(files, "includes", "include").peekable();
    if is_read && includes.peek().is_none() {
        file.setup.runners.push(Runner::with_defaults(Tool::Ant));
    }
    add_runner(includes.filter(|pattern| !is_chosen_by_user(pattern, batch)), file);
    file.setup.excludes.extend(patterns(files, "excludes", "exclude").map(String::from));
}

fn add_runner<'a>(includes: impl Iterator<Item = &'a str>, file: &mut BuildFile) {
    let includes: Vec<_> = includes.map(String::from).collect();
    if !includes.is_empty() {
        file.setup.runners.push(Runner { includes, ..Runner::with_defaults(Tool::Ant) });
    }
}

fn patterns<'a>(files: Node<'a, '_>, attribute: &str, element: &'static str) -> impl Iterator<Item = &'a str> {
    let listed = files.attribute(attribute).into_iter().flat_map(|list| list.split([',', ' ']));
    let nested = files.children().filter(move |inner| inner.has_tag_name(element));
    listed.chain(nested.filter_map(|inner| inner.attribute("name"))).filter(|pattern| !pattern.is_empty())
}

/// As in `<test name="${testcase}" if="testcase"/>`, which runs what someone names on the command line.
fn is_chosen_by_user(pattern: &str, runner: Node) -> bool {
    runner.attribute("if").is_some_and(|property| pattern.contains(&format!("${{{property}}}")))
}
