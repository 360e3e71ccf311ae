//! A game between friends who have no server: each keeps a copy, and a [`Letter`] carries each turn.

use mankala_rules::{Game, Side};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::caller::Caller;
use super::letter::{Letter, resigner};
use super::members::Member;
use super::offers::{Friends, Series};
use super::saved::SavedGame;
use super::seating::{Player, name_tag, tidy_name};
use crate::Result;

/// How much of a game by message has left this device.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Dispatch {
    /// How many [`steps`] the friend may have seen. Only later ones can be undone.
    settled: usize,
    /// Whether those were sent. Of a game that was imported, nobody knows.
    sent: Option<bool>,
}

/// What a device keeps of a game by message, beside its record.
#[derive(Serialize, Deserialize)]
pub struct Correspondence {
    #[serde(flatten)]
    dispatch: Dispatch,
    earlier: Series,
}

/// What only a game by message shows.
#[derive(Clone, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct ByMessage {
    /// What the link to the friend carries, if there is a turn or a result to send.
    letter: Option<String>,
    /// Whether that has been sent, if it is known.
    pub(super) sent: Option<bool>,
}

/// A game's decisions, and any resignation.
fn steps(game: &Game) -> usize {
    game.deciders().len() + usize::from(resigner(game).is_some())
}

impl Dispatch {
    pub(super) const NEW: Self = Self { settled: 0, sent: Some(false) };
}

impl SavedGame {
    /// Makes it a game by message, if the caller plays one side of it and another person the other.
    /// If nothing was `kept`, the friend may have seen all of it.
    pub fn go_by_message(&mut self, caller: &Caller, kept: Option<&Correspondence>) {
        if let ([side], [Player::Human, Player::Human]) = (&self.sides_of(caller)[..], self.players)
        {
            let earlier = kept.map(|kept| kept.earlier).unwrap_or_default();
            self.seat_by_message(*side, caller, earlier);
            match kept {
                Some(kept) => self.set_dispatch(kept.dispatch),
                None => self.settle(None),
            }
        }
    }

    pub(super) fn seat_by_message(&mut self, side: Side, caller: &Caller, earlier: Series) {
        let seats = |side| Side::BOTH.map(|seat| seat == side);
        let absent = Member::new(&Caller::default(), seats(side.opponent()));
        self.members =
            vec![Member::friend(caller, seats(side)), Member { listed: false, ..absent }];
        self.friends =
            Some(Friends { by_message: Some(Dispatch::NEW), earlier, ..Friends::default() });
        self.undone = None;
    }

    /// There if its turns travel as letters.
    pub fn correspondence(&self) -> Option<Correspondence> {
        let friends = self.friends.as_ref()?;
        Some(Correspondence { dispatch: friends.by_message?, earlier: friends.earlier })
    }

    pub(super) fn is_by_message(&self) -> bool {
        self.correspondence().is_some()
    }

    fn set_dispatch(&mut self, dispatch: Dispatch) {
        if let Some(old) = self.friends.as_mut().and_then(|friends| friends.by_message.as_mut()) {
            *old = dispatch;
        }
    }

    /// Puts all of a game by message beyond undoing.
    pub(super) fn settle(&mut self, sent: Option<bool>) {
        self.set_dispatch(Dispatch { settled: steps(self.game()), sent });
    }

    /// If it is by message and has steps that the friend cannot have seen: how many come before them.
    pub(super) fn unsent_from(&self) -> Option<usize> {
        Some(self.correspondence()?.dispatch.settled).filter(|&it| it < steps(self.game()))
    }

    /// Gives a seat the name that its letters carry.
    pub(super) fn sign(&mut self, side: Side, name: &str) -> Result<()> {
        self.record.set_tag(name_tag(side), &tidy_name(Some(name))?.unwrap_or_default());
        Ok(())
    }

    pub(super) fn by_message(&self, caller: &Caller) -> Option<ByMessage> {
        let Correspondence { dispatch, earlier } = self.correspondence()?;
        let (sender, game) = (*self.sides_of(caller).first()?, self.game());
        let last_mover = || game.deciders().pop();
        let has_news = match game.to_move() {
            Some(mover) => mover != sender,
            None => resigner(game).or_else(last_mover) == Some(sender),
        };
        let letter = has_news.then(|| {
            let names = Side::BOTH.map(|side| tidy_name(self.record.tag(name_tag(side))).ok()?);
            let identity = self.identity.clone();
            Letter { identity, sender, game: game.clone(), names, earlier }.write()
        });
        let sent = self.unsent_from().map_or(dispatch.sent, |_| Some(false));
        Some(ByMessage { letter, sent: sent.filter(|_| has_news) })
    }
}

#[cfg(test)]
mod tests;
