//! Why a player cannot take part, or has no move to give.

use std::io;
use std::time::Duration;

use mankala_rules::{Notation, Pit, Position};
use serde::{Deserialize, Serialize};

/// Why a player cannot take part.
#[derive(Debug)]
pub enum StartError {
    /// Its command has a quote that is never closed.
    OpenQuote,
    /// There is no program of that name.
    Missing(String),
    /// Its program cannot be started.
    Program(io::Error),
    /// Its port cannot be opened.
    Port(io::Error),
    /// The wait for its client was stopped.
    Stopped,
}

/// Why a player has no move to give. All but `Stopped` forfeit the game. `as_ref` gives the name
/// used in JSON.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, strum::AsRefStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Fault {
    /// Its program ended, or its connection closed.
    Crashed,
    /// That program or script cannot be found or run. With no name, a command within its command cannot.
    Missing(String),
    /// The system has no room for another process, for this reason. No game may count then.
    Unlaunched(String),
    /// It has broken down in too many games in a row, and is not asked any more.
    Out,
    /// It gave no answer in that time.
    TimedOut(Duration),
    /// It wrote far more than it was asked for.
    Flooded,
    /// It answered with this, which is no legal pit.
    Illegal(String),
    /// The caller ended the wait. The player is not to blame.
    Stopped,
}

impl Fault {
    /// Whether it gave no answer at all.
    pub fn is_breakdown(&self) -> bool {
        matches!(self, Self::Crashed | Self::Missing(_) | Self::Out | Self::TimedOut(_))
    }
}

/// A guess at the mistake behind a fault. `as_ref` gives the name used in JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::AsRefStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Cause {
    /// Its answers would be legal with 1 added.
    CountsFromZero,
    /// Its answers would be legal in South's row.
    WrongRow,
    /// It prints other things to standard output.
    Debugging,
    /// Its answer came only when its input ended.
    NoFlush,
    /// It had said nothing by the end of its time for starting up.
    SlowStart,
    /// It answered `swap` when that was not allowed.
    BareSwap,
}

/// The end of what a program wrote to standard error, since its launch or its last fault.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct ErrorOutput {
    /// Untrusted text.
    pub lines: Vec<String>,
    /// Whether more came before them.
    pub is_cut: bool,
    /// Whether the listener has heard all of it.
    #[serde(skip)]
    pub was_shown: bool,
}

/// A fault, and all that is known of it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Evidence {
    /// What happened.
    pub fault: Fault,
    /// Why, most likely.
    pub cause: Option<Cause>,
    /// Its last words.
    pub errors: ErrorOutput,
    /// The exit status of one that has crashed; for a signal, 128 more than its number.
    pub status: Option<i32>,
    /// Whether it had answered since its launch.
    pub has_started: bool,
}

impl From<Fault> for Evidence {
    fn from(fault: Fault) -> Self {
        Self {
            fault,
            cause: None,
            errors: ErrorOutput::default(),
            status: None,
            has_started: false,
        }
    }
}

/// The legal pit that a bot's answer names.
pub(crate) fn legal_pit(
    answer: &str,
    position: &Position,
    notation: Notation,
) -> Result<Pit, Fault> {
    let pit =
        notation.parse_pit(answer.trim()).and_then(|number| notation.pit(position, number).ok());
    let pit = pit.filter(|pit| position.legal().any(|legal| legal == *pit));
    pit.ok_or_else(|| Fault::Illegal(answer.trim().chars().take(40).collect()))
}
