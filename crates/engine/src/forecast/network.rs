//! The large network, in integers.
//!
//! ```text
//! board ──▶ first ──▶ second ──▶ value
//!                       │          │ margin
//!                       ▼          ▼
//!                     third ◀── question
//!                       └──▶ cost
//! ```
//!
//! A file has the first layer at a byte a weight, and then the [`Head`] at two, low byte first.

use super::inputs::{BoardInputs, QUESTION_LINES, board_lines, question_lines};
use super::{Forecast, Question, UNIT};
use crate::board::{Board, Sower};
use crate::row::{Packed, Row};
use crate::vectors::{Instructions, LANES, PairWeights};

/// The units of the first layer. The others have [`LANES`].
pub(super) const FIRST: usize = 128;
/// The integer that stands for a weight of 1: in the first layer, and in the rest.
pub(super) const FIRST_ONE: i32 = 64;
pub(super) const HEAD_ONE: i32 = 1024;
/// The same for what the second and third layers give.
const HIDDEN_ONE: i32 = 256;
/// An output of 1 is this many stones, and this much of a cost's logarithm.
pub(super) const VALUE_GAIN: i32 = 8;
pub(super) const COST_GAIN: i32 = 2;

/// Where the lines after the first layer are. Each has [`LANES`] weights.
pub(super) struct Head;

impl Head {
    /// A line for each unit of the first layer.
    pub(super) const SECOND: usize = 0;
    pub(super) const SECOND_BIAS: usize = FIRST;
    pub(super) const VALUE: usize = Self::SECOND_BIAS + 1;
    /// A line for each unit of the second.
    pub(super) const THIRD: usize = Self::VALUE + 1;
    pub(super) const QUESTION: usize = Self::THIRD + LANES;
    pub(super) const COST: usize = Self::QUESTION + QUESTION_LINES;
    pub(super) const LINES: usize = Self::COST + 1;
}

#[derive(Clone, Copy)]
#[repr(align(64))]
struct FirstLine([i16; FIRST]);

pub(crate) struct Network {
    first: Vec<FirstLine>,
    head: Box<[[i16; LANES]; Head::LINES]>,
    second: Box<[PairWeights; FIRST / 2]>,
    third: Box<[PairWeights; LANES / 2]>,
}

impl Network {
    pub(crate) fn read(file: &[u8], pits: usize) -> Self {
        let (first, head) = file.split_at(board_lines(pits) * FIRST);
        let first = first
            .as_chunks::<FIRST>()
            .0
            .iter()
            .map(|line| FirstLine(line.map(|byte| (byte as i8).into())));
        let head: Vec<_> =
            head.as_chunks().0.iter().map(|&bytes| i16::from_le_bytes(bytes)).collect();
        let head: Box<[_; Head::LINES]> =
            head.as_chunks::<LANES>().0.to_vec().try_into().expect("a whole file");
        let pair = |line: usize| PairWeights::new(&head[line], &head[line + 1]);
        Self {
            first: first.collect(),
            second: Box::new(std::array::from_fn(|index| pair(Head::SECOND + 2 * index))),
            third: Box::new(std::array::from_fn(|index| pair(Head::THIRD + 2 * index))),
            head,
        }
    }

    /// How many more of the stones in play the mover banks than the opponent, in [`UNIT`]s.
    #[cfg(feature = "tuning")]
    #[inline(always)]
    pub(crate) fn value(
        &self,
        instructions: impl Instructions,
        board: &Board<Packed>,
        sower: &Sower<Packed>,
    ) -> i32 {
        self.trunk(instructions, board, sower).0
    }

    #[inline(always)]
    pub(crate) fn forecast(
        &self,
        instructions: impl Instructions,
        question: &Question,
        sower: &Sower<Packed>,
    ) -> Forecast {
        let (value, second) = self.trunk(instructions, &question.board, sower);
        let margin = question.margin(value);
        let mut sums = [0; LANES];
        for line in question_lines(question, margin) {
            let weights = &self.head[Head::QUESTION + usize::from(line)];
            sums = std::array::from_fn(|unit| sums[unit] + HIDDEN_ONE * i32::from(weights[unit]));
        }
        let third = activated(instructions.weigh(sums, &second, &*self.third), HEAD_ONE);
        let cost = in_units(instructions.dot(&third, &self.head[Head::COST]), COST_GAIN);
        Forecast { margin, cost: (question.plain_cost() + cost).max(0) }
    }

    /// The value, and the second layer.
    #[inline(always)]
    fn trunk(
        &self,
        instructions: impl Instructions,
        board: &Board<Packed>,
        sower: &Sower<Packed>,
    ) -> (i32, [i16; LANES]) {
        let mut first = [0i16; FIRST];
        for &line in BoardInputs::of(board, sower).lines() {
            instructions.add(&mut first, &self.first[usize::from(line)].0);
        }
        instructions.rectify(&mut first);
        let bias =
            std::array::from_fn(|unit| FIRST_ONE * i32::from(self.head[Head::SECOND_BIAS][unit]));
        let sums = instructions.weigh(bias, &first, &*self.second);
        let second = activated(sums, FIRST_ONE * HEAD_ONE / HIDDEN_ONE);
        let value = in_units(instructions.dot(&second, &self.head[Head::VALUE]), VALUE_GAIN);
        (plain_value(board) + value, second)
    }
}

/// What the value is a correction to: about half of a row's surplus stays with its owner.
#[inline(always)]
pub(super) fn plain_value(board: &Board<Packed>) -> i32 {
    (board.mine.sum() as i32 - board.theirs.sum() as i32) * UNIT / 2
}

#[inline(always)]
fn activated(sums: [i32; LANES], divisor: i32) -> [i16; LANES] {
    let mut units = [0; LANES];
    for (unit, sum) in units.iter_mut().zip(sums) {
        *unit = (sum >> divisor.ilog2()).clamp(0, i16::MAX.into()) as i16;
    }
    units
}

/// An output, in [`UNIT`]s.
#[inline(always)]
fn in_units(output: i32, gain: i32) -> i32 {
    output / (HIDDEN_ONE * HEAD_ONE / UNIT / gain)
}
