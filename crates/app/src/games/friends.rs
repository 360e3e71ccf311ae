//! What only friends do: join, change browsers, make offers and play a rematch.

use mankala_rules::{Game, Side};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::caller::Caller;
use super::members::Member;
use super::offers::{Friends, Offer, OfferKind, Series};
use super::saved::SavedGame;
use super::seating::{name_tag, tidy_name};
use crate::secrets::fingerprint;
use crate::{Context, Environment, Outcome, Refusal, Result, Step};

/// The one sight of an invitation.
#[derive(Clone, Serialize, ToSchema)]
pub(crate) struct Invitation {
    /// The secret that takes the seat.
    pub(crate) invite: String,
}

/// An invitation to accept.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct JoinRequest {
    invite: String,
    /// The caller's name, of up to 40 characters.
    name: Option<String>,
}

pub(crate) fn join(mut context: Context, id: &str, asked: &JoinRequest) -> Result<Outcome> {
    let (game, Context { caller, environment, .. }) = (context.game(id)?, context);
    let token = environment.secret();
    let joined = game.revise(environment, |game| game.join(caller, asked, &token))?;
    Ok(Outcome { step: joined.games[0].clone().shown_with(token, None), ..joined })
}

pub(crate) fn invite(mut context: Context, id: &str) -> Result<Outcome> {
    let invite = context.environment.secret();
    let renewed = context.game(id)?.revise(context.environment, |game| {
        game.seats_held(context.caller)?;
        game.friends()?;
        game.waiting_seat().ok_or(Refusal::SeatTaken)?;
        game.game().to_move().ok_or(Refusal::GameOver)?;
        game.friends()?.invitation = Some(fingerprint(&invite));
        Ok(())
    })?;
    Ok(Outcome { step: Step::json(move |_| Invitation { invite: invite.clone() }), ..renewed })
}

/// An invitation to the caller's own seat, for another browser of theirs.
pub(crate) fn offer_seat(mut context: Context, id: &str) -> Result<Outcome> {
    let (invite, caller) = (context.environment.secret(), context.caller);
    let offered = context.game(id)?.revise(context.environment, |game| {
        game.seats_held(caller)?;
        game.expect_no_room()?;
        let own = game.members.iter().position(|member| member.is(caller, true));
        let links = &mut game.friends()?.seat_links;
        links[own.ok_or(Refusal::NotYourSeat)?] = Some(fingerprint(&invite));
        Ok(())
    })?;
    Ok(Outcome { step: Step::json(move |_| Invitation { invite: invite.clone() }), ..offered })
}

impl SavedGame {
    /// Opens `side` to whoever brings the invitation. The maker's seat is then their browser's.
    pub(super) fn open_seat(&mut self, side: Side, maker: &Caller, invitation: &str) {
        self.members[0].seats[side as usize] = false;
        self.members[0].browser = maker.browser().map(str::to_owned);
        let invitation = Some(fingerprint(invitation));
        self.friends = Some(Friends { invitation, ..Friends::default() });
    }

    /// The seat that nobody has taken yet.
    pub(super) fn waiting_seat(&self) -> Option<Side> {
        let is_free = |&side: &Side| !self.members.iter().any(|m| m.seats[side as usize]);
        self.friends.as_ref().and_then(|_| Side::BOTH.into_iter().find(is_free))
    }

    /// Whether both friends are seated and the game is not over.
    pub(super) fn is_contested(&self) -> bool {
        self.friends.is_some() && self.waiting_seat().is_none() && self.game().to_move().is_some()
    }

    /// Whether a review now would help one friend against the other.
    pub(crate) fn is_open_between_friends(&self) -> bool {
        self.friends.is_some() && self.game().to_move().is_some()
    }

    /// Between friends on a server, whether a take-back can be asked for.
    pub(super) fn can_undo(&self, sides: &[Side]) -> bool {
        let is_allowed = match &self.friends {
            Some(_) if self.is_by_message() => self.unsent_from().is_some(),
            Some(_) => self.is_contested(),
            None => true,
        };
        is_allowed && self.undo_target(sides).is_some()
    }

