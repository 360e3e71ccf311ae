//! The running result of a match.

use crate::PlayedGame;

/// The result so far, from A's side.
#[derive(Clone, Debug, Default)]
pub struct Tally {
    wins: u32,
    draws: u32,
    losses: u32,
}

impl Tally {
    /// Counts a game.
    pub fn add(&mut self, played: &PlayedGame) {
        match played.game.outcome().and_then(|outcome| outcome.winner) {
            Some(winner) if winner == played.a_side => self.wins += 1,
            Some(_) => self.losses += 1,
            None => self.draws += 1,
        }
    }

    /// The games counted.
    pub fn games(&self) -> u32 {
        self.wins + self.draws + self.losses
    }

    /// The games that A won.
    pub fn wins(&self) -> u32 {
        self.wins
    }

    /// The games drawn.
    pub fn draws(&self) -> u32 {
        self.draws
    }

    /// The games that A lost.
    pub fn losses(&self) -> u32 {
        self.losses
    }

    /// A's share of the points, a draw counting half.
    pub fn score(&self) -> f64 {
        (f64::from(self.wins) + f64::from(self.draws) / 2.0) / f64::from(self.games().max(1))
    }
}
