//! What comes of a request: something to store, something to say, and something to do next.

use std::sync::Arc;

use mankala_coach::Thinker;
use mankala_text::Catalogue;
use serde::Serialize;

use super::{FollowUp, Sequel};
use crate::games::{Caller, SavedGame};
use crate::practice::Change;
use crate::rooms::Room;
use crate::{Environment, Result};

/// The host stores all of it or none, and only then goes on with the step.
#[derive(Default)]
pub struct Outcome {
    /// To replace those of their ids. One that is no longer [kept](SavedGame::is_kept) is deleted.
    pub games: Vec<SavedGame>,
    /// An owner, and a change to [apply](crate::practice::Progress::apply) to their progress.
    pub change: Option<(String, Change)>,
    /// To replace the one of its id, or to delete it if it is no longer [kept](Room::is_kept).
    pub room: Option<Room>,
    /// To be handled next, in the same transaction. One that is refused is left out.
    pub sequels: Vec<Sequel>,
    /// What to say and do.
    pub step: Step,
}

impl From<Step> for Outcome {
    fn from(step: Step) -> Self {
        Self { step, ..Self::default() }
    }
}

/// A request is done when a step has no `next`.
#[derive(Default)]
pub struct Step {
    /// The request's [`Medium`](super::Medium) says what becomes of several.
    pub answer: Option<Answer>,
    /// What comes after it.
    pub next: Option<Next>,
}

/// More work for a request.
pub enum Next {
    /// To be handled like any request.
    FollowUp(FollowUp),
    /// To be run where it holds nothing up.
    Thought(Thought),
}

impl Step {
    pub(crate) fn text(write: impl Fn(&Reader) -> String + Send + Sync + 'static) -> Self {
        Self { answer: Some(Answer(Arc::new(write))), next: None }
    }

    pub(crate) fn json<T: Serialize>(view: impl Fn(&Reader) -> T + Send + Sync + 'static) -> Self {
        Self { answer: Some(Answer::json(view)), next: None }
    }

    pub(crate) fn follow_up(follow_up: FollowUp) -> Self {
        Self { answer: None, next: Some(Next::FollowUp(follow_up)) }
    }

    pub(crate) fn think(
        lane: Lane,
        work: impl FnOnce(&Tools) -> Result<Step> + Send + 'static,
    ) -> Self {
        Self { answer: None, next: Some(Next::Thought(Thought { lane, work: Box::new(work) })) }
    }

    /// This one's answer, and then what the other does next.
    pub(crate) fn then(self, other: Self) -> Self {
        Self { next: other.next, ..self }
    }
}

/// An answer that is yet to be put into words, which takes time and depends on who reads it.
#[derive(Clone)]
pub struct Answer(Arc<dyn Fn(&Reader) -> String + Send + Sync>);

impl Answer {
    pub(crate) fn json<T: Serialize>(view: impl Fn(&Reader) -> T + Send + Sync + 'static) -> Self {
        Self(Arc::new(move |reader| {
            serde_json::to_string(&view(reader)).expect("keys are strings")
        }))
    }

    /// JSON, or a piece of a file.
    pub fn render(&self, reader: &Reader) -> String {
        self.0(reader)
    }
}

/// Whom an answer is for.
pub struct Reader<'a> {
    /// Decides which seats are "yours".
    pub caller: &'a Caller,
    /// Their language.
    pub text: &'a Catalogue,
    /// The time, and who is connected.
    pub environment: &'a dyn Environment,
}

/// Work that takes time, and touches nothing stored.
pub struct Thought {
    /// What it may have to queue behind.
    pub lane: Lane,
    work: Box<Work>,
}

type Work = dyn FnOnce(&Tools) -> Result<Step> + Send;

impl Thought {
    /// Stopping the thinker's job cuts it short.
    pub fn run(self, tools: &Tools) -> Result<Step> {
        (self.work)(tools)
    }
}

/// Kinds of thought that should not wait for one another.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Lane {
    /// The computer's turn.
    Turn {
        /// Whether it is `perfect`'s, which uses endgame tables and may take half a minute.
        is_perfect: bool,
        /// Whether the opening book has the move, so that not even `perfect` needs a table.
        is_book_move: bool,
        /// Whether no person plays in the game.
        is_exhibition: bool,
    },
    /// A question that takes about a second at most.
    Quick,
    /// A review, or a round of an analysis.
    Long,
    /// Building a table for a later question. Nobody waits for it.
    Table,
    /// Worth doing only while there is nothing else.
    Idle,
    /// Reading a file.
    File,
}

/// What a host lends a thought.
pub struct Tools<'a> {
    /// The engine, its job and a clock.
    pub thinker: Thinker<'a>,
    /// The date and dice.
    pub environment: &'a dyn Environment,
    /// The caller's language.
    pub text: &'a Catalogue,
    /// Takes news on the way. Each replaces the last, so the host may skip some.
    pub tell: &'a (dyn Fn(Answer) + Sync),
}
