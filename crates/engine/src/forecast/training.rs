//! Trains the large network by temporal differences, with no proofs at all.
//!
//! A question's value is to be the best of its moves', which is exact within the endgame table. Its
//! cost is to be that of trying those moves in the prover's order, each as far as the earlier ones
//! are likely to have failed. The questions come from walks down imagined proofs.

use mankala_rules::Position;

use super::inputs::{BoardInputs, question_lines};
use super::learner::{Learner, Sample};
use super::network::plain_value;
use super::{Forecast, Network, Question, UNIT, log_chance};
use crate::Job;
use crate::board::{Board, Sower};
use crate::row::{Packed, Row};
use crate::search::tuning::Dice;
use crate::tables::{Build, EndgameTable, TableKind};
use crate::vectors::{Instructions, Portable};

const BATCH: usize = 1024;
/// Each sample is seen about this many times.
const REUSE: usize = 2;
const SAMPLES_KEPT: usize = 200_000;
/// For a new network, and for one that is trained further.
const RATES: [f32; 2] = [1e-3, 4e-4];
const WARMING_STEPS: f32 = 200.0;
/// Walks start with this many stones a pit fewer than the largest game, so that has most of them.
const FEWER_STONES: [u16; 5] = [0, 0, 0, 1, 2];
/// The share of the walks that follow good play, for the value's sake.
const GAME_SHARE: f32 = 0.25;
/// The planner takes the network's word only for cheap questions. So from the first that is below
/// this cost, a walk goes down this many times.
const CHEAP: (i32, usize) = (9 * UNIT, 4);

/// Trains a network for the game of `start` and its smaller ones, with a table to `stones`. It goes on
/// from an `earlier` file if there is one, and returns a new one. `report` is given the share that is
/// done, and the mean errors in value and cost. The same arguments give the same network.
pub fn train_forecast(
    start: &Position,
    stones: usize,
    samples: u64,
    earlier: Option<&[u8]>,
    report: &dyn Fn(f32, [f32; 2]),
) -> Vec<u8> {
    let table = Build::in_memory(TableKind::of(start), stones, Job::new(&|| false)).run();
    let table = table.expect("memory for the table");
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = crate::vectors::Avx2::detect() {
        return avx2.enable(
            #[inline(always)]
            || train(avx2, start, &table, samples, earlier, report),
        );
    }
    train(Portable, start, &table, samples, earlier, report)
}

#[inline(always)]
fn train(
    instructions: impl Instructions,
    start: &Position,
    table: &EndgameTable,
    samples: u64,
    earlier: Option<&[u8]>,
    report: &dyn Fn(f32, [f32; 2]),
) -> Vec<u8> {
    let (sower, mut dice) = (Sower::for_position(start), Dice(samples));
    let mut learner = Learner::new(earlier, sower.pits, &mut dice);
    let (mut kept, mut made) = (Vec::new(), 0);
    let (steps, mut errors) = (samples / BATCH as u64, [0.0; 2]);
    let steps_a_report = steps.div_ceil(20);
    for step in 1..=steps {
        let network = Network::read(&learner.file(), sower.pits);
        let walker = Walker {
            instructions,
            network: &network,
            sower: &sower,
            table,
            stones_a_pit: start.row(mankala_rules::Side::South)[0],
        };
        while made < SAMPLES_KEPT / 8 + step as usize * BATCH / REUSE {
            walker.walk(&mut dice, |sample| {
                match kept.get_mut(made % SAMPLES_KEPT) {
                    Some(oldest) => *oldest = sample,
                    None => kept.push(sample),
                }
                made += 1;
            });
        }
        let batch: Vec<Sample> =
            (0..BATCH).map(|_| kept[dice.below(kept.len() as u64) as usize]).collect();
        for sample in &batch {
            let [value, cost] = learner.see(sample);
            errors = [errors[0] + f64::from(value.abs()), errors[1] + f64::from(cost.abs())];
        }
        let done = step as f32 / steps as f32;
        learner.step(
            RATES[usize::from(earlier.is_some())]
                * (1.0 - done).max(0.005)
                * (step as f32 / WARMING_STEPS).min(1.0),
        );
        if step % steps_a_report == 0 {
            let seen = (steps_a_report * BATCH as u64) as f64;
            report(done, std::mem::take(&mut errors).map(|sum| (sum / seen) as f32));
        }
    }
    learner.file()
}

struct Walker<'a, I> {
    instructions: I,
    network: &'a Network,
    sower: &'a Sower<Packed>,
    table: &'a EndgameTable,
    stones_a_pit: u16,
}

/// A move, as its maker sees it.
#[derive(Clone, Copy, Default)]
struct Prospect {
    /// In [`UNIT`]s.
    value: i32,
    /// The logarithm of the chance that it succeeds.
    log_chance: f32,
    /// What would be searched, with its own value and its cost. `None` if a look settles it.
    onward: Option<(Question, Forecast)>,
}

impl Prospect {
    fn cost(&self) -> f32 {
        self.onward.map_or(f32::MIN, |(_, forecast)| real(forecast.cost))
    }
}

