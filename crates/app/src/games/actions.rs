//! What a seat's holder can do to a game.

use mankala_rules::Game;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use utoipa::ToSchema;

use super::caller::Caller;
use super::offers::OfferKind;
use super::phrases::SayRequest;
use super::saved::SavedGame;
use super::view::GameView;
use crate::practice::Change;
use crate::wire::Side;
use crate::{Context, Cost, Environment, Medium, Outcome, Refusal, Request, Result, Routes};

/// One request to change a game.
#[allow(missing_docs, reason = "each has its summary in `routes`")]
pub enum Action {
    Move(MoveRequest),
    Swap(RevisionRequest),
    Undo(UndoRequest),
    Redo(RevisionRequest),
    Help(RevisionRequest),
    Resign(ResignRequest),
    Offer(OfferRequest),
    Reply(ReplyRequest),
    Say(SayRequest),
    Sign(SignRequest),
    Send(RevisionRequest),
}

impl Action {
    #[rustfmt::skip]
    pub(crate) fn routes(table: &mut impl Routes) {
        use Request::Act;
        fn add<In: DeserializeOwned + ToSchema>(
            table: &mut impl Routes, route: &'static str, summary: &'static str, make: fn(String, In) -> Request,
        ) {
            table.add::<In, GameView>(route, Medium::Json, summary, make);
        }
        add(table, "POST games/{id}/moves",
            "Makes a move, and answers once it is on disk", |id, it| Act(id, Self::Move(it)));
        add(table, "POST games/{id}/swap",
            "Under the pie rule, takes over the opener's side", |id, it| Act(id, Self::Swap(it)));
        add(table, "POST games/{id}/undo",
            "Goes back to before the caller's last move", |id, it| Act(id, Self::Undo(it)));
        add(table, "POST games/{id}/redo",
            "Restores what one undo removed", |id, it| Act(id, Self::Redo(it)));
        add(table, "POST games/{id}/help",
            "Notes a hint, so that the game is not rated", |id, it| Act(id, Self::Help(it)));
        add(table, "POST games/{id}/resign",
            "Gives the game up", |id, it| Act(id, Self::Resign(it)));
        add(table, "POST games/{id}/offer",
            "Offers a friend a draw, a take-back or a rematch", |id, it| Act(id, Self::Offer(it)));
        add(table, "POST games/{id}/answer",
            "Accepts, declines or withdraws the offer", |id, it| Act(id, Self::Reply(it)));
        add(table, "POST games/{id}/say",
            "Sends a friend one of the fixed phrases", |id, it| Act(id, Self::Say(it)));
    }

    pub(crate) fn cost(&self) -> Cost {
        let is_rematch = matches!(self, Self::Offer(asked) if asked.kind == OfferKind::Rematch);
        if is_rematch { Cost::NewGame(Vec::new()) } else { Cost::Play }
    }

    fn revision(&self) -> Option<u64> {
        let (Self::Move(MoveRequest { revision, .. })
        | Self::Swap(RevisionRequest { revision })
        | Self::Undo(UndoRequest { revision, .. })
        | Self::Redo(RevisionRequest { revision })
        | Self::Help(RevisionRequest { revision })
        | Self::Send(RevisionRequest { revision })
        | Self::Resign(ResignRequest { revision, .. })
        | Self::Offer(OfferRequest { revision, .. })
        | Self::Reply(ReplyRequest { revision, .. })
        | Self::Say(SayRequest { revision, .. })
        | Self::Sign(SignRequest { revision, .. })) = *self;
        revision
    }
}

pub(crate) fn act(mut context: Context, id: &str, action: Action) -> Result<Outcome> {
    let (game, Context { caller, environment, .. }) = (context.game(id)?, context);
    // The game may have ended while the coach was speaking.
    let is_warned = matches!(action, Action::Undo(UndoRequest { warned: Some(true), .. }));
    let withdrawn = game.progress_change(Change::Withdraw, environment).filter(|_| is_warned);
    let outcome = game.revise(environment, |game| game.act(caller, action, environment))?;
    Ok(Outcome { change: withdrawn.or(outcome.change), ..outcome })
}

