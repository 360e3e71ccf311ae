//! Play under the pie rule. The second player takes the better side, so an opening is worth minus
//! its distance from a draw. One that ends the game leaves nobody a choice, and is worth its lead.

use std::collections::{HashSet, VecDeque};

use mankala_engine::{Goal, Proof, Scope, Search, Stop, Value};
use mankala_rules::{Pit, Position, Side};
use rand::RngExt;

use crate::dice::dice_for;
use crate::{Advice, Thinker};

/// A relay gives millions of first turns, so only so many positions are listed.
const MOST_LISTED_TO_GUESS: usize = 2_000;
const MOST_LISTED_TO_PROVE: usize = 400_000;
/// The shortest turns are estimated. A proof goes on to the others unless one of these is even.
const MOST_ESTIMATED: usize = 24;
const NODES_BEFORE_A_PROOF: u64 = 20_000;

/// How positions are valued.
pub(crate) enum PieJudge<'a> {
    /// By a search, which is then misjudged by up to so many quarters of a stone.
    Guessing {
        nodes: u64,
        error_quarters: i32,
        seed: u64,
    },
    Proving(&'a Thinker<'a>),
}

/// A whole first turn, by its first pit.
struct Opening {
    pit: Pit,
    end: Position,
    /// To the opener, once the opponent has chosen a side.
    worth: Value,
}

impl Thinker<'_> {
    /// The pit that serves an opener best under the pie rule. Its value allows for a swap. `None`
    /// if the game is over.
    pub fn pie_hint(&self, position: &Position) -> Option<Advice> {
        let (pit, value) = PieJudge::Proving(self).opening(position)?;
        Some(Advice { pit, value, why: None })
    }
}

impl PieJudge<'_> {
    /// Whether the mover would do better on the other side.
    pub(crate) fn is_behind(&self, position: &Position) -> bool {
        if let (Self::Proving(thinker), Some(side)) = (self, position.to_move()) {
            let budget = thinker.begin();
            // A move may have to follow.
            let stop = || budget.is_past(budget.proof_time() / 2);
            let mut proof = thinker.engine.proof(budget.job.until(&stop));
            if let Some(holds) = proof.reaches(position, side, 0) {
                return !holds;
            }
        }
        self.estimate(position).stones() < 0.0
    }

    /// The next pit of the best first turn, and its worth: exact only if it is proved best.
    pub(crate) fn opening(&self, position: &Position) -> Option<(Pit, Value)> {
        let opener = position.to_move()?;
        let is_proving = matches!(self, Self::Proving(_));
        let most = if is_proving { MOST_LISTED_TO_PROVE } else { MOST_LISTED_TO_GUESS };
        let budget = if let Self::Proving(thinker) = self { Some(thinker.begin()) } else { None };
        let is_past = |share: u32| {
            budget.as_ref().is_some_and(|budget| budget.is_past(budget.proof_time() / share))
        };
        let (ends, is_whole) = turn_ends(position, most, &|| is_past(2));
        let mut estimates = (0..MOST_ESTIMATED).take_while(|&done| done == 0 || !is_past(1));
        let mut openings: Vec<_> = ends
            .into_iter()
            .map(|(pit, end)| {
                let worth = match end.to_move() {
                    None => Value::Exact(end.lead(opener)),
                    Some(_) if estimates.next().is_some() => evened(self.estimate(&end)),
                    Some(_) => Value::Estimate(f32::MIN),
                };
                Opening { pit, end, worth }
            })
            .collect();
        best_first(&mut openings);

        let mut is_settled = false;
        if let (Self::Proving(thinker), Some(budget)) = (self, &budget) {
            let stop = || is_past(1);
            let mut proof = thinker.engine.proof(budget.job.until(&stop));
            is_settled = prove(&mut proof, &mut openings, opener, &stop).is_some();
            best_first(&mut openings);
        }
        // With no whole turn listed, any pit goes on with one.
        let Some(Opening { pit, worth, .. }) = openings.first() else {
            return Some((position.legal().last()?, Value::Estimate(0.0)));
        };
        Some((*pit, if is_settled && is_whole { *worth } else { Value::Estimate(worth.stones()) }))
    }

    /// For the mover in an unfinished position.
    fn estimate(&self, position: &Position) -> Value {
        let search = Search::new(position, Scope::BestPit).expect("somebody is to move");
        let searched = |nodes| search.run(nodes, &|| false).best().1.stones();
        match *self {
            Self::Guessing { nodes, error_quarters, seed } => {
                let error = dice_for(position, seed).random_range(-error_quarters..=error_quarters);
                Value::Estimate(searched(nodes) + error as f32 / 4.0)
            }
            Self::Proving(thinker) => {
                let mover = position.to_move().unwrap_or(Side::South);
                let mut stopped = thinker.engine.proof(thinker.job.until(&|| true));
                let known = stopped.bounds(position, mover, Goal::Value);
                let estimate = || known.or_estimate(searched(NODES_BEFORE_A_PROOF));
                known.exact().map_or_else(estimate, Value::Exact)
            }
        }
    }
}

