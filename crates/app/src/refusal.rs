//! Why the app says no: a stable code and a sentence.

use mankala_coach::{Start, Theme};
use mankala_rules::{MoveError, PositionError, RulesError};
use mankala_text::{Catalogue, Explain, printable, say};

/// What was asked for, or why not.
pub type Result<T> = std::result::Result<T, Refusal>;

/// Why a request cannot be met. Its sentence is in the catalogue, under `refusal-` and its code;
/// that of a `BadRecord` is already worded. A search is `Stopped` only once nobody waits for it.
#[derive(Clone, Debug, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[allow(missing_docs, reason = "each variant's sentence documents it")]
pub enum Refusal {
    NoSuchRoute,
    BadJson {
        line: usize,
        column: usize,
    },
    MissingField(String),
    BadField(String),
    NoCredentials,
    NotYourGame,
    NotYourSeat,
    NoSuchGame,
    #[strum(serialize = "busy")]
    Stopped,
    StalePly,
    StaleRevision,
    GameOver,
    NothingToUndo,
    NothingToRedo,
    BadInvitation,
    OwnInvitation,
    SeatTaken,
    NotAFriendGame,
    NoOpponent,
    NoOffer,
    OwnOffer,
    NeedsConsent,
    GameInProgress,
    ResignFirst,
    NotInRoomGames,
    NoSuchRoom,
    NoSuchPlayer,
    NotYourRoom,
    NotInRoom,
    Removed,
    DoorClosed,
    RoomFull {
        most: usize,
    },
    TooManyRooms {
        most: usize,
    },
    NoName,
    PlayerBusy,
    TournamentRunning,
    NoTournament,
    TooFewPlayers,
    ClockNeedsPeople,
    BadSeats,
    DamagedLink,
    NewerLink,
    NameTooLong {
        most: usize,
    },
    TooManyGames {
        most: usize,
    },
    NoFairStart,
    BadHandicap,
    UnknownStart(String),
    UnknownTheme(String),
    UnknownRules(RulesError),
    UnknownPlayer {
        word: String,
        known: Vec<&'static str>,
    },
    BadPosition(PositionError),
    IllegalMove(MoveError),
    BadRecord(String),
}

impl Refusal {
    /// The same in every language and release.
    pub fn code(&self) -> &'static str {
        self.into()
    }
}

impl Explain for Refusal {
    fn explain(&self, text: &Catalogue) -> String {
        let key = &format!("refusal-{}", self.code());
        let quoted = |word: &str| printable(&word.chars().take(40).collect::<String>());
        match self {
            Self::BadJson { line, column } => say!(text, key, line = *line, column = *column),
            Self::BadField(field) | Self::MissingField(field) => {
                say!(text, key, field = quoted(field))
            }
            Self::GameOver => MoveError::GameOver.explain(text),
            Self::NameTooLong { most }
            | Self::TooManyGames { most }
            | Self::RoomFull { most }
            | Self::TooManyRooms { most } => say!(text, key, most = *most),
            Self::UnknownStart(word) => {
                let known: Vec<_> = Start::ALL.iter().map(|start| start.name()).collect();
                say!(text, key, word = quoted(word), known = known.join(", "))
            }
            Self::UnknownTheme(word) => {
                let known: Vec<_> = Theme::ALL.iter().map(|theme| theme.name()).collect();
                say!(text, key, word = quoted(word), known = known.join(", "))
            }
            Self::UnknownRules(error) => error.explain(text),
            Self::UnknownPlayer { word, known } => {
                say!(text, key, word = quoted(word), known = known.join(", "))
            }
            Self::BadPosition(error) => error.explain(text),
            Self::IllegalMove(error) => error.explain(text),
            Self::BadRecord(faults) => faults.clone(),
            _ => say!(text, key),
        }
    }
}

impl From<PositionError> for Refusal {
    fn from(error: PositionError) -> Self {
        Self::BadPosition(error)
    }
}

impl From<MoveError> for Refusal {
    fn from(error: MoveError) -> Self {
        if error == MoveError::GameOver { Self::GameOver } else { Self::IllegalMove(error) }
    }
}
