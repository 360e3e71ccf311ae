//! The facts of a long proof, and what follows from them.

use std::collections::HashMap;

use mankala_rules::{MAX_PITS, Pit, Position, Side};

use super::{Finding, LeadAnswer};
use crate::Bounds;

#[derive(Clone, Copy)]
struct Fact {
    /// For the mover.
    bounds: Bounds,
    is_split: bool,
    /// The pits to try first, and then zeros.
    order: [Pit; MAX_PITS],
    /// The count of answers when `bounds` last took in those of the position's moves.
    refreshed: usize,
}

pub(super) struct Tree {
    root: Position,
    facts: HashMap<Position, Fact>,
    answers: usize,
    pub(super) nodes: u64,
    /// The stones of the table that the latest answer was found with.
    pub(super) table: Option<usize>,
}

impl Tree {
    pub(super) fn new(root: &Position) -> Self {
        Self { root: *root, facts: HashMap::new(), answers: 0, nodes: 0, table: None }
    }

    pub(super) fn covers(&self, position: &Position) -> bool {
        (position.rules(), position.pits()) == (self.root.rules(), self.root.pits())
    }

    /// Returns whether it can be true. If not, nothing is changed.
    pub(super) fn add(
        &mut self,
        &LeadAnswer { position, ref finding, nodes, table }: &LeadAnswer,
    ) -> bool {
        let plain = Bounds::of(&position);
        let old = self.facts.get(&position).copied();
        let mut fact =
            old.unwrap_or(Fact { bounds: plain, is_split: false, order: [0; _], refreshed: 0 });
        match finding {
            Finding::Proved(bounds) => fact.bounds = fact.bounds.within(*bounds),
            Finding::TooLong(pits) => {
                fact.is_split = true;
                fact.order = std::array::from_fn(|rank| pits.get(rank).copied().unwrap_or(0));
            }
        }
        let Bounds { least, most } = fact.bounds;
        let is_possible =
            least <= most && [least, most].iter().all(|&lead| plain.round_up(lead) == lead);
        if is_possible && self.covers(&position) && position.to_move().is_some() {
            self.facts.insert(position, fact);
            self.answers += 1;
            self.nodes = self.nodes.saturating_add(nodes);
            self.table = table.or(self.table);
            return true;
        }
        false
    }

    /// For the mover: its own fact, and if it is split, what its moves add to that.
    pub(super) fn bounds(&mut self, position: &Position) -> Bounds {
        let Some(&fact) = self.facts.get(position) else { return Bounds::of(position) };
        if !fact.is_split || fact.refreshed == self.answers {
            return fact.bounds;
        }
        let mut best = Bounds { least: i32::MIN, most: i32::MIN };
        for (_, next) in position.successors() {
            let Bounds { least, most } = self.after(position, &next);
            best = Bounds { least: best.least.max(least), most: best.most.max(most) };
        }
        let bounds = fact.bounds.within(best);
        self.facts.insert(*position, Fact { bounds, refreshed: self.answers, ..fact });
        bounds
    }

    /// The bounds of `next`, for the mover in the `position` before it.
    pub(super) fn after(&mut self, position: &Position, next: &Position) -> Bounds {
        let (bounds, holder) = (self.bounds(next), next.to_move().or(Some(Side::South)));
        if holder == position.to_move() { bounds } else { bounds.negated() }
    }

    pub(super) fn positions(&self) -> Vec<Position> {
        self.facts.keys().copied().collect()
    }

    pub(super) fn is_split(&self, position: &Position) -> bool {
        self.facts.get(position).is_some_and(|fact| fact.is_split)
    }

    /// How soon the search that ran over would have tried that pit, from 0.
    pub(super) fn rank(&self, position: &Position, pit: Pit) -> usize {
        let order = self.facts.get(position).map_or([0; _], |fact| fact.order);
        order.iter().position(|&known| known == pit).unwrap_or(MAX_PITS)
    }
}
