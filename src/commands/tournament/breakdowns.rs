//! A bot that hangs would cost its whole time in each game, so one that keeps breaking down is put out.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use mankala_arena::{Fault, PlayedGame};

/// In a row.
pub(super) const MOST_BREAKDOWNS: u32 = 10;

pub(super) struct Breakdowns {
    in_a_row: Vec<AtomicU32>,
    /// Those that could not be started, and cost no time.
    ignored: Vec<usize>,
}

impl Breakdowns {
    pub(super) fn new(players: usize) -> Self {
        Self { in_a_row: (0..players).map(|_| 0.into()).collect(), ignored: Vec::new() }
    }

    pub(super) fn ignore(&mut self, player: usize) {
        self.ignored.push(player);
    }

    pub(super) fn is_ignored(&self, player: usize) -> bool {
        self.ignored.contains(&player)
    }

    pub(super) fn is_out(&self, player: usize) -> bool {
        self.in_a_row[player].load(Relaxed) >= MOST_BREAKDOWNS
    }

    /// Returns those whom the game has put out.
    pub(super) fn count(&self, players: [usize; 2], played: &PlayedGame) -> Vec<usize> {
        let is_in =
            |&(_, player): &(usize, usize)| !self.is_out(player) && !self.is_ignored(player);
        let puts_out = |&(seat, player): &(usize, usize)| {
            let (own, so_far) =
                (played.forfeits.iter().find(|it| it.player == seat), &self.in_a_row[player]);
            let count = match own.map(|forfeit| &forfeit.evidence.fault) {
                // From an earlier run of the same report.
                Some(Fault::Out) => MOST_BREAKDOWNS,
                Some(fault) if fault.is_breakdown() => so_far.load(Relaxed) + 1,
                // A win by forfeit shows nothing of the winner.
                None if !played.forfeits.is_empty() => so_far.load(Relaxed),
                _ => 0,
            };
            so_far.store(count, Relaxed);
            self.is_out(player)
        };
        players.into_iter().enumerate().filter(is_in).filter(puts_out).map(|it| it.1).collect()
    }
}
