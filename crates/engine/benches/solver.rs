//! The solver's speed, from cold: `cargo bench -p mankala-engine --bench solver`. A word after
//! `--` picks the jobs whose names hold it; those on six pits of six take minutes and
//! 16 GB, and are run only so.
//!
//! A one-thread node count is the same on every machine, so it shows whether a change has altered
//! the search.

use std::time::Instant;

use mankala_engine::{Engine, Goal, Job, TableStore, Vectors};
use mankala_rules::{Position, Rules, Side};

const MEMORY: u64 = 16_000_000_000;
const LONGEST: &str = "6x6";

/// The rules, pits, stones, goal and threads.
const PROOFS: [(&str, usize, usize, Goal, usize); 13] = [
    ("kalah", 6, 4, Goal::Value, 1),
    ("kalah", 6, 4, Goal::Value, 2),
    ("mankala", 6, 4, Goal::Value, 1),
    ("kalah-empty", 5, 5, Goal::Value, 2),
    ("kalah-empty", 5, 6, Goal::Value, 2),
    ("kalah-empty", 7, 3, Goal::Value, 1),
    ("avalanche", 6, 4, Goal::Value, 2),
    ("kalah,end=stuck", 6, 4, Goal::Value, 2),
    ("kgp", 6, 4, Goal::Outcome, 2),
    ("kalah", 6, 5, Goal::Value, 2),
    ("mankala", 6, 5, Goal::Value, 2),
    ("kalah", 6, 6, Goal::Value, 2),
    ("mankala", 6, 6, Goal::Value, 2),
];

/// The best of that many runs, as the first use of fresh memory is slow on a virtual machine.
fn report(name: &str, runs: usize, work: impl Fn(TableStore) -> String) {
    let wanted = std::env::args().skip(1).find(|word| !word.starts_with('-'));
    if !wanted.map_or(!name.contains(LONGEST), |word| name.contains(&word)) {
        return;
    }
    let run = |_| {
        let folder = tempfile::tempdir().expect("a temporary folder");
        let began = Instant::now();
        let result = work(TableStore::new(folder.path()));
        (began.elapsed(), result)
    };
    let (time, result) = (0..runs).map(run).min().expect("there is a run");
    println!("{name}: {result}{time:.2?}");
}

fn main() {
    let job = Job::new(&|| false).without_book();
    for &set in Vectors::ALL.iter().filter(|set| set.is_available()) {
        report(&format!("table to 20 stones, vectors {}", set.name()), 3, |store| {
            store.build(Rules::KALAH, 6, 20, MEMORY, job.with_vectors(set)).expect("room for it");
            String::new()
        });
    }
    for (rules, pits, stones, goal, threads) in PROOFS {
        let name = format!("{rules} {pits}x{stones}, {goal:?}, threads {threads}");
        let start =
            Position::start(rules.parse().expect("a rule set"), pits, stones).expect("a board");
        report(&name, if name.contains(LONGEST) { 1 } else { 3 }, |store| {
            let engine = Engine::new(Some(store), MEMORY);
            let mut proof = engine.proof(job.with_vectors(Vectors::Avx2).threads(threads));
            let bounds = proof.bounds(&start, Side::South, goal);
            format!("{:+} to {:+}, {} nodes, ", bounds.least, bounds.most, proof.nodes())
        });
    }
}
