//! Matches between Mancala (Kalah) players, ours and other people's, and the Kalah Game Protocol.
//!
//! ```
//! use mankala_arena::{Conditions, Contestant, Launcher, Player, Schedule, Tally};
//! use mankala_coach::{Level, Thinker};
//! use mankala_engine::{Engine, Job};
//! use mankala_rules::{Notation, Position, Rules};
//!
//! let (engine, began) = (Engine::default(), std::time::Instant::now());
//! let (stop, clock) = (|| false, || began.elapsed());
//! let conditions = Conditions::new(Thinker::new(&engine, Job::new(&stop), &clock), None, &stop);
//!
//! let launcher = Launcher::new(Notation::Mankala);
//! let start = |level| Contestant::start(Player::Level(level), ".".as_ref(), &launcher, |_| {}, &stop);
//! let players = [start(Level::Hard)?, start(Level::Beginner)?];
//! let starts = vec![Position::standard(Rules::MANKALA)];
//! let schedule = Schedule { starts, opening_moves: 2, seed: 1, pie: false };
//! let mut tally = Tally::default();
//! for index in 0..2 {
//!     tally.add(&schedule.play(index, players.each_ref(), &conditions).expect("nothing stops it"));
//! }
//! assert_eq!(tally.wins, 2);
//! # Ok::<(), mankala_arena::StartError>(())
//! ```

mod baseline;
mod contestant;
mod fault;
mod kgp;
mod lines;
mod notice;
mod pairing;
mod player;
mod program;
mod ratings;
mod sprt;
mod tally;
mod times;

pub use contestant::{Conditions, Contestant};
pub use fault::{Cause, ErrorOutput, Evidence, Fault, StartError};
pub use kgp::{Address, Bot, BotError};
pub use notice::Notice;
pub use pairing::{Forfeit, PlayedGame, Schedule};
pub use player::{Player, is_code};
pub use program::Launcher;
#[cfg(unix)]
pub use program::keeper::keep_bot;
pub use ratings::ratings;
pub use sprt::{Hypothesis, Sprt};
pub use tally::{Elo, Tally};
pub use times::Times;
