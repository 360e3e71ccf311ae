//! Any position's moves, with no game behind it.

use axum::Json;
use mankala_text::Mover;
use serde::Deserialize;
use tokio::task::spawn_blocking;
use utoipa::IntoParams;

use super::input::Query;
use crate::language::Speech;
use crate::refusal::Result;
use crate::wire::{PositionView, Side, position_from};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Asked {
    /// The rule set; `mankala` by default.
    rules: Option<String>,
    /// The position; by default the start that `pits` and `stones` give.
    position: Option<String>,
    /// Pits a side; 6 by default.
    pits: Option<usize>,
    /// Stones in each pit; 4 by default.
    stones: Option<usize>,
    /// The side that the sentences call "you".
    you: Option<Side>,
    /// What the sentences call South.
    south: Option<String>,
    /// What the sentences call North.
    north: Option<String>,
}

impl Asked {
    fn mover(&self, side: mankala_rules::Side) -> Mover<'_> {
        if self.you.map(Into::into) == Some(side) {
            return Mover::You;
        }
        [&self.south, &self.north][side as usize].as_deref().map_or(Mover::Side, Mover::Named)
    }
}

/// A position, and what each of its moves does.
#[utoipa::path(get, path = "/api/position", params(Asked), responses(
    (status = 200, description = "The position", body = PositionView),
    (status = 422, description = "No such rule set, or an impossible position"),
))]
pub(super) async fn describe_position(
    Speech(text): Speech,
    Query(asked): Query<Asked>,
) -> Result<Json<PositionView>> {
    let (rules, written) = (asked.rules.as_deref(), asked.position.as_deref());
    let position = position_from(rules, written, asked.pits, asked.stones)?;
    // An avalanche on a large board runs to thousands of events.
    let view = spawn_blocking(move || {
        let mover = position.to_move().map_or(Mover::Side, |side| asked.mover(side));
        PositionView::new(position, mover, text)
    });
    Ok(Json(view.await?))
}
