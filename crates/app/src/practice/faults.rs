//! A player's mistakes by kind, and what teaches each.

use mankala_coach::{Kind, ReviewedMove, Theme};
use serde::{Deserialize, Serialize};

/// A move that lost stones: the name of its kind, and how many. It is stored as JSON.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Fault(pub(super) String, pub(super) u8);

/// The kind of a mistake that there was no time to follow to the end.
const UNEXPLAINED: &str = "plan";
/// Stored progress may hold these kinds too.
const EARLIER: [(&str, Remedy); 2] =
    [("lap", ("piles", Theme::Lap)), ("opening", ("opening", Theme::ExtraMoves))];

/// The chapter of the course that teaches a kind of mistake, and the puzzles that train it.
pub(super) type Remedy = (&'static str, Theme);

impl Fault {
    /// `None` unless it is a proved mistake.
    pub(super) fn of(reviewed: &ReviewedMove) -> Option<Self> {
        let kind = reviewed.why.as_ref().map_or(UNEXPLAINED, |why| why.kind.name());
        (reviewed.exact && reviewed.loss() > 0).then(|| Self(kind.into(), reviewed.loss() as u8))
    }

    /// Whether it is one that we could have written.
    pub(super) fn is_sound(&self) -> bool {
        kinds().any(|(name, _)| name == self.0)
    }
}

/// Every kind that a fault may have.
pub(super) fn kinds() -> impl Iterator<Item = (&'static str, Remedy)> {
    let reasons = Kind::ALL.iter().map(|&kind| (kind.name(), remedy(kind)));
    reasons.chain([(UNEXPLAINED, remedy(Kind::Several))]).chain(EARLIER)
}

fn remedy(kind: Kind) -> Remedy {
    match kind {
        Kind::MissedCapture => ("setting", Theme::Capture),
        Kind::AllowedCapture => ("seeing", Theme::Defence),
        Kind::MissedExtraMove | Kind::WrongOrder | Kind::AllowedExtraMove => {
            ("order", Theme::ExtraMoves)
        }
        Kind::FedOpponent | Kind::MissedStarving | Kind::AllowedHoard => {
            ("starving", Theme::EmptyRow)
        }
        Kind::BrokeHoard | Kind::NoWaitingMove => ("hoarding", Theme::QuietMove),
        Kind::EmptiedRow => ("hoarding", Theme::EmptyRow),
        Kind::Ending => ("counting", Theme::EmptyRow),
        Kind::Several => ("setting", Theme::PreparedCapture),
    }
}
