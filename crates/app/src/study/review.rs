//! A game against best play.

use mankala_coach::{self as coach, Review};
use mankala_rules::Record;
use mankala_text::Catalogue;
use serde::Serialize;
use utoipa::ToSchema;

use super::tables::{Stage, telling_findings};
use super::why::WhyView;
use crate::wire::Side;
use crate::{Context, Lane, Outcome, Refusal, Result, Step};

/// Reviews a record within the thinker's time, and shows `on_news` each improvement.
pub fn review(record: &Record, thinker: coach::Thinker, mut on_news: impl FnMut(Review)) -> Review {
    let random: Vec<_> = record.random_plies().collect();
    let marked = |mut review: Review| {
        random.iter().for_each(|&ply| review.mark_random(ply));
        review
    };
    marked(thinker.review(record.game(), |so_far| on_news(marked(so_far.clone()))))
}

pub(crate) fn review_game(mut context: Context, id: &str) -> Result<Outcome> {
    let saved = context.game(id)?;
    if saved.is_open_between_friends() {
        return Err(Refusal::GameInProgress);
    }
    let work = Step::think(Lane::Long, move |tools| {
        let whole = telling_findings(tools, None, ReviewView::new, |thinker, tell| {
            review(&saved.record, thinker, |so_far| {
                tell(so_far);
                // The opening's table serves the whole game, and saves building a smaller one first.
                if tools.environment.is_device() {
                    thinker.prepare(saved.game().start());
                }
            })
        });
        Ok(Step::json(move |it| ReviewView::new(&whole, Stage::new(None, true, it.text), it.text)))
    });
    Ok(work.into())
}

/// One move against best play.
#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct ReviewedMove {
    /// The number of moves before it.
    ply: usize,
    side: Side,
    pit: u8,
    value: i32,
    best_value: i32,
    /// Every pit worth `best_value`, ascending.
    best: Vec<u8>,
    loss: i32,
    exact: bool,
    /// `best`, `trims` (the margin) or `changes` (the result).
    verdict: &'static str,
    /// What is wrong with it and what was better, told to its mover in the request's language.
    better: Option<String>,
    /// Where the stones went, if it is a proved mistake.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    why: Option<WhyView>,
    /// Whether a match left it to chance, so that it is not judged.
    random: bool,
    /// Whether it opened a game under the pie rule, so that it is not judged.
    pie: bool,
}

/// One player's moves, added up.
#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct PlayerSummary {
    moves: usize,
    best_moves: usize,
    stones_lost: i32,
    outcome_changes: usize,
    /// Whether none of it rests on an estimate.
    exact: bool,
}

/// Both players' summaries.
#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Summaries {
    south: PlayerSummary,
    north: PlayerSummary,
}

/// What a review has found.
#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Findings {
    moves: Vec<ReviewedMove>,
    summary: Summaries,
    /// The `ply` of each move that mattered most.
    turning_points: Vec<usize>,
}

impl Findings {
    /// With its reasons in that language.
    pub fn new(review: &Review, text: &Catalogue) -> Self {
        let view = |reviewed: &coach::ReviewedMove| ReviewedMove {
            ply: reviewed.ply,
            side: reviewed.side.into(),
            pit: reviewed.pit,
            value: reviewed.value,
            best_value: reviewed.best_value,
            best: reviewed.best.clone(),
            loss: reviewed.loss(),
            exact: reviewed.exact,
            verdict: reviewed.verdict().name(),
            better: text.better_move(reviewed),
            why: reviewed.why.as_ref().map(|why| WhyView::new(why, text)),
            random: reviewed.random,
            pie: reviewed.pie,
        };
        let [south, north] = mankala_rules::Side::BOTH.map(|side| {
            let coach::Summary { moves, best_moves, stones_lost, outcome_changes, exact, .. } =
                review.summary(side);
            PlayerSummary { moves, best_moves, stones_lost, outcome_changes, exact }
        });
        Self {
            moves: review.moves.iter().map(view).collect(),
            summary: Summaries { south, north },
            turning_points: review.turning_points().iter().map(|point| point.ply).collect(),
        }
    }
}

/// A move of the reader's that mattered.
#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Moment {
    ply: usize,
    /// Whether it is a hard only-move, and no mistake.
    praised: bool,
    title: String,
    sentence: String,
    why: Option<WhyView>,
}

/// The game from one player's side.
#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Story {
    /// What is to be said of the whole of it, if anything.
    opening: String,
    /// Up to three, in order.
    moments: Vec<Moment>,
    /// The `ply` of the worst.
    opens_on: Option<usize>,
}

impl Story {
    fn new(story: &coach::Story, text: &Catalogue) -> Self {
        let moment = |moment: &coach::Moment| {
            let coach::ReviewedMove { ply, why, find, .. } = moment.reviewed;
            Moment {
                ply: *ply,
                praised: find.is_some(),
                title: text.moment_title(moment),
                sentence: text.moment(moment),
                why: why.as_ref().or(find.as_ref()).map(|why| WhyView::new(why, text)),
            }
        };
        let moments = story.moments.iter().map(moment).collect();
        Self { opening: text.story_opening(story), moments, opens_on: story.opens_on }
    }
}

/// Both players' stories.
#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Stories {
    south: Story,
    north: Story,
}

/// All that is known of a game so far.
#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct ReviewView {
    #[serde(flatten)]
    findings: Findings,
    stories: Stories,
    /// Whether every move is proved and every mistake has its `why`, so that it will never change.
    whole: bool,
    #[serde(flatten)]
    stage: Stage,
}

impl ReviewView {
    fn new(review: &Review, stage: Stage, text: &Catalogue) -> Self {
        let [south, north] =
            mankala_rules::Side::BOTH.map(|side| Story::new(&review.story(side), text));
        let whole = review.moves.iter().all(|it| it.exact && (it.loss() == 0 || it.why.is_some()));
        Self {
            findings: Findings::new(review, text),
            stories: Stories { south, north },
            whole,
            stage,
        }
    }
}
