//! Why a request fails: its status, its stable code and its sentence, in one place.

mod start;

use axum::Extension;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use mankala_app::Refusal;
use mankala_text::{Catalogue, Explain, printable, say};
use rusqlite::ffi::{SQLITE_FULL, SQLITE_IOERR_SHMSIZE, SQLITE_IOERR_WRITE};
pub use start::StartError;

/// When to come back for a place, as nobody knows when one will be free.
pub(crate) const RETRY_SECONDS: u64 = 5;

pub(crate) type Result<T> = std::result::Result<T, Failure>;

#[derive(Clone, Debug)]
pub(crate) enum Failure {
    /// The app has said no.
    Refused(Refusal),
    BadRequest,
    ForeignHost,
    ForeignOrigin,
    BadHostLink,
    /// Only the host makes rooms here.
    HostOnly,
    WrongMethod,
    /// With the limit, in MiB.
    TooLarge(usize),
    TooSlow,
    /// A limit on one client, and how long it is to wait.
    OverLimit {
        code: &'static str,
        most: u32,
        seconds: u64,
    },
    /// All clients together have reached a limit.
    Busy,
    /// The client has as many `searches`, or `turns` of the computer, waiting as it may.
    OwnBacklog {
        of: &'static str,
        most: usize,
    },
    /// A limit on what one client stores, in MiB.
    StorageLimit(u32),
    /// A limit on the whole database, in MiB.
    ServerFull(u32),
    DiskFull,
    /// With the cause, as its library words it.
    Internal(String),
}

impl Failure {
    pub(crate) fn internal(cause: impl ToString) -> Self {
        Self::Internal(cause.to_string())
    }

    pub(crate) fn status_and_code(&self) -> (StatusCode, &'static str) {
        use StatusCode as S;
        match self {
            Self::Refused(refusal) => (status_of(refusal), refusal.code()),
            Self::BadRequest => (S::BAD_REQUEST, "bad-request"),
            Self::ForeignHost => (S::FORBIDDEN, "foreign-host"),
            Self::ForeignOrigin => (S::FORBIDDEN, "foreign-origin"),
            Self::BadHostLink => (S::FORBIDDEN, "bad-host-link"),
            Self::HostOnly => (S::FORBIDDEN, "host-only"),
            Self::WrongMethod => (S::METHOD_NOT_ALLOWED, "wrong-method"),
            Self::TooLarge(_) => (S::PAYLOAD_TOO_LARGE, "too-large"),
            Self::TooSlow => (S::REQUEST_TIMEOUT, "too-slow"),
            Self::OverLimit { code, .. } => (S::TOO_MANY_REQUESTS, code),
            Self::Busy | Self::OwnBacklog { .. } => (S::TOO_MANY_REQUESTS, "busy"),
            Self::StorageLimit(_) => (S::INSUFFICIENT_STORAGE, "storage-limit"),
            Self::ServerFull(_) => (S::INSUFFICIENT_STORAGE, "server-full"),
            Self::DiskFull => (S::INSUFFICIENT_STORAGE, "disk-full"),
            Self::Internal(_) => (S::INTERNAL_SERVER_ERROR, "internal"),
        }
    }
}

fn status_of(refusal: &Refusal) -> StatusCode {
    use Refusal::*;
    match refusal {
        BadField(_) | BadJson { .. } | MissingField(_) => StatusCode::BAD_REQUEST,
        Stopped => StatusCode::TOO_MANY_REQUESTS,
        NoCredentials => StatusCode::UNAUTHORIZED,
        NotYourGame | NotYourSeat | BadInvitation | NotYourRoom | NotInRoom | Removed
        | DoorClosed => StatusCode::FORBIDDEN,
        NoSuchGame | NoSuchRoute | NoSuchRoom | NoSuchPlayer => StatusCode::NOT_FOUND,
        StalePly
        | StaleRevision
        | GameOver
        | NothingToUndo
        | NothingToRedo
        | OwnInvitation
        | SeatTaken
        | NotAFriendGame
        | NoOpponent
        | NoOffer
        | OwnOffer
        | NeedsConsent
        | GameInProgress
        | ResignFirst
        | NotInRoomGames
        | RoomFull { .. }
        | TooManyRooms { .. }
        | PlayerBusy
        | TournamentRunning
        | NoTournament
        | TooFewPlayers => StatusCode::CONFLICT,
        BadSeats
        | NoName
        | ClockNeedsPeople
        | NameTooLong { .. }
        | TooManyGames { .. }
        | NoFairStart
        | BadHandicap
        | UnknownStart(_)
        | UnknownTheme(_)
        | UnknownRules(_)
        | UnknownPlayer { .. }
        | BadPosition(_)
        | IllegalMove(_)
        | DamagedLink
        | NewerLink
        | BadRecord(_) => StatusCode::UNPROCESSABLE_ENTITY,
    }
}

impl Explain for Failure {
    fn explain(&self, text: &Catalogue) -> String {
        let key = &format!("refusal-{}", self.status_and_code().1);
        match self {
            Self::Refused(refusal) => refusal.explain(text),
            Self::TooLarge(mib) => say!(text, key, mib = *mib),
            Self::StorageLimit(mib) | Self::ServerFull(mib) => say!(text, key, mib = *mib),
            Self::OwnBacklog { of, most } => say!(text, &format!("{key}-{of}"), most = *most),
            Self::OverLimit { most, seconds, .. } => {
                say!(text, key, most = *most, seconds = *seconds)
            }
            Self::Internal(cause) => say!(text, key, detail = printable(cause)),
            _ => say!(text, key),
        }
    }
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<rusqlite::Error> for Failure {
    fn from(error: rusqlite::Error) -> Self {
        // A quota or a limit on a file's size shows as a failed write.
        match error.sqlite_error().map(|error| error.extended_code) {
            Some(SQLITE_FULL | SQLITE_IOERR_WRITE | SQLITE_IOERR_SHMSIZE) => Self::DiskFull,
            _ => Self::internal(error),
        }
    }
}

impl From<tokio::task::JoinError> for Failure {
    fn from(error: tokio::task::JoinError) -> Self {
        Self::internal(error)
    }
}

/// The body is left to `http/problems.rs`, which knows the request's language.
impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        (self.status_and_code().0, Extension(self)).into_response()
    }
}
