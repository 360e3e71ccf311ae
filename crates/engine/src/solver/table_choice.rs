//! Decides which tables a position calls for.

use std::time::Duration;

use mankala_rules::Position;

use super::loaded::Tables;
use super::sizing::{Effort, transposition_bytes};
use crate::tables::{Build, Layout, TableKind};
use crate::{Engine, Job};

/// Until a proof has this many nodes, its transposition table holds too little to be worth copying.
const NODES_WORTH_KEEPING: u64 = 1 << 20;
/// Only a job with this much time is a long proof, and may take gigabytes. A move or a review is not.
const TIME_TO_GROW: Duration = Duration::from_secs(45);

impl Engine {
    /// The best that is worth getting for a position whose proof takes that effort, or as much of it as
    /// the job allows.
    pub(crate) fn tables_for(&self, position: &Position, effort: Effort, job: Job) -> Tables {
        let (loaded, budget) = (&self.loaded, &self.loaded.budget);
        let (kind, in_play) = (TableKind::of(position), usize::from(position.in_play()));
        let (layout, half) = (Layout::new(kind), budget.limit / 2);
        let has_time = job.deadline.is_none_or(|deadline| deadline.time_left() >= TIME_TO_GROW);
        let effort = if has_time { effort } else { Effort::default() };
        // The tables must leave room for the threads that will use them.
        let (_, for_threads) = budget.threads(job.threads);
        let room = loaded.room_beside(kind).saturating_sub(for_threads.bytes());
        let at_first = layout.largest(layout.worth_at_first(in_play), |stones| {
            layout.working_bytes(stones) <= half && layout.building_bytes(stones) <= room
        });
        let held = loaded.stones(kind);
        let foreseen = layout.largest(effort.table, |stones| layout.building_bytes(stones) <= room);
        let planned = if foreseen > at_first && layout.is_gain(foreseen, held) {
            foreseen
        } else {
            at_first.max(held)
        };
        let to_build = layout.worth_after(in_play, effort.unforeseen(), planned, room);
        // A stored table costs far less than a new one, so more of it is worth having.
        let to_load = layout.largest((in_play / 2 + 1).max(to_build), |stones| {
            layout.table_bytes(stones) <= half.min(room)
        });

        if to_build > layout.largest_quick()
            || (effort.spent > 0 && to_load > layout.largest_quick())
        {
            self.fetcher.fetch(loaded, &layout, [to_build, to_load], job);
        }
        let quick = at_first.min(layout.largest_quick());
        if loaded.stones(kind) < quick
            && let Some(claim) = loaded.claim(kind, layout.building_bytes(quick))
            && let Some(table) = Build::in_memory(kind, quick, job.reporting(&|_| {})).run()
        {
            loaded.keep(table, claim, quick);
        }
        let wanted = transposition_bytes(in_play, effort.spent.max(effort.foreseen), budget.limit);
        loaded.grown(kind, wanted, effort.spent > NODES_WORTH_KEEPING, job.stop)
    }
}

#[cfg(test)]
mod tests {
    use mankala_rules::Rules;

    use super::*;
    use crate::solver::transposition::LEAST_BYTES;
    use crate::{Progress, TableStore};

    fn bytes(tables: &Tables) -> u64 {
        tables.endgame.layout.table_bytes(tables.endgame.stones()) + tables.hash.bytes()
    }

    #[test]
    fn however_long_the_proofs_all_that_is_held_or_built_fits_the_memory() {
        const MEMORY: u64 = 150_000_000;
        let engine = Engine::new(None, MEMORY);
        let mut in_use: Vec<Tables> = Vec::new();
        for rules in [Rules::KALAH, Rules::MANKALA, Rules::KALAH_EMPTY] {
            let position = Position::start(rules, 6, 5).unwrap();
            let held: u64 = in_use.iter().map(bytes).sum();
            let layout = Layout::new(TableKind::of(&position));
            let report = |progress: Progress| {
                if let Progress::Building { stones, .. } = progress {
                    assert!(held + layout.working_bytes(stones.into()) <= MEMORY, "{rules}");
                }
            };
            let job = Job::new(&|| false).reporting(&report);
            in_use.push(engine.tables_for(
                &position,
                Effort { spent: 1 << 40, ..Effort::default() },
                job,
            ));
        }
        // Only the least of transposition tables is granted past the limit.
        assert!(in_use.iter().map(bytes).sum::<u64>() <= MEMORY + LEAST_BYTES);
        assert!(in_use[0].endgame.stones() >= 16 && in_use[0].hash.bytes() > MEMORY / 4);
    }

    #[test]
    fn a_stopped_load_is_no_damage() {
        let folder = tempfile::tempdir().unwrap();
        let store = TableStore::new(folder.path());
        store.build(Rules::KALAH, 6, 16, u64::MAX, Job::new(&|| false)).unwrap();
        let kind = TableKind { rules: Rules::KALAH, pits: 6 };
        let load = |stop: bool| {
            let loaded = store.load(kind, 1..=16, Some, &move || stop).ok();
            loaded.map(|loaded| loaded.map(|(table, _)| table.stones()))
        };
        assert_eq!([true, false].map(load), [Some(None), Some(Some(16))]);
    }
}
