//! Matches between Mancala (Kalah) players.

mod pairing;
mod player;
mod tally;

pub use pairing::{Match, PlayedGame};
pub use player::Player;
pub use tally::Tally;
