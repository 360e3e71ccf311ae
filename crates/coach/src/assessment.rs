//! What a position and its pits are worth: exactly, or as far as there was time to prove.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use mankala_engine::{Bounds, Scope, Search, Value};
use mankala_rules::{Pit, Position, Side};

use crate::thinker::{Question, Thinker};

/// A final lead: what is proved of it, and the best opinion within that.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Worth {
    /// What is proved.
    pub bounds: Bounds,
    /// Exact if the bounds have met, and else an estimate between them.
    pub value: Value,
}

/// What a position is worth to its mover, or to South if the game is over.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Assessment {
    /// The position's own worth.
    pub worth: Worth,
    /// With an exact value, best play to the end of the game, or as far as there was time to prove.
    /// With an estimate, only the pit that seems best.
    pub line: Vec<Pit>,
    /// With [`Scope::EveryPit`], each legal pit's worth to the same player, ascending by pit.
    pub pits: Vec<(Pit, Worth)>,
    /// The positions that were searched.
    pub nodes: u64,
}

impl Thinker<'_> {
    /// Proves what it can before the time is up or the job is stopped, and estimates the rest.
    pub fn assess(&self, position: &Position, scope: Scope) -> Assessment {
        let question = self.begin();
        let mut found = Findings::new(position, scope);
        found.prove(self, &question);
        let search = if found.is_exact() { None } else { question.estimate(position, scope) };
        found.conclude(search.as_ref())
    }
}

struct Findings {
    position: Position,
    bounds: Bounds,
    line: Vec<Pit>,
    pits: Vec<(Pit, Position, Bounds)>,
    nodes: u64,
}

const UNKNOWN: Bounds = Bounds { least: i32::MIN, most: i32::MAX };

impl Findings {
    fn new(position: &Position, scope: Scope) -> Self {
        let wanted = position.successors().filter(|_| scope == Scope::EveryPit);
        let pits = wanted.map(|(pit, next)| (pit, next, UNKNOWN)).collect();
        Self { position: *position, bounds: UNKNOWN, line: Vec::new(), pits, nodes: 0 }
    }

    fn is_exact(&self) -> bool {
        self.bounds.exact().is_some() && self.pits.iter().all(|(.., pit)| pit.exact().is_some())
    }

    /// Each proof gets a share of the time, so that one that cannot be finished starves no other.
    /// A second round hands out what the quick ones left.
    fn prove(&mut self, thinker: &Thinker, question: &Question) {
        let deadline_micros = AtomicU64::new(0);
        let allow_one_share_of = |shares: usize| {
            let now = question.elapsed();
            let deadline = now + question.proof_time().saturating_sub(now) / shares as u32;
            deadline_micros.store(deadline.as_micros().try_into().unwrap_or(u64::MAX), Relaxed);
        };
        let stop = || question.is_past(Duration::from_micros(deadline_micros.load(Relaxed)));
        let mut proof = thinker.solver.proof(question.job.until(&stop));
        let side = self.position.to_move().unwrap_or(Side::South);
        let mut line_end = self.position;
        for _round in 0..2 {
            let open = self.pits.iter().filter(|(.., bounds)| bounds.exact().is_none()).count();
            allow_one_share_of(if open == 0 { 1 } else { 2 });
            if self.bounds.exact().is_none() {
                narrow(&mut self.bounds, proof.value(&self.position, side));
            }
            if let Some(value) = self.bounds.exact() {
                let value = if line_end.to_move() == Some(side) { value } else { -value };
                for pit in proof.line(&line_end, value) {
                    line_end = line_end.after(pit).expect("a proved pit is legal");
                    self.line.push(pit);
                }
            }
            let unproved = self.pits.iter_mut().filter(|(.., bounds)| bounds.exact().is_none());
            for (done, (_, next, bounds)) in unproved.enumerate() {
                allow_one_share_of(open - done);
                narrow(bounds, proof.value(next, side));
            }
            self.reconcile();
        }
        self.nodes = proof.nodes();
    }

    /// A position is worth just what its best pit is.
    fn reconcile(&mut self) {
        let pits = || self.pits.iter().map(|(.., bounds)| bounds);
        let (least, most) = (pits().map(|pit| pit.least).max(), pits().map(|pit| pit.most).max());
        if let Some((least, most)) = least.zip(most) {
            narrow(&mut self.bounds, Bounds { least, most });
        }
        for (.., bounds) in &mut self.pits {
            bounds.most = bounds.most.min(self.bounds.most);
        }
    }

    /// `search` is needed unless all is exact. On a small board it may itself see to the end.
    fn conclude(mut self, search: Option<&Search>) -> Assessment {
        let opinions = search.map(Search::values).unwrap_or_default();
        let opinion = |wanted| opinions.iter().find(|(pit, _)| *pit == wanted).map(|found| found.1);
        for (pit, _, bounds) in &mut self.pits {
            *bounds = Worth::new(*bounds, opinion(*pit)).bounds;
        }
        self.reconcile();
        let pits: Vec<_> = self
            .pits
            .iter()
            .map(|&(pit, _, proved)| (pit, Worth::new(proved, opinion(pit))))
            .collect();

        // The best of the pits, which proofs have corrected, is a better opinion than the search's.
        let estimates = pits.iter().map(|(pit, worth)| (*pit, worth.value.stones()));
        let best = estimates.max_by(|a, b| a.1.total_cmp(&b.1));
        let best =
            best.map(|(pit, lead)| (pit, Value::Estimate(lead))).or(search.map(Search::best));
        let worth = Worth::new(self.bounds, best.map(|(_, value)| value));
        if self.line.is_empty() {
            let exact_pits = pits.iter().map(|(pit, worth)| (*pit, worth.value));
            let mut candidates = best.into_iter().chain(exact_pits);
            let fits = |value| worth.value.exact().is_none() || value == worth.value;
            self.line.extend(candidates.find(|&(_, value)| fits(value)).map(|(pit, _)| pit));
        }
        let nodes = self.nodes + search.map_or(0, Search::nodes);
        Assessment { worth, line: self.line, pits, nodes }
    }
}

impl Worth {
    fn new(proved: Bounds, opinion: Option<Value>) -> Self {
        let exact = opinion.and_then(Value::exact);
        let bounds = exact.map_or(proved, |lead| Bounds { least: lead, most: lead });
        Self { bounds, value: bounds.or_estimate(opinion.map_or(0.0, Value::stones)) }
    }
}

fn narrow(bounds: &mut Bounds, more: Bounds) {
    *bounds = Bounds { least: bounds.least.max(more.least), most: bounds.most.min(more.most) };
}
