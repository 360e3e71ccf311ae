//! How far estimates are from proved values: `cargo bench -p mankala-engine --bench estimates`.
//!
//! The levels' evaluation and the solver's network each get the same time for every pit of the
//! known positions that are too large to see to the end of.

use std::time::{Duration, Instant};

use mankala_engine::{Scope, Search};
use mankala_rules::Position;

const KNOWN: &str = include_str!("../tests/cases/values.tsv");
const LEAST_IN_PLAY: u16 = 30;

type Start = fn(&Position, Scope) -> Option<Search>;

/// A position, and the value of each legal pit.
fn read(line: &str) -> Option<(Position, Vec<f32>)> {
    let [rules, position, values] = line.split('\t').collect::<Vec<_>>()[..] else { return None };
    let position = Position::parse(rules.parse().ok()?, position).ok()?;
    Some((position, values.split(' ').filter_map(|value| value.parse().ok()).collect()))
}

/// In stones: the mean error of a pit's estimate, and what the pit that seems best loses.
fn errors(start: Start, position: &Position, truth: &[f32], time: Duration) -> [f32; 2] {
    let began = Instant::now();
    let search = start(position, Scope::EveryPit).expect("a known position is unfinished");
    let estimates = search.run(u64::MAX, &|| began.elapsed() >= time).values();
    let pairs = || estimates.iter().map(|(_, estimate)| estimate.stones()).zip(truth);
    let error: f32 = pairs().map(|(estimate, truth)| (estimate - truth).abs()).sum();
    let chosen = pairs().max_by(|a, b| a.0.total_cmp(&b.0)).map_or(0.0, |(_, &truth)| truth);
    [error / truth.len() as f32, truth.iter().copied().fold(chosen, f32::max) - chosen]
}

fn main() {
    let mut known: Vec<_> = KNOWN.lines().filter_map(read).collect();
    known.retain(|(position, _)| position.in_play() >= LEAST_IN_PLAY && !position.rules().relays);
    println!("{} positions", known.len());
    for time in [1, 10, 50].map(Duration::from_millis) {
        for (name, start) in [("levels", Search::new as Start), ("network", Search::estimating)] {
            let all: Vec<_> = known
                .iter()
                .map(|(position, truth)| errors(start, position, truth, time))
                .collect();
            let [error, loss] =
                [0, 1].map(|which| all.iter().map(|it| it[which]).sum::<f32>() / all.len() as f32);
            println!("{time:?}, {name}: off by {error:.2} stones; its best pit loses {loss:.2}");
        }
    }
}