impl SavedGame {
    /// The game's next revision, unless `edit` refuses, with its result and any rematch newly agreed.
    pub(super) fn revise(
        mut self,
        environment: &dyn Environment,
        edit: impl FnOnce(&mut Self) -> Result<()>,
    ) -> Result<Outcome> {
        let (had_rematch, before) = (self.rematch_id().is_some(), self.game().clone());
        let was_over = before.to_move().is_none();
        edit(&mut self)?;
        self.press_clock(&before, environment);
        self.revision += 1;
        self.stamp(environment);
        let rematch = if had_rematch { None } else { self.agreed_rematch(environment) };
        let change = self.progress_change(Change::Game, environment).filter(|_| !was_over);
        let games = [self.clone()].into_iter().chain(rematch).collect();
        let sequels = self.result_for_room().filter(|_| !was_over).into_iter().collect();
        Ok(Outcome { games, change, sequels, ..self.shown().into() })
    }

    fn act(
        &mut self,
        caller: &Caller,
        action: Action,
        environment: &dyn Environment,
    ) -> Result<()> {
        let sides = self.seats_held(caller)?;
        self.expect_revision(action.revision())?;
        if self.is_overdue(environment) {
            return Err(Refusal::GameOver);
        }
        let held = |side| sides.contains(&side).then_some(side).ok_or(Refusal::NotYourSeat);
        let to_move = self.game().to_move().ok_or(Refusal::GameOver);
        match action {
            Action::Move(asked) if asked.ply != self.game().moves().len() => Err(Refusal::StalePly),
            Action::Move(asked) => {
                held(to_move?).and_then(|_| self.advance(|game| game.play(asked.pit)))
            }
            Action::Swap(_) => held(to_move?).and_then(|_| self.advance(Game::swap)),
            Action::Undo(asked) => self.undo(&sides, asked.keep_moves == Some(true)),
            Action::Redo(_) => self.redo(),
            Action::Help(_) => to_move.map(|_| self.note_help()),
            Action::Resign(asked) => {
                let usual =
                    to_move.map(|mover| if let [only] = sides[..] { only } else { mover })?;
                let loser = held(asked.side.map_or(usual, Into::into))?;
                self.advance(|game| game.resign(loser))
            }
            Action::Offer(asked) => self.offer(sides[0], asked.kind, environment),
            Action::Reply(asked) => self.reply(sides[0], asked.accept, environment),
            Action::Say(asked) => self.say(sides[0], asked.phrase),
            Action::Sign(asked) => self.sign(sides[0], &asked.name),
            Action::Send(_) => {
                self.settle(Some(true));
                Ok(())
            }
        }
    }
}

/// A move to make.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct MoveRequest {
    /// The number of moves so far.
    pub ply: usize,
    /// From 1, at the mover's left.
    #[schema(minimum = 1, maximum = 16)]
    pub pit: u8,
    /// The revision that the caller saw.
    pub revision: Option<u64>,
}

/// An undo.
#[derive(Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct UndoRequest {
    /// The revision that the caller saw.
    revision: Option<u64>,
    /// Whether only to withdraw a resignation.
    keep_moves: Option<bool>,
    /// Whether the coach has warned of the move. A result that it led to then does not count.
    warned: Option<bool>,
}

/// A redo, a swap, the taking of a hint, or the sending of a letter.
#[derive(Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct RevisionRequest {
    /// The revision that the caller saw.
    revision: Option<u64>,
}

/// A resignation.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct ResignRequest {
    /// The revision that the caller saw.
    revision: Option<u64>,
    /// Who gives up; by default the caller's only seat, or else the side to move.
    side: Option<Side>,
}

/// An offer to make.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct OfferRequest {
    /// What is offered.
    kind: OfferKind,
    /// The revision that the caller saw.
    revision: Option<u64>,
}

/// An answer to an offer.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct ReplyRequest {
    /// `false` declines the opponent's offer, or withdraws the caller's.
    accept: bool,
    /// The revision that the caller saw.
    revision: Option<u64>,
}

/// The name that the caller's letters are to carry.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct SignRequest {
    name: String,
    revision: Option<u64>,
}
