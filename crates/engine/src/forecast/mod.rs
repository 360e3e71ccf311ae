//! Forecasts of a null-window question: whether the mover will succeed, and what it will cost to
//! find out. They only order moves and plan work, so a poor one costs time and never truth.

mod forecaster;
mod inputs;
#[cfg(feature = "tuning")]
mod learner;
mod network;
#[cfg(feature = "tuning")]
pub(crate) mod training;

pub(crate) use forecaster::Forecaster;
use mankala_rules::Position;
pub(crate) use network::Network;

use crate::Bounds;
use crate::board::{Board, Step};
use crate::row::Packed;

/// Forecasts are fixed-point numbers, in which this is one stone, or a factor of e in nodes.
pub(crate) const UNIT: i32 = 256;

/// The margin of what is proved.
pub(crate) const CERTAIN: i32 = 30 * UNIT;
/// The scale of a margin's error.
const DOUBT: i32 = 5 * UNIT / 4;

/// Can the mover bank `target` of the stones in play?
#[derive(Clone, Copy, Default)]
pub(crate) struct Question {
    pub(crate) board: Board<Packed>,
    pub(crate) stones: i32,
    pub(crate) target: i32,
    /// How many stones more there are than the endgame table holds.
    pub(crate) height: i32,
}

impl Question {
    /// Whether the mover can end `lead` ahead, with a table to that many stones. The board must be
    /// unfinished, and fit a packed row.
    pub(crate) fn new(position: &Position, lead: i32, table: usize) -> Self {
        let (known, stones) = (Bounds::of(position), i32::from(position.in_play()));
        let board = Board::seen_by(position.to_move().expect("it is unfinished"), position);
        Self {
            board,
            stones,
            target: (known.round_up(lead) - known.least) / 2,
            height: stones - table as i32,
        }
    }

    /// How far a value is above the middle between the least that succeeds and the most that fails.
    #[inline(always)]
    pub(crate) fn margin(&self, value: i32) -> i32 {
        value - (2 * self.target - self.stones - 1) * UNIT
    }

    /// What is left to ask after a move that does not end the game.
    #[inline(always)]
    pub(crate) fn after(&self, step: &Step<Packed>) -> Self {
        let banked = step.banked as i32;
        let (board, target) = match step.again {
            true => (step.board, self.target - banked),
            false => (step.board.flipped(), self.stones - self.target + 1),
        };
        Self { board, target, stones: self.stones - banked, height: self.height - banked }
    }

    /// What the cost is a correction to.
    #[inline(always)]
    fn plain_cost(&self) -> i32 {
        self.height * UNIT / 4
    }
}

/// In [`UNIT`]s.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Forecast {
    /// The stones that the mover has to spare.
    pub(crate) margin: i32,
    /// The logarithm of the nodes that it takes to settle the question, either way.
    pub(crate) cost: i32,
}

impl Forecast {
    /// The same for whoever moved to its position, who may be the other player.
    #[inline(always)]
    pub(crate) fn for_maker(self, again: bool) -> Self {
        Self { margin: if again { self.margin } else { -self.margin }, ..self }
    }

    /// The logarithm of its chance for each node. Trying moves in this order costs the least.
    #[inline(always)]
    pub(crate) fn promise(self) -> i32 {
        log_chance(self.margin) - self.cost
    }

    /// The nodes that it stands for, roughly.
    pub(crate) fn nodes(self) -> u64 {
        let doublings = (self.cost * 1000 / 693).clamp(0, 50 * UNIT);
        (((UNIT + doublings % UNIT) as u64) << (doublings / UNIT)) / UNIT as u64
    }

    /// Of a question whose open moves have these forecasts for their maker, and are tried in this order.
    pub(crate) fn of_moves(moves: impl Iterator<Item = Self>) -> Self {
        let (mut whole, mut log_reach) = (Self { margin: -CERTAIN, cost: 0 }, 0);
        for Self { margin, cost } in moves {
            whole.cost = log_sum(whole.cost, log_reach + cost);
            // Several moves of about one margin have a better chance than the best of them alone.
            whole.margin = log_sum(2 * whole.margin, 2 * margin) / 2;
            log_reach += log_chance(-margin);
        }
        whole
    }
}

/// The logarithm of the chance that a margin holds, as its error has a logistic distribution.
#[inline(always)]
pub(crate) fn log_chance(margin: i32) -> i32 {
    -log_sum(0, -margin * UNIT / DOUBT)
}

/// The logarithm of a sum, from those of its terms. A curve of the fourth degree is near enough to
/// what the lesser adds, and is the same on every machine.
#[inline(always)]
fn log_sum(a: i32, b: i32) -> i32 {
    const REACH: i32 = 56 * UNIT / 10;
    const LOG_OF_TWO: i32 = 693 * UNIT / 1000;
    let nearness = (REACH - (a - b).abs()).max(0) * UNIT / REACH;
    let square = nearness * nearness / UNIT;
    a.max(b) + LOG_OF_TWO * square * square / (UNIT * UNIT)
}
