//! Each room, as one document.

use mankala_app::WantedRooms;
use mankala_app::games::Caller;
use mankala_app::rooms::Room;
use rusqlite::{OptionalExtension, Row, params};

use super::Store;
use crate::failure::{Failure, Result};
use crate::limits::ClientId;

/// What a room counts for beside its games, and each person in it. It does not go by the document's
/// length, so that only joining needs room on the disk.
const ROOM_BYTES: usize = 2048;
const PERSON_BYTES: usize = 384;

impl Store {
    pub(super) fn rooms(&self, wanted: &WantedRooms, caller: &Caller) -> Result<Vec<Room>> {
        match wanted {
            WantedRooms::Id(id) => self.rooms_with("id", id),
            WantedRooms::Code(code) => self.rooms_with("code", code),
            WantedRooms::Own => self.rooms_with("owner", caller.owner().unwrap_or_default()),
        }
    }

    pub(crate) fn room(&self, id: &str) -> Result<Option<Room>> {
        Ok(self.rooms_with("id", id)?.pop())
    }

    fn rooms_with(&self, column: &'static str, value: &str) -> Result<Vec<Room>> {
        let query = format!("SELECT * FROM rooms WHERE {column} = ? ORDER BY changed DESC");
        let read = |row: &Row<'_>| {
            let document: String = row.get("document")?;
            let mut room: Room = serde_json::from_str(&document).map_err(Failure::internal)?;
            (room.id, room.code) = (row.get("id")?, row.get("code")?);
            (room.owner, room.changed) = (row.get("owner")?, row.get("changed")?);
            Ok(room)
        };
        self.connection.prepare_cached(&query)?.query_and_then([value], read)?.collect()
    }

    /// The client that a stored room and its games count against, and the bytes of the room itself.
    pub(super) fn account_of_room(&self, id: &str) -> Result<Option<(ClientId, usize)>> {
        let mut query =
            self.connection.prepare_cached("SELECT client, bytes FROM rooms WHERE id = ?")?;
        let read = |row: &Row<'_>| Ok((ClientId(row.get(0)?), row.get::<_, u32>(1)? as usize));
        Ok(query.query_row([id], read).optional()?)
    }

    pub(super) fn bytes_of_room(room: &Room) -> usize {
        ROOM_BYTES + PERSON_BYTES * room.people_remembered()
    }

    /// Asking again draws another.
    pub(super) fn expect_free_code(&self, room: &Room) -> Result<()> {
        self.rooms_with("code", &room.code)?.is_empty().then_some(()).ok_or(Failure::Busy)
    }

    pub(super) fn write_room(&self, room: &Room, client: &ClientId) -> Result<()> {
        let before = self.account_of_room(&room.id)?.map_or(0, |(_, bytes)| bytes as i64);
        if !room.is_kept() {
            return self.count_stored(client, -before - self.delete_room(&room.id)?);
        }
        let (bytes, document) = (Self::bytes_of_room(room) as i64, serde_json::to_string(room));
        // Replacing the row would part the room from its games.
        let statement = "INSERT INTO rooms VALUES (?1,?2,?3,?4,?5,?6,?7)
            ON CONFLICT (id) DO UPDATE SET bytes = ?5, changed = ?6, document = ?7";
        let (Room { id, code, owner, changed, .. }, document) =
            (room, document.map_err(Failure::internal)?);
        let values = params![id, code, owner, client.0, bytes, changed, document];
        self.connection.prepare_cached(statement)?.execute(values)?;
        self.count_stored(client, bytes - before)
    }

    /// With the games that were kept only for it. Returns their bytes.
    fn delete_room(&self, id: &str) -> Result<i64> {
        let unlisted = "DELETE FROM games WHERE room = ?
            AND NOT EXISTS (SELECT 1 FROM members WHERE game = id AND listed) RETURNING bytes";
        let mut unlisted = self.connection.prepare(unlisted)?;
        let bytes =
            unlisted.query_map([id], |row| row.get::<_, i64>(0))?.sum::<rusqlite::Result<_>>()?;
        self.connection.execute("DELETE FROM rooms WHERE id = ?", [id])?;
        Ok(bytes)
    }
}
