//! Who can take part in a match.

use std::fmt;

use mankala_coach::{Level, Thinker};
use mankala_rules::{Pit, Position};
use rand::RngExt;
use rand::seq::IteratorRandom;

/// One side of a match.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Player {
    /// Plays any legal pit.
    Random,
    /// One of the computer's levels.
    Level(Level),
}

impl Player {
    /// `random` or a level's name, in any letter case.
    pub fn from_name(name: &str) -> Option<Self> {
        let random = name.trim().eq_ignore_ascii_case("random").then_some(Self::Random);
        random.or_else(|| Level::from_name(name).map(Self::Level))
    }

    pub(crate) fn choose(
        &self,
        position: &Position,
        thinker: &Thinker,
        dice: &mut impl RngExt,
    ) -> Option<Pit> {
        match self {
            Self::Random => position.legal().choose(dice),
            Self::Level(level) => Some(level.choose(position, dice.random(), thinker)?.pit),
        }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Random => "random",
            Self::Level(level) => level.name(),
        })
    }
}
