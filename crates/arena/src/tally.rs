//! The running result of a match, and how much it shows.

use std::collections::{HashMap, HashSet};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use crate::PlayedGame;

/// The half-width of a 95% interval, in standard errors.
pub(crate) const Z: f64 = 1.96;
/// Bounds the memory. With this many different pairs, a repeat of a later one hardly matters.
const MOST_PAIRS_REMEMBERED: usize = 1 << 20;

/// A's strength above B's, where a score of all or nothing makes a figure infinite; or in
/// [`ratings`](crate::ratings), a player's strength above the average.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Elo {
    /// What the score implies.
    pub difference: f64,
    /// The low end of its 95% interval.
    pub low: f64,
    /// The high end.
    pub high: f64,
}

/// The result so far, from A's side.
#[derive(Clone, Debug, Default)]
pub struct Tally {
    /// The games that A won.
    pub wins: u32,
    /// The games drawn.
    pub draws: u32,
    /// The games that A lost.
    pub losses: u32,
    /// The games that both forfeited. They show nothing of who is stronger, and are in no other figure.
    pub double_forfeits: u32,
    /// The pairs that were, move for move, an earlier pair over again.
    pub repeated_pairs: u32,
    /// Whole pairs, by their half points.
    pairs: [u32; 5],
    /// The half points and the digest of each game whose partner is still to come, by pair.
    unpaired: HashMap<u32, (usize, u64)>,
    /// The digests of whole pairs.
    seen: HashSet<u64>,
    /// As `pairs`, without those that repeat an earlier one.
    pub(crate) new_pairs: [u32; 5],
    margins: i64,
    played_out: u32,
}

impl Tally {
    /// Counts a game. They may come in any order.
    pub fn add(&mut self, played: &PlayedGame) {
        if played.forfeits.len() == 2 {
            self.double_forfeits += 1;
            return;
        }
        let winner = played.game.outcome().and_then(|outcome| outcome.winner);
        let half_points = winner.map_or(1, |side| if side == played.a_side { 2 } else { 0 });
        let hasher = BuildHasherDefault::<DefaultHasher>::new();
        self.count(
            played.index,
            half_points,
            hasher.hash_one((played.a_side, played.game.start(), played.game.moves())),
        );
        if played.forfeits.is_empty() {
            self.margins += i64::from(played.game.position().lead(played.a_side));
            self.played_out += 1;
        }
    }

    pub(crate) fn count(&mut self, index: u32, half_points: usize, digest: u64) {
        *[&mut self.losses, &mut self.draws, &mut self.wins][half_points] += 1;
        let Some((partner, partner_digest)) = self.unpaired.remove(&(index / 2)) else {
            self.unpaired.insert(index / 2, (half_points, digest));
            return;
        };
        self.pairs[partner + half_points] += 1;
        let pair = digest.wrapping_add(partner_digest);
        if self.seen.contains(&pair) {
            self.repeated_pairs += 1;
            return;
        }
        self.new_pairs[partner + half_points] += 1;
        if self.seen.len() < MOST_PAIRS_REMEMBERED {
            self.seen.insert(pair);
        }
    }

    /// The games counted.
    pub fn games(&self) -> u32 {
        self.wins + self.draws + self.losses
    }

    /// A's share of the points, a draw counting half.
    pub fn score(&self) -> f64 {
        (f64::from(self.wins) + f64::from(self.draws) / 2.0) / f64::from(self.games().max(1))
    }

    /// A's mean final lead in stones, over the games that were not forfeited.
    pub fn mean_margin(&self) -> Option<f64> {
        (self.played_out > 0).then(|| self.margins as f64 / f64::from(self.played_out))
    }

    /// How many independent games the match is worth.
    ///
    /// The two games of a pair share an opening, so it is the pairs that are independent, and their
    /// spread tells. A repeated pair is no new evidence, so the match is first shrunk to the number
    /// that differ.
    pub(crate) fn worth(&self) -> f64 {
        let (games, score) = (f64::from(self.games()), self.score());
        let miss =
            |half_points: usize, games: f64| (half_points as f64 / 2.0 - games * score).powi(2);
        let pairs = self
            .pairs
            .iter()
            .enumerate()
            .map(|(points, &count)| f64::from(count) * miss(points, 2.0));
        let spread: f64 =
            pairs.chain(self.unpaired.values().map(|&(points, _)| miss(points, 1.0))).sum();
        let new_share = 1.0 - 2.0 * f64::from(self.repeated_pairs) / games;
        let (games, spread) = (games * new_share, spread * new_share);
        // One imagined pair of the widest spread keeps a few equal pairs from looking certain.
        let variance = score * (1.0 - score);
        if variance > 0.0 {
            games * games * variance / (spread + 4.0 * variance)
        } else {
            games / 2.0
        }
    }

    /// The Elo difference, with Wilson's interval for the number of independent games that the
    /// match is worth. `None` before the first game.
    pub fn elo(&self) -> Option<Elo> {
        let (score, worth) = (self.score(), self.worth());
        let variance = score * (1.0 - score);
        let centre = score + Z * Z / (2.0 * worth);
        let reach = Z * (variance / worth + Z * Z / (4.0 * worth * worth)).sqrt();
        let bound = |end: f64| (end / (1.0 + Z * Z / worth)).clamp(0.0, 1.0);
        let elo = |score: f64| 400.0 * (score / (1.0 - score)).log10();
        (self.games() > 0).then(|| Elo {
            difference: elo(score),
            low: elo(if score == 0.0 { 0.0 } else { bound(centre - reach) }),
            high: elo(if score == 1.0 { 1.0 } else { bound(centre + reach) }),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn elo(half_points: &[usize], repeats: usize) -> Elo {
        let mut tally = Tally::default();
        (0..)
            .zip(half_points.repeat(repeats))
            .for_each(|(index, points)| tally.count(index, points, index.into()));
        tally.elo().unwrap()
    }

    #[test]
    fn the_interval_follows_the_pairs_and_not_the_games() {
        // Both score 50%. In one the opening decides every game, in the other both games go one way.
        let (split, swept) = (elo(&[2, 0, 2, 0], 50), elo(&[2, 2, 0, 0], 50));
        assert_eq!((split.difference, swept.difference), (0.0, 0.0));
        assert!(split.high < 10.0, "{split:?}");
        // 100 independent results: 50% ± 9.6 points.
        assert!(
            (67.0..69.0).contains(&swept.high) && (swept.low + swept.high).abs() < 1e-6,
            "{swept:?}"
        );
    }

    #[test]
    fn three_points_in_four_are_191_elo_and_a_clean_sweep_has_only_a_low_end() {
        assert_eq!(elo(&[2, 2, 2, 0], 25).difference.round(), 191.0);
        let sweep = elo(&[2, 2], 10);
        assert!(sweep.difference.is_infinite() && sweep.high.is_infinite());
        assert_eq!(sweep.low.round(), 166.0);
    }
}
