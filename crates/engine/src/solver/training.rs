//! Trains a move ordering on the measured cost of proofs.
//!
//! Each round solves random openings with the network so far, and samples the nodes at which the
//! mover succeeded. Every move of such a node is then proved or refuted on its own, and the network
//! learns to prefer the moves that succeed in the fewest nodes.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use mankala_rules::Position;

use super::context::SearchContext;
use super::goal::first_guess;
use super::keys::Keys;
use super::node::Node;
use super::ordering::{HIDDEN, LINES, Network, STEP, for_inputs};
use super::planner::Plans;
use super::prover::Prover;
use super::transposition::{Buckets, TranspositionTable};
use crate::Job;
use crate::row::{Packed, Row};
use crate::search::tuning::Dice;
use crate::tables::{Build, EndgameTable, TableKind};
use crate::vectors::Portable;

/// The share of the nodes that each round spends on measuring moves, in percent. A poor network
/// makes poor samples, so the first rounds are short.
const ROUNDS: [u64; 5] = [2, 5, 13, 30, 50];
const NODES_AN_OPENING: u64 = 600_000;
const COSTLIEST_SAMPLE: u64 = 60_000;
const EPOCHS: usize = 6;
/// One weight is this many units in a network.
const SCALE: f32 = 256.0;

/// For each move: its inputs, and its share of the preference.
type Example = Vec<(Vec<u16>, f32)>;
/// A node at which the mover reached the target, and the nodes that took.
type Sample = (Node<Packed>, i32, u64);

/// Goes on training the network for the game of `start`, with a table to `stones`, for that many
/// `nodes`. Returns the contents of its file.
pub fn train(start: &Position, stones: usize, nodes: u64) -> Vec<u8> {
    let kind = TableKind::of(start);
    let table =
        Build::in_memory(kind, stones, Job::new(&|| false)).run().expect("memory for the table");
    let mut weights =
        Network::suiting(kind).0.map(|line| line.map(|weight| f32::from(weight) / SCALE));
    let stored = |weights: &[[f32; HIDDEN]]| -> Vec<u8> {
        let byte = |weight: &f32| (weight * SCALE / f32::from(STEP)).round() as i8 as u8;
        weights.as_flattened().iter().map(byte).collect()
    };
    let (mut dice, mut examples) = (Dice(nodes), Vec::new());
    for percent in ROUNDS {
        let network = Network::read(stored(&weights)[..].try_into().expect("a byte a weight"));
        let (keys, table) = (Keys::new(kind.pits), &table);
        let sampler =
            Sampler { start, table, keys, network, plans: Plans::new(1), spent: AtomicU64::new(0) };
        examples.drain(..examples.len() / 2);
        while sampler.spent.load(Relaxed) < nodes / 100 * percent {
            let teach =
                if kind.pits <= 6 { Sampler::examples::<6> } else { Sampler::examples::<8> };
            examples.extend(teach(&sampler, &mut dice));
        }
        let steps = EPOCHS * examples.len();
        for step in 0..steps {
            let rate = 0.02 * (1.0 - step as f32 / steps as f32);
            learn(&mut weights, &examples[dice.below(examples.len() as u64) as usize], rate);
        }
    }
    stored(&weights)
}

struct Sampler<'a> {
    start: &'a Position,
    table: &'a EndgameTable,
    keys: Keys,
    network: Network,
    plans: Plans,
    spent: AtomicU64,
}

