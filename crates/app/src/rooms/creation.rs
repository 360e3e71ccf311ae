//! Making a room, choosing its game, and finding it again.

use mankala_coach::Start;
use mankala_rules::{Game, Position, Record, Side};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::room::Room;
use crate::games::{Key, TimeControl, read_start, tidy_name};
use crate::position::Named;
use crate::{Context, Outcome, Refusal, Result, Step};

const MOST_ROOMS: usize = 50;
const CODES: std::ops::Range<u128> = 10_000_000..100_000_000;

/// A room to make.
#[derive(Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub(crate) struct NewRoom {
    /// Of up to 40 characters.
    name: String,
    /// The rule set, and any changes to it; `mankala` by default.
    rules: Option<String>,
    /// Pits a side; 6 by default.
    #[schema(minimum = 1, maximum = 16)]
    pits: Option<usize>,
    /// Stones in each pit; 4 by default.
    #[schema(minimum = 1, maximum = 1024)]
    stones: Option<usize>,
    /// `usual`, `random` or `fair`.
    start: Option<String>,
    /// Whether the second player may swap sides in answer to the first turn.
    pie: Option<bool>,
    clock: Option<TimeControl>,
    /// A random secret of 16 characters or more. Asking again with it gives the same room.
    #[schema(min_length = 16)]
    key: Option<String>,
}

/// The game that is played.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Terms {
    rules: String,
    pits: usize,
    stones: usize,
    start: String,
    pub(super) pie: bool,
    pub(super) clock: Option<TimeControl>,
}

impl Terms {
    /// With what is given in place of its own, if that makes a game.
    pub(super) fn with(&self, start: Option<&str>, pie: Option<bool>) -> Result<Self> {
        let start = read_start(start.or(Some(&self.start)))?.name().to_owned();
        let terms = Self { start, pie: pie.unwrap_or(self.pie), ..self.clone() };
        terms.record(0).map(|_| terms)
    }

    /// The usual start on its board, and how that is rearranged.
    pub(super) fn board(&self) -> Result<(Position, Start)> {
        let rules = self.rules.parse().map_err(Refusal::UnknownRules)?;
        Ok((Position::start(rules, self.pits, self.stones)?, read_start(Some(&self.start))?))
    }

    pub(super) fn record(&self, seed: u64) -> Result<Record> {
        let (usual, start) = self.board()?;
        let game = Game::new(start.arrange(&usual, seed).ok_or(Refusal::NoFairStart)?);
        Ok(Record::new(if self.pie { game.under_pie_rule() } else { game }))
    }
}

impl NewRoom {
    fn terms(&self) -> Result<Terms> {
        let &Self { ref rules, pits, stones, clock, .. } = self;
        let usual = Named { rules: rules.as_deref(), pits, stones, ..Named::default() }.read()?;
        let plain = Terms {
            rules: usual.rules().name(),
            pits: usual.pits().into(),
            stones: usual.row(Side::South)[0].into(),
            start: Start::Usual.name().into(),
            pie: false,
            clock: clock.map(TimeControl::checked).transpose()?,
        };
        plain.with(self.start.as_deref(), self.pie)
    }
}

pub(super) fn create(context: Context, new: &NewRoom) -> Result<Outcome> {
    let Context { rows, caller, environment } = context;
    let owner = caller.proven_owner()?.to_owned();
    let id = Key::new(new.key.as_deref(), environment)?.secret("room", caller);
    if let Some(earlier) = rows.rooms.iter().find(|room| room.id == id) {
        return Ok(earlier.clone().shown().into());
    }
    if rows.rooms.len() >= MOST_ROOMS {
        return Err(Refusal::TooManyRooms { most: MOST_ROOMS });
    }
    let room = Room {
        id,
        code: (CODES.start + environment.random() % (CODES.end - CODES.start)).to_string(),
        owner,
        changed: environment.now(),
        name: tidy_name(Some(&new.name))?.ok_or(Refusal::NoName)?,
        secret: environment.secret(),
        terms: new.terms()?,
        is_open: true,
        people: Vec::new(),
        tables: Vec::new(),
        games_made: 0,
        tournament: None,
        is_deleted: false,
        standings: Default::default(),
    };
    Ok(Outcome { room: Some(room.clone()), ..room.shown().into() })
}

/// A room's code.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct CodeQuery {
    /// Whatever stands between its digits is ignored.
    code: String,
}

impl CodeQuery {
    pub(super) fn digits(&self) -> String {
        self.code.chars().filter(char::is_ascii_digit).collect()
    }
}

/// A room in a list.
#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct RoomSummary {
    id: String,
    name: String,
    code: String,
    /// How many have a place in it.
    people: usize,
}

impl RoomSummary {
    fn of(room: &Room) -> Self {
        let Room { id, name, code, .. } = room;
        Self { id: id.clone(), name: name.clone(), code: code.clone(), people: room.headcount() }
    }
}

/// The rooms that the caller runs, the most recently changed first.
#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct RoomList {
    rooms: Vec<RoomSummary>,
}

pub(super) fn list(rooms: Vec<Room>) -> Step {
    Step::json(move |_| RoomList { rooms: rooms.iter().map(RoomSummary::of).collect() })
}

pub(super) fn found(room: Room) -> Step {
    Step::json(move |_| RoomSummary::of(&room))
}
