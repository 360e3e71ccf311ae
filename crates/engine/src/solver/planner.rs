//! Rehearses a costly proof before it is begun.
//!
//! The network's forecast of a long proof is rough. So the planner goes through the top of the proof
//! in the prover's order, down to questions that are cheap, and takes the network's word only for
//! those. That costs a small share of the proof, and finds most first choices that would fail.

use std::cmp::Reverse;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::keys::Keys;
use super::transposition::Buckets;
use crate::forecast::{CERTAIN, Forecast, Forecaster, Question, UNIT, log_chance};
use crate::row::{Packed, Row};

/// A move is rehearsed if the prover has an even chance of getting to it.
const LEAST_LOG_REACH: i32 = -7 * UNIT / 10;
/// After each run of this many rehearsals, most of a second, it goes less deep. So it ends on any board.
const REHEARSALS_AT_ONE_DEPTH: u32 = 1 << 18;

/// Forecasts that have been rehearsed, which threads share. A lost or false one only changes the order.
/// Of each pair of entries, the first keeps the dearest, and the second the latest.
pub(super) struct Plans(Box<[[AtomicU64; 2]]>);

impl Plans {
    /// With a power of two of entries.
    pub(super) fn new(entries: usize) -> Self {
        Self(std::iter::repeat_with(Default::default).take(entries / 2).collect())
    }

    pub(super) fn clear(&self) {
        self.0.iter().flatten().for_each(|entry| entry.store(0, Relaxed));
    }

    /// A question's entries, and its tag for an entry's high half.
    fn place(&self, question: &Question) -> (&[AtomicU64; 2], u64) {
        let terms = (question.target << 8 | question.height & 255) as u64;
        let digest = (question.board.digest() ^ terms).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let number = (digest >> 32) as usize & (self.0.len() - 1);
        (&self.0[number], (digest ^ digest >> 29 | 1) << 32)
    }

    fn get(&self, question: &Question) -> Option<Forecast> {
        let (entries, tag) = self.place(question);
        let entry = entries.iter().map(|it| it.load(Relaxed)).find(|it| (it ^ tag) >> 32 == 0)?;
        Some(Forecast { margin: ((entry >> 16) as i16).into(), cost: (entry as i16).into() })
    }

    fn put(&self, question: &Question, Forecast { margin, cost }: Forecast) {
        let ([dearest, latest], tag) = self.place(question);
        let entry = if cost as i16 >= dearest.load(Relaxed) as i16 { dearest } else { latest };
        entry.store(tag | u64::from(margin as u16) << 16 | u64::from(cost as u16), Relaxed);
    }
}

/// A move that is not known to fail.
#[derive(Clone, Copy, Default)]
pub(super) struct Prospect {
    /// From 0.
    pub(super) pit: usize,
    /// For the move's maker.
    pub(super) forecast: Forecast,
    /// What it leaves to ask, and whether of the same player, until that has been rehearsed.
    unrehearsed: Option<(Question, bool)>,
}

impl Prospect {
    /// One that no rehearsal is to change.
    pub(super) fn settled(pit: usize, forecast: Forecast) -> Self {
        Self { pit, forecast, unrehearsed: None }
    }
}

/// Up to one for each pit.
#[derive(Default)]
pub(super) struct Prospects {
    all: [Prospect; Packed::ROOM],
    count: usize,
}

impl Prospects {
    pub(super) fn as_slice(&self) -> &[Prospect] {
        &self.all[..self.count]
    }

    fn push(&mut self, prospect: Prospect) {
        self.all[self.count] = prospect;
        self.count += 1;
    }
}

pub(super) struct Planner<'a> {
    pub(super) forecaster: &'a Forecaster,
    plans: &'a Plans,
    /// What is proved already.
    pub(super) proofs: Option<(&'a Keys, Buckets<'a>)>,
    /// A question of a lower cost is not rehearsed.
    least_cost: i32,
    stop: &'a dyn Fn() -> bool,
    rehearsals: u32,
}

