//! Thinking never runs on the async threads. It takes a place in a bounded pool, which is shared
//! fairly between clients, and stops when nobody waits for it.

mod pool;

use std::sync::Arc;
use std::thread::available_parallelism;

use mankala_app::Lane;
use mankala_engine::{Engine, Job};
pub(crate) use pool::Pool;

use crate::failure::Result;
use crate::limits::{Cap, ClientId};

/// With this many turns waiting in a pool, no game that would join them is started.
pub(crate) const LONGEST_QUEUE: Cap = Cap { own: 128, all: 2048 };

/// A pool for each lane. docs/hosting.md has their sizes.
pub(crate) struct Pools {
    /// Games that no person plays have the second pair, and so hold up only each other.
    turns: [[Pool; 2]; 2],
    quick: Pool,
    long: Pool,
    tables: Pool,
    files: Pool,
    /// For pages, and for answers that take some computing and no search.
    pub(crate) desk: Pool,
}

impl Pools {
    pub(crate) fn new(engine: &Arc<Engine>, job: Job<'static>) -> Self {
        let pool = |own_at_once| Pool::new(engine, job, own_at_once);
        // One core is left for people's moves.
        let replies = (available_parallelism().map_or(1, usize::from) - 1).max(1);
        Self {
            turns: [[pool(replies), pool(2)], [pool(1), pool(1)]],
            quick: pool(2),
            long: pool(2),
            tables: Pool::new(engine, job.threads(1), 1),
            files: pool(1),
            desk: pool(2),
        }
    }

    pub(crate) fn of(&self, lane: Lane) -> &Pool {
        match lane {
            Lane::Turn { is_perfect, is_exhibition, .. } => {
                &self.turns[usize::from(is_exhibition)][usize::from(is_perfect)]
            }
            Lane::Quick => &self.quick,
            Lane::Long => &self.long,
            Lane::Table | Lane::Idle => &self.tables,
            Lane::File => &self.files,
        }
    }

    /// Refuses a turn that would wait behind too many.
    pub(crate) fn expect_room(&self, client: &ClientId, lane: Lane) -> Result<()> {
        let (own, all) = self.of(lane).queue.load(client);
        LONGEST_QUEUE.admits(own + 1, all + 1).map_err(|full| LONGEST_QUEUE.backlog("turns", full))
    }
}
