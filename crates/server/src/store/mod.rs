//! Games in SQLite. Every call blocks. docs/storage.md describes the tables.

mod open;
mod puzzles;
#[cfg(test)]
mod tests;
mod write;

use std::cell::Cell;
use std::path::Path;

use mankala_rules::{Position, Record, RecordError, Rules, read_records};
use rusqlite::{Connection, Row, params};

use crate::StartError;
use crate::caller::Caller;
use crate::member::Member;
use crate::refusal::{Refusal, Result};
use crate::saved_game::{Player, SavedGame, Undone};

pub(crate) use write::Change;

/// The games on the list of owner `?1`, as browser `?2` sees it. When both friends are the host, a
/// game is there once, and not for the browser that has deleted it.
const LISTED: &str = "FROM members AS own JOIN games ON id = own.game
    WHERE own.owner = ?1 AND own.listed AND NOT EXISTS (
        SELECT 1 FROM members AS other WHERE other.game = own.game AND
        iif(other.listed, other.owner = ?1 AND other.number < own.number, other.browser = ?2)
    )";

pub(crate) struct Store {
    connection: Connection,
    last_change: Cell<i64>,
}

impl Store {
    pub(crate) fn open(path: &Path) -> std::result::Result<Self, StartError> {
        Ok(Self { connection: open::open(path)?, last_change: Cell::new(0) })
    }

    pub(crate) fn load(&self, id: &str) -> Result<SavedGame> {
        let mut query = self.connection.prepare_cached("SELECT * FROM games WHERE id = ?")?;
        self.read_game(query.query([id])?.next()?.ok_or(Refusal::NoSuchGame)?)
    }

    /// The caller's games that last changed before that time, the latest first.
    pub(crate) fn list(&self, caller: &Caller, before: i64, limit: u32) -> Result<Vec<SavedGame>> {
        let mut query = self.connection.prepare_cached(&page_query())?;
        let values = params![caller.owner(), caller.browser(), before, limit];
        query.query_and_then(values, |row| self.read_game(row))?.collect()
    }

    /// The caller's records, the oldest first, so that importing them keeps their order.
    pub(crate) fn records(&self, caller: &Caller) -> Result<Vec<String>> {
        let query = format!("SELECT record {LISTED} ORDER BY own.changed");
        self.column(&query, [caller.owner(), caller.browser()])
    }

    /// The ids of the games in which the computer is to move.
    pub(crate) fn awaiting_computer(&self) -> Result<Vec<String>> {
        self.column("SELECT id FROM games WHERE computer_to_move", [])
    }

    /// Folds the log into the main file, so that a copy of that one file holds every game.
    pub(crate) fn settle(&self) -> Result<()> {
        Ok(self.connection.execute_batch("PRAGMA wal_checkpoint(TRUNCATE)")?)
    }

    fn column(&self, query: &str, values: impl rusqlite::Params) -> Result<Vec<String>> {
        self.connection.prepare(query)?.query_and_then(values, |row| Ok(row.get(0)?))?.collect()
    }

    fn read_game(&self, row: &Row<'_>) -> Result<SavedGame> {
        let text = |column| row.get::<_, String>(column);
        let player = |column| Player::from_name(&text(column)?).map_err(|_| unreadable(column));
        let undone = match row.get::<_, Option<String>>("undone_record")? {
            Some(record) => Some(Undone {
                record: read_record(&record).map_err(unreadable)?,
                stops: serde_json::from_str(&text("undone_stops")?).map_err(unreadable)?,
            }),
            None => None,
        };
        let friends = row.get::<_, Option<String>>("friends")?;
        let friends = friends.as_deref().map(serde_json::from_str).transpose();
        let id = text("id")?;
        Ok(SavedGame {
            revision: row.get::<_, i64>("revision")?.cast_unsigned(),
            seed: row.get("seed")?,
            changed: row.get("changed")?,
            record: read_record(&text("record")?).map_err(unreadable)?,
            players: [player("south")?, player("north")?],
            members: self.members(&id)?,
            undone,
            friends: friends.map_err(unreadable)?,
            id,
        })
    }

    fn members(&self, id: &str) -> Result<Vec<Member>> {
        let query = "SELECT * FROM members WHERE game = ? ORDER BY number";
        let member = |row: &Row<'_>| {
            let seats = [row.get("plays_south")?, row.get("plays_north")?];
            Ok(Member {
                owner: row.get("owner")?,
                browser: row.get("browser")?,
                token: row.get("token")?,
                seats,
                listed: row.get("listed")?,
            })
        };
        self.connection.prepare_cached(query)?.query_and_then([id], member)?.collect()
    }
}

fn page_query() -> String {
    format!("SELECT games.* {LISTED} AND own.changed < ?3 ORDER BY own.changed DESC LIMIT ?4")
}

/// A record as the store would read it.
pub(crate) fn read_record(text: &str) -> std::result::Result<Record, RecordError> {
    read_records(text.as_bytes(), &Position::standard(Rules::default())).swap_remove(0)
}

fn unreadable(cause: impl ToString) -> Refusal {
    Refusal::Internal(cause.to_string())
}
