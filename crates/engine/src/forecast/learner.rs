//! The large network in floating point, and how it learns: by Adam, a batch at a time.

use super::inputs::{BoardInputs, board_lines};
use super::network::{COST_GAIN, FIRST, FIRST_ONE, HEAD_ONE, Head, VALUE_GAIN};
use crate::search::tuning::Dice;
use crate::vectors::LANES;

/// An error in the value counts in full up to this many stones, as in Huber's loss.
const LARGEST_VALUE_ERROR: f32 = 3.0;
const COST_WEIGHT: f32 = 1.5;
const PIECES: usize = FIRST / LANES;

/// Aligned, and only ever worked on lane by lane, so that it becomes vector code.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Line([f32; LANES]);

/// What the network is to say of one question, beyond the plain value and cost.
#[derive(Clone, Copy)]
pub(super) struct Sample {
    pub(super) board: BoardInputs,
    pub(super) question: [u16; 4],
    pub(super) value: f32,
    pub(super) cost: f32,
}

pub(super) struct Learner {
    /// The head's lines, and then the first layer's.
    weights: Vec<Line>,
    /// The second and third layers' weights by output, as slopes flow back through them.
    second_back: [[Line; PIECES]; LANES],
    third_back: [[Line; 1]; LANES],
    gradient: Vec<Line>,
    /// The running means of the gradient and of its square.
    moments: Vec<[Line; 2]>,
    steps: i32,
}

impl Learner {
    /// It goes on from a network's file, or else starts at random.
    pub(super) fn new(file: Option<&[u8]>, pits: usize, dice: &mut Dice) -> Self {
        let first_weights = board_lines(pits) * FIRST;
        let weights: Vec<f32> = match file.map(|file| file.split_at(first_weights)) {
            Some((first, head)) => {
                let head = head
                    .as_chunks()
                    .0
                    .iter()
                    .map(|&bytes| f32::from(i16::from_le_bytes(bytes)) / HEAD_ONE as f32);
                head.chain(first.iter().map(|&byte| f32::from(byte as i8) / FIRST_ONE as f32))
                    .collect()
            }
            None => (0..Head::LINES * LANES + first_weights)
                .map(|_| (dice.share() - 0.5) * 0.25)
                .collect(),
        };
        let weights: Vec<_> = weights.as_chunks().0.iter().copied().map(Line).collect();
        Self {
            second_back: by_output(&weights[Head::SECOND..]),
            third_back: by_output(&weights[Head::THIRD..]),
            gradient: vec![Line::default(); weights.len()],
            moments: vec![Default::default(); weights.len()],
            weights,
            steps: 0,
        }
    }

    /// The contents of its file.
    pub(super) fn file(&self) -> Vec<u8> {
        let (head, first) = self.weights.split_at(Head::LINES);
        let rounded = |line: &Line, one: i32| {
            line.0.map(|weight| (weight * one as f32 + 0.5f32.copysign(weight)) as i16)
        };
        let first =
            first.iter().flat_map(|line| rounded(line, FIRST_ONE).map(|weight| weight as u8));
        let mut file: Vec<_> = first.collect();
        file.extend(
            head.iter().flat_map(|line| rounded(line, HEAD_ONE)).flat_map(i16::to_le_bytes),
        );
        file
    }

    /// Adds a sample to the batch. Returns its errors in value and in cost.
    #[inline(always)]
    pub(super) fn see(&mut self, sample: &Sample) -> [f32; 2] {
        let (head, first_lines) = self.weights.split_at(Head::LINES);
        let (head_change, first_change) = self.gradient.split_at_mut(Head::LINES);
        let mut first_sums = [Line::default(); PIECES];
        for (piece, sums) in first_sums.iter_mut().enumerate() {
            for &line in sample.board.lines() {
                sums.add(&first_lines[usize::from(line) * PIECES + piece], 1.0);
            }
        }
        let first = Sparse::<FIRST>::of(&first_sums, |sum| sum > 0.0);
        let second_sums = first.weigh(head[Head::SECOND_BIAS], |unit| &head[Head::SECOND + unit]);
        let second = Sparse::<LANES>::of(&[second_sums], |sum| sum > 0.0);
        let mut third_sums = second.weigh(Line::default(), |unit| &head[Head::THIRD + unit]);
        for line in sample.question {
            third_sums.add(&head[Head::QUESTION + usize::from(line)], 1.0);
        }
        let [second_units, third_units] =
            [second_sums.gated(&second_sums), third_sums.gated(&third_sums)];
        let value_error = VALUE_GAIN as f32 * second_units.dot(&head[Head::VALUE]) - sample.value;
        let cost_error = COST_GAIN as f32 * third_units.dot(&head[Head::COST]) - sample.cost;

        let value_slope = value_error.clamp(-LARGEST_VALUE_ERROR, LARGEST_VALUE_ERROR);
        // This slope is nil on average at the logarithm of the mean cost, which is what a move's
        // order should follow. A squared error would give the mean of the logarithm.
        let cost_slope = COST_WEIGHT * (1.0 - (-cost_error).exp()).max(-6.0);
        head_change[Head::VALUE].add(&second_units, value_slope);
        head_change[Head::COST].add(&third_units, cost_slope);

        let mut third_slopes = Line::default();
        third_slopes.add(&head[Head::COST].gated(&third_sums), cost_slope);
        for line in sample.question {
            head_change[Head::QUESTION + usize::from(line)].add(&third_slopes, 1.0);
        }
        second.spread(&third_slopes, &mut head_change[Head::THIRD..]);

        let third = Sparse::<LANES>::of(&[third_slopes], |slope| slope != 0.0);
        let mut second_slopes = third.weigh(Line::default(), |unit| &self.third_back[unit][0]);
        second_slopes.add(&head[Head::VALUE], value_slope);
        let second_slopes = second_slopes.gated(&second_sums);
        head_change[Head::SECOND_BIAS].add(&second_slopes, 1.0);
        first.spread(&second_slopes, &mut head_change[Head::SECOND..]);

        let second = Sparse::<LANES>::of(&[second_slopes], |slope| slope != 0.0);
        for (piece, sums) in first_sums.iter().enumerate() {
            let slopes =
                second.weigh(Line::default(), |unit| &self.second_back[unit][piece]).gated(sums);
            for &line in sample.board.lines() {
                first_change[usize::from(line) * PIECES + piece].add(&slopes, 1.0);
            }
        }
        [value_error, cost_error]
    }

