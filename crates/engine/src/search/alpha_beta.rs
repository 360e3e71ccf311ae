//! Fail-soft alpha-beta that knows when its answer owes nothing to the evaluation: a principal
//! variation search with late move reductions.

use mankala_rules::MAX_PITS;

use super::cache::{Bound, Cache, Entry};
use super::evaluation::{Evaluation, STONE, capture_size};
use crate::Stop;
use crate::board::{Board, Sower, Step};
use crate::row::Row;

pub(super) const INFINITY: i32 = i16::MAX as i32;

/// The depth used up by a move that passes the turn.
pub(super) const TURN: i32 = 3;
/// An extra move uses less, so a turn is mostly seen whole. Were it free, the long chains of a
/// large board would swallow the first iteration.
const EXTRA_MOVE: i32 = 1;

/// The first moves of the order are searched in full; late ones are reduced by a turn, unless they surprise.
const UNREDUCED_MOVES: usize = 3;

const NODES_BETWEEN_STOP_CHECKS: u64 = 1024;

/// How much more than the opponent the mover will bank from here on.
#[derive(Clone, Copy)]
pub(super) struct Score {
    pub(super) value: i32,
    /// Every line that it rests on reaches the end of the game.
    pub(super) proven: bool,
}

impl Score {
    pub(super) fn guess(value: i32) -> Self {
        Self { value, proven: false }
    }

    fn certain(value: i32) -> Self {
        Self { value, proven: true }
    }
}

pub(super) struct Halt<'a> {
    pub(super) node_limit: u64,
    pub(super) stop: Stop<'a>,
}

/// Alpha and beta.
type Window = (i32, i32);

pub(super) struct AlphaBeta<R> {
    sower: Sower<R>,
    evaluation: Evaluation<R>,
    cache: Cache<R>,
    pub(super) nodes: u64,
    next_stop_check: u64,
}

impl<R: Row> AlphaBeta<R> {
    pub(super) fn new(sower: Sower<R>, evaluation: Evaluation<R>, cache_bytes: usize) -> Self {
        Self { sower, evaluation, cache: Cache::new(cache_bytes), nodes: 0, next_stop_check: 0 }
    }

    pub(super) fn grow_cache(&mut self) {
        self.cache.grow_for(self.nodes);
    }

    /// The score of a move for the player who makes it, whose `lead` is that before the move.
    ///
    /// At or below alpha it is an upper bound, at or above beta a lower bound, and between them
    /// the score itself. `None` if the search was halted.
    pub(super) fn after(
        &mut self,
        step: &Step<R>,
        lead: i32,
        depth: i32,
        (alpha, beta): Window,
        halt: &Halt,
    ) -> Option<Score> {
        self.count(step.lifts, halt)?;
        let lead = lead + step.banked as i32;
        let banked = step.banked as i32 * STONE;
        let rest = if let Some(swept) = self.sower.sweep(step, lead) {
            Score::certain(swept * STONE)
        } else if step.again {
            self.node(&step.board, lead, depth - EXTRA_MOVE, (alpha - banked, beta - banked), halt)?
        } else {
            let window = (banked - beta, banked - alpha);
            let reply = self.node(&step.board.flipped(), -lead, depth - TURN, window, halt)?;
            Score { value: -reply.value, ..reply }
        };
        Some(Score { value: banked + rest.value, ..rest })
    }

    /// As [`Self::after`], for the move at `index` of the order: all but the first are expected to
    /// fail low, and are first tested for just that, with a null window.
    pub(super) fn pvs(
        &mut self,
        step: &Step<R>,
        lead: i32,
        depth: i32,
        (alpha, beta): Window,
        index: usize,
        halt: &Halt,
    ) -> Option<Score> {
        let null_window = (alpha, alpha + 1);
        if index >= UNREDUCED_MOVES && depth > 2 * TURN && !step.again {
            let score = self.after(step, lead, depth - TURN, null_window, halt)?;
            if score.value <= alpha {
                return Some(score);
            }
        }
        if index > 0 && beta > null_window.1 {
            let score = self.after(step, lead, depth, null_window, halt)?;
            if score.value <= alpha {
                return Some(score);
            }
        }
        self.after(step, lead, depth, (alpha, beta), halt)
    }

