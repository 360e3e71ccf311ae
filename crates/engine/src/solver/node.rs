//! Positions and moves as the prover holds them.

use super::keys::Key;
use crate::board::Board;
use crate::forecast::Forecast;
use crate::tables::Cell;

/// An unfinished position, as its mover sees it.
#[derive(Clone, Copy, Default)]
pub(super) struct Node<R> {
    pub(super) board: Board<R>,
    pub(super) key: Option<Key>,
    pub(super) stones: i32,
    pub(super) lead: i32,
}

/// A move, and the position that it leads to.
#[derive(Clone, Copy, Default)]
pub(super) struct Child<R> {
    pub(super) node: Node<R>,
    pub(super) cell: Option<Cell>,
    pub(super) banked: i32,
    pub(super) again: bool,
    /// Counted back from the store, from 1, which means the same on any board.
    pub(super) pit: u8,
    pub(super) best_pit: u8,
    pub(super) forecast: Forecast,
}

impl<R> Child<R> {
    /// What its own mover must bank, if the `parent`'s must bank `target`.
    #[inline(always)]
    pub(super) fn asked(&self, parent: &Node<R>, target: i32) -> i32 {
        if self.again { target - self.banked } else { parent.stones - target + 1 }
    }
}

impl<R> Node<R> {
    /// Under a majority ending, what bounds on the mover's take without one still say. They give
    /// the same winner, but not the same margin.
    #[inline(always)]
    pub(super) fn result_only(&self, (least, most): (i32, i32)) -> (i32, i32) {
        let [draw, win] = [1, 2].map(|more| (self.stones - self.lead + more) / 2);
        let sure = if least >= win { win } else { draw * i32::from(least >= draw) };
        (
            sure,
            if most < draw {
                draw - 1
            } else if most < win {
                win - 1
            } else {
                self.stones
            },
        )
    }
}
