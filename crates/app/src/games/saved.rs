//! A game with its seats, and the moves, undos and resignations that change it.

use mankala_rules::{Game, MoveError, Position, Record, Records, Rules, Side};
use mankala_text::{Explain, Language};

use super::caller::Caller;
use super::clock::Clock;
use super::members::Member;
use super::offers::Friends;
use super::seating::Player;
use crate::environment::today;
use crate::{Environment, Refusal, Result};

/// What undoing has removed.
#[derive(Clone)]
pub struct Undone {
    /// The game before the first undo.
    pub record: Record,
    /// Its number of decisions before each later undo.
    pub stops: Vec<usize>,
}

/// All that a host keeps of a game. Its fields are open so that the host can store them.
#[derive(Clone)]
pub struct SavedGame {
    /// Whoever knows it may watch.
    pub id: String,
    /// Stays with it through export and import. Unlike the id, it is no secret.
    pub identity: String,
    /// Rises with every change.
    pub revision: u64,
    /// For the computer's choices.
    pub seed: u32,
    /// When it last changed, in Unix microseconds.
    pub changed: i64,
    /// The moves, names and comments.
    pub record: Record,
    /// South's and North's.
    pub players: [Player; 2],
    /// Its maker, and then any friend.
    pub members: Vec<Member>,
    /// What can be redone.
    pub undone: Option<Undone>,
    /// There if it is played over a link.
    pub friends: Option<Friends>,
    /// There if anything limits the time for a move.
    pub clock: Option<Clock>,
    /// The id of the room that it belongs to.
    pub room: Option<String>,
}

/// How many [decisions](Game::deciders) come before the last one of those who now play `sides`:
/// what an undo keeps.
pub(super) fn last_decision_of(game: &Game, sides: &[Side]) -> Option<usize> {
    game.deciders().iter().rposition(|side| sides.contains(side))
}

/// A record as a host has stored it.
pub fn read_record(text: &str) -> Result<Record> {
    let first = Records::new(text.as_bytes(), &Position::standard(Rules::default())).next();
    let record = first.expect("a file with no game gives an error");
    record.map_err(|error| Refusal::BadRecord(error.explain(Language::English.catalogue())))
}

impl SavedGame {
    /// A game in which its maker holds every human seat.
    pub fn new(
        record: Record,
        players: [Player; 2],
        maker: &Caller,
        environment: &dyn Environment,
    ) -> Self {
        Self {
            id: environment.secret(),
            identity: environment.secret(),
            revision: 0,
            seed: environment.random() as u32,
            changed: environment.now(),
            record,
            players,
            members: vec![Member::new(maker, players.map(|player| player == Player::Human))],
            undone: None,
            friends: None,
            clock: None,
            room: None,
        }
    }

    /// The start and the moves.
    pub fn game(&self) -> &Game {
        self.record.game()
    }

    /// A game that everyone has deleted is not kept, unless for its room's records.
    pub fn is_kept(&self) -> bool {
        self.room.is_some() || self.members.iter().any(|member| member.listed)
    }

    /// Later than its last version, even if the clock has been put back.
    pub(super) fn stamp(&mut self, environment: &dyn Environment) {
        self.changed = environment.now().max(self.changed + 1);
    }

    pub(super) fn date_today(&mut self, environment: &dyn Environment) {
        self.record.set_tag("Date", &today(environment).to_string());
    }

    pub(super) fn member(&self, caller: &Caller) -> Result<&Member> {
        if !caller.has_credentials() {
            return Err(Refusal::NoCredentials);
        }
        let is_caller = |member: &&Member| member.is(caller, self.friends.is_some());
        self.members.iter().find(is_caller).ok_or(Refusal::NotYourGame)
    }

    /// The seats that the caller may play.
    pub fn sides_of(&self, caller: &Caller) -> Vec<Side> {
        let seats = self.member(caller).map_or([false; 2], |member| member.seats);
        Side::BOTH.into_iter().filter(|&side| seats[side as usize]).collect()
    }

    /// The same, but there must be one.
    pub(super) fn seats_held(&self, caller: &Caller) -> Result<Vec<Side>> {
        self.member(caller)?;
        Some(self.sides_of(caller)).filter(|sides| !sides.is_empty()).ok_or(Refusal::NotYourSeat)
    }

    pub(super) fn expect_revision(&self, seen: Option<u64>) -> Result<()> {
        let current = seen.is_none_or(|seen| seen == self.revision);
        current.then_some(()).ok_or(Refusal::StaleRevision)
    }

    /// Takes the game one step on, by a move, a swap or ending it.
    pub(super) fn advance<T>(
        &mut self,
        step: impl FnOnce(&mut Game) -> std::result::Result<T, MoveError>,
    ) -> Result<()> {
        let mut game = self.game().clone();
        step(&mut game)?;
        if let Some(friends) = &mut self.friends {
            friends.lapse(self.record.game().to_move(), game.to_move().is_none());
        }
        self.set_game(game);
        self.undone = None;
        Ok(())
    }

    /// How many decisions an undo would keep. With no move to take back, there may still be a
    /// resignation to withdraw.
    pub(super) fn undo_target(&self, sides: &[Side]) -> Option<usize> {
        last_decision_of(self.game(), sides).or(self.cut_short_at().filter(|_| !sides.is_empty()))
    }

    /// The number of decisions, if the game ended with stones still in play.
    fn cut_short_at(&self) -> Option<usize> {
        let game = self.game();
        (game.to_move() != game.position().to_move()).then(|| game.deciders().len())
    }

    fn expect_no_friend(&self) -> Result<()> {
        self.friends.is_none().then_some(()).ok_or(Refusal::NeedsConsent)
    }

    /// With `keep_moves`, it only withdraws a resignation.
    pub(super) fn undo(&mut self, sides: &[Side], keep_moves: bool) -> Result<()> {
        let target = if keep_moves { self.cut_short_at() } else { self.undo_target(sides) };
        if self.is_by_message() {
            let (target, settled) = target.zip(self.unsent_from()).ok_or(Refusal::NothingToUndo)?;
            self.rewind(target.max(settled));
            return Ok(());
        }
        self.expect_no_friend()?;
        let target = target.ok_or(Refusal::NothingToUndo)?;
        self.note_help();
        match &mut self.undone {
            Some(undone) => undone.stops.push(self.record.game().deciders().len()),
            None => self.undone = Some(Undone { record: self.record.clone(), stops: Vec::new() }),
        }
        self.rewind(target);
        Ok(())
    }

    pub(super) fn redo(&mut self) -> Result<()> {
        self.expect_no_friend()?;
        let mut undone = self.undone.take().ok_or(Refusal::NothingToRedo)?;
        self.set_record(undone.record.clone());
        if let Some(stop) = undone.stops.pop() {
            self.rewind(stop);
            self.undone = Some(undone);
        }
        Ok(())
    }

    pub(super) fn rewind(&mut self, decisions: usize) {
        let mut game = self.game().clone();
        game.keep_decisions(decisions);
        self.set_game(game);
    }
}