fn evened(value: Value) -> Value {
    value.exact().map_or(Value::Estimate(-value.stones().abs()), |lead| Value::Exact(-lead.abs()))
}

/// Of equals, a proved one comes first.
fn best_first(openings: &mut [Opening]) {
    let rank = |opening: &Opening| (opening.worth.stones(), opening.worth.exact().is_some());
    openings.sort_by(|a, b| rank(b).partial_cmp(&rank(a)).expect("no worth is NaN"));
}

/// Proves or rules out each opening, until none can be better than the best. `None` if time is up.
fn prove(proof: &mut Proof, openings: &mut [Opening], opener: Side, stop: Stop) -> Option<()> {
    let mut best = openings.iter().filter_map(|opening| opening.worth.exact()).max();
    for Opening { end, worth, .. } in openings.iter_mut().filter(|it| it.worth.exact().is_none()) {
        // With an odd number of stones there is no draw.
        let evenest = -(end.lead(opener) + i32::from(end.in_play())).rem_euclid(2);
        let cannot_be_better = best.is_some_and(|best| best >= evenest);
        // A stopped proof still answers easy questions, and there can be very many.
        if !cannot_be_better && stop() {
            return None;
        }
        if let Some(best) = best
            && (cannot_be_better
                || proof.reaches(end, opener, -best)?
                || !proof.reaches(end, opener, best + 1)?)
        {
            *worth = Value::Estimate(f32::MIN);
            continue;
        }
        *worth = evened(Value::Exact(proof.bounds(end, opener, Goal::Value).exact()?));
        best = worth.exact();
    }
    Some(())
}

/// Where the mover's turn can end, each with its first pit, the shortest turns first; and whether
/// those are all. `stop` is heeded once there are enough for a guess.
fn turn_ends(start: &Position, most_listed: usize, stop: Stop) -> (Vec<(Pit, Position)>, bool) {
    let (mut ends, mut seen) = (Vec::new(), HashSet::new());
    let mut pending: VecDeque<_> = start.successors().collect();
    while seen.len() < most_listed
        && (seen.len() < MOST_LISTED_TO_GUESS || !stop())
        && let Some((first, position)) = pending.pop_front()
    {
        if position.to_move() != start.to_move() {
            ends.push((first, position));
            continue;
        }
        let onward = position.successors().filter(|(_, next)| seen.insert(*next));
        pending.extend(onward.map(|(_, next)| (first, next)));
    }
    (ends, pending.is_empty())
}

#[cfg(test)]
mod tests {
    use mankala_rules::Rules;

    use super::*;

    #[test]
    fn a_stop_ends_the_listing_of_a_relay_s_first_turns() {
        let start = Position::standard(Rules::AVALANCHE);
        let listed = |stop: Stop| turn_ends(&start, 20_000, stop).0.len();
        assert!((1..=MOST_LISTED_TO_GUESS).contains(&listed(&|| true)));
        assert!(listed(&|| false) > MOST_LISTED_TO_GUESS);
    }
}
