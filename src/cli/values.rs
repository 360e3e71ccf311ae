//! Parsers for the values of options. Each fails by saying what it expected.

use std::path::{Path, PathBuf};
use std::time::Duration;

use mankala_arena::{Address, Player, Sprt};
use mankala_coach::{Handicap, Level, Start, Theme};
use mankala_rules::{Notation, Rules, RulesError};
use mankala_text::{Catalogue, Explain, Language, known_rules, printable, say};

const MOST_SECONDS: u32 = 24 * 60 * 60;
const LONGEST_NAME: usize = 40;

#[derive(Debug, thiserror::Error)]
#[error("{}", self.explain(Language::English.catalogue()))]
pub(crate) enum Expected {
    OneOf(Vec<&'static str>),
    WholeNumber { least: u64, most: u64 },
    Rules(RulesError),
    Handicap,
    Seconds,
    Server,
    Name,
    Sprt,
    IpAddress,
    Url,
}

impl Expected {
    /// A computer player, or one of those others.
    pub(crate) fn player_or(others: &[&'static str]) -> Self {
        let bots = ["minimax:DEPTH", "alphabeta:DEPTH", "cmd:COMMAND", "kgp:PORT", "kgp+ws:PORT"];
        Self::OneOf([others, &["random"], Level::NAMES, &bots].concat())
    }
}

impl Explain for Expected {
    fn explain(&self, text: &Catalogue) -> String {
        match self {
            Self::OneOf(names) => say!(text, "expected-one-of", names = names.join(", ")),
            Self::WholeNumber { least, most } => {
                say!(text, "expected-whole-number", least = *least, most = most.to_string())
            }
            Self::Rules(RulesError::UnknownSet(_)) => {
                say!(text, "expected-one-of", names = known_rules())
            }
            Self::Rules(error) => error.explain(text),
            Self::Handicap => say!(text, "refusal-bad-handicap"),
            Self::IpAddress => say!(text, "expected-ip-address"),
            Self::Url => say!(text, "expected-url"),
            Self::Server => say!(text, "expected-server"),
            Self::Name => say!(text, "expected-name", most = LONGEST_NAME),
            Self::Sprt => say!(text, "expected-sprt", most = Sprt::MOST_ELO),
            Self::Seconds => say!(text, "expected-seconds", most = MOST_SECONDS),
        }
    }
}

pub(crate) fn language(word: &str) -> Result<Language, Expected> {
    let codes = Language::ALL.iter().map(|language| language.code());
    Language::from_tag(word).ok_or_else(|| Expected::OneOf(codes.collect()))
}

pub(crate) fn rules(word: &str) -> Result<Rules, Expected> {
    word.parse().map_err(Expected::Rules)
}

pub(crate) fn notation(word: &str) -> Result<Notation, Expected> {
    Notation::from_name(word).ok_or_else(|| Expected::OneOf(Notation::NAMES.into()))
}

pub(crate) fn start(word: &str) -> Result<Start, Expected> {
    Start::from_name(word).ok_or_else(|| Expected::OneOf(Start::NAMES.into()))
}

pub(crate) fn theme(word: &str) -> Result<Theme, Expected> {
    Theme::from_name(word).ok_or_else(|| Expected::OneOf(Theme::NAMES.into()))
}

pub(crate) fn handicap(word: &str) -> Result<Handicap, Expected> {
    Handicap::from_name(word).ok_or(Expected::Handicap)
}

/// A level by its own name, or by what any language calls it.
pub(crate) fn level(word: &str) -> Result<Level, Expected> {
    let word = word.trim().to_lowercase();
    let called = |level: &Level| {
        Language::ALL.iter().any(|language| language.catalogue().level(level.name()) == word)
    };
    Level::from_name(&word)
        .or_else(|| Level::ALL.iter().copied().find(called))
        .ok_or_else(|| Expected::OneOf(Level::NAMES.into()))
}

pub(crate) fn player(word: &str) -> Result<Player, Expected> {
    let level = || level(word).ok().map(Player::Level);
    Player::from_name(word).or_else(level).ok_or_else(|| Expected::player_or(&[]))
}

/// A player, and what to call it.
#[derive(Clone, Debug)]
pub(crate) struct Entrant {
    pub(crate) name: String,
    pub(crate) player: Player,
    /// Where one from a roster runs.
    pub(crate) folder: Option<PathBuf>,
}

impl Entrant {
    pub(crate) fn folder(&self) -> &Path {
        self.folder.as_deref().unwrap_or(Path::new("."))
    }
}

/// `PLAYER` or `NAME=PLAYER`. An `=` after a colon is part of a command.
pub(crate) fn entrant(word: &str) -> Result<Entrant, Expected> {
    let Some((name, rest)) = word.split_once('=').filter(|(name, _)| !name.contains(':')) else {
        return player(word).map(|player| Entrant {
            name: player.to_string(),
            player,
            folder: None,
        });
    };
    let (name, player) = (printable(name.trim()), player(rest)?);
    let fits = (1..=LONGEST_NAME).contains(&name.chars().count());
    fits.then_some(Entrant { name, player, folder: None }).ok_or(Expected::Name)
}

/// `LOW,HIGH`. With a semicolon or a space between them, each may have a decimal comma.
pub(crate) fn sprt(word: &str) -> Result<Sprt, Expected> {
    let word = word.trim().trim_matches(['[', ']', '(', ')']).replace('\u{2212}', "-");
    let number = |text: &str| text.trim_matches([' ', ',']).replace(',', ".").parse().ok();
    let halves = [';', ' ', ','].into_iter().find_map(|mark| word.split_once(mark));
    let is_clear = word.contains([';', ' ']) || word.matches(',').count() == 1;
    let test = halves.and_then(|(low, high)| Sprt::new(number(low)?, number(high)?));
    test.filter(|_| is_clear).ok_or(Expected::Sprt)
}

/// A level or a baseline: any player but someone else's program.
pub(crate) fn own_player(word: &str) -> Result<Player, Expected> {
    let names = || [Level::NAMES, &["random", "minimax:DEPTH", "alphabeta:DEPTH"]].concat();
    player(word).ok().filter(|player| !player.is_external()).ok_or_else(|| Expected::OneOf(names()))
}

/// The address, and how it was written.
pub(crate) fn server(word: &str) -> Result<(Address, String), Expected> {
    Address::parse(word).zip(Some(word.trim().to_owned())).ok_or(Expected::Server)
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
