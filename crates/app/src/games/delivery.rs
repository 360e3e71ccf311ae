//! Reads a [`Letter`] into the reader's copy of its game, or makes that. No move is lost or replaced.

use mankala_rules::{Record, Side};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::caller::Caller;
use super::letter::{Letter, resigner};
use super::offers::Series;
use super::saved::{SavedGame, last_decision_of};
use super::seating::{Player, name_tag};
use super::view::GameView;
use crate::{Context, Environment, Needs, Outcome, Result, Step};

/// What a letter turned out to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Receipt {
    /// The latest, read now or before.
    Latest,
    /// The reader's own latest, which this copy wrote.
    Own,
    /// The game has gone on since.
    Old,
    /// Its moves are not the game's.
    Different,
    /// It goes on with moves of the reader's that were not made in this copy.
    ForeignMoves,
    /// The reader may be the friend, or the sender in another browser.
    UnknownReader,
}

/// Who the reader of a letter says that they are.
#[derive(Clone, Copy, PartialEq, Eq, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Role {
    Sender,
    Recipient,
}

/// A link that has been opened.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct LetterRequest {
    letter: String,
    /// Once they have been asked. With it they own to that player's moves.
    role: Option<Role>,
    /// The reader's, if they have been asked for it.
    name: Option<String>,
}

impl LetterRequest {
    pub(crate) fn needs(&self) -> Needs {
        Needs::game(&Letter::read(&self.letter).map(|it| it.identity).unwrap_or_default()).writing()
    }
}

/// What a letter says of its two players.
#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Envelope {
    sender: Option<String>,
    recipient: Option<String>,
    /// Whether the game has had nothing from its recipient yet.
    is_invitation: bool,
    is_rematch: bool,
}

/// A game that has been told of a letter.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Delivery {
    /// Changed, or made, only by the receipt `latest`.
    game: Option<GameView>,
    receipt: Receipt,
    envelope: Envelope,
    /// How many moves come before those to act out.
    seen: usize,
}

pub(crate) fn receive(mut context: Context, asked: &LetterRequest) -> Result<Outcome> {
    let letter = Letter::read(&asked.letter)?;
    let (mut copy, Context { caller, environment, .. }) =
        (context.game(&letter.identity).ok(), context);
    let receipt = match (&copy, asked.role) {
        (Some(copy), role) => copy.judge(&letter, role, caller),
        (None, Some(_)) => Receipt::Latest,
        (None, None) => Receipt::UnknownReader,
    };
    let mut seen = copy.as_ref().map_or(0, |copy| copy.game().moves().len());
    let mut games = Vec::new();
    if receipt == Receipt::Latest {
        let is_sender = asked.role == Some(Role::Sender);
        let own = if is_sender { letter.sender } else { letter.sender.opponent() };
        let read = |game: &mut SavedGame| {
            seen = game.catch_up(&letter, own, caller)?;
            asked.name.as_ref().map_or(Ok(()), |name| game.sign(game.sides_of(caller)[0], name))
        };
        let game = copy.unwrap_or_else(|| SavedGame::before(&letter, caller, environment));
        games = game.revise(environment, read)?.games;
        copy = games.first().cloned();
    }
    let envelope = Envelope::of(&letter);
    let step = Step::json(move |reader| {
        let game = copy.as_ref().map(|game| GameView::new(game, reader));
        Delivery { game, receipt, envelope: envelope.clone(), seen }
    });
    Ok(Outcome { games, ..step.into() })
}

impl Envelope {
    fn of(Letter { sender, game, names, earlier, .. }: &Letter) -> Self {
        let has_answered = last_decision_of(game, &[sender.opponent()]).is_some();
        Self {
            sender: names[*sender as usize].clone(),
            recipient: names[sender.opponent() as usize].clone(),
            is_invitation: !has_answered && game.to_move().is_some(),
            is_rematch: earlier.games() > 0,
        }
    }
}

impl SavedGame {
    /// Seats the reader on the letter's side `own`. Returns how many moves they have seen before.
    fn catch_up(&mut self, letter: &Letter, own: Side, reader: &Caller) -> Result<usize> {
        let is_ahead = self.game().deciders().len() > letter.game.deciders().len();
        let mut latest = if is_ahead { self.game() } else { &letter.game }.clone();
        let seat = |side| letter.side_in(&latest, side);
        let (own, loser) = (seat(own), resigner(&letter.game).map(seat));
        let is_turned = seat(Side::South) == Side::North;
        let told = if is_turned { letter.earlier.with_sides_changed() } else { letter.earlier };
        if let Some(loser) = loser.filter(|_| latest.to_move().is_some()) {
            latest.resign(loser)?;
        }
        let mut known = latest.clone();
        known.keep_decisions(last_decision_of(&latest, &[own]).map_or(0, |index| index + 1));
        self.set_game(latest);
        self.take_names(letter);
        // A copy that was imported has no score.
        let held = self.friends.as_ref().map_or_else(Series::default, |friends| friends.earlier);
        self.seat_by_message(own, reader, if held.games() < told.games() { told } else { held });
        self.settle(Some(true));
        Ok(known.moves().len())
    }

    /// A letter's game with no move made.
    fn before(letter: &Letter, reader: &Caller, environment: &dyn Environment) -> Self {
        let mut unplayed = letter.game.clone();
        unplayed.keep_decisions(0);
        let record = Record::new(unplayed);
        let mut game = Self::new(record, [Player::Human; 2], reader, environment);
        (game.id, game.identity) = (letter.identity.clone(), letter.identity.clone());
        game.date_today(environment);
        game
    }

    fn judge(&self, letter: &Letter, role: Option<Role>, reader: &Caller) -> Receipt {
        let (recipient, held, told) = (letter.sender.opponent(), self.game(), &letter.game);
        let [held_length, told_length] = [held, told].map(|game| game.deciders().len());
        if self.players != [Player::Human; 2]
            || !(held.goes_on_from(told) || told.goes_on_from(held))
        {
            return Receipt::Different;
        }
        // A friend may resign while the reader's next turn is on its way to them.
        let is_behind = told_length < held_length && resigner(told).is_none();
        if held != told && (held.outcome().is_some() || is_behind) {
            return Receipt::Old;
        }
        let is_senders_copy = !self.sides_of(reader).contains(&letter.side_in(held, recipient));
        let has_own_news = last_decision_of(told, &[recipient]).is_some_and(|at| at >= held_length)
            || (resigner(told) == Some(recipient) && held != told);
        match role {
            _ if is_senders_copy && held == told => Receipt::Own,
            None if is_senders_copy => Receipt::UnknownReader,
            None if has_own_news => Receipt::ForeignMoves,
            _ => Receipt::Latest,
        }
    }

    /// The sender says what they are called, and the reader only if the reader has not.
    fn take_names(&mut self, letter: &Letter) {
        for (side, name) in Side::BOTH.into_iter().zip(&letter.names) {
            let tag = name_tag(letter.side_in(self.game(), side));
            let is_open = side == letter.sender || self.record.tag(tag).is_none();
            if let Some(name) = name.as_ref().filter(|_| is_open) {
                self.record.set_tag(tag, name);
            }
        }
    }
}
