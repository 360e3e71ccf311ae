//! The opening book of six pits, written by `examples/book`.
//!
//! ```text
//! "MANKALAB", the format's version as a byte, then entries in ascending order:
//!  1 byte   0 for `mankala`, 1 for `kalah`, 2 for `kalah-empty`
//! 12 bytes  the mover's pits, then the opponent's
//!  2 bytes  the least and the most stones that the mover banks from here on
//!  1 byte   pits that secure the least, pit 1 in the lowest bit; the top bit is set if no other does
//! ```

use mankala_rules::{Pit, Position, Rules};

use crate::Bounds;

const BOOK: &[u8] = include_bytes!("../../book/openings.book");
const HEADER: &[u8] = b"MANKALAB\x02";
const RULES: [Rules; 3] = [Rules::MANKALA, Rules::KALAH, Rules::KALAH_EMPTY];
const KEY_BYTES: usize = 13;
const NO_OTHER: u8 = 0x80;

pub(super) struct Entry {
    /// Of the mover's final lead.
    pub(super) bounds: Bounds,
    securing: u8,
}

impl Entry {
    pub(super) fn pit_reaching(&self, lead: i32) -> Option<Pit> {
        self.securing_pits().next().filter(|_| self.bounds.least >= lead)
    }

    /// If all of them are known.
    pub(super) fn best_pits(&self) -> Option<Vec<Pit>> {
        (self.securing & NO_OTHER != 0).then(|| self.securing_pits().collect())
    }

    fn securing_pits(&self) -> impl Iterator<Item = Pit> {
        (1..=6).filter(|pit| self.securing >> (pit - 1) & 1 == 1)
    }
}

fn entries() -> &'static [[u8; 16]] {
    BOOK.strip_prefix(HEADER).expect("the embedded book is of this version").as_chunks().0
}

/// Whether the opening book has a best pit, and no equals of it that only proofs can choose among.
pub fn is_book_move(position: &Position) -> bool {
    let has_equals = |entry: &Entry| entry.best_pits().is_some_and(|best| best.len() > 1);
    find(position).is_some_and(|entry| entry.bounds.exact().is_some() && !has_equals(&entry))
}

pub(super) fn find(position: &Position) -> Option<Entry> {
    let side = position.to_move()?;
    let rules = RULES.iter().position(|&rules| rules == position.rules())? as u16;
    let key =
        || [&rules].into_iter().chain(position.row(side)).chain(position.row(side.opponent()));
    let compare =
        |entry: &[u8; 16]| entry[..KEY_BYTES].iter().map(|&it| u16::from(it)).cmp(key().copied());
    let [.., least, most, securing] = entries()[entries().binary_search_by(compare).ok()?];
    let lead = |banked| Bounds::of(position).least + 2 * i32::from(banked);
    Some(Entry { bounds: Bounds { least: lead(least), most: lead(most) }, securing })
}

#[cfg(test)]
mod tests {
    use mankala_rules::Side;

    use super::*;
    use crate::{Engine, Goal, Job};

    fn position(entry: &[u8; 16]) -> Position {
        let (rules, pits) = (RULES[usize::from(entry[0])], entry.map(u16::from));
        Position::new(rules, [&pits[1..7], &pits[7..13]], [0, 0], Side::South).unwrap()
    }

    #[test]
    fn the_book_is_small_sorted_and_agrees_with_itself() {
        assert!(BOOK.len() <= 100_000 && entries().len() > 200);
        assert!(entries().is_sorted_by(|a, b| a[..KEY_BYTES] < b[..KEY_BYTES]));
        for position in entries().iter().map(position) {
            let entry = find(&position).unwrap();
            for (pit, next) in position.successors() {
                let Some(Entry { bounds, .. }) = find(&next) else { continue };
                let after =
                    if next.to_move() == Some(Side::South) { bounds } else { bounds.negated() };
                assert!(after.least <= entry.bounds.most, "{position}");
                if entry.securing_pits().any(|it| it == pit) {
                    assert!(after.most >= entry.bounds.least, "{position}");
                } else if entry.best_pits().is_some() {
                    assert!(after.least < entry.bounds.least, "{position}");
                }
            }
        }
    }

    #[test]
    fn a_choice_of_best_pits_is_no_book_move() {
        let (tied, sole): (Vec<_>, Vec<_>) = (entries().iter().map(position))
            .filter_map(|it| Some((it, find(&it)?.best_pits()?)))
            .partition(|(_, best)| best.len() > 1);
        assert!(!tied.is_empty() && !tied.iter().any(|(it, _)| is_book_move(it)));
        assert!(!sole.is_empty() && sole.iter().all(|(it, _)| is_book_move(it)));
    }

    #[test]
    fn every_start_has_its_value_and_a_best_first_turn() {
        for (rules, stones) in RULES.into_iter().flat_map(|it| (3..=6).map(move |n| (it, n))) {
            let mut position = Position::start(rules, 6, stones).unwrap();
            let value = find(&position).unwrap().bounds.exact().unwrap();
            while position.to_move() == Some(Side::South) {
                position.play(find(&position).unwrap().pit_reaching(value).unwrap()).unwrap();
            }
            assert_eq!(find(&position).unwrap().bounds.exact(), Some(-value), "{position}");
        }
    }

    #[test]
    fn a_sample_of_the_cheaper_entries_is_proved_again() {
        let mut positions: Vec<_> = entries().iter().map(position).collect();
        positions.sort_by_key(Position::in_play);
        let engine = Engine::new(None, 4 << 30);
        let mut proof = engine.proof(Job::new(&|| false).without_book().threads(2));
        let mut dice = 1u32;
        for _ in 0..12 {
            dice = dice.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            let position = &positions[(dice >> 8) as usize % (positions.len() / 4)];
            let entry = find(position).unwrap();
            let bounds = proof.bounds(position, Side::South, Goal::Value);
            assert_eq!(bounds, entry.bounds, "{position}");
            let best = proof.best_pits(position, bounds.least).unwrap();
            assert!(entry.securing_pits().all(|pit| best.contains(&pit)), "{position}");
            assert!(entry.best_pits().is_none_or(|all| all == best), "{position}");
        }
    }
}