    /// Learns from the batch, and starts another.
    #[inline(always)]
    pub(super) fn step(&mut self, rate: f32) {
        /// Keeps the moments of an unused line from becoming denormal, which is slow.
        const TINY: f32 = 1e-12;
        self.steps += 1;
        let rate = rate * (1.0 - 0.999f32.powi(self.steps)).sqrt();
        let lines = self.weights.iter_mut().zip(&mut self.gradient).zip(&mut self.moments);
        for (index, ((weights, gradient), moments)) in lines.enumerate() {
            // What the file can hold.
            let most = if index < Head::LINES { 16.0 } else { 127.0 / FIRST_ONE as f32 };
            let (Line(mut new), Line(slopes), [Line(mut mean), Line(mut square)]) =
                (*weights, std::mem::take(gradient), *moments);
            for lane in 0..LANES {
                mean[lane] = 0.9 * mean[lane] + 0.1 * slopes[lane] + TINY;
                square[lane] = 0.999 * square[lane] + 0.001 * slopes[lane] * slopes[lane] + TINY;
                new[lane] = (new[lane] - rate * mean[lane] / (square[lane].sqrt() + 1e-3))
                    .clamp(-most, most);
            }
            (*weights, *moments) = (Line(new), [Line(mean), Line(square)]);
        }
        self.second_back = by_output(&self.weights[Head::SECOND..]);
        self.third_back = by_output(&self.weights[Head::THIRD..]);
    }
}

/// A layer's weights, which have a line for each input, with lines for each output.
fn by_output<const LINES: usize>(weights: &[Line]) -> [[Line; LINES]; LANES] {
    use std::array::from_fn;
    from_fn(|output| from_fn(|line| Line(from_fn(|lane| weights[line * LANES + lane].0[output]))))
}

/// The units of a layer that have any effect, each with its value.
struct Sparse<const UNITS: usize> {
    units: [(u32, f32); UNITS],
    count: usize,
}

impl<const UNITS: usize> Sparse<UNITS> {
    #[inline(always)]
    fn of(lines: &[Line], counts: impl Fn(f32) -> bool) -> Self {
        let (mut units, mut count) = ([(0, 0.0); UNITS], 0);
        for (line, Line(values)) in lines.iter().enumerate() {
            for (lane, &value) in values.iter().enumerate() {
                units[count % UNITS] = ((line * LANES + lane) as u32, value);
                count += usize::from(counts(value));
            }
        }
        Self { units, count }
    }

    #[inline(always)]
    fn weigh<'a>(&self, mut sums: Line, weights: impl Fn(usize) -> &'a Line) -> Line {
        for &(unit, value) in &self.units[..self.count] {
            sums.add(weights(unit as usize), value);
        }
        sums
    }

    /// Adds to the gradient of the weights that lead from these units to a layer with those `slopes`.
    #[inline(always)]
    fn spread(&self, slopes: &Line, gradient: &mut [Line]) {
        for &(unit, value) in &self.units[..self.count] {
            gradient[unit as usize].add(slopes, value);
        }
    }
}

impl Line {
    #[inline(always)]
    fn add(&mut self, &Self(other): &Self, factor: f32) {
        let mut sums = self.0;
        for lane in 0..LANES {
            sums[lane] += factor * other[lane];
        }
        self.0 = sums;
    }

    /// Zero wherever `sums` is not above zero.
    #[inline(always)]
    fn gated(mut self, sums: &Self) -> Self {
        for lane in 0..LANES {
            self.0[lane] = if sums.0[lane] > 0.0 { self.0[lane] } else { 0.0 };
        }
        self
    }

    #[inline(always)]
    fn dot(&self, other: &Self) -> f32 {
        self.0.iter().zip(&other.0).map(|(a, b)| a * b).sum()
    }
}
