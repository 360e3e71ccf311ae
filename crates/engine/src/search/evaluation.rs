//! A guess at how much more than the opponent the mover will bank from here on.

use mankala_rules::{Capture, Ending};

use crate::board::{Board, Sower, Spread};
use crate::forecast::{Forecaster, UNIT};
use crate::row::{Packed, Row};

/// Scores are in sixteenths of a stone, so that 1,024 stones fit an `i16`.
pub(super) const STONE: i32 = 16;

/// What is counted in each row; see [`row_features`].
const ROW_FEATURES: usize = 8;
/// The mover's row, the opponent's row, and a constant for having the move.
pub(super) const FEATURES: usize = 2 * ROW_FEATURES + 1;
/// Kinds of position that have weights of their own; see [`class`].
pub(super) const CLASSES: usize = 48;
/// A weight of this size makes one unit of its feature worth a stone.
pub(super) const WEIGHT_UNIT: i32 = 256;

pub(super) type Weights = [[i16; FEATURES]; CLASSES];

pub(super) type Evaluation<R> = Box<dyn Fn(&Sower<R>, &Board<R>) -> i32 + Send>;

/// For any game. The levels' strengths rest on it.
pub(super) fn by_features<R: Row>(weights: Weights) -> Evaluation<R> {
    Box::new(move |sower, board| {
        let terms = features(sower, board).into_iter().zip(weights[class(sower, board)]);
        terms.map(|(count, weight)| count * i32::from(weight)).sum::<i32>() / (WEIGHT_UNIT / STONE)
    })
}

pub(super) fn by_network(forecaster: Forecaster) -> Evaluation<Packed> {
    Box::new(move |_, board| forecaster.value(board) / (UNIT / STONE))
}

/// By who gets the last stones, whether sowing relays, whether the board is long, and how full its pits are.
pub(super) fn class<R: Row>(sower: &Sower<R>, board: &Board<R>) -> usize {
    let stones = (board.mine.sum() + board.theirs.sum()) as usize;
    let fullness = [2, 4, 9].into_iter().filter(|&step| stones > step * sower.pits).count();
    let ending = if sower.rules.ending == Ending::Pass {
        2
    } else {
        usize::from(sower.rules.hands_leftovers_over)
    };
    16 * ending + 8 * usize::from(sower.rules.relays) + 4 * usize::from(sower.pits > 7) + fullness
}

#[inline]
pub(super) fn features<R: Row>(sower: &Sower<R>, board: &Board<R>) -> [i32; FEATURES] {
    let mut features = [1; FEATURES];
    features[..ROW_FEATURES].copy_from_slice(&row_features(sower, board));
    features[ROW_FEATURES..FEATURES - 1].copy_from_slice(&row_features(sower, &board.flipped()));
    features
}

#[inline]
fn row_features<R: Row>(sower: &Sower<R>, board: &Board<R>) -> [i32; ROW_FEATURES] {
    let pits = sower.pits as u32;
    let [mut moves, mut extra_moves, mut best_capture] = [0; 3];
    let [mut would_bank, mut would_give, mut staying, mut waiting] = [0; 4];
    for pit in 0..sower.pits {
        let stones = board.mine.get(pit);
        if stones == 0 {
            continue;
        }
        let spread = sower.spread(pit, stones);
        let to_store = pits - pit as u32;
        moves += 1;
        extra_moves += u32::from(sower.earns_extra_move(spread.landing.into()));
        best_capture = best_capture.max(capture_size(sower, board, pit, spread));
        would_bank += u32::from(spread.banked);
        would_give += spread.added.theirs.sum();
        if stones < to_store {
            // These stones stay at home, and the farther from the store, the longer they can.
            staying += stones;
            waiting += to_store - stones;
        }
    }
    [board.mine.sum(), moves, extra_moves, best_capture, would_bank, would_give, staying, waiting]
        .map(|count| count as i32)
}

/// The opponent's stones that a pit would capture; where sowing relays, whether it would.
#[inline(always)]
pub(super) fn capture_size<R: Row>(
    sower: &Sower<R>,
    board: &Board<R>,
    pit: usize,
    spread: &Spread<R>,
) -> u32 {
    let landing = usize::from(spread.landing);
    if landing >= sower.pits {
        return 0;
    }
    let was_empty = landing == pit || board.mine.get(landing) == 0;
    if sower.rules.relays {
        return u32::from(!was_empty);
    }
    let opposite = sower.pits - 1 - landing;
    let captures =
        was_empty && spread.added.mine.get(landing) == 1 && sower.rules.capture != Capture::None;
    u32::from(captures) * (board.theirs.get(opposite) + spread.added.theirs.get(opposite))
}
