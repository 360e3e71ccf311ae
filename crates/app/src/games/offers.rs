//! What only a game between friends holds: an invitation, an offer and a running score.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::by_message::Dispatch;
use super::phrases::Remark;
use crate::wire::Side;

/// What needs both friends' consent.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum OfferKind {
    /// To end the game drawn.
    Draw,
    /// To go back to before the asker's last move.
    TakeBack,
    /// To play again, with sides swapped.
    Rematch,
}

/// An offer that awaits an answer.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Offer {
    pub(super) kind: OfferKind,
    pub(super) by: Side,
}

/// The games won by those who now sit South and North, and the games drawn.
#[derive(Clone, Copy, Default, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Series {
    pub(super) south: u32,
    pub(super) north: u32,
    pub(super) draws: u32,
}

impl Series {
    pub(super) fn games(self) -> u64 {
        [self.south, self.north, self.draws].into_iter().map(u64::from).sum()
    }

    pub(super) fn with_sides_changed(self) -> Self {
        Self { south: self.north, north: self.south, ..self }
    }

    pub(super) fn points(self) -> Option<[f64; 2]> {
        let points =
            [self.south, self.north].map(|wins| f64::from(wins) + f64::from(self.draws) / 2.0);
        Some(points).filter(|&points| points != [0.0; 2])
    }
}

/// The state of a game between friends. It is stored as JSON, so its fields are part of the schema.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Friends {
    /// The invitation's fingerprint. It stays once used, so that the friend can repeat the request.
    pub(super) invitation: Option<String>,
    pub(super) offer: Option<Offer>,
    /// The next game's id.
    pub(super) rematch: Option<String>,
    /// The score before this game, by this game's seats.
    pub(super) earlier: Series,
    /// By member, the fingerprint of the secret that moves their seat to another browser.
    #[serde(default)]
    pub(super) seat_links: [Option<String>; 2],
    /// The phrases that they have sent, the earliest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) said: Vec<Remark>,
    /// There if no server is between them, and so no offers.
    #[serde(skip)]
    pub(super) by_message: Option<Dispatch>,
}

impl Friends {
    /// Only the mover's own offer of a draw outlives a move, and nothing outlives the game.
    pub(super) fn lapse(&mut self, mover: Option<mankala_rules::Side>, is_over: bool) {
        let stands =
            |offer: &Offer| offer.kind == OfferKind::Draw && Some(offer.by.into()) == mover;
        self.offer = self.offer.filter(|offer| stands(offer) && !is_over);
    }
}
