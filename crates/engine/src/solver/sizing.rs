//! How large a table is worth having. Building and searching together take the least time when
//! they take about as long as each other.

use std::time::Duration;

use crate::forecast::{Forecaster, Question};
use crate::tables::{Layout, TableKind};
use crate::{LeadQuestion, Vectors};

/// A table of this size takes a few hundredths of a second, and is neither stored nor waited for.
const QUICK_BYTES: u64 = 5 << 20;
/// The largest that is built before a proof has shown that it is long: 22 stones on six pits.
pub(super) const LARGEST_AT_FIRST: u64 = 275_000_000;
/// A relay's table is made a position at a time, and takes this many times as long.
const RELAY_COST: u64 = 60;
/// Once a proof is long, it may get a table of this many bytes for each node so far. That takes
/// about four times as long to build as those nodes did to search.
const BYTES_A_NODE: u64 = 170;
/// A forecast proof gets a table of up to this many bytes for each node of its first question.
const BYTES_A_FORECAST_NODE: u64 = 80;
/// A build cannot go on from another table, so it starts again only for one this many times as large.
const LEAST_GAIN: u64 = 3;
/// A build that was slower was held up, and must not rule out every later one.
const SLOWEST: f64 = 1e6;

/// What a proof is expected to take, and has taken. That decides its tables.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Effort {
    /// The nodes so far.
    pub spent: u64,
    /// The nodes that are forecast, or 0.
    pub foreseen: u64,
    /// The stones of the table that they are forecast for.
    pub table: usize,
    /// How many share the proof, or 0.
    pub engines: u64,
}

impl Effort {
    /// For each of that many engines, which share the proof of a question.
    pub(super) fn foreseen(LeadQuestion { position, lead }: &LeadQuestion, engines: u64) -> Self {
        let Some(forecaster) = Forecaster::new(position, Vectors::Avx2) else {
            return Self::default();
        };
        let layout = Layout::new(TableKind::of(position));
        let nodes =
            |table| forecaster.glance(&Question::new(position, *lead, table)).nodes() / engines;
        let is_earned = |table| {
            table <= layout.largest_quick()
                || layout.cost(table) <= nodes(table).saturating_mul(BYTES_A_FORECAST_NODE)
        };
        let table = layout.largest(layout.most_of_use(position.in_play().into()), is_earned);
        Self { spent: 0, foreseen: nodes(table), table, engines }
    }

    /// The nodes that no forecast accounts for. A value takes several questions.
    pub(super) fn unforeseen(self) -> u64 {
        self.spent.saturating_sub(self.foreseen.saturating_mul(8))
    }
}

impl Layout {
    /// The work of building a table, in bytes of one without relays.
    fn cost(&self, stones: usize) -> u64 {
        self.table_bytes(stones).saturating_mul(if self.kind.rules.relays { RELAY_COST } else { 1 })
    }

    /// The memory for a build: its planes and codes, and a share for the plans of its moves.
    pub(super) fn building_bytes(&self, stones: usize) -> u64 {
        self.working_bytes(stones) + self.working_bytes(stones) / 16
    }

    pub(super) fn largest_quick(&self) -> usize {
        self.largest(usize::MAX, |stones| self.cost(stones) <= QUICK_BYTES)
    }

    /// The table to begin a proof with. The steps are coarse, so that a game does not replace its
    /// table again and again.
    pub(super) fn worth_at_first(&self, in_play: usize) -> usize {
        let bytes = match in_play {
            // Their proofs are often short, however many the stones.
            _ if self.kind.rules.relays || self.kind.pits < 5 => QUICK_BYTES,
            ..=35 => return (2 * in_play / 5).min(self.largest_quick()),
            36..=40 => 27_000_000,
            41..=50 => 130_000_000,
            _ => LARGEST_AT_FIRST,
        };
        self.largest(self.most_of_use(in_play), |stones| self.cost(stones) <= bytes)
    }

    /// The table for a proof that has taken `nodes` with one of `held` stones, given `memory`.
    pub(super) fn worth_after(
        &self,
        in_play: usize,
        nodes: u64,
        held: usize,
        memory: u64,
    ) -> usize {
        let best =
            self.largest(self.most_of_use(in_play), |stones| self.building_bytes(stones) <= memory);
        let is_earned = self.cost(best) <= nodes.saturating_mul(BYTES_A_NODE);
        if is_earned && self.is_gain(best, held) { best } else { held }
    }

    /// Past about half of the stones, a larger table costs more than it saves.
    fn most_of_use(&self, in_play: usize) -> usize {
        let percent = match self.kind.pits {
            _ if self.kind.rules.relays => 36,
            ..=5 => 54,
            _ => 47,
        };
        in_play * percent / 100
    }

    pub(super) fn is_gain(&self, stones: usize, held: usize) -> bool {
        self.table_bytes(stones) >= LEAST_GAIN * self.table_bytes(held)
    }
}

/// A power of two. A long proof gets an entry for about every second node, in steps of four
/// times, and up to half of the memory. Any other leaves more room for a second kind.
pub(super) fn transposition_bytes(in_play: usize, nodes: u64, memory: u64) -> u64 {
    let at_first: u64 = if in_play <= 50 { 32 << 20 } else { 128 << 20 };
    let mut sizes = std::iter::successors(Some(at_first), |bytes| bytes.checked_mul(4));
    let wanted = sizes.find(|&bytes| bytes >= 4 * nodes).unwrap_or(u64::MAX);
    let most = memory / if wanted > at_first { 2 } else { 5 };
    1 << wanted.min(most).max(1).ilog2()
}

/// The bytes of table to plan for each second that a job has left.
pub(super) struct BuildRate(f64);

impl Default for BuildRate {
    /// About a third of what the portable code builds on one thread: the search needs time too.
    fn default() -> Self {
        Self(25e6)
    }
}

impl BuildRate {
    /// The table to build in place of `held`, at most `wanted`. `held` itself if none is worth it.
    pub(super) fn plan(
        &self,
        layout: &Layout,
        held: usize,
        wanted: usize,
        time: Duration,
    ) -> usize {
        let most = layout.largest(usize::MAX, |stones| {
            layout.cost(stones) as f64 <= self.0 * time.as_secs_f64()
        });
        if layout.is_gain(most, held) { most.min(wanted) } else { held }
    }

    /// Learns from a build that `time` was enough only for that many stones.
    pub(super) fn slow_down(&mut self, layout: &Layout, stones: usize, time: Duration) {
        self.0 = (layout.cost(stones) as f64 / time.as_secs_f64()).clamp(SLOWEST, self.0);
    }
}