impl<I: Instructions> Walker<'_, I> {
    /// From an opening down to the table, mostly towards the costly moves, as a proof's nodes are there.
    #[inline(always)]
    fn walk(&self, dice: &mut Dice, mut take: impl FnMut(Sample)) {
        let opening = self.opening(dice);
        let start = (opening, self.network.forecast(self.instructions, &opening, self.sower));
        let is_game = dice.share() < GAME_SHARE;
        let (mut next, mut fork, mut descents) = (Some(start), None, 1..CHEAP.1);
        while let Some((question, Forecast { margin, cost })) =
            next.or_else(|| descents.next().and(fork))
        {
            fork = fork.or(next.filter(|_| cost < CHEAP.0));
            let mut moves = [Prospect::default(); Packed::ROOM];
            let mut count = 0;
            for pit in question.board.mine.occupied() {
                moves[count] = self.prospect(&question, pit);
                count += 1;
            }
            let moves = &mut moves[..count];
            moves.sort_unstable_by(|a, b| {
                (b.log_chance - b.cost()).total_cmp(&(a.log_chance - a.cost()))
            });
            let best = moves.iter().map(|prospect| prospect.value).max().unwrap_or(0);
            let (mut reach, mut nodes, mut weights) = (1.0, 1.0, [0.0; Packed::ROOM]);
            for (prospect, weight) in moves.iter().zip(&mut weights) {
                if prospect.onward.is_some() {
                    let root = (0.5 * prospect.cost().min(40.0)).exp();
                    nodes += reach * root * root;
                    *weight = if is_game {
                        (0.6 * real(prospect.value - best)).exp()
                    } else {
                        (reach + 0.08) * root
                    };
                }
                reach *= 1.0 - prospect.log_chance.exp();
            }
            take(Sample {
                board: BoardInputs::of(&question.board, self.sower),
                question: question_lines(&question, margin),
                value: real(best - plain_value(&question.board)),
                cost: f32::ln(nodes) - real(question.plain_cost()),
            });
            let mut left = dice.share() * weights.iter().sum::<f32>();
            let chosen = moves.iter().zip(weights).find(|&(_, weight)| {
                left -= weight;
                left < 0.0
            });
            next = chosen.and_then(|(prospect, _)| prospect.onward);
        }
    }

    /// A few random moves from a start, with a close question and any table that it might be asked with.
    #[inline(always)]
    fn opening(&self, dice: &mut Dice) -> Question {
        let each = self.stones_a_pit - FEWER_STONES[dice.below(FEWER_STONES.len() as u64) as usize];
        let row = Packed::from_counts(&[each; Packed::ROOM][..self.sower.pits]);
        let mut board = Board { mine: row, theirs: row };
        let table = (2.0 * row.sum() as f32 * (0.27 + 0.2 * dice.share())) as i32;
        for _ in 0..dice.below(9) {
            let choices = board.mine.occupied().count() as u64;
            let pit = board.mine.occupied().nth(dice.below(choices) as usize).unwrap_or(0);
            let step = self.sower.play(&board, pit);
            if self.sower.sweep(&step, 0).is_none() {
                board = if step.again { step.board } else { step.board.flipped() };
            }
        }
        let stones = (board.mine.sum() + board.theirs.sum()) as i32;
        let value = real(self.network.value(self.instructions, &board, self.sower));
        let target = (value + stones as f32 + 1.0) / 2.0 + 5.0 * (dice.share() - 0.5);
        Question {
            board,
            stones,
            target: (target.round() as i32).clamp(1, stones),
            height: stones - table,
        }
    }

    #[inline(always)]
    fn prospect(&self, asked: &Question, pit: usize) -> Prospect {
        let step = self.sower.play(&asked.board, pit);
        let banked = step.banked as i32;
        let settled = |value: i32, succeeds: bool| Prospect {
            value,
            log_chance: if succeeds { 0.0 } else { -99.0 },
            onward: None,
        };
        if let Some(swept) = self.sower.sweep(&step, 0) {
            let value = (banked + swept) * UNIT;
            return settled(value, asked.margin(value) > 0);
        }
        let next @ Question { stones, height, .. } = asked.after(&step);
        let (least, most) = self.known(&next);
        let mut forecast = Forecast::default();
        if least < most || height > 0 {
            forecast = self.network.forecast(self.instructions, &next, self.sower);
        }
        let [least, most] = [least, most].map(|gain| (2 * gain - stones) * UNIT);
        let own_value = (forecast.margin - next.margin(0)).clamp(least, most);
        let value = banked * UNIT + if step.again { own_value } else { -own_value };
        if banked >= asked.target {
            return settled(value, true);
        } else if height <= 0 && least == most {
            return settled(value, asked.margin(value) > 0);
        }
        // The prover would not know what a larger table says, so it has only the forecast's chance.
        let margin = if step.again { forecast.margin } else { -forecast.margin };
        let margin = if height > 0 { margin } else { asked.margin(value) };
        Prospect {
            value,
            log_chance: real(log_chance(margin)),
            onward: (height > 0).then_some((next, forecast)),
        }
    }

    /// The least and the most that the mover banks, by the table.
    #[inline(always)]
    fn known(
        &self,
        &Question { board: Board { mine, theirs }, stones, .. }: &Question,
    ) -> (i32, i32) {
        if stones as usize > self.table.stones() {
            return (0, stones);
        }
        let cell =
            self.table.locate::<{ Packed::ROOM }>([mine, theirs], [mine.sum(), theirs.sum()]);
        self.table.read(cell, stones)
    }
}

fn real(units: i32) -> f32 {
    units as f32 / UNIT as f32
}
