//! The level `perfect`: a proven best pit, and of several the one that is hardest to answer.

use std::collections::HashMap;
use std::time::Duration;

use mankala_engine::{Engine, Proof, Scope, Solution, Stop, Value};
use mankala_rules::{Pit, Position};
use rand::RngExt;
use rand::seq::SliceRandom;

use crate::Choice;
use crate::thinker::{Thinker, TimeBudget};
use crate::why::by_temptation;

/// Equal pits are compared only until the move has taken this long.
const BRISK_MOVE: Duration = Duration::from_millis(500);
/// What the slow proof under a majority ending gets, where the same rules without it can stand in.
const MAJORITY_TRIAL: Duration = Duration::from_secs(2);

pub(crate) fn choose(
    position: &Position,
    thinker: &Thinker,
    dice: &mut impl RngExt,
) -> Option<Choice> {
    position.to_move()?;
    if let [pit] = position.legal().collect::<Vec<_>>()[..] {
        return Some(Choice::new(pit, true, 0));
    }
    let mut chooser = Chooser { engine: thinker.engine, budget: thinker.begin(), nodes: 0 };
    let choice = chooser.choose(position, dice)?;
    Some(Choice { nodes: chooser.nodes, ..choice })
}

impl Thinker<'_> {
    /// While the opponent chooses a pit, proves the reply to each, so that `perfect` has it sooner.
    pub fn ponder(&self, position: &Position) {
        let budget = self.begin();
        let stop = || budget.is_past(Duration::MAX);
        let moves = by_temptation(position).into_iter().filter_map(|pit| position.after(pit).ok());
        // After an extra move there is time to ponder again.
        for next in moves.filter(|next| next.to_move() != position.to_move()) {
            self.engine.solve(&next, budget.job.until(&stop));
        }
    }
}

struct Chooser<'a> {
    engine: &'a Engine,
    budget: TimeBudget<'a>,
    nodes: u64,
}

/// A pit that is proved to end `lead` ahead or more.
struct ProvenPit {
    pit: Pit,
    lead: i32,
    /// Whether no pit does better.
    best: bool,
}

impl Chooser<'_> {
    fn choose(&mut self, position: &Position, dice: &mut impl RngExt) -> Option<Choice> {
        let (stand_in, time) = (without_majority(position), self.budget.proof_time());
        let own_time = if stand_in.is_some() { MAJORITY_TRIAL.min(time / 4) } else { time };
        let secured = self.secure(position, own_time);
        if let Some(best) = secured.as_ref().filter(|secured| secured.best) {
            return Some(Choice::new(self.hardest(position, best, dice), true, 0));
        }
        let keeping = |pit| Some(Choice { keeps_result: true, ..Choice::unproven(pit) });
        if let Some(played_out) = stand_in
            && let Some(best) = self.secure(&played_out, time).filter(|secured| secured.best)
        {
            return keeping(self.hardest(&played_out, &best, dice));
        }
        let search = self.budget.estimate(position, Scope::BestPit)?;
        self.nodes += search.nodes();
        match (search.best(), secured) {
            ((pit, Value::Exact(_)), _) => Some(Choice::new(pit, true, 0)),
            (_, Some(secured)) if secured.lead > 0 => keeping(secured.pit),
            ((_, value), Some(secured)) if secured.lead as f32 >= value.stones() => {
                Some(Choice::unproven(secured.pit))
            }
            ((pit, _), _) => Some(Choice::unproven(pit)),
        }
    }

    /// The most that can be proved by the deadline.
    fn secure(&mut self, position: &Position, deadline: Duration) -> Option<ProvenPit> {
        let stop = || self.budget.is_past(deadline);
        let Solution { value, pit, nodes, .. } =
            self.engine.solve(position, self.budget.job.until(&stop));
        self.nodes += nodes;
        Some(ProvenPit { pit: pit?, lead: value.least, best: value.exact().is_some() })
    }

    /// Of the pits as good as `best`, the hardest to answer of those that there is time to judge.
    fn hardest(&mut self, position: &Position, best: &ProvenPit, dice: &mut impl RngExt) -> Pit {
        let stop = || self.budget.is_past(BRISK_MOVE);
        let proof = self.engine.proof(self.budget.job.until(&stop).without_long_builds());
        let mut judge = ReplyJudge { proof, stop: &stop, value: best.lead, judged: HashMap::new() };
        let mut equals = judge.proof.best_pits(position, best.lead).unwrap_or_default();
        equals.shuffle(dice);
        let mut pit = equals.first().copied().unwrap_or(best.pit);
        if equals.len() > 1 {
            let judged = equals.into_iter().map_while(|pit| Some((judge.of(position, pit)?, pit)));
            pit = judged.max_by_key(|&(difficulty, _)| difficulty).map_or(pit, |(_, pit)| pit);
        }
        self.nodes += judge.proof.nodes();
        pit
    }
}

/// How hard it is for the opponent to find a best reply. The fields are in order of weight.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Difficulty {
    /// The mistakes that look better, at a glance, than every best reply.
    tempting_mistakes: usize,
    mistakes: usize,
}

/// Finds the [`Difficulty`] of pits that keep the mover's `value`.
struct ReplyJudge<'a> {
    proof: Proof<'a>,
    /// A stopped proof still answers easy questions, so it does not end the work by itself.
    stop: Stop<'a>,
    value: i32,
    /// By the position after the pit. A long turn comes to the same ones in countless orders.
    judged: HashMap<Position, Difficulty>,
}

impl ReplyJudge<'_> {
    /// With the hardest of any further moves in the same turn. `None` if time is up.
    fn of(&mut self, position: &Position, pit: Pit) -> Option<Difficulty> {
        let next = position.after(pit).ok().filter(|_| !(self.stop)())?;
        if let Some(&known) = self.judged.get(&next) {
            return Some(known);
        }
        let difficulty = if next.to_move() == position.to_move() {
            let mut onward = self.proof.best_pits(&next, self.value)?.into_iter();
            onward.try_fold(Difficulty::default(), |hardest, pit| {
                Some(hardest.max(self.of(&next, pit)?))
            })?
        } else {
            self.of_reply(&next)?
        };
        self.judged.insert(next, difficulty);
        Some(difficulty)
    }

    fn of_reply(&mut self, position: &Position) -> Option<Difficulty> {
        if position.to_move().is_none() {
            return Some(Difficulty::default());
        }
        let (sound, replies) =
            (self.proof.best_pits(position, -self.value)?, by_temptation(position));
        Some(Difficulty {
            tempting_mistakes: replies.iter().take_while(|pit| !sound.contains(pit)).count(),
            mistakes: replies.len() - sound.len(),
        })
    }
}

/// A majority ending changes the margin, but never the winner.
fn without_majority(position: &Position) -> Option<Position> {
    let rules = position.rules().without_majority();
    Some(position.with(rules, position.to_move().filter(|_| rules != position.rules())?))
}
