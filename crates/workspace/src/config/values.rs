//! The values of a configuration that are checked as they are read, so that an error has a line.

use std::borrow::Cow;
use std::fmt;
use std::marker::PhantomData;
use std::path::Path;
use std::str::FromStr;

use ignore::gitignore::{Gitignore, GitignoreBuilder};
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use testsniff_model::Language;
use testsniff_rules::{Severity, Thresholds};

/// A type with a closed set of names.
pub trait Choice: Copy + FromStr<Err = String> {
    const TITLE: &str;
    fn all() -> impl Iterator<Item = Self>;
    fn name(self) -> &'static str;
}

/// A [`Choice`] that is stored as its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Named<T>(pub T);

impl<T: Choice> Serialize for Named<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.0.name())
    }
}

impl<'de, T: Choice> Deserialize<'de> for Named<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_str(NameVisitor(PhantomData))
    }
}

/// An error made while the name is visited gets the name's own line; one made later gets that of its array.
struct NameVisitor<T>(PhantomData<T>);

impl<T: Choice> de::Visitor<'_> for NameVisitor<T> {
    type Value = Named<T>;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a name in quotes")
    }

    fn visit_str<E: de::Error>(self, name: &str) -> Result<Named<T>, E> {
        name.parse().map(Named).map_err(E::custom)
    }
}

impl<T: Choice> JsonSchema for Named<T> {
    fn schema_name() -> Cow<'static, str> {
        T::TITLE.into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({ "type": "string", "enum": T::all().map(T::name).collect::<Vec<_>>() })
    }
}

impl Choice for Language {
    const TITLE: &str = "Language";

    fn all() -> impl Iterator<Item = Self> {
        Self::ALL.into_iter()
    }

    fn name(self) -> &'static str {
        self.id()
    }
}

impl Choice for Severity {
    const TITLE: &str = "Severity";

    fn all() -> impl Iterator<Item = Self> {
        Self::ALL.into_iter()
    }

    fn name(self) -> &'static str {
        self.name()
    }
}

/// One of tsDetect's two sets of thresholds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Preset {
    #[default]
    Default,
    Spadini,
}

impl Preset {
    pub fn thresholds(self) -> Thresholds {
        match self {
            Self::Default => Thresholds::DEFAULT,
            Self::Spadini => Thresholds::SPADINI,
        }
    }
}

impl Choice for Preset {
    const TITLE: &str = "Preset";

    fn all() -> impl Iterator<Item = Self> {
        [Self::Default, Self::Spadini].into_iter()
    }

    fn name(self) -> &'static str {
        match self {
            Self::Default => "default",
            Self::Spadini => "spadini",
        }
    }
}

impl FromStr for Preset {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let known = Self::all().find(|preset| preset.name() == name);
        known.ok_or_else(|| format!("unknown thresholds `{name}`: use `default` or `spadini`"))
    }
}

/// Refuses spellings like `Probe#hot` and `hot()`, which would silently match nothing.
pub(super) fn java_names<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<String>, D::Error> {
    let is_word = |word: &str| !word.contains(|c: char| !c.is_alphanumeric() && !matches!(c, '_' | '$'));
    let is_name = |name: &str| name.trim_start_matches('@').trim_end_matches('*').split('.').all(is_word);
    let names = Vec::<String>::deserialize(deserializer)?;
    match names.iter().find(|name| !is_name(name)) {
        Some(name) => {
            Err(de::Error::custom(format!("`{name}` is not a name: write only words with dots between them")))
        }
        None => Ok(names),
    }
}

/// Path patterns, written as in `.gitignore`.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(try_from = "Vec<String>", into = "Vec<String>")]
pub struct Patterns {
    written: Vec<String>,
    matcher: Gitignore,
}

impl Patterns {
    pub(super) fn matches(&self, file: &Path) -> bool {
        self.matcher.matched_path_or_any_parents(file, false).is_ignore()
    }
}

impl TryFrom<Vec<String>> for Patterns {
    type Error = ignore::Error;

    fn try_from(written: Vec<String>) -> Result<Self, ignore::Error> {
        let mut builder = GitignoreBuilder::new(".");
        builder.allow_unclosed_class(false);
        for pattern in &written {
            // People also write `.\src\legacy` and `./src/legacy`, which git would let match nothing.
            let pattern = pattern.trim().replace('\\', "/");
            builder.add_line(None, pattern.strip_prefix('.').filter(|it| it.starts_with('/')).unwrap_or(&pattern))?;
        }
        Ok(Self { matcher: builder.build()?, written })
    }
}

impl From<Patterns> for Vec<String> {
    fn from(patterns: Patterns) -> Self {
        patterns.written
    }
}
