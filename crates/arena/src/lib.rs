//! Matches between Mancala (Kalah) players, ours and other people's, and the Kalah Game Protocol.

mod baseline;
mod contestant;
mod fault;
mod kgp;
mod lines;
mod pairing;
mod player;
mod program;
mod tally;

pub use contestant::{Conditions, Contestant, Notice, StartError};
pub use fault::Fault;
pub use kgp::{Bot, BotError};
pub use pairing::{Forfeit, Match, PlayedGame};
pub use player::Player;
pub use tally::{Elo, Tally};
