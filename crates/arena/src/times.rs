//! How long a player takes.

use std::time::Duration;

use serde::{Deserialize, Serialize};

/// A program's first move after a launch counts only as its start-up.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Times {
    /// How many moves were timed.
    pub moves: u32,
    /// Their sum.
    pub total: Duration,
    /// The longest of them.
    pub slowest: Duration,
    /// The longest from a launch to its first answer.
    pub start_up: Duration,
}

impl Times {
    pub(crate) fn add_move(&mut self, time: Duration) {
        self.add(&Self { moves: 1, total: time, slowest: time, start_up: Duration::ZERO });
    }

    /// Takes in those of more games.
    pub fn add(&mut self, other: &Self) {
        self.moves = self.moves.saturating_add(other.moves);
        self.total += other.total;
        self.slowest = self.slowest.max(other.slowest);
        self.start_up = self.start_up.max(other.start_up);
    }

    /// Of a move.
    pub fn mean(&self) -> Duration {
        self.total / self.moves.max(1)
    }
}
