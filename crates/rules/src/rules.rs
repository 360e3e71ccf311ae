//! The five rule sets, and the points on which they differ.

use std::fmt;

/// A rule set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rules {
    /// Kalah in which a full lap passes over the pit it started from.
    #[default]
    Mankala,
    /// Textbook Kalah.
    Kalah,
    /// Kalah that banks a last stone in an empty pit even with nothing opposite.
    KalahEmpty,
    /// Kalah that also ends once a store holds more than half of the stones.
    Kgp,
    /// No captures; a last stone in an occupied pit lifts that pit and sowing goes on.
    Avalanche,
}

impl Rules {
    /// Every rule set, the default first.
    pub const ALL: &[Self] =
        &[Self::Mankala, Self::Kalah, Self::KalahEmpty, Self::Kgp, Self::Avalanche];

    /// The name used in options, records and JSON.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Mankala => "mankala",
            Self::Kalah => "kalah",
            Self::KalahEmpty => "kalah-empty",
            Self::Kgp => "kgp",
            Self::Avalanche => "avalanche",
        }
    }

    /// The rule set of that name, in any letter case.
    pub fn from_name(name: &str) -> Option<Self> {
        let name = name.trim().replace(['_', ' '], "-");
        let named = |rules: &Self| rules.name().eq_ignore_ascii_case(&name);
        Self::ALL.iter().copied().find(named)
    }

    /// Whether a full lap passes over the pit it started from.
    pub const fn skips_origin(self) -> bool {
        matches!(self, Self::Mankala)
    }

    /// Whether a last stone in an own empty pit is banked when the opposite pit is empty.
    pub const fn banks_lone_stone(self) -> bool {
        matches!(self, Self::KalahEmpty)
    }

    /// Whether the game ends once a store holds more than half of all stones.
    pub const fn ends_at_majority(self) -> bool {
        matches!(self, Self::Kgp)
    }

    /// Whether sowing goes on from an occupied last pit. Such a rule set has no captures.
    pub const fn relays(self) -> bool {
        matches!(self, Self::Avalanche)
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
