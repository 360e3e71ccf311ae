//! A finished game of the player's against the computer, on the standard board.

use mankala_coach::Thinker;
use mankala_rules::{Game, Notation, Pit, Position, Rules, Side};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::faults::Fault;
use super::strength::{Opponent, Strength};

const LONGEST_ID: usize = 32;
/// Far more than a real game has.
const MOST_MOVES: usize = 300;

/// What is kept of a game, whether or not the game itself is. It is stored as JSON.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PastGame {
    /// The game's identity.
    pub(crate) id: String,
    /// When it ended, in Unix seconds.
    pub(crate) at: i64,
    pub(crate) opponent: String,
    pub(crate) strength: Strength,
    pub(crate) began: bool,
    pub(crate) half_points: u8,
    /// Whether it was played with no hint and no undo.
    pub(crate) rated: bool,
    pub(crate) moves: Vec<Pit>,
    /// The player's proved mistakes, once it has been studied.
    pub(crate) faults: Option<Vec<Fault>>,
}

/// What the study of a game has found.
#[derive(Clone, Serialize, Deserialize)]
pub struct Study {
    pub(super) id: String,
    pub(super) faults: Vec<Fault>,
}

/// Games, by how they ended for the player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Score {
    wins: u32,
    draws: u32,
    losses: u32,
}

impl Score {
    pub(crate) fn add(&mut self, game: &PastGame) {
        *[&mut self.losses, &mut self.draws, &mut self.wins][usize::from(game.half_points)] += 1;
    }
}

impl PastGame {
    /// With South as whoever began.
    pub(crate) fn game(&self) -> Option<Game> {
        let mut game = Game::new(Position::standard(Rules::MANKALA));
        game.play_all(Notation::Mankala, &self.moves).ok().map(|()| game)
    }

    /// The player's, in [`Self::game`].
    pub(crate) fn side(&self) -> Side {
        Side::BOTH[usize::from(!self.began)]
    }

    pub(super) fn is_same_ending(&self, other: &Self) -> bool {
        (&self.id, &self.moves, self.rated) == (&other.id, &other.moves, other.rated)
    }

    /// Whether it is one that we could have written.
    pub(super) fn is_sound(&self) -> bool {
        self.id.len() <= LONGEST_ID
            && Opponent::from_name(&self.opponent).is_some_and(|it| it.name() == self.opponent)
            && self.half_points <= 2
            && self.moves.len() <= MOST_MOVES
            && self.faults.as_ref().is_none_or(|faults| {
                faults.len() <= self.moves.len() && faults.iter().all(Fault::is_sound)
            })
            && self.game().is_some()
    }

    /// Reviews it within the thinker's time, and sorts the mistakes that are proved.
    pub(super) fn study(&self, thinker: Thinker) -> Study {
        let moves = self.game().map(|game| thinker.review(&game, |_| {}).moves).unwrap_or_default();
        let own = moves.iter().filter(|reviewed| reviewed.side == self.side());
        Study { id: self.id.clone(), faults: own.filter_map(Fault::of).collect() }
    }
}
