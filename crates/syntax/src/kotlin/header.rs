//! The import declarations at the top of a file.

use super::concrete::Part;
use crate::Import;

pub(super) fn imports(root: Part, text: &str) -> Vec<Import> {
    let import = |header: Part| {
        let alias = header.inside("import_alias").last().map(|alias| word(alias, text));
        Import::in_kotlin(&dotted_name(header, text), header.has("wildcard_import"), alias, header.span())
    };
    root.inside("import_list").map(import).collect()
}

fn dotted_name(header: Part, text: &str) -> String {
    let parts = header.inside("identifier").filter(|part| part.symbol() == "simple_identifier");
    parts.map(|part| word(part, text)).collect::<Vec<_>>().join(".")
}

fn word<'a>(identifier: Part, text: &'a str) -> &'a str {
    text[identifier.span().range()].trim_matches('`')
}
