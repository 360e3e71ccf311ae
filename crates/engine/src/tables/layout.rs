//! Where a position lies in a table, and what its four bits mean. Stored files depend on this.
//!
//! ```text
//! table  layers, by the stones in play
//! layer  blocks, by the stones of the emptier row, from 1
//! block  a plane with the fuller row to move, then one with the other (none if they are level)
//! plane  a line for each fuller row, padded to whole bytes
//! line   a code for each emptier row, the low half of a byte first
//! ```
//!
//! A position with an empty row is in no block. Where play goes on from one, the search does too.
//!
//! Sizes are `u64`, as they are also asked of tables that 32 bits cannot address. Places within a
//! table that is in memory are `usize`.

use std::ops::Range;

use mankala_rules::Ending;

use super::TableKind;
use super::rows::{Rows, SUMS};

const TOP_CODE: i32 = 15;

/// The positions with a given number of stones in the mover's row and in the other.
#[derive(Clone, Copy, Default)]
pub(crate) struct Plane {
    /// The place of the first code, in half bytes.
    start: usize,
    mover_stride: u32,
    other_stride: u32,
    /// What code 0 stands for.
    pub(super) floor: u8,
}

impl Plane {
    /// The place of a position's code, in half bytes.
    #[inline(always)]
    pub(super) fn place(&self, mover: usize, other: usize) -> usize {
        self.start + mover * self.mover_stride as usize + other * self.other_stride as usize
    }
}

/// The least and the most that the mover banks, of `stones` in play. The two differ only for the
/// end codes, which take in all that lies beyond them.
#[inline(always)]
pub(super) fn decode(code: u8, floor: u8, stones: i32) -> (i32, i32) {
    let banked = i32::from(code + floor);
    (if code == 0 { 0 } else { banked }, if i32::from(code) == TOP_CODE { stones } else { banked })
}

/// The stones of the fuller and the emptier row, for each block of a layer.
pub(super) fn blocks(stones: usize) -> impl DoubleEndedIterator<Item = (usize, usize)> {
    (1..=stones / 2).map(move |emptier| (stones - emptier, emptier))
}

/// By the stones of the mover's row, then of the other.
pub(super) type Planes = [[Plane; SUMS]; SUMS];

/// The layout of the tables of one kind.
#[derive(Clone)]
pub(crate) struct Layout {
    pub(crate) kind: TableKind,
    pub(super) rows: Rows,
}

impl Layout {
    pub(crate) fn new(kind: TableKind) -> Self {
        Self { kind, rows: Rows::new(kind.pits.min(TableKind::MOST_PITS)) }
    }

    /// The largest table that it can describe. On six pits that would take some 350 GB.
    pub(crate) fn most_stones(&self) -> usize {
        match self.kind.pits {
            ..=5 => SUMS - 1,
            6..=TableKind::MOST_PITS => 45,
            _ => 0,
        }
    }

    /// The largest table of at most `stones` that `fits`, which must hold of a smaller one too.
    pub(crate) fn largest(&self, stones: usize, fits: impl Fn(usize) -> bool) -> usize {
        (1..=stones.min(self.most_stones())).take_while(|&stones| fits(stones)).count()
    }

    /// Centres the sixteen codes on what a mover with that share of the stones usually banks.
    pub(super) fn floor(&self, mover: usize, other: usize) -> u8 {
        let rules = self.kind.rules;
        let usual = if rules.hands_leftovers_over || rules.ending == Ending::Pass {
            (mover + other + 3) / 2
        } else {
            (3 * mover + other + 6) / 4
        };
        (usual as i32 - TOP_CODE / 2).min((mover + other) as i32 - TOP_CODE).max(0) as u8
    }

    pub(super) fn line_bytes(&self, emptier: usize) -> usize {
        self.rows.count(emptier).div_ceil(2)
    }

    pub(super) fn plane_bytes(&self, fuller: usize, emptier: usize) -> u64 {
        self.rows.count(fuller) as u64 * self.line_bytes(emptier) as u64
    }

    pub(super) fn block_bytes(&self, fuller: usize, emptier: usize) -> u64 {
        self.plane_bytes(fuller, emptier) * if fuller == emptier { 1 } else { 2 }
    }

    /// The size of a table up to that many stones.
    pub(crate) fn table_bytes(&self, stones: usize) -> u64 {
        (0..=stones).map(|layer| self.layer_bytes(layer)).sum()
    }

    pub(super) fn layer_bytes(&self, stones: usize) -> u64 {
        blocks(stones).map(|(fuller, emptier)| self.block_bytes(fuller, emptier)).sum()
    }

    /// Where a layer lies in a table that is in memory.
    pub(super) fn layer(&self, stones: usize) -> Range<usize> {
        self.table_bytes(stones.saturating_sub(1)) as usize..self.table_bytes(stones) as usize
    }

    pub(super) fn planes(&self, stones: usize) -> Box<Planes> {
        let mut planes = Box::new([[Plane::default(); SUMS]; SUMS]);
        let mut start = 0;
        for (fuller, emptier) in (0..=stones).flat_map(blocks) {
            let line = 2 * self.line_bytes(emptier) as u32;
            planes[emptier][fuller] = Plane {
                start: start + 2 * self.plane_bytes(fuller, emptier) as usize,
                mover_stride: 1,
                other_stride: line,
                floor: self.floor(emptier, fuller),
            };
            let floor = self.floor(fuller, emptier);
            planes[fuller][emptier] = Plane { start, mover_stride: line, other_stride: 1, floor };
            start += 2 * self.block_bytes(fuller, emptier) as usize;
        }
        planes
    }
}
