//! A position as a drawing, for the page to save or print.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::position::Named;
use crate::wire::Side;
use crate::{Outcome, Result, Step};

/// What to draw.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct PictureQuery {
    /// The rule set; `mankala` by default.
    rules: Option<String>,
    /// Without one, the board is blank.
    position: Option<String>,
    /// Of a blank board; 6 by default.
    #[schema(minimum = 1, maximum = 16)]
    pits: Option<usize>,
    /// The side that is below; South by default.
    near: Option<Side>,
}

/// A line drawing in black and white.
#[derive(Serialize, ToSchema)]
pub(crate) struct PictureView {
    svg: String,
}

impl PictureQuery {
    pub(crate) fn draw(self) -> Result<Outcome> {
        let (rules, pits, is_blank) = (self.rules.as_deref(), self.pits, self.position.is_none());
        let position =
            Named { rules, pits, position: self.position.as_deref(), ..Named::default() }.read()?;
        let near = self.near.unwrap_or(Side::South).into();
        let answer = Step::json(move |reader| PictureView {
            svg: if is_blank {
                reader.text.blank_board(position.pits())
            } else {
                reader.text.picture(&position, near)
            },
        });
        Ok(answer.into())
    }
}
