//! A game: a start and the moves played from it.

use crate::pie::Pie;
use crate::{MoveError, MoveListError, Notation, Outcome, Pit, Played, Position, Reason, Side};

/// A start, the moves played from it, and how it was cut short, if it was.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    /// One more than there are moves.
    positions: Vec<Position>,
    moves: Vec<Pit>,
    termination: Option<Outcome>,
    pub(crate) pie: Pie,
}

impl Game {
    /// A game with no moves yet.
    pub fn new(start: Position) -> Self {
        Self { positions: vec![start], moves: Vec::new(), termination: None, pie: Pie::Off }
    }

    /// The first position.
    pub fn start(&self) -> &Position {
        &self.positions[0]
    }

    /// The present position.
    pub fn position(&self) -> &Position {
        &self.positions[self.moves.len()]
    }

    /// The position before each move, and then the present one.
    pub fn positions(&self) -> &[Position] {
        &self.positions
    }

    /// The pits played so far.
    pub fn moves(&self) -> &[Pit] {
        &self.moves
    }

    /// What happened in the move with that index, from 0.
    pub fn played(&self, ply: usize) -> Option<Played> {
        let pit = *self.moves.get(ply)?;
        let mut before = self.positions[ply];
        before.play(pit).ok()
    }

    /// Who moves, or `None` when the game is over, on the board or off it.
    pub fn to_move(&self) -> Option<Side> {
        self.position().to_move().filter(|_| self.termination.is_none())
    }

    /// The result, when the game is over.
    pub fn outcome(&self) -> Option<Outcome> {
        self.termination.or_else(|| self.position().outcome())
    }

    /// Plays a pit and tells what happened. An illegal move changes nothing.
    pub fn play(&mut self, pit: Pit) -> Result<Played, MoveError> {
        self.to_move().ok_or(MoveError::GameOver)?;
        let mut position = *self.position();
        let played = position.play(pit)?;
        self.positions.push(position);
        self.moves.push(pit);
        Ok(played)
    }

    /// Plays moves, as a notation numbers them, up to the first illegal one.
    pub fn play_all(&mut self, notation: Notation, moves: &[u8]) -> Result<(), MoveListError> {
        for (number, &written) in (1..).zip(moves) {
            let fault = |error| MoveListError { number, error };
            self.to_move().ok_or(fault(MoveError::GameOver))?;
            let pit = notation.pit(self.position(), written).map_err(fault)?;
            self.positions.push(self.position().after(pit).map_err(fault)?);
            self.moves.push(pit);
        }
        Ok(())
    }

    /// Keeps only the first `plies` moves, and withdraws any ending that was not on the board. A
    /// swap stays if the whole first turn does.
    pub fn rewind(&mut self, plies: usize) {
        self.moves.truncate(plies);
        self.positions.truncate(self.moves.len() + 1);
        self.termination = None;
        if self.pie == Pie::Swapped && self.first_reply().is_none() {
            self.pie = Pie::Unswapped;
        }
    }

    /// Ends the game as lost by a player who gives up.
    pub fn resign(&mut self, loser: Side) -> Result<(), MoveError> {
        self.terminate(Some(loser.opponent()), Reason::Resigned)
    }

    /// Ends the game as lost by a player who failed to make a legal move.
    pub fn forfeit(&mut self, loser: Side) -> Result<(), MoveError> {
        self.terminate(Some(loser.opponent()), Reason::Forfeit)
    }

    /// Ends the game as lost by both.
    pub fn forfeit_both(&mut self) -> Result<(), MoveError> {
        self.terminate(None, Reason::DoubleForfeit)
    }

    /// Ends the game as lost by a player whose clock has run out.
    pub fn lose_on_time(&mut self, loser: Side) -> Result<(), MoveError> {
        self.terminate(Some(loser.opponent()), Reason::Time)
    }

    /// Ends the game as an arbiter has decided; with no winner, as a draw.
    pub fn adjudicate(&mut self, winner: Option<Side>) -> Result<(), MoveError> {
        self.terminate(winner, Reason::Adjudicated)
    }

    /// Ends the game as a draw.
    pub fn agree_draw(&mut self) -> Result<(), MoveError> {
        self.terminate(None, Reason::Agreed)
    }

    fn terminate(&mut self, winner: Option<Side>, reason: Reason) -> Result<(), MoveError> {
        self.to_move().ok_or(MoveError::GameOver)?;
        self.termination = Some(self.position().outcome_for(winner, reason));
        Ok(())
    }
}
