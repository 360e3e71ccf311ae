//! Proves a journal's claims again, with nothing that the first proof had.

use std::sync::OnceLock;

use parking_lot::Mutex;

use super::journal::{Claim, Transcript};
use super::loaded::Tables;
use super::sizing::transposition_bytes;
use crate::tables::{Build, Layout, TableKind};
use crate::{Effort, Engine, Job, LeadQuestion, system};

/// An engine of its own for one journal: it has no book and no stored table, an empty transposition
/// table, and a new endgame table of a size that none of the journal's answers was found with.
pub struct Verifier {
    engine: Engine,
    tables: Tables,
}

impl Verifier {
    /// Builds its table within `memory`, for checking one of each `share` of the claims.
    pub fn new(transcript: &Transcript, share: u64, memory: u64, job: Job) -> Self {
        let (root, engine) = (transcript.root, Engine::new(None, memory));
        let (kind, loaded, in_play) = (TableKind::of(&root), &engine.loaded, root.in_play().into());
        let (layout, nodes) = (Layout::new(kind), transcript.nodes / share);
        let question = LeadQuestion { position: root, lead: transcript.bounds(&root).least };
        let foreseen = root.to_move().map_or(0, |_| Effort::foreseen(&question, share).table);
        let room =
            loaded.room_beside(kind).saturating_sub(loaded.budget.threads(job.threads).1.bytes());
        let wanted = layout.worth_after(
            in_play,
            if foreseen > 0 { 0 } else { nodes },
            layout.worth_at_first(in_play).max(foreseen),
            room,
        );
        let most = layout.largest(wanted, |stones| layout.building_bytes(stones) <= room);
        // A journal of version 1 does not say, and had the size that would be chosen here.
        let is_used = |stones| {
            transcript.tables.contains(&stones) || transcript.tables.is_empty() && stones == most
        };
        let stones = (1..=most).rfind(|&stones| !is_used(stones)).unwrap_or(0);
        if let Some(claim) = loaded.claim(kind, layout.building_bytes(stones))
            && let Some(table) = Build::in_memory(kind, stones, job).run()
        {
            loaded.keep(table, claim, stones);
        }
        let tables =
            loaded.grown(kind, transposition_bytes(in_play, nodes, memory), false, job.stop);
        Self { engine, tables }
    }

    /// The stones that its table reaches.
    pub fn table(&self) -> usize {
        self.tables.endgame.stones()
    }

    /// Proves the claims on the job's threads, until one fails, and tells `checked` of each. Returns
    /// the nodes that it took, or the claim that is false or was stopped.
    pub fn check(
        &self,
        claims: &[Claim],
        job: Job,
        checked: &(dyn Fn() + Sync),
    ) -> Result<u64, Claim> {
        let (waiting, failed) = (Mutex::new(claims.iter()), OnceLock::new());
        let stop = || failed.get().is_some() || job.is_stopped();
        // A thread to a claim wastes less than all threads in each.
        let work = || {
            let mut proof =
                self.engine.proof(job.until(&stop).threads(1)).confined_to(self.tables.clone());
            for claim in
                std::iter::from_fn(|| waiting.lock().next().filter(|_| failed.get().is_none()))
            {
                // Step by step, as one unbroken search can sink hours into a badly chosen first move.
                let bounds = proof.prove(claim.question);
                match bounds.and_then(|bounds| bounds.reach(claim.question.lead))
                    == Some(claim.succeeds)
                {
                    true => checked(),
                    false => drop(failed.set(*claim)),
                }
            }
            proof.nodes()
        };
        let (threads, _their_memory) = self.engine.loaded.budget.threads(job.threads);
        let nodes = system::on_threads(threads, work).into_iter().sum();
        failed.into_inner().map_or(Ok(nodes), Err)
    }
}
