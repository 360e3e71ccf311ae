//! The tables that are in memory, within an engine's budget.

use std::sync::Arc;

use parking_lot::{MappedMutexGuard, Mutex, MutexGuard};

use super::budget::{Budget, Claim, Claimed};
use super::keys::Keys;
use super::planner::Plans;
use super::transposition::{LEAST_BYTES, TranspositionTable};
use crate::tables::{EndgameTable, TableKind};
use crate::{Stop, system};

/// With two kinds of table in memory, play stays under 1 GB.
const KINDS_KEPT: usize = 2;
/// Several times the rehearsals of one question.
const PLANS: usize = 1 << 16;

/// What the prover looks positions up in, for one kind of game.
#[derive(Clone)]
pub(crate) struct Tables {
    pub(super) endgame: Arc<Claimed<EndgameTable>>,
    pub(super) hash: Arc<Claimed<TranspositionTable>>,
    pub(super) keys: Arc<Keys>,
    pub(super) plans: Arc<Plans>,
}

impl Tables {
    pub(super) fn bare(kind: TableKind, budget: &Budget) -> Self {
        Self {
            endgame: budget.insist(0).kept_for(EndgameTable::empty(kind), 0),
            hash: budget.insist(LEAST_BYTES).kept_for(TranspositionTable::new(0), LEAST_BYTES),
            keys: Keys::new(kind.pits).into(),
            plans: Plans::new(PLANS).into(),
        }
    }

    fn is_for(&self, kind: TableKind) -> bool {
        self.endgame.layout.kind == kind
    }
}

pub(crate) struct LoadedTables {
    pub(super) budget: Budget,
    /// The kind last used first.
    kinds: Mutex<Vec<Tables>>,
}

impl LoadedTables {
    pub(crate) fn new(memory: u64) -> Self {
        Self { budget: Budget::new(memory), kinds: Mutex::default() }
    }

    /// That kind's tables, bare ones if it has none yet. All kinds are locked meanwhile.
    pub(super) fn of(&self, kind: TableKind) -> MappedMutexGuard<'_, Tables> {
        MutexGuard::map(self.kinds.lock(), |kinds| {
            let kept = kinds.extract_if(.., |tables| tables.is_for(kind)).next();
            kinds.insert(0, kept.unwrap_or_else(|| Tables::bare(kind, &self.budget)));
            kinds.truncate(KINDS_KEPT);
            &mut kinds[0]
        })
    }

    /// How many stones that kind's endgame table reaches.
    pub(super) fn stones(&self, kind: TableKind) -> usize {
        self.of(kind).endgame.stones()
    }

    pub(super) fn keep_only(&self, kind: TableKind) {
        self.kinds.lock().retain(|tables| tables.is_for(kind));
    }

    pub(crate) fn forget_proofs(&self) {
        for Tables { hash, plans, .. } in &*self.kinds.lock() {
            hash.clear();
            plans.clear();
        }
    }

    /// What a new table may take while that kind's present ones are in use. Other kinds make way.
    pub(super) fn room_beside(&self, kind: TableKind) -> u64 {
        let Tables { endgame, hash, .. } = &*self.of(kind);
        self.budget.limit.saturating_sub(endgame.claimed_bytes() + hash.claimed_bytes())
    }

    /// Memory for a table of that kind, at the cost of other kinds if need be.
    pub(super) fn claim(&self, kind: TableKind, bytes: u64) -> Option<Claim> {
        let claim = self.budget.claim(bytes).or_else(|| {
            self.keep_only(kind);
            self.budget.claim(bytes)
        });
        claim.filter(|_| system::grants(bytes))
    }

    /// For a table that was to reach `wanted` stones. A stopped build has also touched its next layer.
    pub(super) fn keep(&self, table: EndgameTable, claim: Claim, wanted: usize) {
        let mut held = self.of(table.layout.kind);
        if table.stones() > held.endgame.stones() {
            let bytes = table.layout.table_bytes(wanted.min(table.stones() + 1));
            held.endgame = claim.kept_for(table, bytes);
        }
    }

    /// That kind's tables, the transposition table as near to `wanted` bytes as there is room for. Only
    /// for a long proof are its entries copied, and other kinds dropped.
    pub(super) fn grown(&self, kind: TableKind, wanted: u64, is_long: bool, stop: Stop) -> Tables {
        if is_long && wanted > self.of(kind).hash.bytes() {
            self.keep_only(kind);
        }
        let mut tables = self.of(kind);
        let halved = std::iter::successors(Some(wanted), |bytes| Some(bytes / 2));
        let larger = halved.take_while(|&bytes| bytes > tables.hash.bytes());
        let claim =
            larger.filter(|&bytes| system::grants(bytes)).find_map(|it| self.budget.claim(it));
        if let Some(claim) = claim
            && let Some(hash) = match is_long {
                true => tables.hash.grown(claim.bytes(), stop),
                false => Some(TranspositionTable::new(claim.bytes())),
            }
        {
            let bytes = hash.bytes();
            tables.hash = claim.kept_for(hash, bytes);
        }
        tables.clone()
    }
}
