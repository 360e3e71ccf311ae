//! The top of the search: the legal pits, their scores so far, and one more iteration.

use mankala_rules::{Pit, Position};

use super::alpha_beta::{AlphaBeta, Halt, INFINITY, Score, TURN};
use super::evaluation::{Evaluation, STONE};
use crate::board::{Board, Sower, Step};
use crate::row::Row;
use crate::{Stop, Value};

/// Which pits a search gives a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// Only the best one. The rest are just shown to be no better, which is far cheaper.
    BestPit,
    /// All that are legal.
    EveryPit,
}

/// Keeps the recursion well inside a small thread's stack.
const DEEPEST: i32 = 600;
/// Small enough that growing the table never overruns a deadline by much.
const CACHE_BYTES: usize = 24 << 20;

/// What [`super::Search`] asks of a root, whichever kind of row it uses.
pub(super) trait Deepen {
    fn deepen(&mut self, node_limit: u64, stop: Stop) -> bool;
    fn best(&self) -> (Pit, Value);
    fn values(&self) -> Vec<(Pit, Value)>;
    fn nodes(&self) -> u64;
}

#[derive(Clone, Copy)]
struct Candidate<R> {
    pit: Pit,
    step: Step<R>,
    /// With [`Scope::BestPit`], only an upper bound for all but the first candidate.
    score: Score,
}

pub(super) struct Root<R> {
    searcher: AlphaBeta<R>,
    scope: Scope,
    lead: i32,
    depth: i32,
    /// The best first.
    candidates: Vec<Candidate<R>>,
}

impl<R: Row> Root<R> {
    pub(super) fn new(
        position: &Position,
        scope: Scope,
        evaluation: Evaluation<R>,
    ) -> Option<Self> {
        let side = position.to_move()?;
        let board = Board::seen_by(side, position);
        let sower = Sower::for_position(position);
        let candidate = |pit| {
            let step = sower.play(&board, usize::from(pit) - 1);
            Candidate { pit, step, score: Score::guess(0) }
        };
        let candidates = position.legal().map(candidate).collect();
        let searcher = AlphaBeta::new(sower, evaluation, CACHE_BYTES);
        let mut root = Self { searcher, scope, lead: position.lead(side), depth: 0, candidates };
        root.iterate(&Halt { node_limit: u64::MAX, stop: &|| false });
        Some(root)
    }

    /// `None` if it was halted.
    fn iterate(&mut self, halt: &Halt) -> Option<()> {
        match self.scope {
            Scope::BestPit => self.find_best(halt)?,
            Scope::EveryPit => self.score_all(halt)?,
        }
        self.depth += TURN;
        Some(())
    }

    /// A pit that beats the first takes its place at once, so half an iteration is not wasted.
    fn find_best(&mut self, halt: &Halt) -> Option<()> {
        for candidate in &mut self.candidates {
            candidate.score.proven = false;
        }
        let mut alpha = -INFINITY;
        for index in 0..self.candidates.len() {
            let step = self.candidates[index].step;
            let window = (alpha, INFINITY);
            let score = self.searcher.pvs(&step, self.lead, self.depth, window, index, halt)?;
            self.candidates[index].score = score;
            if score.value > alpha {
                alpha = score.value;
                self.candidates[..=index].rotate_right(1);
            }
        }
        Some(())
    }

    /// Scores of different depths do not compare, so half an iteration is dropped.
    fn score_all(&mut self, halt: &Halt) -> Option<()> {
        let mut deeper = self.candidates.clone();
        for Candidate { step, score, .. } in deeper.iter_mut().filter(|c| !c.score.proven) {
            *score =
                self.searcher.after(step, self.lead, self.depth, (-INFINITY, INFINITY), halt)?;
        }
        deeper.sort_by_key(|candidate| -candidate.score.value);
        self.candidates = deeper;
        Some(())
    }

    fn is_proven(&self) -> bool {
        self.candidates.iter().all(|candidate| candidate.score.proven)
    }

    fn value(&self, score: i32, proven: bool) -> Value {
        if proven {
            Value::Exact(self.lead + score / STONE)
        } else {
            Value::Estimate(self.lead as f32 + score as f32 / STONE as f32)
        }
    }
}

impl<R: Row> Deepen for Root<R> {
    fn deepen(&mut self, node_limit: u64, stop: Stop) -> bool {
        if self.is_proven() || self.depth > DEEPEST || stop() {
            return false;
        }
        self.searcher.grow_cache();
        self.iterate(&Halt { node_limit, stop }).is_some() && !self.is_proven()
    }

    fn best(&self) -> (Pit, Value) {
        let best = &self.candidates[0];
        (best.pit, self.value(best.score.value, self.is_proven()))
    }

    fn values(&self) -> Vec<(Pit, Value)> {
        if self.scope == Scope::BestPit {
            return vec![self.best()];
        }
        let value = |c: &Candidate<R>| (c.pit, self.value(c.score.value, c.score.proven));
        let mut values: Vec<_> = self.candidates.iter().map(value).collect();
        values.sort_by_key(|&(pit, _)| pit);
        values
    }

    fn nodes(&self) -> u64 {
        self.searcher.nodes
    }
}
