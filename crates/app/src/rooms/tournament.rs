//! A tournament's course: each round starts in the transaction that ends the one before.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::creation::Terms;
use super::pairing::{Draw, Pairing, System};
use super::people::{Person, PlayerState};
use super::room::{Editor, PlayerId, Room};
use crate::{Refusal, Result};

const MOST_ROUNDS: usize = 30;
/// Points are counted in halves.
pub(super) const WIN: u32 = 2;

/// A tournament to start.
#[derive(Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub(crate) struct NewTournament {
    /// An odd number of players gets no more rounds than that, so that nobody has two byes.
    #[schema(minimum = 1, maximum = 30)]
    rounds: usize,
    /// Whether each pair plays twice, with the first move in turn.
    two_games: Option<bool>,
    /// In place of the room's.
    pie: Option<bool>,
    /// In place of the room's: `usual`, `random` or `fair`. A round's games all have one start.
    start: Option<String>,
}

/// When to end a tournament.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Stop {
    /// Whether at once, and without the games in progress. By default this round is the last.
    now: Option<bool>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Tournament {
    pub(super) system: System,
    /// How many rounds it is to have.
    pub(super) length: usize,
    pub(super) games_a_round: usize,
    pub(super) terms: Terms,
    /// Of the lots, and of the starts.
    seed: u32,
    pub(super) rounds: Vec<Round>,
    pub(super) is_done: bool,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Round {
    pub(super) matches: Vec<Match>,
    pub(super) bye: Option<PlayerId>,
}

/// The one or two games of a pair in a round.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Match {
    /// The first begins the first game.
    pub(super) players: [PlayerId; 2],
    /// The games' numbers. A second game that is forfeited beforehand has none.
    games: Vec<u32>,
    /// The winner of each game so far; `None` for a draw.
    pub(super) winners: Vec<Option<PlayerId>>,
}

impl Match {
    fn order_in(&self, game: usize) -> [PlayerId; 2] {
        [self.players[game % 2], self.players[(game + 1) % 2]]
    }
}

impl Tournament {
    /// Each game's number, and its players with the one who began first.
    pub(super) fn games(&self) -> impl Iterator<Item = (u32, [PlayerId; 2])> {
        let matches = self.rounds.iter().flat_map(|round| &round.matches);
        matches
            .flat_map(|it| it.games.iter().enumerate().map(|(nth, &game)| (game, it.order_in(nth))))
    }

    fn next_pairing(&self, field: Vec<PlayerId>, people: usize) -> Option<Pairing> {
        let pairing_of = |round: &Round| Pairing {
            pairs: round.matches.iter().map(|it| it.players).collect(),
            bye: round.bye,
        };
        let rounds_left = self.length.checked_sub(self.rounds.len() + 1)?;
        let draw = Draw {
            system: self.system,
            seed: self.seed,
            shares_first_move: self.games_a_round == 1,
            rounds_left,
        };
        draw.pair(
            field,
            self.rounds.iter().map(pairing_of).collect(),
            &self.points(people, self.rounds.len()),
        )
    }
}

impl Room {
    pub(super) fn running_tournament(&self) -> Option<&Tournament> {
        self.tournament.as_ref().filter(|tournament| !tournament.is_done)
    }

    pub(super) fn field(&self) -> Vec<PlayerId> {
        (0..self.people.len()).filter(|&id| self.people[id].state == PlayerState::Active).collect()
    }
}

impl Editor<'_> {
    pub(super) fn start_tournament(&mut self, new: &NewTournament) -> Result<()> {
        let (room, players) = (&self.room, self.room.field().len());
        if !(1..=MOST_ROUNDS).contains(&new.rounds) {
            return Err(Refusal::BadField("rounds".into()));
        } else if room.running_tournament().is_some() {
            return Err(Refusal::TournamentRunning);
        } else if players < 2 {
            return Err(Refusal::TooFewPlayers);
        }
        let length = if players % 2 == 1 { new.rounds.min(players) } else { new.rounds };
        self.room.tournament = Some(Tournament {
            system: System::for_field(players, length),
            length,
            games_a_round: if new.two_games == Some(true) { 2 } else { 1 },
            terms: room.terms.with(new.start.as_deref(), new.pie)?,
            seed: self.environment.random() as u32,
            rounds: Vec::new(),
            is_done: false,
        });
        self.room.people.iter_mut().for_each(|person| person.wants = None);
        self.release_games();
        // The host refuses a first round that it has no room for, and says so.
        self.is_storage_full = false;
        self.start_round();
        Ok(())
    }

    pub(super) fn stop_tournament(&mut self, stop: &Stop) -> Result<()> {
        self.room.running_tournament().ok_or(Refusal::NoTournament)?;
        let tournament = self.tournament();
        tournament.length = tournament.rounds.len();
        if stop.now == Some(true) {
            self.end_tournament();
        }
        Ok(())
    }

    fn end_tournament(&mut self) {
        self.tournament().is_done = true;
        self.release_games();
        self.room.people.iter_mut().filter(|it| it.misses > 0).for_each(Person::come_back);
    }

    fn tournament(&mut self) -> &mut Tournament {
        self.room.tournament.as_mut().expect("one is running")
    }

    fn matches(&mut self) -> &mut Vec<Match> {
        &mut self.tournament().rounds.last_mut().expect("it starts with a round").matches
    }

    /// Or ends the tournament: after its last round, or when no more can be paired or stored.
    fn start_round(&mut self) {
        let (field, people, has_room) =
            (self.room.field(), self.room.people.len(), !self.is_storage_full);
        let tournament = self.tournament();
        let Some(Pairing { pairs, bye }) =
            has_room.then(|| tournament.next_pairing(field, people)).flatten()
        else {
            return self.end_tournament();
        };
        let begin = |players| Match { players, games: Vec::new(), winners: Vec::new() };
        tournament.rounds.push(Round { matches: pairs.into_iter().map(begin).collect(), bye });
        (0..self.matches().len()).for_each(|index| self.play_on(index));
    }

    /// Starts a match's next game, or awards it if one of the two has gone.
    fn play_on(&mut self, index: usize) {
        let tournament = self.tournament();
        let (round, games_a_round) = (tournament.rounds.len(), tournament.games_a_round);
        let record = tournament.terms.record(u64::from(tournament.seed) + round as u64);
        let pair = &self.matches()[index];
        let (played, players) = (pair.winners.len(), pair.order_in(pair.winners.len()));
        if played == games_a_round {
            return;
        }
        match (players.map(|id| self.room.people[id].state == PlayerState::Active), record) {
            ([true, true], Ok(mut record)) => {
                record.set_tag("Round", &round.to_string());
                let number = self.open_table(players, record);
                self.matches()[index].games.push(number);
            }
            ([first, second], _) => {
                let winner = (first != second).then_some(players[usize::from(second)]);
                self.matches()[index].winners.push(winner);
            }
        }
    }

    pub(super) fn count_result(&mut self, players: [PlayerId; 2], winner: Option<PlayerId>) {
        let matches = self.matches();
        if let Some(index) = matches.iter().position(|it| it.players.contains(&players[0])) {
            matches[index].winners.push(winner);
            self.play_on(index);
        }
        if self.room.tables.is_empty() {
            self.start_round();
        }
    }
}