    /// Seats the caller. If their browser has the seat already, only its token is replaced.
    fn join(&mut self, caller: &Caller, asked: &JoinRequest, token: &str) -> Result<()> {
        let (name, token) = (tidy_name(asked.name.as_deref())?, Some(fingerprint(token)));
        let invite = Some(fingerprint(asked.invite.trim()));
        if let Some(mover) = self.friends()?.seat_links.iter().position(|link| *link == invite) {
            return self.move_seat(mover, caller, token);
        }
        if self.friends()?.invitation != invite {
            return Err(Refusal::BadInvitation);
        }
        let is_same = |member: &Member| caller.is_browser(member.browser.as_deref());
        if is_same(&self.members[0]) || self.members[0].is(caller, true) {
            return Err(Refusal::OwnInvitation);
        }
        let Some(side) = self.waiting_seat() else {
            let known = self.members.iter_mut().find(|member| is_same(member));
            known.ok_or(Refusal::SeatTaken)?.token = token;
            return Ok(());
        };
        self.game().to_move().ok_or(Refusal::GameOver)?;
        let seats = Side::BOTH.map(|seat| seat == side);
        self.members.push(Member { token, ..Member::friend(caller, seats) });
        if let Some(name) = name {
            self.record.set_tag(name_tag(side), &name);
        }
        Ok(())
    }

    /// The link works once, and the browser and token that had the seat lose it.
    fn move_seat(&mut self, mover: usize, caller: &Caller, token: Option<String>) -> Result<()> {
        let holder = self.members.iter().position(|it| caller.is_browser(it.browser.as_deref()));
        if holder.is_some_and(|holder| holder != mover) {
            return Err(Refusal::SeatTaken);
        }
        self.friends()?.seat_links[mover] = None;
        self.members[mover] = Member { token, ..Member::friend(caller, self.members[mover].seats) };
        Ok(())
    }

    /// Makes an offer in place of any other, or accepts the same one from the opponent.
    pub(super) fn offer(
        &mut self,
        side: Side,
        kind: OfferKind,
        environment: &dyn Environment,
    ) -> Result<()> {
        if kind == OfferKind::Rematch {
            self.expect_no_room()?;
        }
        let &mut Friends { offer, ref rematch, .. } = self.friends()?;
        if kind == OfferKind::Rematch && rematch.is_some() {
            return Ok(());
        }
        if offer == Some(Offer { kind, by: side.opponent().into() }) {
            return self.reply(side, true, environment);
        }
        if self.waiting_seat().is_some() {
            return Err(Refusal::NoOpponent);
        }
        match (kind, self.game().to_move()) {
            (OfferKind::Rematch, Some(_)) => return Err(Refusal::GameInProgress),
            (OfferKind::Draw | OfferKind::TakeBack, None) => return Err(Refusal::GameOver),
            (OfferKind::TakeBack, _) if !self.can_undo(&[side]) => {
                return Err(Refusal::NothingToUndo);
            }
            _ => self.friends()?.offer = Some(Offer { kind, by: side.into() }),
        }
        Ok(())
    }

    /// Accepts or declines the opponent's offer, or withdraws one's own.
    pub(super) fn reply(
        &mut self,
        side: Side,
        accept: bool,
        environment: &dyn Environment,
    ) -> Result<()> {
        let Offer { kind, by } = self.friends()?.offer.take().ok_or(Refusal::NoOffer)?;
        if !accept {
            return Ok(());
        }
        if side == by.into() {
            return Err(Refusal::OwnOffer);
        }
        match kind {
            OfferKind::Draw => self.advance(Game::agree_draw)?,
            OfferKind::TakeBack => {
                self.rewind(self.undo_target(&[by.into()]).ok_or(Refusal::NothingToUndo)?);
            }
            OfferKind::Rematch => self.friends()?.rematch = Some(environment.secret()),
        }
        Ok(())
    }

    /// The finished games so far, this one included.
    pub(super) fn series(&self) -> Option<Series> {
        let mut series = self.friends.as_ref()?.earlier;
        match self.game().outcome().map(|outcome| outcome.winner) {
            Some(Some(Side::South)) => series.south += 1,
            Some(Some(Side::North)) => series.north += 1,
            Some(None) => series.draws += 1,
            None => {}
        }
        Some(series)
    }

    pub(super) fn rematch_id(&self) -> Option<&String> {
        self.friends.as_ref()?.rematch.as_ref()
    }

    pub(super) fn friends(&mut self) -> Result<&mut Friends> {
        self.friends
            .as_mut()
            .filter(|friends| friends.by_message.is_none())
            .ok_or(Refusal::NotAFriendGame)
    }
}
