/// A project's own names, added to the built-in library tables.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Vocabulary {
    /// Methods that make a check, as `method` or `Class.method`. A final `*` matches any ending.
    pub checks: Vec<String>,
    /// Annotations that mark a test, by simple or qualified name.
    pub test_annotations: Vec<String>,
    /// Types whose use reaches a file, a database or the network, by simple or qualified name.
    pub resource_types: Vec<String>,
}

impl Vocabulary {
    /// For each listed check that has this method's name, the simple name of its class, if it gives one.
    pub(crate) fn classes_with_check(&self, method: &str) -> impl Iterator<Item = Option<&str>> {
        self.checks.iter().filter_map(move |check| {
            let name = simple_name(check);
            let fits = name.strip_suffix('*').map_or(name == method, |start| method.starts_with(start));
            fits.then(|| check.rsplit_once('.').map(|(class, _)| simple_name(class)))
        })
    }

    pub(crate) fn test_annotation_names(&self) -> impl Iterator<Item = &str> {
        self.test_annotations.iter().map(|name| simple_name(name.trim_start_matches('@')))
    }

    pub(crate) fn is_resource_type(&self, name: &str) -> bool {
        self.resource_types.iter().any(|known| simple_name(known) == name)
    }
}

fn simple_name(name: &str) -> &str {
    name.rsplit_once('.').map_or(name, |(_, simple)| simple)
}
