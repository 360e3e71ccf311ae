//! Hints, and the coach's warnings.

use mankala_engine::{Goal, Scope, Search, Value};
use mankala_rules::{Pit, Position};

use crate::why::compare;
use crate::{Thinker, Why};

pub(crate) const GUESS_NODES: u64 = 3_000;

/// The best pit.
#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    /// The pit.
    pub pit: Pit,
    /// The mover's final lead after it.
    pub value: Value,
    /// How it beats the most tempting worse pit, if there is one and that is proved.
    pub why: Option<Why>,
}

/// A move that is proved to throw away a win or a draw.
#[derive(Clone, Debug, PartialEq)]
pub struct Warning {
    /// Whether the mover was winning, rather than drawing.
    pub was_winning: bool,
    /// The mover's final lead after the move, under best play.
    pub value: i32,
    /// `None` if there was no time to prove it.
    pub why: Option<Why>,
}

impl Thinker<'_> {
    /// The best pit, as far as there is time to prove it. `None` if the game is over.
    pub fn hint(&self, position: &Position) -> Option<Advice> {
        let budget = self.begin();
        let found = self.assess(position, Scope::BestPit, Goal::Value).advised();
        let stop = || budget.is_past(budget.proof_time());
        let mut proof = self.engine.proof(budget.job.until(&stop));
        let Some((&pit, value)) = found.line.first().zip(found.worth.value.exact()) else {
            let pit = found.line.first().copied().or_else(|| guess(position, GUESS_NODES))?;
            let value = Value::Estimate(found.worth.value.stones());
            return Some(Advice { pit, value, why: None });
        };
        let why = compare(&mut proof, position, None, &[]);
        let pit = why.as_ref().map_or(pit, |why| why.best_line[0]);
        Some(Advice { pit, value: Value::Exact(value), why })
    }

    /// `None` if the pit keeps the result, or there is no time to prove that it does not.
    pub fn warning(&self, position: &Position, pit: Pit) -> Option<Warning> {
        let (side, after) = (position.to_move()?, position.after(pit).ok()?);
        let budget = self.begin();
        let stop = || budget.is_past(budget.proof_time());
        let mut proof = self.engine.proof(budget.job.until(&stop));
        if proof.reaches(&after, side, 1)? {
            return None;
        }
        let was_winning = proof.reaches(position, side, 1)?;
        if !was_winning && (proof.reaches(&after, side, 0)? || !proof.reaches(position, side, 0)?) {
            return None;
        }
        let value = proof.bounds(&after, side, Goal::Value).exact()?;
        Some(Warning { was_winning, value, why: compare(&mut proof, position, Some(pit), &[]) })
    }
}

pub(crate) fn guess(position: &Position, nodes: u64) -> Option<Pit> {
    Some(Search::new(position, Scope::BestPit)?.run(nodes, &|| false).best().0)
}
