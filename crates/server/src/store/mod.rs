//! Games in SQLite. Every call blocks. docs/storage.md describes the tables.

mod open;
mod puzzles;

use std::path::Path;
use std::time::{SystemTime, UNIX_EPOCH};

use mankala_rules::{Position, Record, RecordError, Rules, read_records};
use rusqlite::{Connection, Row, params};

use crate::StartError;
use crate::refusal::{Refusal, Result};
use crate::saved_game::{Member, Player, SavedGame, Undone};

pub(crate) struct Store {
    connection: Connection,
    last_change: i64,
}

impl Store {
    pub(crate) fn open(path: &Path) -> std::result::Result<Self, StartError> {
        Ok(Self { connection: open::open(path)?, last_change: 0 })
    }

    pub(crate) fn load(&self, id: &str) -> Result<SavedGame> {
        let mut query = self.connection.prepare_cached("SELECT * FROM games WHERE id = ?")?;
        self.read_game(query.query([id])?.next()?.ok_or(Refusal::NoSuchGame)?)
    }

    /// An owner's games that last changed before that time, the latest first.
    pub(crate) fn list(&self, owner: &str, before: i64, limit: u32) -> Result<Vec<SavedGame>> {
        let mut query = self.connection.prepare_cached(
            "SELECT games.* FROM members JOIN games ON id = game
             WHERE owner = ? AND members.changed < ? ORDER BY members.changed DESC LIMIT ?",
        )?;
        query.query_and_then(params![owner, before, limit], |row| self.read_game(row))?.collect()
    }

    /// An owner's records, the oldest first, so that importing them keeps their order.
    pub(crate) fn records(&self, owner: &str) -> Result<Vec<String>> {
        let query = "SELECT record FROM members JOIN games ON id = game
                     WHERE owner = ? ORDER BY members.changed";
        self.column(query, [owner])
    }

    /// The ids of the games in which the computer is to move.
    pub(crate) fn awaiting_computer(&self) -> Result<Vec<String>> {
        self.column("SELECT id FROM games WHERE computer_to_move", [])
    }

    /// Writes all of the games or none, and returns when they are on disk.
    pub(crate) fn save(&mut self, games: &mut [SavedGame]) -> Result<()> {
        let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_micros();
        let transaction = self.connection.transaction()?;
        for game in games {
            self.last_change = (self.last_change + 1).max(now as i64);
            game.changed = self.last_change;
            write_game(&transaction, game)?;
        }
        Ok(transaction.commit()?)
    }

    pub(crate) fn delete(&self, id: &str) -> Result<()> {
        self.connection.execute("DELETE FROM games WHERE id = ?", [id])?;
        Ok(())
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
        let id = text("id")?;
        Ok(SavedGame {
            revision: row.get::<_, i64>("revision")?.cast_unsigned(),
            seed: row.get("seed")?,
            changed: row.get("changed")?,
            record: read_record(&text("record")?).map_err(unreadable)?,
            players: [player("south")?, player("north")?],
            members: self.members(&id)?,
            undone,
            id,
        })
    }

    fn members(&self, id: &str) -> Result<Vec<Member>> {
        let query = "SELECT * FROM members WHERE game = ? ORDER BY number";
        let member = |row: &Row<'_>| {
            let seats = [row.get("plays_south")?, row.get("plays_north")?];
            Ok(Member { owner: row.get("owner")?, token: row.get("token")?, seats })
        };
        self.connection.prepare_cached(query)?.query_and_then([id], member)?.collect()
    }
}

fn write_game(connection: &Connection, game: &SavedGame) -> Result<()> {
    let record = game.record.to_string();
    // What could not be read back would spoil its owner's whole list.
    read_record(&record).map_err(unreadable)?;
    // Replacing a game deletes its members.
    let statement = "REPLACE INTO games (id, revision, seed, changed, south, north,
        computer_to_move, record, undone_record, undone_stops) VALUES (?,?,?,?,?,?,?,?,?,?)";
    connection.prepare_cached(statement)?.execute(params![
        game.id,
        game.revision.cast_signed(),
        game.seed,
        game.changed,
        game.players[0].name(),
        game.players[1].name(),
        game.level_to_move().is_some(),
        record,
        game.undone.as_ref().map(|undone| undone.record.to_string()),
        game.undone.as_ref().map(|undone| serde_json::json!(undone.stops).to_string()),
    ])?;
    let mut insert = connection.prepare_cached(
        "INSERT INTO members (game, number, owner, token, plays_south, plays_north, changed)
         VALUES (?,?,?,?,?,?,?)",
    )?;
    for (number, Member { owner, token, seats: [south, north] }) in (0..).zip(&game.members) {
        insert.execute(params![game.id, number, owner, token, south, north, game.changed])?;
    }
    Ok(())
}

/// A record as the store would read it.
pub(crate) fn read_record(text: &str) -> std::result::Result<Record, RecordError> {
    read_records(text.as_bytes(), &Position::standard(Rules::default())).swap_remove(0)
}

fn unreadable(cause: impl ToString) -> Refusal {
    Refusal::Internal(cause.to_string())
}
