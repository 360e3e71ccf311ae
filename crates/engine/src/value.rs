//! What a position or a move is worth, and how sure that is.

/// The mover's final lead in stones, counting the stores.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Value {
    /// Proved for best play by both sides.
    Exact(i32),
    /// A search's opinion.
    Estimate(f32),
}

impl Value {
    /// The lead, whether proved or not.
    pub fn stones(self) -> f32 {
        match self {
            Self::Exact(stones) => stones as f32,
            Self::Estimate(stones) => stones,
        }
    }

    /// The lead, if it is proved.
    pub fn exact(self) -> Option<i32> {
        match self {
            Self::Exact(stones) => Some(stones),
            Self::Estimate(_) => None,
        }
    }
}
