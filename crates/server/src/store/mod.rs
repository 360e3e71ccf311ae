//! Games and rooms in SQLite. Every call blocks. docs/storage.md describes the tables.

mod backup;
mod deadlines;
mod lists;
mod migrations;
mod open;
mod progress;
mod rooms;
mod storage;
#[cfg(test)]
mod tests;
mod write;

use std::cell::Cell;

use mankala_app::games::{Caller, Member, Player, SavedGame, Undone, read_record};
use mankala_app::{Needs, Rows, Wanted, WantedRooms};
use mankala_rules::Record;
use rusqlite::{Connection, Row};
use serde::de::DeserializeOwned;

use crate::failure::{Failure, Result};
use crate::limits::{ClientId, Limits};

pub use backup::back_up;
pub(crate) use write::Written;

pub(crate) const DATABASE_FILE: &str = "games.sqlite";

pub(crate) struct Store {
    connection: Connection,
    limits: Limits,
    /// In Unix microseconds; `None` until this process has made one.
    last_commit: Cell<Option<i64>>,
}

impl Store {
    pub(crate) fn load(&self, needs: &Needs, caller: &Caller) -> Result<Rows> {
        let (games, has_more) = match &needs.games {
            Wanted::Nothing => (Vec::new(), false),
            Wanted::Ids(ids) => (
                ids.iter().filter_map(|id| self.game(id).transpose()).collect::<Result<_>>()?,
                false,
            ),
            Wanted::Identities(identities) => (self.identified(caller, identities)?, false),
            &Wanted::Before(time, limit) => self.slice(lists::LATEST_FIRST, caller, time, limit)?,
            &Wanted::After(time) => {
                self.slice(lists::OLDEST_FIRST, caller, time, lists::EXPORT_SLICE)?
            }
        };
        let owner = caller.owner().filter(|_| needs.progress);
        let progress = owner.map(|owner| self.progress(owner)).transpose()?.unwrap_or_default().0;
        let rooms =
            needs.rooms.as_ref().map_or(Ok(Vec::new()), |wanted| self.rooms(wanted, caller))?;
        let maker = match &needs.rooms {
            Some(WantedRooms::Id(id)) if needs.may_write => self.account_of_room(id)?,
            _ => None,
        };
        let is_storage_full =
            maker.is_some_and(|(client, _)| self.expect_room(&client, 1).is_err());
        Ok(Rows { games, has_more, progress, rooms, is_storage_full })
    }

    pub(crate) fn game(&self, id: &str) -> Result<Option<SavedGame>> {
        let mut query = self.connection.prepare_cached("SELECT * FROM games WHERE id = ?")?;
        query.query([id])?.next()?.map(|row| self.read_game(row)).transpose()
    }

    /// The ids of the games in which the computer is to move, with their clients.
    pub(crate) fn awaiting_computer(&self) -> Result<Vec<(String, ClientId)>> {
        let mut query =
            self.connection.prepare("SELECT id, client FROM games WHERE computer_to_move")?;
        query.query_and_then([], |row| Ok((row.get(0)?, ClientId(row.get(1)?))))?.collect()
    }

    /// Folds the log into the main file, so that a copy of that one file holds every game.
    pub(crate) fn settle(&self) -> Result<()> {
        Ok(self.connection.execute_batch("PRAGMA wal_checkpoint(TRUNCATE)")?)
    }

    fn read_game(&self, row: &Row<'_>) -> Result<SavedGame> {
        let text = |column| row.get::<_, String>(column);
        let player =
            |column| Player::from_name(&text(column)?).map_err(|_| Failure::internal(column));
        let undone = match row.get::<_, Option<String>>("undone_record")? {
            Some(record) => Some(Undone {
                record: read_stored(&record)?,
                stops: serde_json::from_str(&text("undone_stops")?).map_err(Failure::internal)?,
            }),
            None => None,
        };
        let id = text("id")?;
        Ok(SavedGame {
            revision: row.get::<_, i64>("revision")?.cast_unsigned(),
            identity: text("identity")?,
            seed: row.get("seed")?,
            changed: row.get("changed")?,
            record: read_stored(&text("record")?)?,
            players: [player("south")?, player("north")?],
            members: self.members(&id)?,
            undone,
            friends: read_json(row, "friends")?,
            clock: read_json(row, "clock")?,
            room: row.get("room")?,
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

fn read_json<T: DeserializeOwned>(row: &Row<'_>, column: &str) -> Result<Option<T>> {
    let json = row.get::<_, Option<String>>(column)?;
    json.as_deref().map(serde_json::from_str).transpose().map_err(Failure::internal)
}

/// One that cannot be read is our fault, and not the request's.
fn read_stored(record: &str) -> Result<Record> {
    read_record(record).map_err(|refusal| Failure::internal(format!("{refusal:?}")))
}
