//! Reads a `pom.xml`, with all its profiles, active or not.

use roxmltree::Node;

use super::{Artifact, BuildFile, Parent, Runner, Tool, parse_xml};
use crate::library::build_tools::{
    COMPILER_PLUGIN, COMPILER_RELEASES, FAILSAFE, INCLUDE_PROPERTIES, OTHER_TEST_PLUGINS, OUTSIDE_SELECTIONS, POM,
    SOURCE_FOLDER_ELEMENTS, SUREFIRE,
};

pub(super) fn read(text: &str) -> Option<BuildFile> {
    let document = parse_xml(text)?;
    let project = document.root_element();
    let mut file = BuildFile::default();
    file.setup.artifact = value(project, "artifactId").into();
    file.setup.parent = child(project, "parent").map(|parent| Parent {
        artifact: value(parent, "artifactId").into(),
        folder: child(parent, "relativePath").map_or("..", text_of).trim_end_matches(POM).into(),
    });
    for element in project.descendants().filter(Node::is_element) {
        let Some(parent) = element.parent_element() else { continue };
        let (name, text) = (name_of(element), text_of(element));
        // As an element's name, or in a list such as `argLine` or `configurationParameters`.
        file.note_lifecycle(name, text);
        text.lines().for_each(|line| file.note_lifecycle(line, line));
        match (name_of(parent), name) {
            ("properties", _) => read_property(name, text, &mut file),
            ("plugins", "plugin") => read_plugin(element, &mut file),
            ("dependencies", "dependency") => file.libraries.push(Artifact {
                group: value(element, "groupId").into(),
                name: value(element, "artifactId").into(),
                version: value(element, "version").into(),
            }),
            place if SOURCE_FOLDER_ELEMENTS.contains(&place) && !text.is_empty() => {
                file.setup.test_folders.push(text.into());
            }
            _ => {}
        }
    }
    Some(file)
}

fn read_property(name: &str, text: &str, file: &mut BuildFile) {
    file.define(name, text);
    file.setup.is_opaque |= OUTSIDE_SELECTIONS.has(name);
    if INCLUDE_PROPERTIES.has(name) {
        file.setup.runners.push(Runner { includes: vec![text.into()], ..Runner::with_defaults(Tool::Surefire) });
    }
}

fn read_plugin(plugin: Node, file: &mut BuildFile) {
    let configurations = plugin.descendants().filter(|node| name_of(*node) == "configuration");
    match value(plugin, "artifactId") {
        SUREFIRE => configurations.for_each(|configuration| read_runner(Tool::Surefire, configuration, file)),
        FAILSAFE => {
            let is_used = !plugin.ancestors().any(|outer| name_of(outer) == "pluginManagement");
            file.setup.runners.extend(is_used.then(|| Runner::with_defaults(Tool::Failsafe)));
            configurations.for_each(|configuration| read_runner(Tool::Failsafe, configuration, file));
        }
        COMPILER_PLUGIN => {
            let releases = configurations.flat_map(|it| it.children()).filter(|&it| COMPILER_RELEASES.has(name_of(it)));
            file.java_releases.extend(releases.map(|release| text_of(release).into()));
        }
        other => file.setup.is_opaque |= OTHER_TEST_PLUGINS.has(other),
    }
}

fn read_runner(tool: Tool, configuration: Node, file: &mut BuildFile) {
    let setup = &mut file.setup;
    setup.is_opaque |= configuration.children().any(|setting| OUTSIDE_SELECTIONS.has(name_of(setting)));
    let mut includes = list(configuration, "includes");
    // An `includes` that is empty, or a configuration that overrides all, brings the defaults back.
    let resets = child(configuration, "includes").is_some() || configuration.has_attribute("combine.self");
    let is_for_every_run =
        || !configuration.ancestors().any(|outer| matches!(name_of(outer), "profile" | "execution" | "reporting"));
    includes.retain(|pattern| !pattern.is_empty());
    setup.replaces_default_includes |= tool == Tool::Surefire && !includes.is_empty() && is_for_every_run();
    includes.extend(list(configuration, "test"));
    setup.excludes.extend(list(configuration, "excludes"));
    if !includes.is_empty() || resets {
        setup.runners.push(Runner { includes, ..Runner::with_defaults(tool) });
    }
}

/// The texts of an element's children, or its own if it has none.
fn list(parent: Node, name: &str) -> Vec<String> {
    let items = child(parent, name).into_iter().flat_map(|list| list.descendants());
    let leaves = items.filter(|item| item.is_element() && item.first_element_child().is_none());
    leaves.map(|item| text_of(item).into()).collect()
}

fn child<'a, 'input>(parent: Node<'a, 'input>, name: &str) -> Option<Node<'a, 'input>> {
    parent.children().find(|&child| name_of(child) == name)
}

fn value<'a>(parent: Node<'a, '_>, name: &str) -> &'a str {
    child(parent, name).map_or("", text_of)
}

fn name_of<'input>(node: Node<'_, 'input>) -> &'input str {
    node.tag_name().name()
}

/// An element's text, which a comment may stand before.
fn text_of<'a>(element: Node<'a, '_>) -> &'a str {
    let texts = element.children().filter(Node::is_text).filter_map(|text| text.text());
    texts.map(str::trim).find(|text| !text.is_empty()).unwrap_or_default()
}
