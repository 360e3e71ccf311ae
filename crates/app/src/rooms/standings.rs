//! Who stands where. Ties are broken by the Buchholz score, and then by the Sonneborn-Berger score.

use std::cmp::Reverse;

use super::people::PlayerState;
use super::room::{PlayerId, Room};
use super::tournament::{Tournament, WIN};

#[derive(Clone)]
pub(super) struct Standing {
    pub(super) id: PlayerId,
    /// From 1, and shared by those whom nothing separates. `None` for one who has had no round.
    pub(super) place: Option<usize>,
    pub(super) score: Score,
}

/// Compared field by field.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Score {
    half_points: u32,
    /// The opponents' half points, once for each game.
    buchholz: u32,
    /// The same, each times the half points taken from them.
    sonneborn_berger: u32,
    has_played: bool,
}

impl Score {
    pub(super) fn points(self) -> f64 {
        f64::from(self.half_points) / 2.0
    }

    pub(super) fn tiebreaks(self) -> [f64; 2] {
        [f64::from(self.buchholz) / 2.0, f64::from(self.sonneborn_berger) / 4.0]
    }
}

impl Tournament {
    /// Each finished game of the first `rounds` from each player's side: who, against whom, and their half points. A bye is a
    /// win over somebody with one's own points.
    fn results(&self, rounds: usize) -> impl Iterator<Item = (PlayerId, PlayerId, u32)> {
        let matches = self.rounds[..rounds].iter().flat_map(|round| &round.matches);
        let games = matches.flat_map(|it| it.winners.iter().map(|&winner| (it.players, winner)));
        let sides = games.flat_map(|([a, b], winner)| {
            let gain = |id| winner.map_or(WIN / 2, |winner| if winner == id { WIN } else { 0 });
            [(a, b, gain(a)), (b, a, gain(b))]
        });
        let byes = self.rounds[..rounds].iter().filter_map(|round| round.bye);
        sides.chain(byes.flat_map(|id| std::iter::repeat_n((id, id, WIN), self.games_a_round)))
    }

    /// Half points, by id.
    pub(super) fn points(&self, people: usize, rounds: usize) -> Vec<u32> {
        let mut points = vec![0; people];
        self.results(rounds).for_each(|(id, _, gain)| points[id] += gain);
        points
    }

    fn scores(&self, people: usize, rounds: usize) -> Vec<Score> {
        let (points, mut scores) = (self.points(people, rounds), vec![Score::default(); people]);
        for (id, opponent, gain) in self.results(rounds) {
            let score = &mut scores[id];
            score.half_points += gain;
            score.buchholz += points[opponent];
            score.sonneborn_berger += gain * points[opponent];
            score.has_played = true;
        }
        scores
    }
}

impl Room {
    /// Of all who have a place in the room, the best first, and else as they joined.
    pub(super) fn standings(&self) -> &[Standing] {
        self.standings[0].get_or_init(|| self.rank(0))
    }

    /// As they were when the present round began.
    pub(super) fn standings_before_round(&self) -> &[Standing] {
        self.standings[1]
            .get_or_init(|| self.rank(usize::from(self.running_tournament().is_some())))
    }

    fn rank(&self, rounds_left_out: usize) -> Vec<Standing> {
        let people = self.people.len();
        let scores =
            self.tournament.as_ref().map(|it| it.scores(people, it.rounds.len() - rounds_left_out));
        let scores = scores.unwrap_or_else(|| vec![Score::default(); people]);
        let is_listed = |&id: &PlayerId| self.people[id].state != PlayerState::Removed;
        let mut order: Vec<_> = (0..people).filter(is_listed).collect();
        order.sort_by_key(|&id| Reverse(scores[id]));
        let standing = |&id: &PlayerId| {
            let (score, ahead) = (scores[id], order.partition_point(|&it| scores[it] > scores[id]));
            Standing { id, place: score.has_played.then_some(ahead + 1), score }
        };
        order.iter().map(standing).collect()
    }
}
