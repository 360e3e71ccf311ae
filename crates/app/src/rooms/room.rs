//! What is stored of a room, and the one way to change it.

use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

use super::creation::Terms;
use super::people::Person;
use super::standings::Standing;
use super::tables::Table;
use super::tournament::Tournament;
use crate::games::{Caller, SavedGame};
use crate::{Context, Environment, Outcome, Refusal, Result, Sequel, Step};

/// A person's number in a room, which never changes.
pub(super) type PlayerId = usize;

/// It is stored as JSON, so its fields are part of the schema. The host keeps the open ones beside that.
#[derive(Clone, Serialize, Deserialize)]
pub struct Room {
    /// Whoever knows it may look in, and join while the door is open.
    #[serde(skip)]
    pub id: String,
    /// Digits that lead to the id. The host refuses a new room whose code is taken.
    #[serde(skip)]
    pub code: String,
    /// Who runs it, as [`Caller::owner`] names them.
    #[serde(skip)]
    pub owner: String,
    /// When it last changed, in Unix microseconds.
    #[serde(skip)]
    pub changed: i64,
    pub(super) name: String,
    /// Its games' ids follow from this and their numbers.
    pub(super) secret: String,
    pub(super) terms: Terms,
    pub(super) is_open: bool,
    /// By id, so those who were removed stay.
    pub(super) people: Vec<Person>,
    /// The games in progress.
    pub(super) tables: Vec<Table>,
    pub(super) games_made: u32,
    /// The latest.
    pub(super) tournament: Option<Tournament>,
    #[serde(skip)]
    pub(super) is_deleted: bool,
    /// Now, and before this round. They are worked out once for all who watch.
    #[serde(skip)]
    pub(super) standings: [OnceLock<Vec<Standing>>; 2],
}

impl Room {
    /// False once it is deleted.
    pub fn is_kept(&self) -> bool {
        !self.is_deleted
    }

    /// With those who were removed. The rest of its size goes with its games.
    pub fn people_remembered(&self) -> usize {
        self.people.len()
    }

    /// Whether the caller proves to be its owner.
    pub fn is_run_by(&self, caller: &Caller) -> bool {
        caller.proven_owner().is_ok_and(|owner| owner == self.owner)
    }
}

impl Context<'_> {
    /// Takes the one that was wanted out of the rows.
    pub(super) fn room(&mut self) -> Result<Room> {
        self.rows.rooms.pop().ok_or(Refusal::NoSuchRoom)
    }
}

/// A room that is being changed, with what that does to games.
pub(super) struct Editor<'a> {
    pub(super) room: Room,
    pub(super) new_games: Vec<SavedGame>,
    pub(super) sequels: Vec<Sequel>,
    pub(super) is_storage_full: bool,
    pub(super) environment: &'a dyn Environment,
}

impl<'a> Editor<'a> {
    pub(super) fn open(mut context: Context<'a>) -> Result<Self> {
        Ok(Self {
            room: context.room()?,
            new_games: Vec::new(),
            sequels: Vec::new(),
            is_storage_full: context.rows.is_storage_full,
            environment: context.environment,
        })
    }

    pub(super) fn save(mut self, show: impl FnOnce(Room) -> Step) -> Outcome {
        self.room.changed = self.environment.now().max(self.room.changed + 1);
        self.room.standings = Default::default();
        Outcome {
            games: self.new_games,
            room: Some(self.room.clone()),
            sequels: self.sequels,
            ..show(self.room).into()
        }
    }
}
