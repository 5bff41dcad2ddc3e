use std::fmt;
use std::path::Path;
use std::str::FromStr;

use crate::{Token, kotlin, tokens};

/// The language of a source file. Text of no known language is read as Java.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Language {
    #[default]
    Java,
    Kotlin,
}

impl Language {
    pub const ALL: [Self; 2] = [Self::Java, Self::Kotlin];

    /// By the extension. Kotlin scripts (`.kts`) hold no tests and are left out.
    pub fn of(path: &Path) -> Option<Self> {
        let extension = path.extension()?;
        Self::ALL.into_iter().find(|language| extension == language.extension())
    }

    /// Without the dot.
    pub fn extension(self) -> &'static str {
        match self {
            Self::Java => "java",
            Self::Kotlin => "kt",
        }
    }

    /// The tokens of a text in this language, without white space and comments.
    pub fn tokens(self, text: &str) -> impl Iterator<Item = Token<'_>> + Clone {
        let mut offset = 0;
        let next = move || {
            let token = match self {
                Self::Java => tokens::token_from(text, offset),
                Self::Kotlin => kotlin::tokens::token_from(text, offset),
            };
            token.inspect(|token| offset = token.end())
        };
        std::iter::from_fn(next).filter(|token| !token.is_comment())
    }

    /// As in options, configuration and reports.
    pub fn id(self) -> &'static str {
        match self {
            Self::Java => "java",
            Self::Kotlin => "kotlin",
        }
    }
}

impl FromStr for Language {
    type Err = String;

    fn from_str(id: &str) -> Result<Self, String> {
        let known = Self::ALL.into_iter().find(|language| language.id() == id);
        known.ok_or_else(|| format!("unknown language `{id}`: use `java` or `kotlin`"))
    }
}

impl fmt::Display for Language {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::Java => "Java",
            Self::Kotlin => "Kotlin",
        })
    }
}
