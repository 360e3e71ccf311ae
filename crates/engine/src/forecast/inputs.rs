//! What the large network sees. Each input is one-hot, and so is the number of a line of weights.

use super::{Question, UNIT};
use crate::board::{Board, Sower};
use crate::row::{ONES, Packed, Row};

/// A larger pile looks like one with a lap less.
const COUNTS: usize = 28;
const SUMS: usize = 64;
const RUNS: usize = 12;
const CAPTURES: usize = 16;
const PREY: usize = Packed::ROOM + 1;
/// Beside its pits, a row has its sum, its run of extra moves, its best capture now and after that
/// run, and the pit that the latter takes.
const ROW_FEATURES: [usize; 5] = [SUMS, RUNS, CAPTURES, CAPTURES, PREY];
pub(super) const MOST_INPUTS: usize = 2 * (Packed::ROOM + ROW_FEATURES.len());

const MARGINS: usize = 41;
const NEEDS: usize = 32;
const HEIGHTS: usize = 56;
pub(super) const QUESTION_LINES: usize = MARGINS + 2 * NEEDS + HEIGHTS;

/// The lines of the first layer.
pub(super) fn board_lines(pits: usize) -> usize {
    2 * (pits * COUNTS + ROW_FEATURES.iter().sum::<usize>())
}

/// Of a board: the first `count`.
#[derive(Clone, Copy)]
pub(super) struct BoardInputs {
    lines: [u16; MOST_INPUTS],
    count: u8,
}

impl BoardInputs {
    #[inline(always)]
    pub(super) fn of(board: &Board<Packed>, sower: &Sower<Packed>) -> Self {
        let mut inputs = Self { lines: [0; _], count: 0 };
        let (pits, mut start) = (sower.pits, 0);
        let mut push = |value: usize, values: usize| {
            inputs.lines[usize::from(inputs.count) % MOST_INPUTS] =
                (start + value.min(values - 1)) as u16;
            inputs.count += 1;
            start += values;
        };
        for board in [*board, board.flipped()] {
            for pit in 0..pits {
                let stones = board.mine.get(pit) as usize;
                push(if stones < COUNTS { stones } else { stones - 2 * pits - 1 }, COUNTS);
            }
            let (run, mine) = run_of_extra_moves(board.mine, pits);
            let now = best_capture(board, sower);
            let later = if run == 0 { now } else { best_capture(Board { mine, ..board }, sower) };
            let features = [board.mine.sum() as usize, run, now / PREY, later / PREY, later % PREY];
            features.into_iter().zip(ROW_FEATURES).for_each(|(value, values)| push(value, values));
        }
        inputs
    }

    #[inline(always)]
    pub(super) fn lines(&self) -> &[u16] {
        &self.lines[..usize::from(self.count)]
    }
}

/// The extra moves in a row, each from the pit nearest the store, and the row that they leave.
#[inline(always)]
fn run_of_extra_moves(mut row: Packed, pits: usize) -> (usize, Packed) {
    let unused = 8 * (Packed::ROOM - pits);
    let (ones, distances) = (ONES >> unused, 0x0102_0304_0506_0708 >> unused);
    for run in 0.. {
        // The top bit of each pit that holds its distance from the store.
        let apart = row ^ distances;
        let ready = !(((apart & (0x7f * ONES)) + 0x7f * ONES) | apart) & (0x80 * ones);
        let Some(bit) = ready.checked_ilog2() else { return (run, row) };
        let pit = bit as usize / 8;
        row.take(pit);
        row += ones >> 8 >> (8 * pit) << (8 * pit) << 8;
    }
    unreachable!("each extra move banks a stone")
}

/// The most that one move takes from the other row, times [`PREY`], plus the pit that it ends in,
/// counted from 1. With no capture it is 0.
#[inline(always)]
fn best_capture(Board { mine, theirs }: Board<Packed>, sower: &Sower<Packed>) -> usize {
    let mut best = 0;
    for pit in 0..sower.pits {
        let mut left = mine;
        let spread = sower.spread(pit, left.take(pit));
        let landing = usize::from(spread.landing);
        let (own, opposite) =
            (landing % Packed::ROOM, (sower.pits - 1).wrapping_sub(landing) % Packed::ROOM);
        let is_lone = (landing < sower.pits) & ((left + spread.added.mine).get(own) == 1);
        let taken = (theirs + spread.added.theirs).get(opposite) as usize;
        best = best.max(usize::from(is_lone & (taken > 0)) * (taken * PREY + own + 1));
    }
    best
}

/// The lines that the third layer adds for a question, whose `margin` is known by then.
#[inline(always)]
pub(super) fn question_lines(question: &Question, margin: i32) -> [u16; 4] {
    let middle = MARGINS as i32 / 2;
    let capped = |count: i32, counts: usize| count.clamp(0, counts as i32 - 1) as usize;
    let lines = [
        capped((margin + UNIT / 2).div_euclid(UNIT) + middle, MARGINS),
        MARGINS + capped(question.target, NEEDS),
        MARGINS + NEEDS + capped(question.stones - question.target + 1, NEEDS),
        MARGINS + 2 * NEEDS + capped(question.height, HEIGHTS),
    ];
    lines.map(|line| line as u16)
}
