//! What one player's moves lost, over many games.

use mankala_engine::Goal;
use mankala_rules::{Pit, Position};

use crate::Thinker;

impl Thinker<'_> {
    /// The stones that each move lost against best play, or `None` where the time ran out. The moves
    /// with the fewest stones in play are proved first, as they are the cheapest.
    pub fn losses(&self, moves: &[(Position, Pit)]) -> Vec<Option<i32>> {
        let budget = self.begin();
        let stop = || budget.is_past(budget.proof_time());
        let loss = |&(position, pit): &(Position, Pit)| {
            let (side, after) = (position.to_move()?, position.after(pit).ok()?);
            let mut proof = self.engine.proof(budget.job.until(&stop));
            let best = proof.bounds(&position, side, Goal::Value).exact()?;
            match proof.reaches(&after, side, best)? {
                true => Some(0),
                false => Some(best - proof.bounds(&after, side, Goal::Value).exact()?),
            }
        };
        let (mut order, mut losses) = (Vec::from_iter(0..moves.len()), vec![None; moves.len()]);
        order.sort_by_key(|&index| moves[index].0.in_play());
        for index in order.into_iter().take_while(|_| !stop()) {
            losses[index] = loss(&moves[index]);
        }
        losses
    }
}
