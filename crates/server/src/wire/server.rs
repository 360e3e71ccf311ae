//! What the server tells of itself.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

/// This server, as a friend sees it.
#[derive(Serialize, TS, ToSchema)]
pub(crate) struct ServerView {
    /// The base URL at which a friend reaches it, or `null` if only this computer can.
    pub(crate) address: Option<String>,
}

/// The server answers, and so does its database.
#[derive(Serialize, ToSchema)]
pub(crate) struct Health {
    /// `ok`.
    pub(crate) status: &'static str,
}

/// What to put into a QR code.
#[derive(Deserialize, ToSchema)]
pub(crate) struct QrRequest {
    /// At most 512 bytes.
    #[schema(max_length = 512)]
    pub(crate) text: String,
}

/// A QR code, with no quiet zone.
#[derive(Serialize, TS, ToSchema)]
pub(crate) struct QrView {
    /// `1` for a dark module and `0` for a light one.
    pub(crate) rows: Vec<String>,
}
