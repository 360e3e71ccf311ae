//! The JSON that all topics share. The rest is beside its topic.
//!
//! The OpenAPI description and the page's `wire.d.ts` are generated from these types.

use mankala_engine::Value;
use mankala_rules::Outcome;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// One of the two players.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Side {
    /// Begins, unless the game says otherwise.
    South,
    /// The other.
    North,
}

impl From<mankala_rules::Side> for Side {
    fn from(side: mankala_rules::Side) -> Self {
        [Self::South, Self::North][side as usize]
    }
}

impl From<Side> for mankala_rules::Side {
    fn from(side: Side) -> Self {
        Self::BOTH[side as usize]
    }
}

/// Why a request was refused.
#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Problem {
    /// A sentence in the request's language.
    pub error: String,
    /// The same in every language and release.
    pub code: &'static str,
}

/// The stores at the end, and who won.
#[derive(Clone, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GameResult {
    south: u16,
    north: u16,
    /// `null` for a draw.
    winner: Option<Side>,
    /// `empty-row`, `majority`, `resigned`, `agreed`, `forfeit`, `double-forfeit`, `time` or `adjudicated`.
    reason: &'static str,
}

impl From<Outcome> for GameResult {
    fn from(Outcome { south, north, winner, reason, .. }: Outcome) -> Self {
        Self { south, north, winner: winner.map(Side::from), reason: reason.name() }
    }
}

/// Where a friend can reach this host.
#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ServerView {
    /// The base URL at which a friend reaches it, or `null` if only this computer can.
    pub address: Option<String>,
    /// Whether it was started to be reached by others, whatever came of that.
    pub shared: bool,
    /// Whether the caller may make rooms: the host may, and on a public server anyone.
    pub may_make_rooms: bool,
}

/// A QR code, with no quiet zone.
#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct QrView {
    /// `1` for a dark module and `0` for a light one.
    pub rows: Vec<String>,
}

/// A value in whole stones, and whether it is proved.
pub(crate) fn rounded(value: Value) -> (i32, bool) {
    (value.stones().round() as i32, value.exact().is_some())
}
