//! Computer opponents for Mancala (Kalah).

mod dice;
mod level;
mod novice;

pub use level::{Choice, Level, choose_until};
