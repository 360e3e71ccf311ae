//! What a proof is after, and so which lead it asks about next.

use mankala_rules::Position;

use super::planner::{Planner, Plans};
use crate::forecast::{Forecaster, Question, UNIT};
use crate::{Bounds, Scope, Search, Stop, Vectors};

/// With no more stones in play, any guess will do.
const LEAST_FORECAST: u16 = 24;
/// A guess rehearses no question that is cheaper than the first, or than the whole by the second.
const GUESS_COST: i32 = 9 * UNIT;
const GUESS_DEPTH: i32 = 7 * UNIT;

/// What is to be proved of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// The exact final lead.
    Value,
    /// Only who wins.
    Outcome,
}

impl Goal {
    /// Whether that much is proved.
    pub fn is_met(self, bounds: Bounds) -> bool {
        match self {
            Self::Value => bounds.exact().is_some(),
            Self::Outcome => bounds.outcome().is_some(),
        }
    }

    /// The lead to test next, given what is proved and a `guess` at the value. `None` once it is met.
    pub(super) fn next_target(self, bounds: Bounds, guess: impl FnOnce() -> i32) -> Option<i32> {
        let guess = (!self.is_met(bounds)).then(guess)?;
        let target = if self == Self::Outcome { guess.clamp(0, 1) } else { guess };
        Some(bounds.round_up(target).clamp(bounds.least + 2, bounds.most))
    }
}

/// Each test between the guess and the value costs time, so a large position earns a good guess.
pub(super) fn first_guess(position: &Position, stop: Stop) -> i32 {
    if let Some(lead) = forecast_lead(position) {
        return lead;
    }
    let nodes = match position.in_play() {
        ..=24 => 0,
        25..=40 => 2_000,
        41..=48 => 30_000,
        _ => 300_000,
    };
    let estimate = Search::new(position, Scope::BestPit)
        .map_or(0, |search| search.run(nodes, stop).best().1.stones().round() as i32);
    // Where one turn can bank nearly everything, an estimate misses the longest turns. And the
    // fewer stones the opponent needs, the shorter a proof is, so it pays to come from the top.
    let most = Bounds::of(position).most;
    let is_sweeping =
        position.rules().relays && most - estimate <= i32::from(position.in_play()) / 4;
    if is_sweeping { most } else { estimate }
}

/// The final lead at which the planner sees an even chance, if the position is worth asking it.
fn forecast_lead(position: &Position) -> Option<i32> {
    let forecaster = (position.in_play() > LEAST_FORECAST)
        .then(|| Forecaster::new(position, Vectors::Avx2))??;
    let (side, plans) = (position.to_move()?, Plans::new(1 << 12));
    // The margin hardly depends on the table, but the depth of the rehearsal does.
    let (mut lead, table) = (position.lead(side), usize::from(position.in_play()) * 2 / 5);
    for least_cost in [i32::MAX, GUESS_COST, GUESS_COST] {
        let question = Question::new(position, lead, table);
        let least_cost = least_cost.max(forecaster.glance(&question).cost - GUESS_DEPTH);
        let mut planner = Planner::new(&forecaster, &plans, least_cost, &|| false);
        let value = planner.forecast(&question).margin - question.margin(0);
        let Bounds { least, most } = Bounds::of(position);
        lead = (position.lead(side) + (value + UNIT / 2).div_euclid(UNIT)).clamp(least + 1, most);
    }
    Some(lead)
}
