//! Rooms: a class or a club on one server, with games among its people and a tournament.
//!
//! A room is one stored document. Its games are ordinary saved games, so a move never reads it: the
//! two meet only in a [`Sequel`](crate::Sequel).

mod creation;
mod downloads;
mod lobby;
mod pairing;
mod people;
mod requests;
mod room;
mod standings;
mod tables;
mod tournament;
mod view;

pub use downloads::RoomRecords;
pub use requests::RoomRequest;
pub(crate) use requests::routes;
pub use room::Room;
pub(crate) use tables::score;
pub use view::*;
#[cfg(test)]
pub(crate) use {creation::*, lobby::*, pairing::*, people::*, tournament::*};

/// The site has no server, and its module is smaller without them.
pub(crate) const ARE_BUILT_IN: bool = cfg!(not(target_family = "wasm"));
