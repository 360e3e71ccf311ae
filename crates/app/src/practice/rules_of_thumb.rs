//! The course's rules of thumb, each with how often it holds. `examples/rules_of_thumb.rs` measures that.

use mankala_rules::{Pit, Played, Position, Side};

/// Advice that names one pit, where it applies.
pub struct RuleOfThumb {
    /// The chapter that gives it.
    pub chapter: &'static str,
    /// How often its pit is one of the best.
    pub percent: u8,
    /// How often a random pit is, in the same positions.
    pub chance: u8,
    advise: fn(&[Candidate], &Position, Side) -> Option<Pit>,
}

/// A legal move, and the position after it.
type Candidate = (Played, Position);

impl RuleOfThumb {
    /// In the course's order.
    pub const ALL: &[Self] = &[
        Self { chapter: "order", percent: 98, chance: 38, advise: nearest_extra_move },
        Self { chapter: "setting", percent: 72, chance: 39, advise: largest_capture },
        Self { chapter: "seeing", percent: 51, chance: 33, advise: safest_move },
        Self { chapter: "starving", percent: 68, chance: 44, advise: least_given },
    ];

    /// The pit that it advises. `None` where it does not apply, or there is no choice.
    pub fn pit(&self, position: &Position) -> Option<Pit> {
        let candidates = candidates(position);
        (self.advise)(&candidates, position, position.to_move()?).filter(|_| candidates.len() > 1)
    }
}

/// By ascending pit.
fn candidates(position: &Position) -> Vec<Candidate> {
    let candidate = |pit| {
        let mut after = *position;
        Some((after.play(pit).ok()?, after))
    };
    position.legal().filter_map(candidate).collect()
}

/// The most that a player could capture with one move, if it were their turn.
fn threat(position: &Position, side: Side) -> u16 {
    let moves = candidates(&position.with(position.rules(), side));
    moves.iter().map(|(played, _)| played.captured()).max().unwrap_or(0)
}

/// Whether no move captures or earns another.
fn is_quiet(moves: &[Candidate]) -> bool {
    moves.iter().all(|(played, _)| played.captured() == 0 && !played.earns_extra_move())
}

fn has_extra_move(moves: &[Candidate]) -> bool {
    moves.iter().any(|(played, _)| played.earns_extra_move())
}

/// Of two or more extra moves, the one nearest the store.
fn nearest_extra_move(moves: &[Candidate], _: &Position, _: Side) -> Option<Pit> {
    let mut extra = moves.iter().filter(|(played, _)| played.earns_extra_move());
    extra.next().and(extra.next_back()).map(|(played, _)| played.pit)
}

/// With no extra move, the largest capture, if it takes four stones or more.
fn largest_capture(moves: &[Candidate], _: &Position, _: Side) -> Option<Pit> {
    let (largest, _) = moves.iter().max_by_key(|(played, _)| played.captured())?;
    (largest.captured() >= 4 && !has_extra_move(moves)).then_some(largest.pit)
}

/// In a quiet position where the opponent threatens to capture four or more, the move that leaves
/// the least to capture; of several, the one nearest the store.
fn safest_move(moves: &[Candidate], position: &Position, side: Side) -> Option<Pit> {
    let (safest, _) = moves.iter().rev().min_by_key(|(_, after)| threat(after, side.opponent()))?;
    (is_quiet(moves) && threat(position, side.opponent()) >= 4).then_some(safest.pit)
}

/// When the opponent has up to three stones and some moves would add to them, the one nearest the
/// store that adds none.
fn least_given(moves: &[Candidate], position: &Position, side: Side) -> Option<Pit> {
    let is_starving = position.row(side.opponent()).iter().sum::<u16>() <= 3;
    let applies = is_starving && moves.iter().any(|(played, _)| played.given() > 0);
    let (played, _) = moves.iter().rfind(|(played, _)| played.given() == 0)?;
    applies.then_some(played.pit)
}
