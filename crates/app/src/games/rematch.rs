//! Another game from the same start. Friends change sides, and a handicap stays with its person.

use mankala_coach::Handicap;
use mankala_rules::{Game, Position, Record, Side};
use serde::Deserialize;
use utoipa::ToSchema;

use super::by_message::Dispatch;
use super::caller::Caller;
use super::creation::{HANDICAP_TAG, Key, begin};
use super::members::Member;
use super::offers::Friends;
use super::saved::SavedGame;
use super::seating::name_tag;
use crate::secrets::derived_secret;
use crate::{Context, Environment, Lane, Needs, Outcome, Refusal, Result, Wanted};

/// Another game like one of the caller's.
#[derive(Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Again {
    /// A random secret of 16 characters or more. Asking again with it gives the same game.
    #[schema(min_length = 16)]
    key: Option<String>,
}

impl Again {
    /// All that its turns could take, as it is charged before its players are known.
    pub(crate) fn lanes() -> Vec<Lane> {
        let pair = |is_exhibition| {
            [false, true].map(|is_perfect| Lane::Turn {
                is_perfect,
                is_book_move: false,
                is_exhibition,
            })
        };
        [pair(false), pair(true)].concat()
    }

    pub(crate) fn needs(&self, id: &str, maker: &Caller) -> Needs {
        let ids = [id.to_owned(), id_after(id)].into_iter();
        let ids = ids.chain(Key::earlier_id(self.key.as_deref(), maker));
        Needs::games(Wanted::Ids(ids.collect())).with_progress(true).writing()
    }
}

/// Of the rematch of a game by message. It is the same for both friends, so that two which cross are one.
fn id_after(id: &str) -> String {
    derived_secret(&format!("rematch {id}"))
}

/// Friends on a server make an offer instead.
pub(crate) fn again(mut context: Context, id: &str, asked: &Again) -> Result<Outcome> {
    let (model, Context { caller, environment, .. }) = (context.game(id)?, &context);
    model.member(caller)?;
    if model.friends.is_some() && !model.is_by_message() {
        return Err(Refusal::NeedsConsent);
    }
    let key = Key::new(asked.key.as_deref(), *environment)?;
    let mut game = model.restarted(*environment)?.keyed(&key, caller, *environment);
    if let Some(news) = model.by_message(caller) {
        // Or else the friend's copy would never end.
        if model.game().to_move().is_some() || news.sent == Some(false) {
            return Err(Refusal::GameInProgress);
        }
        (game.id, game.identity) = (id_after(id), id_after(id));
    }
    Ok(begin(context, game, SavedGame::shown))
}

impl SavedGame {
    /// The next game, once both friends have agreed to it.
    pub(super) fn agreed_rematch(&self, environment: &dyn Environment) -> Option<Self> {
        let mut next = Self { id: self.rematch_id()?.clone(), ..self.restarted(environment).ok()? };
        next.date_today(environment);
        Some(next)
    }

    /// A letter has no tags, but between equal rows a lead in the stores can be nothing else.
    pub(super) fn handicap(&self) -> Option<Handicap> {
        let start = self.game().start();
        let lead = |side: Side| {
            let stones = start.store(side).checked_sub(start.store(side.opponent()))?;
            (stones > 0 && start.row(side) == start.row(side.opponent()))
                .then_some(Handicap { side, stones })
        };
        let stated = self.record.tag(HANDICAP_TAG).and_then(Handicap::from_name);
        stated.filter(|it| it.stones > 0).or_else(|| Side::BOTH.into_iter().find_map(lead))
    }

    fn restarted(&self, environment: &dyn Environment) -> Result<Self> {
        let (changes_sides, handicap) = (self.friends.is_some(), self.handicap());
        let next_side = |side: Side| if changes_sides { side.opponent() } else { side };
        let mut start = *self.game().start();
        if handicap.is_some() {
            let stores = Side::BOTH.map(|side| start.store(next_side(side)));
            let (rows, first) = (Side::BOTH.map(|side| start.row(side)), start.to_move());
            start = Position::new(start.rules(), rows, stores, first.ok_or(Refusal::GameOver)?)?;
        }
        let game = Game::new(start);
        let mut record =
            Record::new(if self.game().has_pie_rule() { game.under_pie_rule() } else { game });
        for side in Side::BOTH {
            if let Some(name) = self.record.tag(name_tag(next_side(self.first_side(side)))) {
                record.set_tag(name_tag(side), name);
            }
        }
        if let Some(Handicap { side, stones }) = handicap {
            record.set_tag(HANDICAP_TAG, &Handicap { side: next_side(side), stones }.to_string());
        }
        // A friend by message has no list here.
        let listed = |member: &Member| Member {
            listed: member.listed || !self.is_by_message(),
            ..member.clone()
        };
        let friends = self.friends.as_ref().map(|friends| Friends {
            earlier: self.series().unwrap_or_default(),
            by_message: friends.by_message.map(|_| Dispatch::NEW),
            ..Friends::default()
        });
        let mut next = Self {
            members: self.members.iter().map(listed).collect(),
            friends,
            ..Self::new(record, self.players, &Caller::default(), environment)
        };
        next.set_time_control(self.time_control());
        if self.game().is_swapped() != changes_sides {
            next.exchange_seats();
        }
        Ok(next)
    }
}
