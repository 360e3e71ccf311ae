//! A room as a caller sees it: the whole, a part of bounded size for phones, or their own place alone.

use std::sync::Arc;

use mankala_coach::Start;
use serde::Serialize;
use utoipa::ToSchema;

use super::lobby::Wanted;
use super::pairing::{System, cycle_length};
use super::people::PlayerState;
use super::room::{PlayerId, Room};
use super::standings::Standing;
use super::tables::{Table, game_id};
use crate::games::{Caller, Layout, TimeControl};
use crate::{Answer, Reader, Step};

/// A stream lists no more than these, but to whoever runs the room.
const MOST_PLAYERS_STREAMED: usize = 40;
const MOST_BOARDS_STREAMED: usize = 20;
const MOST_CHALLENGERS_SHOWN: usize = 3;

/// A room.
#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct RoomView {
    id: String,
    name: String,
    /// Rises with every change.
    revision: i64,
    /// Eight digits that lead to it.
    code: String,
    /// Whether new people may join.
    open: bool,
    /// Whether the caller runs it.
    runs: bool,
    /// The game that is played now: the tournament's while one runs.
    rules: String,
    layout: Layout,
    pie: bool,
    clock: Option<TimeControl>,
    has_fair_start: bool,
    /// How many have a place in it.
    people: usize,
    /// How many a tournament would start with.
    entrants: usize,
    /// The rounds in which all of those would meet.
    rounds_for_all: usize,
    /// The best first.
    players: Vec<PlayerView>,
    /// Only for whoever runs it.
    removed: Vec<PlayerName>,
    /// The games in progress, the best players' first.
    boards: Vec<BoardView>,
    /// The latest.
    tournament: Option<TournamentView>,
    /// `null` unless the caller has joined.
    you: Option<OwnView>,
}

/// A person in a room.
#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct PlayerView {
    id: usize,
    name: String,
    state: PlayerState,
    /// Whether they have an event stream open on the room.
    connected: bool,
    /// Whether they would play anyone.
    seeking: bool,
    /// The id of their game in progress.
    game: Option<String>,
    /// In the latest tournament, from 1; `null` until they have a result in it.
    place: Option<usize>,
    points: f64,
    /// The Buchholz score, and the Sonneborn-Berger score.
    tiebreaks: [f64; 2],
}

/// A person, by id and name.
#[derive(Clone, PartialEq, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct PlayerName {
    id: usize,
    name: String,
}

/// A game in progress.
#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct BoardView {
    game: String,
    /// The one who began, and the other.
    players: [PlayerName; 2],
}

/// How far a tournament has got.
#[derive(Clone, PartialEq, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct RoundCount {
    /// From 1. One that has ended early stays below `rounds`.
    round: usize,
    rounds: usize,
    done: bool,
}

/// A tournament.
#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct TournamentView {
    #[serde(flatten)]
    stage: RoundCount,
    system: System,
    two_games: bool,
    /// The ids of its games in all rounds so far. A stream leaves them out.
    games: Vec<String>,
}

/// What a room holds for one person.
#[derive(Clone, PartialEq, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct OwnView {
    id: usize,
    name: String,
    state: PlayerState,
    /// The id of their game in progress.
    game: Option<String>,
    /// In that game, or else in their last.
    opponent: Option<PlayerName>,
    points: f64,
    /// During a game it is that before the round, so that other people's results are no news then.
    place: Option<usize>,
    /// Whether they sit this round out, for a point.
    bye: bool,
    /// Whether their game is the second of this round.
    second_game: bool,
    /// Whether they forfeited their last tournament game by not moving.
    missed: bool,
    /// Whether they would play anyone.
    seeking: bool,
    /// Whom they have challenged.
    challenged: Option<PlayerName>,
    /// The first few who have challenged them.
    challengers: Vec<PlayerName>,
}

/// The caller's own place in a room. Its size does not depend on the room's.
#[derive(Clone, PartialEq, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PlaceView {
    /// The room's.
    id: String,
    /// The room's.
    name: String,
    tournament: Option<RoundCount>,
    /// `null` unless the caller has joined.
    you: Option<OwnView>,
}

impl Room {
    /// For a stream: what it sends does not grow with the room.
    pub fn bounded_view(self: Arc<Self>) -> Answer {
        Answer::json(move |reader| self.view(reader, true))
    }

    /// It is quick, so that a host can see whether a change is any news to a caller.
    pub fn place_of(&self, caller: &Caller) -> PlaceView {
        let you = self.player_id(caller).map(|id| self.own_view(id));
        PlaceView { id: self.id.clone(), name: self.name.clone(), tournament: self.stage(), you }
    }

    pub(super) fn shown(self) -> Step {
        Step::json(move |reader| self.view(reader, false))
    }

    pub(super) fn place_shown(self) -> Step {
        Step::json(move |reader| self.place_of(reader.caller))
    }

    fn named(&self, id: PlayerId) -> PlayerName {
        PlayerName { id, name: self.people[id].name.clone() }
    }

