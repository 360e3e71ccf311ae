//! Saved games as a caller sees them.

use std::sync::Arc;

use mankala_coach::{Handicap, Start};
use mankala_rules::{Ending, Game, Mark, Position, Reason};
use mankala_text::printable;
use serde::Serialize;
use utoipa::ToSchema;

use super::by_message::ByMessage;
use super::caller::Caller;
use super::clock::{ClockView, TimeControl};
use super::offers::{Offer, Series};
use super::phrases::Remark;
use super::pie::PieStage;
use super::saved::SavedGame;
use super::seating::{INVITE, Player, name_tag};
use crate::environment::milliseconds;
use crate::wire::{GameResult, Side};
use crate::{Answer, Environment, Reader, Step};

/// Who plays a side.
#[derive(Clone, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Seat {
    /// `human`, a level, `match`, or `invite` until a friend takes the seat.
    player: &'static str,
    /// A person's name, if the game has one.
    name: Option<String>,
    /// Whether the seat waits for a friend.
    waiting: bool,
    /// Whether its holder has an event stream open on the game; `null` unless between friends.
    connected: Option<bool>,
}

/// Both players.
#[derive(Clone, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Seats {
    south: Seat,
    north: Seat,
}

impl Seats {
    fn of(saved: &SavedGame, environment: &dyn Environment) -> Self {
        let is_live = saved.friends.is_some() && !saved.is_by_message();
        let [south, north] = mankala_rules::Side::BOTH.map(|side| {
            let player = saved.players[side as usize];
            let name = saved.record.tag(name_tag(side));
            let name = name.filter(|name| player == Player::Human && !name.is_empty());
            let waiting = saved.waiting_seat() == Some(side);
            Seat {
                player: if waiting { INVITE } else { player.name() },
                name: name.map(printable),
                waiting,
                connected: is_live
                    .then(|| environment.is_connected(&saved.id, saved.first_side(side) as usize)),
            }
        });
        Self { south, north }
    }
}

/// A remark from an imported record.
#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Comment {
    /// The number of moves before it.
    ply: usize,
    text: String,
}

/// Extra stones in one store.
#[derive(Clone, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct HeadStart {
    side: Side,
    stones: u16,
}

impl HeadStart {
    fn of(saved: &SavedGame) -> Option<Self> {
        saved.handicap().map(|Handicap { side, stones }| Self { side: side.into(), stones })
    }
}

/// A game's first position, in the terms of a new game.
#[derive(Clone, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Layout {
    /// Pits a side.
    pits: u8,
    /// Stones for each pit; `null` for a position that was set up by hand.
    stones: Option<u16>,
    /// `usual`, `random` or `fair`; `null` likewise.
    start: Option<&'static str>,
}

impl Layout {
    fn of(saved: &SavedGame) -> Self {
        Self::new(saved.game().start(), saved.kind_of_start())
    }

    pub(crate) fn new(position: &Position, start: Option<Start>) -> Self {
        let pits = position.pits();
        let stones = start.map(|_| position.in_play() / (2 * u16::from(pits)));
        Self { pits, stones, start: start.map(Start::name) }
    }
}

impl SavedGame {
    /// `None` if no new game's options would give its first position.
    pub(super) fn kind_of_start(&self) -> Option<Start> {
        let start = self.game().start();
        let rows_of = |it: &Position, first: mankala_rules::Side| {
            [first, first.opponent()].map(|side| it.row(side).to_vec())
        };
        let rows = rows_of(start, start.to_move()?);
        let stored: u16 = mankala_rules::Side::BOTH.map(|side| start.store(side)).iter().sum();
        let is_whole = stored == self.handicap().map_or(0, |handicap| handicap.stones)
            && start.in_play().is_multiple_of(2 * u16::from(start.pits()));
        let is_listed = |fair: &Position| rows_of(fair, mankala_rules::Side::South) == rows;
        if !is_whole {
            None
        } else if rows.iter().flatten().all(|&stones| stones == rows[0][0]) {
            Some(Start::Usual)
        } else if Start::fair(start.rules()).iter().any(is_listed) {
            Some(Start::Fair)
        } else {
            (rows[0] == rows[1]).then_some(Start::Random)
        }
    }

    fn can_review(&self) -> bool {
        !self.game().moves().is_empty() && !self.is_open_between_friends()
    }
}

/// A whole game.
#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct GameView {
    id: String,
    /// Rises with every change.
    revision: u64,
    rules: String,
    start: String,
    layout: Layout,
    /// The pits played.
    moves: Vec<u8>,
    /// The position before each move, and then the present one.
    positions: Vec<String>,
    position: String,
    /// The pits that may be played; none when the game is over.
    legal: Vec<u8>,
    turn: Option<Side>,
    result: Option<GameResult>,
    /// The result in the request's language.
    result_text: Option<String>,
    /// The result's `reason`, or `empty-board` or `handed-over` where the rules leave no stones to a row's owner.
    ending: Option<&'static str>,
    head_start: Option<HeadStart>,
    seats: Seats,
    /// The seats that this caller may play.
    yours: Vec<Side>,
    /// Whether the caller plays against the computer, and so may have hints and the coach.
    can_be_helped: bool,
    can_review: bool,
    /// Between friends, whether a take-back can be asked for.
    can_undo: bool,
    can_redo: bool,
    comments: Vec<Comment>,
    /// The moves, counted from 1, that `perfect` made without a proof.
    unproven: Vec<usize>,
    /// Those of them that are proved to keep the result.
    result_kept: Vec<usize>,
    /// `null` without the pie rule.
    pie: Option<PieStage>,
    /// How many moves were made before the players swapped sides; 0 if they did not.
    plies_before_swap: usize,
    /// Whether its result moves the rating.
    rated: bool,
    /// Whether it is played over a link.
    friend: bool,
    offer: Option<Offer>,
    /// The next game's id.
    rematch: Option<String>,
    /// The friends' finished games, this one included.
    series: Option<Series>,
    /// What those are worth to South and to North, once there are any.
    points: Option<[f64; 2]>,
    /// The phrases that the friends have sent, the earliest first.
    said: Vec<Remark>,
    clock: Option<ClockView>,
    /// In a room, while no clock runs: the milliseconds until the player to move forfeits.
    forfeits_in: Option<i64>,
    /// The id of its room, for those who play in it.
    room: Option<String>,
    /// Only on the site that has no server.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(ignore)]
    #[cfg_attr(test, ts(optional))]
    by_message: Option<ByMessage>,
}

