//! Invitations, offers and the score between friends.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::Side;

/// What needs both friends' consent.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum OfferKind {
    Draw,
    TakeBack,
    Rematch,
}

/// An offer that awaits an answer.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub(crate) struct Offer {
    pub(crate) kind: OfferKind,
    pub(crate) by: Side,
}

/// The games won by those who now sit South and North, and the games drawn.
#[derive(Clone, Copy, Default, Serialize, Deserialize, TS, ToSchema)]
pub(crate) struct Series {
    pub(crate) south: u32,
    pub(crate) north: u32,
    pub(crate) draws: u32,
}

/// The one sight of an invitation.
#[derive(Serialize, TS, ToSchema)]
pub(crate) struct Invitation {
    /// The secret that takes the waiting seat.
    pub(crate) invite: String,
}

/// An invitation to accept.
#[derive(Deserialize, TS, ToSchema)]
#[ts(optional_fields)]
pub(crate) struct JoinRequest {
    pub(crate) invite: String,
    /// The caller's name, of up to 40 characters.
    pub(crate) name: Option<String>,
}

/// An offer to make.
#[derive(Deserialize, TS, ToSchema)]
#[ts(optional_fields)]
pub(crate) struct OfferRequest {
    pub(crate) kind: OfferKind,
    /// The revision that the caller saw.
    pub(crate) revision: Option<u64>,
}

/// An answer to an offer.
#[derive(Deserialize, TS, ToSchema)]
#[ts(optional_fields)]
pub(crate) struct AnswerRequest {
    /// `false` declines the opponent's offer, or withdraws the caller's.
    pub(crate) accept: bool,
    /// The revision that the caller saw.
    pub(crate) revision: Option<u64>,
}
