//! Chooses, among equally good lines, two that are easy to follow and stay alike for long.
//!
//! Each choice rests on exact values and a fixed order of pits, and never on what a proof happens
//! to know already. So the same position always gets the same lines.

use std::cmp::{Ordering, Reverse};

use mankala_engine::Proof;
use mankala_rules::{Pit, Played, Position, Side};

use super::line::turn_after;

/// Plays two lines out to the end, turn beside turn. Each has its first pits, and the final lead
/// that those leave the mover. `None` if the proof is stopped.
pub(super) fn side_by_side(
    proof: &mut Proof,
    position: &Position,
    starts: [(&[Pit], i32); 2],
) -> Option<[Vec<Pit>; 2]> {
    let mover = position.to_move()?;
    let [mut a, mut b] = starts.map(|(given, value)| Walk {
        position: *position,
        mover,
        value,
        given,
        pits: Vec::new(),
        turn: Some(0),
    });
    while a.turn.is_some() || b.turn.is_some() {
        let [turn_a, turn_b] = [a.turn, b.turn].map(|turn| turn.unwrap_or(usize::MAX));
        match turn_a.cmp(&turn_b) {
            Ordering::Less => a.play(a.easiest(proof)?.pit)?,
            Ordering::Greater => b.play(b.easiest(proof)?.pit)?,
            Ordering::Equal => {
                let (for_a, for_b) = (a.easiest(proof)?, b.easiest(proof)?);
                let (pit_a, pit_b) = if b.may_play_instead(proof, for_a.pit, &for_b)? {
                    (for_a.pit, for_a.pit)
                } else if a.may_play_instead(proof, for_b.pit, &for_a)? {
                    (for_b.pit, for_b.pit)
                } else {
                    (for_a.pit, for_b.pit)
                };
                a.play(pit_a)?;
                b.play(pit_b)?;
            }
        }
    }
    Some([a.pits, b.pits])
}

/// A line in the making.
struct Walk<'a> {
    position: Position,
    mover: Side,
    /// The mover's final lead, which every move must keep.
    value: i32,
    /// The pits that are not for us to choose, and are yet to be played.
    given: &'a [Pit],
    pits: Vec<Pit>,
    /// `None` at the end of the game.
    turn: Option<usize>,
}

impl Walk<'_> {
    fn play(&mut self, pit: Pit) -> Option<()> {
        let played = self.position.play(pit).ok()?;
        self.pits.push(pit);
        self.given = self.given.get(1..).unwrap_or_default();
        self.turn = turn_after(self.turn?, &played, &self.position);
        Some(())
    }

    /// Of the best moves, the one that a person would expect.
    fn easiest(&self, proof: &mut Proof) -> Option<Played> {
        let mut moves: Vec<_> = self.position.plays().collect();
        moves.sort_by_key(|it| (Sort::of(it), Reverse(it.captured()), it.given(), Reverse(it.pit)));
        for candidate in moves {
            if self.allows(proof, candidate.pit)? {
                return Some(candidate);
            }
        }
        None
    }

    /// Whether the other line's pit is just as good here, and as plain, as this line's `own` choice.
    fn may_play_instead(&self, proof: &mut Proof, pit: Pit, own: &Played) -> Option<bool> {
        let played = self.position.clone().play(pit);
        let is_alike = played.is_ok_and(|it| Sort::of(&it) == Sort::of(own));
        Some(pit == own.pit || is_alike && self.allows(proof, pit)?)
    }

    fn allows(&self, proof: &mut Proof, pit: Pit) -> Option<bool> {
        if let Some(&given) = self.given.first() {
            return Some(pit == given);
        }
        let side = self.position.to_move()?;
        let lead = if side == self.mover { self.value } else { -self.value };
        proof.reaches(&self.position.after(pit).ok()?, side, lead)
    }
}

/// What a move is, in the order that people look for one.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Sort {
    ExtraMove,
    Capture,
    Quiet,
}

impl Sort {
    fn of(played: &Played) -> Self {
        match played.captured() {
            _ if played.earns_extra_move() => Self::ExtraMove,
            0 => Self::Quiet,
            _ => Self::Capture,
        }
    }
}
