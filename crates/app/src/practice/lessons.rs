//! The lessons, with every try already judged.

use mankala_coach::{Lesson, Step};
use mankala_text::{Catalogue, say};
use serde::Serialize;
use utoipa::ToSchema;

use crate::study::WhyView;

/// What comes of trying a pit.
#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct LessonTry {
    pub(super) pit: u8,
    pub(super) right: bool,
    /// The moves to play after it, to show why.
    pub(super) sequel: Vec<u8>,
    pub(super) remark: String,
    /// In the course, why a wrong pit is wrong.
    pub(super) why: Option<WhyView>,
}

/// One task, for South.
#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct LessonStep {
    pub(super) position: String,
    pub(super) task: String,
    pub(super) tries: Vec<LessonTry>,
}

/// A few tasks on one rule, or on one idea of strategy.
#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct LessonView {
    pub(super) id: &'static str,
    pub(super) title: String,
    pub(super) steps: Vec<LessonStep>,
    /// A rule of thumb, with how often it holds.
    pub(super) rule: Option<String>,
}

impl LessonView {
    /// Every lesson, in order.
    pub(crate) fn all(text: &Catalogue) -> Vec<Self> {
        Lesson::ALL.iter().map(|lesson| Self::new(lesson, text)).collect()
    }

    fn new(lesson: &Lesson, text: &Catalogue) -> Self {
        let id = lesson.id;
        let view = |(number, step): (u8, &Step)| {
            let words = |ending| say!(text, &format!("lesson-{id}-{number}{ending}"));
            let tries = step.tries().into_iter().map(|attempt| LessonTry {
                pit: attempt.pit,
                right: attempt.right,
                sequel: attempt.sequel,
                remark: words(if attempt.right { "-right" } else { "-wrong" }),
                why: None,
            });
            LessonStep {
                position: step.position().to_string(),
                task: words(""),
                tries: tries.collect(),
            }
        };
        let steps = (1..).zip(lesson.steps).map(view).collect();
        Self { id, title: say!(text, &format!("lesson-{id}")), steps, rule: None }
    }
}
