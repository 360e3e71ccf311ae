//! A game that a room has made: what the room may do to it, and what it tells the room.
//!
//! A room names the two by their order, 0 for the one who began, since a swap changes their sides.

use mankala_rules::{Reason, Record, Side};

use super::caller::Caller;
use super::clock::{Clock, TimeControl};
use super::members::Member;
use super::offers::Friends;
use super::saved::SavedGame;
use super::seating::{Player, name_tag};
use crate::environment::milliseconds;
use crate::{Context, Environment, Outcome, Refusal, Result, Sequel};

/// What a room does to a game.
pub enum Ruling {
    /// Ends it with that winner, or drawn.
    Decide(Option<usize>),
    /// Ends it as lost by one who has left.
    Forfeit(usize),
    /// Gives one of them another name.
    Rename(usize, String),
    /// Gives a seat to another browser.
    Reseat(usize, Caller),
    /// Makes it an ordinary game between friends.
    Release,
}

/// How a room's game has ended.
pub struct RoomResult {
    pub(crate) game: String,
    pub(crate) winner: Option<usize>,
    /// Whether the loser has stopped playing.
    pub(crate) is_forfeit: bool,
}

impl SavedGame {
    /// The first of the players is South.
    pub(crate) fn in_room(
        [id, room]: [String; 2],
        mut record: Record,
        players: [(&str, Caller); 2],
        control: Option<TimeControl>,
        environment: &dyn Environment,
    ) -> Self {
        let mut members = Vec::new();
        for (side, (name, caller)) in Side::BOTH.into_iter().zip(players) {
            record.set_tag(name_tag(side), name);
            members.push(Member::friend(&caller, Side::BOTH.map(|seat| seat == side)));
        }
        let mut game = Self {
            id,
            members,
            friends: Some(Friends::default()),
            clock: Some(Clock::in_room(control, milliseconds(environment))),
            room: Some(room),
            ..Self::new(record, [Player::Human; 2], &Caller::default(), environment)
        };
        game.set_time_control(control);
        game.date_today(environment);
        game
    }

    /// Rematches and other browsers are the room's to arrange.
    pub(super) fn expect_no_room(&self) -> Result<()> {
        self.room.is_none().then_some(()).ok_or(Refusal::NotInRoomGames)
    }

    pub(super) fn result_for_room(&self) -> Option<Sequel> {
        let (room, outcome) = (self.room.clone()?, self.game().outcome()?);
        let result = RoomResult {
            game: self.id.clone(),
            winner: outcome.winner.map(|side| self.first_side(side) as usize),
            is_forfeit: outcome.reason == Reason::Forfeit,
        };
        Some(Sequel::Score(room, result))
    }
}

pub(crate) fn rule(mut context: Context, id: &str, ruling: Ruling) -> Result<Outcome> {
    let game = context.game(id)?;
    let sides = Side::BOTH.map(|side| game.first_side(side));
    let ruled = game.revise(context.environment, |game| {
        match ruling {
            Ruling::Decide(winner) => {
                game.advance(|it| it.adjudicate(winner.map(|it| sides[it])))?
            }
            Ruling::Forfeit(loser) => game.advance(|it| it.forfeit(sides[loser]))?,
            Ruling::Rename(who, name) => game.record.set_tag(name_tag(sides[who]), &name),
            Ruling::Reseat(who, caller) => {
                game.members[who] = Member::friend(&caller, game.members[who].seats);
            }
            Ruling::Release => {
                game.room = None;
                game.clock.iter_mut().for_each(|clock| clock.forfeits_idlers = false);
            }
        }
        Ok(())
    })?;
    // The room knows the result of its own ruling.
    Ok(Outcome { sequels: Vec::new(), ..ruled })
}
