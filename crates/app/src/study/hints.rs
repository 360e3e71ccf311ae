//! Quick questions about one position: the best pit, and whether another throws the game away.

use std::time::Duration;

use mankala_coach::{Advice, Thinker};
use mankala_rules::Position;
use mankala_text::{Catalogue, say};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::tables::build_table;
use super::why::WhyView;
use crate::games::PieStage;
use crate::position::Named;
use crate::wire::rounded;
use crate::{Lane, Outcome, Refusal, Result, Step};

/// Leaves room within a second for loading a table and for the request itself.
const HINT_TIME: Duration = Duration::from_millis(750);
/// The coach judges a move while it is being played out.
const JUDGEMENT_TIME: Duration = Duration::from_millis(1500);

/// A position to study.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct StudyQuery {
    /// The rule set; `mankala` by default.
    pub(super) rules: Option<String>,
    /// The position; the usual start by default.
    pub(super) position: Option<String>,
}

impl StudyQuery {
    /// Refused if the game is over.
    pub(super) fn position(&self) -> Result<Position> {
        let (rules, position) = (self.rules.as_deref(), self.position.as_deref());
        let position = Named { rules, position, ..Named::default() }.read()?;
        position.to_move().map(|_| position).ok_or(Refusal::GameOver)
    }
}

/// A position to find the best pit in.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct HintQuery {
    /// The rule set; `mankala` by default.
    rules: Option<String>,
    /// The position; the usual start by default.
    position: Option<String>,
    /// The game's `pie`, if it has one.
    pie: Option<PieStage>,
}

impl HintQuery {
    pub(crate) fn find(self) -> Result<Outcome> {
        let position = StudyQuery { rules: self.rules, position: self.position }.position()?;
        let search = Step::think(Lane::Quick, move |tools| {
            let hint = Hint::find(&position, self.pie, tools.thinker)?;
            let table = if hint.wants_table() { build_table(position) } else { Step::default() };
            Ok(Step::json(move |reader| hint.view(reader.text)).then(table))
        });
        Ok(search.into())
    }
}

/// A move to judge.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct JudgementQuery {
    /// The rule set; `mankala` by default.
    rules: Option<String>,
    /// The position; the usual start by default.
    position: Option<String>,
    #[schema(minimum = 1, maximum = 16)]
    pit: u8,
}

impl JudgementQuery {
    pub(crate) fn find(self) -> Result<Outcome> {
        let position = StudyQuery { rules: self.rules, position: self.position }.position()?;
        position.after(self.pit)?;
        let search = Step::think(Lane::Quick, move |tools| {
            let warning = tools.thinker.within(JUDGEMENT_TIME).warning(&position, self.pit);
            let judgement = Step::json(move |reader| Judgement {
                throws_away: warning.as_ref().map(|it| if it.was_winning { "win" } else { "draw" }),
                sentence: warning.as_ref().map(|it| reader.text.warning(it)),
                why: warning
                    .as_ref()
                    .and_then(|it| Some(WhyView::new(it.why.as_ref()?, reader.text))),
            });
            Ok(judgement.then(build_table(position)))
        });
        Ok(search.into())
    }
}

/// The best pit that can be found within a second.
pub struct Hint {
    position: Position,
    advice: Advice,
    pie: Option<PieStage>,
}

impl Hint {
    /// Refused if the game is over.
    pub fn find(position: &Position, pie: Option<PieStage>, thinker: Thinker) -> Result<Self> {
        let thinker = thinker.within(HINT_TIME);
        let advice = match pie {
            Some(PieStage::Opening) => thinker.pie_hint(position),
            _ => thinker.hint(position),
        };
        Ok(Self { position: *position, advice: advice.ok_or(Refusal::GameOver)?, pie })
    }

    /// Whether the host should [prepare](Thinker::prepare) in the background, so that the next
    /// hint can be proved.
    pub fn wants_table(&self) -> bool {
        self.advice.why.is_none()
    }

    /// In that language.
    pub fn view(&self, text: &Catalogue) -> HintView {
        let (advice, pie) = (&self.advice, self.pie);
        let (value, exact) = rounded(advice.value);
        let swap = pie == Some(PieStage::Choice) && value < 0;
        let sentence = match pie {
            Some(PieStage::Opening) => text.pie_hint(advice),
            Some(PieStage::Choice) if swap => {
                format!("{} {}", say!(text, "hint-pie-swap"), text.prospect(-advice.value))
            }
            Some(PieStage::Choice) => {
                format!("{} {}", say!(text, "hint-pie-keep"), text.hint(&self.position, advice))
            }
            _ => text.hint(&self.position, advice),
        };
        let why = advice.why.as_ref().filter(|_| !swap).map(|why| WhyView::new(why, text));
        HintView { pit: advice.pit, value, exact, swap, why, sentence }
    }
}

/// The best pit, and why.
#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct HintView {
    pit: u8,
    value: i32,
    exact: bool,
    /// Whether to swap sides in place of playing the pit.
    swap: bool,
    /// How it beats the most tempting worse pit; `null` with no proof, or no such pit.
    why: Option<WhyView>,
    /// The pit and its reason, in the request's language.
    pub sentence: String,
}

/// Whether a move is proved to throw something away.
#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Judgement {
    /// `win` or `draw`; `null` if it keeps the result, or there was no time to tell.
    throws_away: Option<&'static str>,
    sentence: Option<String>,
    /// `null` too if there was no time to follow the move to the end.
    why: Option<WhyView>,
}