    fn stage(&self) -> Option<RoundCount> {
        let it = self.tournament.as_ref()?;
        Some(RoundCount { round: it.rounds.len(), rounds: it.length, done: it.is_done })
    }

    fn own_view(&self, id: PlayerId) -> OwnView {
        let (person, game) = (&self.people[id], self.table_of(id).map(|it| it.game.clone()));
        let own = |standings: &[Standing]| standings.iter().find(|it| it.id == id).cloned();
        let ranked = if game.is_some() { self.standings_before_round() } else { self.standings() };
        let round = self.running_tournament().and_then(|tournament| tournament.rounds.last());
        let challengers = (0..self.people.len())
            .filter(|&other| self.people[other].wants == Some(Wanted::Player(id)));
        OwnView {
            id,
            name: person.name.clone(),
            state: person.state,
            opponent: person.opponent.map(|other| self.named(other)),
            points: own(self.standings()).map_or(0.0, |standing| standing.score.points()),
            place: own(ranked).and_then(|standing| standing.place),
            second_game: game.is_some()
                && round
                    .iter()
                    .flat_map(|round| &round.matches)
                    .any(|it| it.players.contains(&id) && !it.winners.is_empty()),
            missed: person.misses > 0,
            game,
            bye: round.is_some_and(|round| round.bye == Some(id)),
            seeking: person.wants == Some(Wanted::Anyone),
            challenged: match person.wants {
                Some(Wanted::Player(other)) => Some(self.named(other)),
                _ => None,
            },
            challengers: challengers
                .take(MOST_CHALLENGERS_SHOWN)
                .map(|it| self.named(it))
                .collect(),
        }
    }

    fn player_view(
        &self,
        &Standing { id, place, score }: &Standing,
        reader: &Reader,
    ) -> PlayerView {
        let person = &self.people[id];
        PlayerView {
            id,
            name: person.name.clone(),
            state: person.state,
            connected: reader.environment.is_connected(&self.id, id),
            seeking: person.wants == Some(Wanted::Anyone),
            game: self.table_of(id).map(|table| table.game.clone()),
            place,
            points: score.points(),
            tiebreaks: score.tiebreaks(),
        }
    }

    /// The leaders; and while people may challenge each other, first those who are there and free.
    fn streamed_standings(&self, reader: &Reader) -> Vec<&Standing> {
        let mut ranked: Vec<_> = self.standings().iter().enumerate().collect();
        if self.running_tournament().is_none() {
            ranked.sort_by_cached_key(|&(rank, &Standing { id, place, .. })| {
                let leads = place.is_some() && rank < MOST_PLAYERS_STREAMED / 2;
                (!leads, !(self.is_free(id) && reader.environment.is_connected(&self.id, id)))
            });
        }
        ranked.truncate(MOST_PLAYERS_STREAMED);
        ranked.sort_by_key(|&(rank, _)| rank);
        ranked.into_iter().map(|(_, standing)| standing).collect()
    }

    fn view(&self, reader: &Reader, is_streamed: bool) -> RoomView {
        let runs = self.is_run_by(reader.caller);
        let (standings, most_boards) = if is_streamed && !runs {
            (self.streamed_standings(reader), MOST_BOARDS_STREAMED)
        } else {
            (self.standings().iter().collect(), usize::MAX)
        };
        let terms = self.running_tournament().map_or(&self.terms, |tournament| &tournament.terms);
        let (usual, start) = terms.board().expect("the terms were checked when they were set");
        let board = |table: &Table| BoardView {
            game: table.game.clone(),
            players: table.players.map(|id| self.named(id)),
        };
        let is_removed =
            |&id: &PlayerId| self.person(id).is_ok_and(|it| it.state == PlayerState::Removed);
        let removed = (0..self.people.len()).filter(|id| runs && is_removed(id));
        let tournament = self.tournament.as_ref().zip(self.stage()).map(|(it, stage)| {
            let games = it.games().take_while(|_| !is_streamed);
            TournamentView {
                stage,
                system: it.system,
                two_games: it.games_a_round == 2,
                games: games.map(|(number, _)| game_id(&self.secret, number)).collect(),
            }
        });
        let entrants = self.field().len();
        RoomView {
            id: self.id.clone(),
            name: self.name.clone(),
            revision: self.changed,
            code: self.code.clone(),
            open: self.is_open,
            runs,
            rules: usual.rules().name(),
            layout: Layout::new(&usual, Some(start)),
            pie: terms.pie,
            clock: terms.clock,
            has_fair_start: Start::Fair.arrange(&usual, 0).is_some(),
            people: self.headcount(),
            entrants,
            rounds_for_all: cycle_length(entrants),
            players: standings.into_iter().map(|it| self.player_view(it, reader)).collect(),
            removed: removed.map(|id| self.named(id)).collect(),
            boards: self.tables.iter().take(most_boards).map(board).collect(),
            tournament,
            you: self.player_id(reader.caller).map(|id| self.own_view(id)),
        }
    }
}
