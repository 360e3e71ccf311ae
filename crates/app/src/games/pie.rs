//! The pie rule in a saved game, where a swap moves the people and not the stones.

use mankala_rules::{Game, Record, Side};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::phrases::Remark;
use super::saved::SavedGame;

/// How far a game under the pie rule has got.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum PieStage {
    /// The first turn is not over.
    Opening,
    /// The player to move may swap sides instead.
    Choice,
    /// There was no swap.
    Kept,
    /// The seats are as the swap left them.
    Swapped,
}

impl PieStage {
    /// `None` for a game without the rule.
    pub fn of(game: &Game) -> Option<Self> {
        let stages = [
            (game.is_opening_pie(), Self::Opening),
            (game.may_swap(), Self::Choice),
            (game.is_swapped(), Self::Swapped),
            (game.has_pie_rule(), Self::Kept),
        ];
        stages.into_iter().find_map(|(holds, stage)| holds.then_some(stage))
    }
}

impl SavedGame {
    /// Every change to the game comes through here, so that the seats always follow a swap.
    pub(super) fn set_record(&mut self, record: Record) {
        if record.game().is_swapped() != self.game().is_swapped() {
            self.exchange_seats();
        }
        self.record = record;
    }

    pub(super) fn set_game(&mut self, game: Game) {
        let mut record = self.record.clone();
        record.set_game(game);
        self.set_record(record);
    }

    pub(super) fn exchange_seats(&mut self) {
        self.players.reverse();
        self.members.iter_mut().for_each(|member| member.seats.reverse());
        if let Some(friends) = &mut self.friends {
            friends.offer = None;
            friends.said.iter_mut().for_each(Remark::change_sides);
            friends.earlier = friends.earlier.with_sides_changed();
        }
    }

    /// The side on which the present holder of `side` began.
    pub fn first_side(&self, side: Side) -> Side {
        if self.game().is_swapped() { side.opponent() } else { side }
    }
}