impl SavedGame {
    /// The game as the answer to any request about it.
    pub fn view(self: Arc<Self>) -> Answer {
        Answer::json(move |reader| GameView::new(&self, reader))
    }

    pub(crate) fn shown(self) -> Step {
        Step { answer: Some(Arc::new(self).view()), next: None }
    }
}

impl GameView {
    pub(super) fn new(saved: &SavedGame, &Reader { caller, text, environment }: &Reader) -> Self {
        let (game, sides) = (saved.game(), saved.sides_of(caller));
        let clock = saved.clock.as_ref().map(|clock| (clock, milliseconds(environment)));
        let comment =
            |ply| Some(Comment { ply, text: printable(&saved.record.comment_words(ply)?) });
        let plies = 0..=game.moves().len();
        Self {
            id: saved.id.clone(),
            revision: saved.revision,
            rules: game.start().rules().name(),
            start: game.start().to_string(),
            layout: Layout::of(saved),
            moves: game.moves().to_vec(),
            positions: game.positions().iter().map(ToString::to_string).collect(),
            position: game.position().to_string(),
            legal: game.position().legal().filter(|_| game.to_move().is_some()).collect(),
            turn: game.to_move().map(Side::from),
            result: game.outcome().map(GameResult::from),
            result_text: game.outcome().map(|outcome| text.outcome(&outcome)),
            seats: Seats::of(saved, environment),
            ending: ending(game),
            head_start: HeadStart::of(saved),
            can_be_helped: sides.len() == 1 && saved.players != [Player::Human; 2],
            can_review: saved.can_review(),
            can_undo: saved.can_undo(&sides),
            can_redo: saved.undone.is_some() && !sides.is_empty(),
            room: saved.room.clone().filter(|_| !sides.is_empty()),
            yours: sides.into_iter().map(Side::from).collect(),
            comments: plies.clone().filter_map(comment).collect(),
            result_kept: plies
                .clone()
                .filter(|&ply| saved.record.has_mark(ply, Mark::ResultKept))
                .collect(),
            unproven: plies.filter(|&ply| saved.record.has_mark(ply, Mark::Unproven)).collect(),
            pie: PieStage::of(game),
            plies_before_swap: if game.is_swapped() { game.pie_opening() } else { 0 },
            rated: saved.is_rated(),
            friend: saved.friends.is_some(),
            offer: saved.friends.as_ref().and_then(|friends| friends.offer),
            rematch: saved.rematch_id().cloned(),
            series: saved.series(),
            points: saved.series().and_then(Series::points),
            said: saved.friends.iter().flat_map(|friends| friends.said.clone()).collect(),
            clock: clock.and_then(|(clock, now)| clock.view(game, now)),
            forfeits_in: clock.and_then(|(clock, now)| clock.forfeits_in(game, now)),
            by_message: saved.by_message(caller),
        }
    }
}

fn ending(game: &Game) -> Option<&'static str> {
    let rules = game.start().rules();
    Some(match game.outcome()?.reason {
        Reason::EmptyRow if rules.ending == Ending::Pass => "empty-board",
        Reason::EmptyRow if rules.hands_leftovers_over => "handed-over",
        reason => reason.name(),
    })
}

/// A game in a list.
#[derive(Clone, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct GameSummary {
    id: String,
    rules: String,
    /// Whether it is played over a link.
    friend: bool,
    seats: Seats,
    /// The seats that this caller may play.
    yours: Vec<Side>,
    position: String,
    /// The number of moves played.
    plies: usize,
    turn: Option<Side>,
    result: Option<GameResult>,
    /// Only on the site that has no server.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(ignore)]
    #[cfg_attr(test, ts(optional))]
    by_message: Option<ByMessage>,
    /// As in the whole game.
    ending: Option<&'static str>,
    layout: Layout,
    head_start: Option<HeadStart>,
    /// `null` without the pie rule.
    pie: Option<PieStage>,
    clock: Option<TimeControl>,
    can_review: bool,
    /// When it last changed, in Unix milliseconds.
    updated: i64,
}

impl GameSummary {
    pub(super) fn new(saved: &SavedGame, caller: &Caller, environment: &dyn Environment) -> Self {
        let game = saved.game();
        Self {
            id: saved.id.clone(),
            rules: game.start().rules().name(),
            friend: saved.friends.is_some(),
            seats: Seats::of(saved, environment),
            yours: saved.sides_of(caller).into_iter().map(Side::from).collect(),
            position: game.position().to_string(),
            plies: game.moves().len(),
            turn: game.to_move().map(Side::from),
            result: game.outcome().map(GameResult::from),
            by_message: saved.by_message(caller),
            ending: ending(game),
            layout: Layout::of(saved),
            head_start: HeadStart::of(saved),
            pie: PieStage::of(game),
            can_review: saved.can_review(),
            clock: saved.time_control(),
            updated: saved.changed / 1000,
        }
    }
}
