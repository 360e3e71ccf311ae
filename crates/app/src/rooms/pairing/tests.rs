use std::collections::HashSet;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::*;

struct Event {
    history: Vec<Pairing>,
    points: Vec<u32>,
    dice: ChaCha8Rng,
    draw: Draw,
}

impl Event {
    fn new(players: usize, rounds: usize, seed: u32) -> Self {
        let system = System::for_field(players, rounds);
        Self {
            history: Vec::new(),
            points: vec![0; 400],
            dice: ChaCha8Rng::seed_from_u64(seed.into()),
            draw: Draw { system, seed, shares_first_move: true, rounds_left: rounds },
        }
    }

    /// Pairs a round, checks that it has each of the field once, and plays it out by chance.
    fn play(&mut self, field: &[PlayerId]) -> Option<Pairing> {
        self.draw.rounds_left -= 1;
        let round = self.draw.pair(field.to_vec(), self.history.clone(), &self.points)?;
        let mut seated: Vec<_> = round.pairs.concat().into_iter().chain(round.bye).collect();
        seated.sort_unstable();
        assert_eq!(seated, field);
        for &[first, second] in &round.pairs {
            let gain = [0, 0, 1, 2, 2, 2][self.dice.random_range(0..6)];
            self.points[first] += gain;
            self.points[second] += 2 - gain;
        }
        round.bye.inspect(|&id| self.points[id] += 2);
        self.history.push(round.clone());
        Some(round)
    }

    fn whole(players: usize, rounds: usize, seed: u32) -> Self {
        let (mut event, field) = (Self::new(players, rounds, seed), Vec::from_iter(0..players));
        for _ in 0..rounds {
            event.play(&field).unwrap();
        }
        event
    }

    fn pairs(&self) -> impl Iterator<Item = [PlayerId; 2]> {
        self.history.iter().flat_map(|round| round.pairs.clone())
    }

    fn repeats(&self) -> usize {
        let distinct: HashSet<_> = self.pairs().map(|[a, b]| [a.min(b), a.max(b)]).collect();
        self.pairs().count() - distinct.len()
    }

    fn has_second_bye(&self) -> bool {
        let mut seen = HashSet::new();
        !self.history.iter().filter_map(|round| round.bye).all(|id| seen.insert(id))
    }

    /// The most by which anybody's first moves and second moves differ.
    fn unevenness(&self) -> i32 {
        let mut leads = vec![0_i32; 400];
        for [first, second] in self.pairs() {
            leads[first] += 1;
            leads[second] -= 1;
        }
        leads.into_iter().map(i32::abs).max().unwrap()
    }
}

#[test]
fn a_field_of_any_size_has_no_repeat_no_second_bye_and_even_first_moves() {
    for players in (2..=64).chain((65..=200).step_by(15)).chain([199]) {
        let rounds = cycle_length(players).min(5);
        let event = Event::whole(players, rounds, players as u32);
        assert_eq!((event.repeats(), event.has_second_bye()), (0, false), "{players}");
        let most = if players > 12 { 1 } else { 2 };
        assert!(event.unevenness() <= most, "{players}: {}", event.unevenness());
    }
}

#[test]
fn a_long_swiss_never_paints_itself_into_a_corner() {
    for players in 4..=14 {
        for (rounds, seed) in
            (2..cycle_length(players)).flat_map(|it| (0..6).map(move |seed| (it, seed)))
        {
            let event = Event::whole(players, rounds, seed);
            let found = (event.repeats(), event.has_second_bye(), event.unevenness() <= 2);
            assert_eq!(found, (0, false, true), "{players} players, {rounds} rounds, seed {seed}");
        }
    }
}

#[test]
fn a_class_can_play_nearly_everyone() {
    for players in [19, 22, 25, 30] {
        let event = Event::whole(players, cycle_length(players) - 1, 5);
        assert_eq!((event.repeats(), event.has_second_bye()), (0, false), "{players}");
    }
}

#[test]
fn with_enough_rounds_everyone_meets_everyone() {
    for players in 2..=30 {
        let event = Event::whole(players, cycle_length(players), 7);
        assert_eq!((event.pairs().count(), event.repeats()), (players * (players - 1) / 2, 0));
        assert_eq!(event.unevenness(), (players as i32 - 1) % 2);
    }
    let twice = Event::whole(6, 10, 7);
    assert_eq!((twice.pairs().collect::<HashSet<_>>().len(), twice.unevenness()), (30, 0));
}

#[test]
fn it_ends_rather_than_give_a_second_bye_or_pair_one_player() {
    let mut event = Event::new(4, 9, 1);
    assert!((0..3).all(|_| event.play(&[0, 1, 2]).is_some()));
    assert_eq!([event.play(&[0, 1, 2]), event.play(&[3])], [None, None]);
}

#[test]
fn people_who_come_and_go_get_games_and_no_repeats() {
    for seed in 0..40 {
        let players = 16 + seed as usize;
        let (mut event, mut field) = (Event::new(players, 6, seed), Vec::from_iter(0..players));
        event.play(&field);
        for latecomer in players..players + 5 {
            for _ in 0..event.dice.random_range(0..3) {
                field.remove(event.dice.random_range(0..field.len()));
            }
            field.push(latecomer);
            assert_ne!(event.play(&field).unwrap().bye, Some(latecomer));
        }
        assert_eq!((event.repeats(), event.has_second_bye()), (0, false), "seed {seed}");
        assert!(event.unevenness() <= 2, "seed {seed}");
    }
}

#[test]
fn equals_meet_and_the_last_sits_out() {
    let draw = Draw { system: System::Swiss, seed: 3, shares_first_move: true, rounds_left: 0 };
    let points = [6, 2, 4, 0, 6, 4, 2];
    let round = draw.pair((0..7).collect(), Vec::new(), &points).unwrap();
    let met: Vec<_> = round.pairs.iter().map(|pair| pair.map(|id| points[id])).collect();
    assert_eq!((met, round.bye), (vec![[6, 6], [4, 4], [2, 2]], Some(3)));
}
