//! What a request reads. It says so beforehand, as IndexedDB cannot be asked in the middle of a call.

use crate::games::SavedGame;
use crate::practice::Progress;
use crate::rooms::Room;

/// Which games to load. All but those by id are from the caller's list.
#[derive(Default, PartialEq, Eq)]
pub enum Wanted {
    /// None.
    #[default]
    Nothing,
    /// Those of these ids that exist.
    Ids(Vec<String>),
    /// Those that have one of these identities.
    Identities(Vec<String>),
    /// Up to that many that changed before that time, the latest first.
    Before(i64, usize),
    /// Those that changed after that time, the oldest first.
    After(i64),
}

/// Which rooms to load.
#[derive(PartialEq, Eq)]
pub enum WantedRooms {
    /// The one of that id.
    Id(String),
    /// The one with that code.
    Code(String),
    /// Those that the caller runs, the latest first.
    Own,
}

/// What to load for a request.
#[derive(Default, PartialEq, Eq)]
pub struct Needs {
    /// The games.
    pub games: Wanted,
    /// The rooms. Only a server has any.
    pub rooms: Option<WantedRooms>,
    /// Whether it reads the caller's progress.
    pub progress: bool,
    /// Whether its outcome may hold anything to store.
    pub may_write: bool,
}

impl Needs {
    pub(crate) fn games(games: Wanted) -> Self {
        Self { games, ..Self::default() }
    }

    pub(crate) fn game(id: &str) -> Self {
        Self::games(Wanted::Ids(vec![id.to_owned()]))
    }

    pub(crate) fn rooms(rooms: WantedRooms) -> Self {
        Self { rooms: Some(rooms), ..Self::default() }
    }

    pub(crate) fn room(id: &str) -> Self {
        Self::rooms(WantedRooms::Id(id.to_owned()))
    }

    pub(crate) fn with_progress(self, progress: bool) -> Self {
        Self { progress, ..self }
    }

    pub(crate) fn writing(self) -> Self {
        Self { may_write: true, ..self }
    }
}

/// What the host has loaded.
#[derive(Default)]
pub struct Rows {
    /// In the order wanted. A host may cut a list short after the first.
    pub games: Vec<SavedGame>,
    /// Whether the list goes on.
    pub has_more: bool,
    /// Empty unless it was needed.
    pub progress: Progress,
    /// Those of the wanted ones that exist.
    pub rooms: Vec<Room>,
    /// Whether the maker of the room that was wanted by id may store no more.
    pub is_storage_full: bool,
}

impl Wanted {
    /// For a host with no index: picks from all of one caller's games, given each one's id, identity
    /// and time of change. Also tells whether the list goes on.
    pub fn pick<T>(&self, mut all: Vec<T>, keys: fn(&T) -> (&str, &str, i64)) -> (Vec<T>, bool) {
        let changed = |game: &T| keys(game).2;
        all.sort_by_key(changed);
        match self {
            Self::Nothing => all.clear(),
            Self::Ids(ids) => all.retain(|game| ids.iter().any(|id| id == keys(game).0)),
            Self::Identities(identities) => {
                let identities: std::collections::HashSet<_> =
                    identities.iter().map(String::as_str).collect();
                all.retain(|game| identities.contains(keys(game).1));
            }
            &Self::After(time) => all.retain(|game| changed(game) > time),
            &Self::Before(time, limit) => {
                all.retain(|game| changed(game) < time);
                all.reverse();
                // Games of one moment stay together, as the next page starts before it.
                let last = all.get(limit.saturating_sub(1)).map_or(i64::MIN, changed);
                let rest = all.split_off(all.partition_point(|game| changed(game) >= last));
                return (all, !rest.is_empty());
            }
        }
        (all, false)
    }
}
