//! Move ordering. The move to try first is not the best one, but the one whose proof is cheapest.
//!
//! Small networks learned that from measured proofs (`training.rs`). They only order moves, so a
//! poor guess costs time and never truth.

use super::node::Child;
use crate::row::{Packed, Row};
use crate::tables::TableKind;
use crate::vectors::{Instructions, LANES};

pub(super) const HIDDEN: usize = LANES;
/// The pits of a row that it sees, counted back from the store.
const PLACES: usize = Packed::ROOM;
const COUNTS: usize = 16;
const NEEDS: usize = 32;
/// Moves that earn an extra move have a set of inputs of their own.
const INPUT_SET: usize = 2 * PLACES * COUNTS + 2 * NEEDS + PLACES;
/// A line of weights for each input, then the output's.
pub(super) const LINES: usize = 2 * INPUT_SET + 1;
/// A weight is stored as one byte, in units of this many.
pub(super) const STEP: i16 = 8;

#[repr(align(64))]
pub(super) struct Network(pub(super) [[i16; HIDDEN]; LINES]);

macro_rules! embedded {
    ($name:literal) => {{
        static NETWORK: Network =
            Network::read(include_bytes!(concat!("../../ordering/", $name, ".bin")));
        &NETWORK
    }};
}

impl Network {
    /// The one that was trained on the most similar game. The site carries only two, to stay small.
    pub(super) fn suiting(kind: TableKind) -> &'static Self {
        match kind.pits {
            _ if kind.rules.relays => embedded!("relay"),
            #[cfg(not(target_family = "wasm"))]
            ..=5 => embedded!("short"),
            #[cfg(not(target_family = "wasm"))]
            7.. => embedded!("long"),
            _ => embedded!("usual"),
        }
    }

    /// From its lines in order.
    pub(super) const fn read(bytes: &[u8; HIDDEN * LINES]) -> Self {
        let (mut lines, mut i) = ([[0; HIDDEN]; LINES], 0);
        while i < HIDDEN * LINES {
            lines[i / HIDDEN][i % HIDDEN] = bytes[i] as i8 as i16 * STEP;
            i += 1;
        }
        Self(lines)
    }

    /// Higher is sooner.
    #[inline(always)]
    pub(super) fn promise<R: Row, const PITS: usize>(
        &self,
        instructions: impl Instructions,
        child: &Child<R>,
        target: i32,
        pits: usize,
    ) -> i32 {
        if R::ROOM > PLACES {
            // Extra moves from the store backwards, and then whatever banks most.
            let rank = if child.again { 1 << 10 } else { child.banked };
            return (rank << 5) - i32::from(child.pit);
        }
        let mut hidden = [0i16; HIDDEN];
        for_inputs::<R, PITS>(
            child,
            target,
            pits,
            #[inline(always)]
            |input| instructions.add(&mut hidden, &self.0[input]),
        );
        instructions.rectify(&mut hidden);
        instructions.dot(&hidden, &self.0[LINES - 1])
    }
}

/// Each pit's count after the move, the stones that each player then still needs, and the pit. A
/// board shorter than `PITS` looks as if it began with empty pits.
#[inline(always)]
pub(super) fn for_inputs<R: Row, const PITS: usize>(
    child: &Child<R>,
    target: i32,
    pits: usize,
    mut take: impl FnMut(usize),
) {
    let set = usize::from(child.again) * INPUT_SET;
    let seen = |row: &R| capped(row.packed() << (8 * (PLACES - pits)));
    let (mine, theirs) = (seen(&child.node.board.mine), seen(&child.node.board.theirs));
    for place in PLACES.saturating_sub(PITS)..PLACES {
        take(set + place * COUNTS + mine.get(place) as usize % COUNTS);
        take(set + (PLACES + place) * COUNTS + theirs.get(place) as usize % COUNTS);
    }
    let need = target - child.banked;
    take(set + 2 * PLACES * COUNTS + (need as usize).min(NEEDS - 1));
    take(
        set + 2 * PLACES * COUNTS
            + NEEDS
            + ((child.node.stones - need + 1) as usize).min(NEEDS - 1),
    );
    take(set + INPUT_SET - PLACES + usize::from(child.pit - 1) % PLACES);
}

/// The low half of each byte becomes its count, or 15 if that is more.
#[inline(always)]
fn capped(row: Packed) -> Packed {
    use crate::row::ONES;
    let is_large = ((row >> 4 & (15 * ONES)) + 15 * ONES) >> 4 & ONES;
    row | (15 * is_large)
}
