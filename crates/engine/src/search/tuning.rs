//! Fits the evaluation's weights by self-play, starting from none.
//!
//! Each round plays games with the weights so far, and then fits new ones by least squares to a
//! blend of each position's search value and the values that followed it in the game (TD(λ)).

use std::fmt::Write;

use mankala_rules::{Position, Rules, Side};

use super::evaluation::{CLASSES, FEATURES, WEIGHT_UNIT, Weights, by_features, class, features};
use super::root::{Deepen, Root, Scope};
use crate::board::{Board, Sower};
use crate::row::Wide;

const ROUNDS: u64 = 8;
const NODES_A_MOVE: u64 = 1500;
/// How much of a target comes from later in the game.
const LAMBDA: f64 = 0.75;
/// One move in this many is random, or the games would all be alike.
const EXPLORATION: u64 = 12;
/// Each board is played under each of these, as they change what a stone in one's row is worth.
const ENDINGS: [&str; 3] = ["end=empty", "leftovers=other", "end=pass"];
/// Rules, pits, stones and games a round.
const BOARDS: [(Rules, usize, usize, u64); 8] = [
    (Rules::MANKALA, 6, 4, 900),
    (Rules::KALAH, 6, 6, 400),
    (Rules::KALAH, 8, 8, 200),
    (Rules::KALAH, 12, 12, 60),
    (Rules::AVALANCHE, 6, 4, 400),
    (Rules::AVALANCHE, 6, 8, 200),
    (Rules::AVALANCHE, 9, 3, 100),
    (Rules::AVALANCHE, 9, 8, 100),
];

pub(crate) struct Dice(pub(crate) u64);

impl Dice {
    pub(crate) fn below(&mut self, sides: u64) -> u64 {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (self.0 >> 33) % sides
    }

    /// From 0 up to 1.
    pub(crate) fn share(&mut self) -> f32 {
        self.below(1 << 24) as f32 / (1 << 24) as f32
    }
}

/// Returns the source of `weights.rs`.
pub fn tune() -> String {
    let mut weights = [[0; FEATURES]; CLASSES];
    let mut dice = ENDINGS.map(|_| Dice(0));
    for _ in 0..ROUNDS {
        let mut fits = [Fit([[0.0; FEATURES + 1]; FEATURES]); CLASSES];
        for (ending, dice) in ENDINGS.iter().zip(&mut dice) {
            for (rules, pits, stones, games) in BOARDS {
                let rules = format!("{rules},{ending}").parse().expect("a rule set");
                let start = Position::start(rules, pits, stones).expect("within the limits");
                (0..games).for_each(|_| learn_from_game(start, &weights, dice, &mut fits));
            }
        }
        weights = fits.map(Fit::solve);
    }
    let mut source = String::from(
        "//! Written by `cargo run --release -p mankala-engine --features tuning --example tune`.\n\n\
         #[rustfmt::skip]\npub(super) const WEIGHTS: super::evaluation::Weights = [\n",
    );
    for class in weights {
        writeln!(source, "    {class:?},").expect("a string takes any text");
    }
    source + "];\n"
}

fn learn_from_game(start: Position, weights: &Weights, dice: &mut Dice, fits: &mut [Fit]) {
    let mut position = start;
    let mut seen = Vec::new();
    while let Some(mut root) = Root::<Wide>::new(&position, Scope::BestPit, by_features(*weights)) {
        while root.deepen(NODES_A_MOVE, &|| false) {}
        let (best, value) = root.best();
        let legal: Vec<_> = position.legal().collect();
        let explores = seen.len() < 2 || dice.below(EXPLORATION) == 0;
        let pit = if explores { legal[dice.below(legal.len() as u64) as usize] } else { best };
        seen.push((position, f64::from(value.stones()), pit == best));
        position = position.after(pit).expect("a legal pit");
    }

    let sower = Sower::<Wide>::for_position(&start);
    let mut south_target = f64::from(position.lead(Side::South));
    for (position, value, played_best) in seen.into_iter().rev() {
        let side = position.to_move().expect("a move was made from it");
        let sign = if side == Side::South { 1.0 } else { -1.0 };
        // What follows a random move says nothing about the position before it.
        let trust = if played_best { LAMBDA } else { 0.0 };
        south_target = trust * south_target + (1.0 - trust) * sign * value;
        let board = Board::seen_by(side, &position);
        let still_to_win = sign * south_target - f64::from(position.lead(side));
        fits[class(&sower, &board)].add(features(&sower, &board), still_to_win);
    }
}

/// The normal equations of a least-squares fit, the right-hand side in the last column.
#[derive(Clone, Copy)]
struct Fit([[f64; FEATURES + 1]; FEATURES]);

impl Fit {
    /// Keeps the weights of rare or redundant features near zero.
    const RIDGE: f64 = 20.0;

    fn add(&mut self, features: [i32; FEATURES], target: f64) {
        for (equation, feature) in self.0.iter_mut().zip(features) {
            let terms = features.into_iter().map(f64::from).chain([target]);
            for (sum, term) in equation.iter_mut().zip(terms) {
                *sum += f64::from(feature) * term;
            }
        }
    }

    fn solve(self) -> [i16; FEATURES] {
        let Self(mut equations) = self;
        (0..FEATURES).for_each(|i| equations[i][i] += Self::RIDGE);
        for pivot in 0..FEATURES {
            let unit = equations[pivot].map(|term| term / equations[pivot][pivot]);
            for equation in &mut equations {
                *equation = std::array::from_fn(|i| equation[i] - equation[pivot] * unit[i]);
            }
            equations[pivot] = unit;
        }
        equations.map(|equation| (equation[FEATURES] * f64::from(WEIGHT_UNIT)).round() as i16)
    }
}