impl Sampler<'_> {
    fn prover<'a, const PITS: usize>(
        &'a self,
        hash: Buckets<'a>,
        halt: &'a (dyn Fn(u64) -> bool + Sync),
    ) -> Prover<'a, Packed, Portable, PITS> {
        let context = SearchContext {
            table: self.table,
            keys: &self.keys,
            hash,
            network: &self.network,
            forecaster: None,
            plans: &self.plans,
            busy: None,
            first_order: None,
            halt,
        };
        Prover::new(context, Portable, self.start)
    }

    /// From one opening.
    fn examples<const PITS: usize>(&self, dice: &mut Dice) -> Vec<Example> {
        let mut position = *self.start;
        for _ in 0..2 + dice.below(u64::from(self.start.in_play()) / 3) {
            let next: Vec<_> = position.successors().collect();
            let Some(&(_, next)) = next.get(dice.below(next.len().max(1) as u64) as usize) else {
                break;
            };
            position = next;
        }
        let Some(side) = position.to_move() else { return Vec::new() };
        let (hash, nodes) = (TranspositionTable::new(0), AtomicU64::new(0));
        let halt = |more| nodes.fetch_add(more, Relaxed) > NODES_AN_OPENING;
        let mut prover = self.prover::<PITS>(hash.buckets(), &halt);
        prover.samples = Some(Vec::new());
        let in_play = i32::from(position.in_play());
        let (mut least, mut most) = (0, in_play);
        let mut target = (in_play + first_guess(&position, &|| false) - position.lead(side)) / 2;
        while least < most {
            target = target.clamp(least + 1, most);
            let Some((bound, _)) = prover.prove(&position, target) else { break };
            *(if bound >= target { &mut least } else { &mut most }) = bound;
        }
        // Costly nodes are few and matter most, but take longest to measure.
        let mut samples = prover.samples.unwrap_or_default();
        samples.retain(|&(.., cost)| cost < COSTLIEST_SAMPLE && dice.below(400) < cost.isqrt());
        samples.into_iter().filter_map(|sample| self.measure::<PITS>(sample)).collect()
    }

    fn measure<const PITS: usize>(&self, (node, target, cost): Sample) -> Option<Example> {
        let mut example = Example::new();
        for pit in node.board.mine.occupied() {
            // Each move starts with an empty transposition table, a small one so that this is quick.
            let buckets = (cost as usize).next_power_of_two().max(64);
            let hash: Vec<_> = std::iter::repeat_with(Default::default).take(buckets).collect();
            let nodes = AtomicU64::new(0);
            let halt = |more| nodes.fetch_add(more, Relaxed) > 4 * cost;
            let mut prover = self.prover::<PITS>(Buckets::new(&hash), &halt);
            let (child, last_take) = prover.child(&node, pit);
            let asked = if child.again { target - child.banked } else { node.stones - target + 1 };
            if last_take.is_some()
                || child.node.stones <= self.table.stones() as i32
                || child.banked >= target
            {
                continue;
            }
            let succeeds = prover
                .prove_node(child.node, asked)
                .is_some_and(|bound| (bound >= asked) == child.again);
            self.spent.fetch_add(prover.nodes, Relaxed);
            let mut inputs = Vec::new();
            for_inputs::<Packed, PITS>(&child, target, self.start.pits().into(), |input| {
                inputs.push(input as u16)
            });
            example
                .push((inputs, if succeeds { (prover.nodes as f32 + 1.0).powi(-2) } else { 0.0 }));
        }
        let total: f32 = example.iter().map(|(_, preference)| preference).sum();
        example.iter_mut().for_each(|(_, preference)| *preference /= total);
        (example.len() > 1 && total > 0.0).then_some(example)
    }
}

/// One step of gradient descent on the cross-entropy of a softmax over the moves.
fn learn(weights: &mut [[f32; HIDDEN]], example: &Example, rate: f32) {
    let output = weights[LINES - 1];
    let forward = |(inputs, _): &(Vec<u16>, f32)| {
        let add = |sum: [f32; HIDDEN], &input: &u16| {
            std::array::from_fn(|u| sum[u] + weights[usize::from(input)][u])
        };
        let hidden = inputs.iter().fold([0.0; HIDDEN], add).map(|sum| sum.max(0.0));
        (hidden, hidden.iter().zip(output).map(|(unit, weight)| unit * weight).sum::<f32>())
    };
    let moves: Vec<_> = example.iter().map(forward).collect();
    let top = moves.iter().map(|&(_, score)| score).fold(f32::MIN, f32::max);
    let total: f32 = moves.iter().map(|(_, score)| (score - top).exp()).sum();
    for ((inputs, preference), (hidden, score)) in example.iter().zip(moves) {
        let error = rate * (preference - (score - top).exp() / total);
        let change: [f32; HIDDEN] =
            std::array::from_fn(|u| if hidden[u] > 0.0 { error * output[u] } else { 0.0 });
        for &input in inputs {
            weights[usize::from(input)]
                .iter_mut()
                .zip(change)
                .for_each(|(weight, change)| *weight += change);
        }
        weights[LINES - 1]
            .iter_mut()
            .zip(hidden)
            .for_each(|(weight, unit)| *weight += 0.1 * error * unit);
    }
}
