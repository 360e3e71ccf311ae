//! The one value that a caller needs for perfect play.

use mankala_rules::{Pit, Position, Side};

use crate::solver::{Fetcher, LoadedTables};
use crate::{Bounds, Effort, Goal, Job, Proof, TableStore, system};

/// Finds exact values. It builds and keeps whatever tables a position calls for, and what it proves
/// speeds up later questions. Threads may share one.
pub struct Engine {
    pub(crate) loaded: LoadedTables,
    pub(crate) fetcher: Fetcher,
}

/// What [`Engine::solve`] proved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solution {
    /// The mover's final lead, or South's if the game is over. Exact unless the job was stopped.
    pub value: Bounds,
    /// A pit that secures `value.least`, and so a best one if the value is exact. `None` if the
    /// game is over, or if the bound came from a journal and the job was stopped before a pit was found.
    pub pit: Option<Pit>,
    /// The positions searched.
    pub nodes: u64,
}

impl Default for Engine {
    /// An engine that uses no files, with 1 GB of memory to spare, or 256 MB on WebAssembly.
    fn default() -> Self {
        Self::new(None, system::USUAL_MEMORY)
    }
}

impl Engine {
    /// An engine that keeps its tables in `store`, or only in memory. Its tables, their builds and the
    /// threads that it starts take no more than `memory` bytes together, though a transposition table
    /// is never under 8 MiB. It touches neither until a position needs it. WebAssembly has no store.
    pub fn new(store: Option<TableStore>, memory: u64) -> Self {
        Self { loaded: LoadedTables::new(memory), fetcher: Fetcher::new(store) }
    }

    /// The value and a best pit, or as much as is proved when the job is stopped.
    pub fn solve(&self, position: &Position, job: Job) -> Solution {
        let mut proof = self.proof(job);
        let value = proof.bounds(position, position.to_move().unwrap_or(Side::South), Goal::Value);
        let pit = proof.pit_reaching(position, value.least);
        Solution { value, pit, nodes: proof.nodes() }
    }

    /// Starts a run of questions about positions.
    pub fn proof<'a>(&'a self, job: Job<'a>) -> Proof<'a> {
        Proof::new(self, job)
    }

    /// Loads or builds now the table that this position would need.
    pub fn prepare(&self, position: &Position, job: Job) {
        self.tables_for(position, Effort::default(), job);
    }

    /// Forgets what has been proved, but keeps the endgame tables: to measure a proof from cold.
    pub fn forget_proofs(&self) {
        self.loaded.forget_proofs();
    }
}
