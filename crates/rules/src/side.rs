//! The two players.

/// A player. Cast to `usize`, it indexes a `[south, north]` pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// Begins the game.
    South,
    /// Moves second.
    North,
}

impl Side {
    /// South, then North.
    pub const BOTH: [Self; 2] = [Self::South, Self::North];

    /// The other player.
    #[must_use]
    pub const fn opponent(self) -> Self {
        match self {
            Self::South => Self::North,
            Self::North => Self::South,
        }
    }

    /// The name used in records and JSON.
    pub const fn name(self) -> &'static str {
        match self {
            Self::South => "south",
            Self::North => "north",
        }
    }

    /// The side of that name, in any letter case.
    pub fn from_name(name: &str) -> Option<Self> {
        let named = |side: &Self| side.name().eq_ignore_ascii_case(name.trim());
        Self::BOTH.into_iter().find(named)
    }
}
