//! Why one move is worse than another, and the moves that show it.

use std::time::Duration;

use mankala_coach::{self as coach, OutOfTime, Why};
use mankala_engine::Value;
use mankala_rules::{Notation, Pit, Position};
use mankala_text::Catalogue;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::hints::StudyQuery;
use crate::position::Hole;
use crate::{Lane, Outcome, Refusal, Result, Step, Tools};

/// Enough for most positions, with whatever table is at hand.
const QUICK_TIME: Duration = Duration::from_millis(750);
/// For an early one, once its table is there.
const LONG_TIME: Duration = Duration::from_secs(20);

/// Two moves to compare.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct WhyQuery {
    /// The rule set; `mankala` by default.
    rules: Option<String>,
    /// The position; the usual start by default.
    position: Option<String>,
    /// The worse move; by default the most tempting one that is worse.
    #[schema(minimum = 1, maximum = 16)]
    pit: Option<u8>,
    /// The better move, or the start of its line, as `3-6`; by default a best pit.
    better: Option<String>,
}

impl WhyQuery {
    pub(crate) fn find(self) -> Result<Outcome> {
        let position = StudyQuery { rules: self.rules, position: self.position }.position()?;
        let better = Notation::Mankala.parse_moves(&self.better.unwrap_or_default());
        let (pit, better) = (self.pit, better.or(Err(Refusal::BadField("better".into())))?);
        for line in [pit.as_slice(), &better] {
            line.iter().try_fold(position, |at, &pit| at.after(pit))?;
        }
        Ok(Comparison { position, pit, better }.step(Lane::Quick).into())
    }
}

struct Comparison {
    position: Position,
    pit: Option<Pit>,
    better: Vec<Pit>,
}

impl Comparison {
    /// What is not settled in the quick lane goes on in the long one.
    fn step(self, lane: Lane) -> Step {
        Step::think(lane, move |&Tools { thinker, .. }| {
            let time = if lane == Lane::Quick {
                QUICK_TIME
            } else {
                thinker.prepare(&self.position);
                LONG_TIME
            };
            Ok(match thinker.within(time).why(&self.position, self.pit, &self.better) {
                Err(OutOfTime) if lane == Lane::Quick => self.step(Lane::Long),
                why => Step::json(move |it| Explanation {
                    why: why.iter().flatten().next().map(|why| WhyView::new(why, it.text)),
                }),
            })
        })
    }
}

/// How two moves compare.
#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Explanation {
    /// `null` if the one is not worse, or there was no time to prove it.
    why: Option<WhyView>,
}

/// What the best line gives the mover, less what the played line does. It adds up to the loss.
#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Account {
    /// Stones sown into the own store, less the opponent's.
    sown: i32,
    /// Own captures.
    captured: i32,
    /// Minus the opponent's captures.
    conceded: i32,
    /// The own sweep, less the opponent's.
    swept: i32,
}

/// A line as far as the moment that a reason speaks of.
#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Scene {
    /// What it shows, told to the mover.
    sentence: String,
    /// How the game then ends.
    prospect: String,
    line: Vec<u8>,
    /// Where the stones are that the sentence is about, and where they go.
    marked: Vec<Hole>,
}

/// Where the stones went.
#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct WhyView {
    /// The worse move, and best play after it to the end of the game.
    played_line: Vec<u8>,
    /// The same for the better move.
    best_line: Vec<u8>,
    account: Account,
    /// The reason's name.
    kind: &'static str,
    /// How much of the loss the reason accounts for.
    stones: i32,
    /// The reason's first half, which does not give the better move away.
    played: Scene,
    /// Its second half.
    better: Scene,
}

impl WhyView {
    /// With its sentences in that language.
    pub fn new(why: &Why, text: &Catalogue) -> Self {
        let coach::Account { sown, captured, conceded, swept } = why.account;
        let scene = |scene: &coach::Scene, sentence, lead| Scene {
            sentence,
            prospect: text.prospect(Value::Exact(lead)),
            line: scene.pits.clone(),
            marked: scene.marked.iter().map(|&hole| hole.into()).collect(),
        };
        Self {
            played_line: why.played_line.clone(),
            best_line: why.best_line.clone(),
            account: Account { sown, captured, conceded, swept },
            kind: why.kind.name(),
            stones: why.stones,
            played: scene(&why.played, text.against(why), why.value),
            better: scene(&why.better, text.in_favour(why), why.best_value),
        }
    }
}
