//! Flags that several commands share.

use std::ffi::OsStr;
use std::num::NonZeroU16;
use std::path::PathBuf;
use std::str::FromStr;

use anyhow::Context;
use clap::builder::{PossibleValue, StringValueParser, TypedValueParser};
use clap::{Arg, Args, Command};
use testsniff_model::Language;
use testsniff_rules::RuleSet;
use testsniff_workspace::{
    Configuration, ConfigurationFinder, ConfigurationSource, Encoding, Overrides, Preset, Selector, read_document,
};

/// How projects are read.
#[derive(Args)]
pub struct ProjectFlags {
    /// Use this configuration instead of the nearest testsniff.toml
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
    /// Use no configuration file
    #[arg(long, conflicts_with = "config")]
    no_config: bool,
    /// Check only the tests in this language [default: both]
    #[arg(long, value_parser = one_of::<Language>(Language::ALL.map(Language::id)))]
    language: Option<Language>,
    /// The encoding of the source files [default: utf-8]
    #[arg(long, value_name = "NAME")]
    encoding: Option<Encoding>,
    /// How many threads to use [default: one per core]
    #[arg(short = 'j', long, value_name = "N")]
    threads: Option<NonZeroU16>,
}

impl ProjectFlags {
    pub fn start_threads(&self) -> anyhow::Result<()> {
        // Only reserved, not used, unless a file is nested unusually deeply.
        const STACK_BYTES: usize = 32 << 20;
        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.threads.map_or(0, |count| count.get().into()));
        pool.stack_size(STACK_BYTES).build_global().context("threads cannot be started")
    }

    pub fn configurations(&self, overrides: Overrides) -> ConfigurationFinder {
        let source = match &self.config {
            Some(path) => ConfigurationSource::File(path.clone()),
            None if self.no_config => ConfigurationSource::Defaults,
            None => ConfigurationSource::Nearest,
        };
        ConfigurationFinder::new(source, self.with_own_flags(overrides))
    }

    /// One configuration for files that are not on disk. `own` stands in for the nearest `testsniff.toml`.
    pub fn configuration_or(
        &self,
        overrides: Overrides,
        own: impl FnOnce() -> anyhow::Result<Configuration>,
    ) -> anyhow::Result<Configuration> {
        let configuration = match &self.config {
            Some(path) => Configuration::parse(&read_document(path)?, path)?,
            None if self.no_config => Configuration::default(),
            None => own()?,
        };
        Ok(configuration.with(&self.with_own_flags(overrides)))
    }

    fn with_own_flags(&self, overrides: Overrides) -> Overrides {
        Overrides { encoding: self.encoding, language: self.language, ..overrides }
    }
}

/// Which rules run, and how strictly.
#[derive(Args)]
pub struct RuleFlags {
    /// Run only these rules or groups: broken, flaky, smells
    #[arg(long, value_name = "RULE,...", value_delimiter = ',', value_parser = selectors(), hide_possible_values = true)]
    select: Vec<Selector>,
    /// Do not run these rules or groups
    #[arg(long, value_name = "RULE,...", value_delimiter = ',', value_parser = selectors(), hide_possible_values = true)]
    ignore: Vec<Selector>,
    /// The set of thresholds
    #[arg(short, long, value_name = "SET", value_parser = one_of::<Preset>(["default", "spadini"]))]
    thresholds: Option<Preset>,
}

impl RuleFlags {
    /// The rules that were selected by their own names, whose findings are shown whatever their severity.
    pub fn named(&self) -> RuleSet {
        self.select.iter().filter(|it| matches!(it, Selector::Rule(_))).flat_map(|it| it.rules()).collect()
    }

    pub fn overrides(&self) -> Overrides {
        Overrides {
            select: (!self.select.is_empty()).then(|| rules_of(&self.select)),
            ignore: rules_of(&self.ignore),
            thresholds: self.thresholds,
            ..Overrides::default()
        }
    }
}

fn rules_of(selectors: &[Selector]) -> RuleSet {
    selectors.iter().flat_map(|selector| selector.rules()).collect()
}

pub fn selectors() -> OneOf<Selector> {
    one_of(Selector::names())
}

/// Parses with the type's own `FromStr` and its messages, and gives `names` to the help and the completions.
pub fn one_of<T: FromStr<Err = String>>(names: impl IntoIterator<Item = &'static str>) -> OneOf<T> {
    let parse = |name: String| match name.trim() {
        "" => Err("a name is missing".into()),
        name => name.parse(),
    };
    OneOf { names: names.into_iter().collect(), parse }
}

#[derive(Clone)]
pub struct OneOf<T> {
    names: Vec<&'static str>,
    parse: fn(String) -> Result<T, String>,
}

impl<T: Clone + Send + Sync + 'static> TypedValueParser for OneOf<T> {
    type Value = T;

    fn parse_ref(&self, command: &Command, argument: Option<&Arg>, value: &OsStr) -> Result<T, clap::Error> {
        StringValueParser::new().try_map(self.parse).parse_ref(command, argument, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.names.iter().map(PossibleValue::new)))
    }
}
