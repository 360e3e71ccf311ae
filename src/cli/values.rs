//! Parsers for the values of options. Each fails by saying what it expected.

use std::fmt;
use std::time::Duration;

use mankala_coach::Level;
use mankala_rules::Rules;
use mankala_text::{Catalogue, Explain, Language, say};

const MOST_SECONDS: u32 = 24 * 60 * 60;

#[derive(Debug)]
pub(crate) enum Expected {
    OneOf(Vec<&'static str>),
    WholeNumber { least: u64, most: u64 },
    Seconds,
    IpAddress,
    Url,
}

impl Expected {
    /// A level, or the one other kind of player that is allowed.
    pub(crate) fn level_or(other: &'static str) -> Self {
        Self::OneOf([vec![other], level_names()].concat())
    }
}

impl Explain for Expected {
    fn explain(&self, text: &Catalogue) -> String {
        match self {
            Self::OneOf(names) => say!(text, "expected-one-of", names = names.join(", ")),
            Self::WholeNumber { least, most } => {
                say!(text, "expected-whole-number", least = *least, most = most.to_string())
            }
            Self::IpAddress => say!(text, "expected-ip-address"),
            Self::Url => say!(text, "expected-url"),
            Self::Seconds => say!(text, "expected-seconds", most = MOST_SECONDS),
        }
    }
}

impl fmt::Display for Expected {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.explain(Language::English.catalogue()))
    }
}

impl std::error::Error for Expected {}

pub(super) fn level_names() -> Vec<&'static str> {
    Level::ALL.iter().map(|level| level.name()).collect()
}

pub(super) fn rules_names() -> Vec<&'static str> {
    Rules::ALL.iter().map(|rules| rules.name()).collect()
}

pub(super) fn language(word: &str) -> Result<Language, Expected> {
    let codes = Language::ALL.iter().map(|language| language.code());
    Language::from_tag(word).ok_or_else(|| Expected::OneOf(codes.collect()))
}

pub(crate) fn rules(word: &str) -> Result<Rules, Expected> {
    Rules::from_name(word).ok_or_else(|| Expected::OneOf(rules_names()))
}

/// A level by its own name, or by what any language calls it.
pub(crate) fn level(word: &str) -> Result<Level, Expected> {
    let word = word.trim().to_lowercase();
    let called = |level: &Level| {
        Language::ALL.iter().any(|language| language.catalogue().level(level.name()) == word)
    };
    Level::from_name(&word)
        .or_else(|| Level::ALL.iter().copied().find(called))
        .ok_or_else(|| Expected::OneOf(level_names()))
}

/// A parser of the whole numbers from `least` to `most`.
pub(crate) fn whole_number<T: TryFrom<u64>>(
    least: u64,
    most: u64,
) -> impl Fn(&str) -> Result<T, Expected> + Clone {
    move |word| {
        let number = word.trim().parse().ok().filter(|number| (least..=most).contains(number));
        let number = number.and_then(|number| T::try_from(number).ok());
        number.ok_or(Expected::WholeNumber { least, most })
    }
}

/// Seconds, with a decimal point or a decimal comma.
pub(crate) fn seconds(word: &str) -> Result<Duration, Expected> {
    let seconds = word.trim().trim_end_matches('s').replace(',', ".").parse::<f64>().ok();
    let seconds = seconds.filter(|seconds| (0.0..=f64::from(MOST_SECONDS)).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or(Expected::Seconds)
}
