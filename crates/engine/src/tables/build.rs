//! Builds a table layer by layer, the blocks of a layer shared among threads.

use parking_lot::Mutex;

use super::block::BlockBuilder;
use super::kernel::Kernel;
use super::{EndgameTable, Layout, TableKind, layout};
use crate::vectors::{self, Portable};
use crate::{Job, Progress, Vectors, system};

#[derive(Clone, Copy)]
pub(crate) struct Build<'a> {
    pub(crate) kind: TableKind,
    pub(crate) stones: usize,
    pub(crate) job: Job<'a>,
    /// Only for the reports of its progress.
    pub(crate) is_stored: bool,
}

impl<'a> Build<'a> {
    pub(crate) fn in_memory(kind: TableKind, stones: usize, job: Job<'a>) -> Self {
        Self { kind, stones, job, is_stored: false }
    }

    /// The table, or if the job is stopped, its finished layers. `None` if memory is refused.
    pub(crate) fn run(&self) -> Option<EndgameTable> {
        match self.job.vectors.at_most() {
            #[cfg(target_arch = "x86_64")]
            Vectors::Avx2 => self.run_with(super::shuffles::Shuffles(vectors::Avx2::detect()?)),
            #[cfg(target_arch = "aarch64")]
            Vectors::Neon => self.run_with(super::shuffles::Shuffles(vectors::Neon)),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Vectors::Simd128 => self.run_with(super::shuffles::Shuffles(vectors::Simd128)),
            _ => self.run_with(Portable),
        }
    }

    fn run_with<K: Kernel>(&self, kernel: K) -> Option<EndgameTable> {
        let layout = Layout::new(self.kind);
        let total = layout.table_bytes(self.stones);
        let mut codes = system::zeroed_pages(total)?;
        let mut room = system::zeroed_pages(layout.room_needed(self.stones))?;
        let builder = BlockBuilder::new(kernel, &layout, self.stones, &mut room);

        let report = |stones: usize, percent| {
            let (stones, is_stored) = (stones as u16, self.is_stored);
            (self.job.progress)(Progress::Building { stones, percent, is_stored, vectors: K::SET });
        };
        let mut unfilled = &mut codes[..];
        let mut finished = 0;
        let done = Mutex::new(0);
        for stones in 1..=self.stones {
            let share = |(fuller, emptier)| {
                let codes = unfilled.split_off_mut(..layout.block_bytes(fuller, emptier) as usize);
                (fuller, emptier, codes.expect("the layout counts every block"))
            };
            // Taken from the end, where the largest are.
            let blocks = Mutex::new(layout::blocks(stones).map(share).collect::<Vec<_>>());
            let next = || blocks.lock().pop();
            let work = || {
                while let Some((fuller, emptier, codes)) = next() {
                    if self.job.is_stopped() {
                        return None;
                    }
                    builder.build(fuller, emptier, codes, self.job.stop)?;
                    let mut done = done.lock();
                    *done += codes.len() as u64;
                    report(self.stones, (*done * 100 / total) as u8);
                }
                Some(())
            };
            let shares = system::on_threads(self.job.threads.min(stones / 2), work);
            if shares.contains(&None) || builder.build_bare(stones, self.job.stop).is_none() {
                report(finished, 100);
                break;
            }
            finished = stones;
        }
        Some(EndgameTable::new(layout.clone(), finished, codes))
    }
}

#[cfg(test)]
mod tests {
    use mankala_rules::Rules;

    use super::*;

    const STANDARD: TableKind = TableKind { rules: Rules::MANKALA, pits: 6 };

    fn codes(kind: TableKind, stones: usize, job: Job) -> Vec<u8> {
        Build::in_memory(kind, stones, job).run().unwrap().codes.to_vec()
    }

    /// `.ci/vectors` runs this for ARM and for WebAssembly too.
    #[test]
    fn every_set_of_vectors_builds_the_bytes_of_one_portable_thread() {
        let job = Job::new(&|| false);
        let sets: Vec<_> = Vectors::ALL.iter().filter(|set| set.is_available()).collect();
        println!("this processor has {sets:?}");
        for (rules, pits, stones) in [
            ("mankala", 6, 16),
            ("kalah-empty", 5, 18),
            ("kalah,capture=opposite,end=stuck", 8, 10),
            ("kalah,capture=none,end=pass", 3, 40),
            ("kalah,leftovers=other", 1, 63),
        ] {
            let kind = TableKind { rules: rules.parse().unwrap(), pits };
            let plain = codes(kind, stones, job.with_vectors(Vectors::None));
            for &&set in &sets {
                assert!(
                    plain == codes(kind, stones, job.with_vectors(set).threads(2)),
                    "{rules}, {set:?}"
                );
            }
        }
    }

    #[test]
    fn sizes_go_past_32_bits() {
        let layout = Layout::new(STANDARD);
        assert_eq!(layout.table_bytes(layout.most_stones()) / 1_000_000_000, 353);
        assert_eq!(layout.working_bytes(26) / 1_000_000, 5_522);
    }

    #[test]
    fn a_build_heeds_a_stop_within_a_block_and_drops_that_layer() {
        let (kind, stones) = (TableKind { pits: 8, ..STANDARD }, 13);
        let build = |allowed: usize| {
            let checks = Mutex::new(0..allowed);
            let stop = || checks.lock().next().is_none();
            let table = Build::in_memory(kind, stones, Job::new(&stop)).run().unwrap();
            (table.stones(), checks.lock().start)
        };
        let (reached, checks) = build(usize::MAX);
        assert!(reached == stones && checks > 2 * (1..=stones).flat_map(layout::blocks).count());
        // The very last check is within the last block.
        assert_eq!(build(checks - 1).0, stones - 1);
    }

    #[test]
    fn a_stopped_build_keeps_its_finished_layers() {
        let asked = Mutex::new(0..60);
        let stop = || asked.lock().next().is_none();
        let part = Build::in_memory(STANDARD, 16, Job::new(&stop)).run().unwrap();
        assert!((8..16).contains(&part.stones()));
        let bytes = part.layout.table_bytes(part.stones()) as usize;
        assert!(part.codes[..bytes] == codes(STANDARD, 16, Job::new(&|| false))[..bytes]);
    }
}