    /// As [`Self::after`], for the mover in an unfinished position.
    fn node(
        &mut self,
        board: &Board<R>,
        lead: i32,
        depth: i32,
        (alpha, beta): Window,
        halt: &Halt,
    ) -> Option<Score> {
        let at_stake = (board.mine.sum() + board.theirs.sum()) as i32 * STONE;
        if at_stake <= alpha {
            return Some(Score::certain(at_stake));
        } else if -at_stake >= beta {
            return Some(Score::certain(-at_stake));
        } else if depth <= 0 {
            let estimate = (self.evaluation)(&self.sower, board);
            return Some(Score::guess(estimate.clamp(-at_stake, at_stake)));
        }

        // Only where a majority ends the game does the future depend on the stores.
        let key_lead = if self.sower.rules.ends_at_majority { lead as i16 } else { 0 };
        let known = self.cache.get(board, key_lead);
        if let Some(score) = known.and_then(|entry| entry.settles(depth, alpha, beta)) {
            return Some(score);
        }

        let mut order = self.ordered_pits(board, known.map(|entry| entry.pit));
        let (mut best, mut best_pit) = (Score::certain(-INFINITY), 0);
        for (index, pit) in std::iter::from_fn(|| take_first(&mut order)).enumerate() {
            let step = self.sower.play(board, pit);
            let score = self.pvs(&step, lead, depth, (alpha.max(best.value), beta), index, halt)?;
            best.proven &= score.proven;
            if score.value > best.value {
                (best.value, best_pit) = (score.value, pit as u8);
            }
            if score.value >= beta {
                // One good move is enough, whatever is known of the others.
                best.proven = score.proven;
                break;
            }
        }

        self.cache.put(Entry {
            board: *board,
            lead: key_lead,
            value: best.value as i16,
            depth: if best.proven { Entry::<R>::PROVEN } else { depth as i16 },
            bound: Bound::of(best.value, alpha, beta),
            pit: best_pit,
        });
        Some(best)
    }

    /// For each pit a key that sorts it, with the pit in the low four bits; 0 for an empty pit.
    /// First the remembered pit, then extra moves from the right, then captures by size.
    fn ordered_pits(&self, board: &Board<R>, remembered: Option<u8>) -> [u16; MAX_PITS] {
        let mut order = [0; MAX_PITS];
        for (pit, key) in order.iter_mut().enumerate().take(self.sower.pits) {
            let stones = board.mine.get(pit);
            let spread = self.sower.spread(pit, stones);
            let promise = if stones == 0 {
                continue;
            } else if remembered == Some(pit as u8) {
                2047
            } else if self.sower.earns_extra_move(spread.landing.into()) {
                2046
            } else {
                1 + capture_size(&self.sower, board, pit, spread) as u16
            };
            *key = promise << 4 | pit as u16;
        }
        order
    }

    fn count(&mut self, nodes: u32, halt: &Halt) -> Option<()> {
        self.nodes += u64::from(nodes);
        if self.nodes >= self.next_stop_check {
            self.next_stop_check = self.nodes + NODES_BETWEEN_STOP_CHECKS;
            if (halt.stop)() {
                return None;
            }
        }
        (self.nodes < halt.node_limit).then_some(())
    }
}

fn take_first(order: &mut [u16; MAX_PITS]) -> Option<usize> {
    let first = order.iter().copied().fold(0, u16::max);
    let pit = usize::from(first & 15);
    order[pit] = 0;
    (first > 0).then_some(pit)
}

impl<R> Entry<R> {
    fn settles(&self, depth: i32, alpha: i32, beta: i32) -> Option<Score> {
        let value = i32::from(self.value);
        let usable = match self.bound {
            Bound::AtMost => value <= alpha,
            Bound::AtLeast => value >= beta,
            Bound::Exactly => true,
        };
        let proven = self.depth == Self::PROVEN;
        (usable && i32::from(self.depth) >= depth).then_some(Score { value, proven })
    }
}
