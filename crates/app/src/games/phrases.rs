//! All that friends can say to each other. Many players are children, so there is no free text.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::saved::SavedGame;
use crate::Result;
use crate::wire::Side;

/// One of the fixed phrases.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Phrase {
    GoodLuck,
    NiceMove,
    GoodGame,
    Thanks,
}

/// A phrase that was sent.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Remark {
    by: Side,
    phrase: Phrase,
}

impl Remark {
    pub(super) fn change_sides(&mut self) {
        self.by = mankala_rules::Side::from(self.by).opponent().into();
    }
}

/// Something to say.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct SayRequest {
    pub(super) phrase: Phrase,
    /// The revision that the caller saw.
    pub(super) revision: Option<u64>,
}

impl SavedGame {
    /// Each phrase counts once a game, so that nobody can pester with it.
    pub(super) fn say(&mut self, side: mankala_rules::Side, phrase: Phrase) -> Result<()> {
        let (said, remark) = (&mut self.friends()?.said, Remark { by: side.into(), phrase });
        if !said.contains(&remark) {
            said.push(remark);
        }
        Ok(())
    }
}