impl<'a> Planner<'a> {
    /// It asks `stop` before each rehearsal, and once told to, takes the network's word for all the rest.
    pub(super) fn new(
        forecaster: &'a Forecaster,
        plans: &'a Plans,
        least_cost: i32,
        stop: &'a dyn Fn() -> bool,
    ) -> Self {
        Self { forecaster, plans, proofs: None, least_cost, stop, rehearsals: 0 }
    }

    pub(super) fn is_stopped(&self) -> bool {
        self.least_cost == i32::MAX
    }

    /// The best forecast that there is of a question.
    pub(super) fn forecast(&mut self, question: &Question) -> Forecast {
        let mut alone = [self.prospect(0, *question, true)];
        self.rehearse_likely(&mut alone);
        alone[0].forecast
    }

    /// A question's moves, in the order to try them.
    pub(super) fn moves(&mut self, question: &Question) -> Prospects {
        let (sower, mut prospects) = (&self.forecaster.sower, Prospects::default());
        for pit in question.board.mine.occupied() {
            let step = sower.play(&question.board, pit);
            let (next, banked) = (question.after(&step), step.banked as i32);
            let succeeds = match sower.sweep(&step, 0) {
                Some(swept) => Some(question.margin((banked + swept) * UNIT) > 0),
                None if banked >= question.target => Some(true),
                None => self.proved(&next).map(|succeeds| succeeds == step.again),
            };
            match succeeds {
                Some(true) => {
                    prospects.count = 0;
                    prospects.push(Prospect::settled(pit, Forecast { margin: CERTAIN, cost: 0 }));
                    return prospects;
                }
                Some(false) => {}
                None => prospects.push(self.prospect(pit, next, step.again)),
            }
        }
        self.rehearse_likely(&mut prospects.all[..prospects.count]);
        prospects
    }

    /// A move that leaves that question, as far as is known without a new rehearsal.
    pub(super) fn prospect(&self, pit: usize, question: Question, again: bool) -> Prospect {
        let planned = self.plans.get(&question);
        let forecast = planned.unwrap_or_else(|| self.forecaster.glance(&question));
        let is_due = planned.is_none() && forecast.cost >= self.least_cost;
        Prospect {
            pit,
            forecast: forecast.for_maker(again),
            unrehearsed: is_due.then_some((question, again)),
        }
    }

    /// Puts moves in order, and rehearses each that the prover is likely to get to.
    pub(super) fn rehearse_likely(&mut self, moves: &mut [Prospect]) {
        loop {
            moves.sort_unstable_by_key(|it| Reverse((it.forecast.promise(), it.pit)));
            let mut log_reach = 0;
            let mut likely = moves.iter_mut().take_while(|it| {
                let is_likely = log_reach > LEAST_LOG_REACH;
                log_reach += log_chance(-it.forecast.margin);
                is_likely
            });
            let Some((next, (question, again))) =
                likely.find_map(|it| it.unrehearsed.take().map(|due| (it, due)))
            else {
                return;
            };
            if self.is_stopped() || (self.stop)() {
                self.least_cost = i32::MAX;
                return;
            }
            self.rehearsals += 1;
            self.least_cost +=
                UNIT * i32::from(self.rehearsals.is_multiple_of(REHEARSALS_AT_ONE_DEPTH));
            let forecast =
                Forecast::of_moves(self.moves(&question).as_slice().iter().map(|it| it.forecast));
            if !self.is_stopped() {
                self.plans.put(&question, forecast);
            }
            next.forecast = forecast.for_maker(again);
        }
    }

    fn proved(&self, &Question { ref board, stones, target, .. }: &Question) -> Option<bool> {
        let (keys, hash) = self.proofs?;
        let known = hash.get(keys.of::<Packed, { Packed::ROOM }>(board, stones, None)?);
        let succeeds = i32::from(known.mine) >= target;
        (succeeds || stones - i32::from(known.theirs) < target).then_some(succeeds)
    }
}
