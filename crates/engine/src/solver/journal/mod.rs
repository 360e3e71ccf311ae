//! A long proof as questions that can be answered in any order, by anyone, and are kept when they are.
//!
//! A question is a null-window test: can a position's mover end some way ahead? One that is too
//! long is split: its moves become questions of their own. An answer is a fact about a position, true
//! whatever led to it, so the tree is never stored. It follows from the facts.

mod agenda;
mod file;
mod transcript;
mod tree;

use std::path::Path;
use std::sync::OnceLock;

use mankala_rules::{Pit, Position};
use parking_lot::Mutex;
use thiserror::Error;

use self::agenda::{Agenda, Survey};
use self::file::JournalFile;
pub use self::transcript::{Claim, Transcript};
use self::tree::Tree;
use super::goal::Goal;
use crate::forecast::log_chance;
use crate::{Bounds, Effort, Scope, Stop};

/// Can the mover end at least `lead` ahead? [`Proof::answer`](crate::Proof::answer) finds out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct LeadQuestion {
    /// An unfinished position.
    pub position: Position,
    /// A final lead.
    pub lead: i32,
}

/// A question that a proof may need answered.
#[derive(Clone, Debug, PartialEq)]
pub struct OpenQuestion {
    /// The question.
    pub question: LeadQuestion,
    /// The pits that lead to it from the journal's position. The more of it two questions share, the
    /// more of one's search is of use to the other.
    pub path: Vec<Pit>,
    /// How likely it is to be needed, were the questions answered one at a time.
    pub chance: f32,
}

/// What came of a [`LeadQuestion`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LeadAnswer {
    /// The question's position.
    pub position: Position,
    /// What was found.
    pub finding: Finding,
    /// The positions that were searched for it.
    pub nodes: u64,
    /// The stones of the endgame table that they were searched with, if that is known.
    pub table: Option<usize>,
}

/// What an [`LeadAnswer`] says.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Finding {
    /// The mover's final lead is within these.
    Proved(Bounds),
    /// The question is to be split. These pits are the most promising, in order.
    TooLong(Vec<Pit>),
}

/// Why a journal cannot be opened, or cannot take an answer.
#[derive(Debug, Error)]
#[allow(missing_docs, reason = "each variant's message documents it")]
pub enum JournalError {
    #[error("not a journal")]
    NotAJournal,
    #[error("version {0} is from a newer release")]
    NewerVersion(u32),
    #[error("the journal of another proof: {} under {}", .0, .0.rules())]
    OtherProof(Box<Position>),
    #[error("line {0} is damaged")]
    Damaged(usize),
    #[error("another process is using it")]
    InUse,
    #[error("the answer is for another game, or contradicts an earlier one")]
    WrongAnswer,
    #[error(transparent)]
    Io(#[from] std::io::Error),
}

/// The state of one position's proof. Threads may share it.
pub struct Journal {
    root: Position,
    state: Mutex<State>,
    failure: OnceLock<JournalError>,
}

struct State {
    tree: Tree,
    file: Option<JournalFile>,
    agenda: Agenda,
}

impl State {
    /// Adds an answer, and first the splits that lead to it.
    fn record(&mut self, answer: &LeadAnswer) -> Result<(), JournalError> {
        let above = self.agenda.unsplit_above(&answer.position, &self.tree);
        let split = |position| LeadAnswer {
            position,
            finding: Finding::TooLong(Vec::new()),
            nodes: 0,
            table: None,
        };
        let mut answers: Vec<_> = above.into_iter().rev().map(split).collect();
        if !self.tree.add(answer) {
            return Err(JournalError::WrongAnswer);
        }
        answers.retain(|split| self.tree.add(split));
        answers.push(answer.clone());
        Ok(self.file.as_mut().map_or(Ok(()), |file| file.append(&answers))?)
    }

    /// Up to `most` questions for what `take_up` adds to a survey, once every split that settles
    /// something is recorded.
    fn survey<T>(
        &mut self,
        table: usize,
        most: usize,
        stop: Stop,
        take_up: impl Fn(&mut Survey) -> T,
    ) -> Result<(Vec<OpenQuestion>, T), JournalError> {
        loop {
            let mut survey = self.agenda.survey(&mut self.tree, table, stop);
            let (result, listing) = (take_up(&mut survey), survey.list(most));
            if listing.to_split.is_empty() {
                return Ok((listing.open, result));
            }
            for position in listing.to_split {
                self.record(&LeadAnswer {
                    position,
                    finding: Finding::TooLong(Vec::new()),
                    nodes: 0,
                    table: None,
                })?;
            }
        }
    }
}

impl Journal {
    /// An empty one, kept only in memory.
    pub fn new(position: &Position) -> Self {
        let state = State { tree: Tree::new(position), file: None, agenda: Agenda::new(position) };
        Self { root: *position, state: Mutex::new(state), failure: OnceLock::new() }
    }

    /// The one in that file, which is made if there is none. A file that is refused is left untouched.
    pub fn open(path: &Path, position: &Position) -> Result<Self, JournalError> {
        let mut journal = Self::new(position);
        let state = journal.state.get_mut();
        state.file = Some(JournalFile::open(path, position, |answer| state.tree.add(&answer))?);
        Ok(journal)
    }

    /// What is proved so far of the mover's final lead.
    pub fn bounds(&self) -> Bounds {
        self.bounds_of(&self.root)
    }

    /// The positions that were searched for all of its answers.
    pub fn nodes(&self) -> u64 {
        self.state.lock().tree.nodes
    }

    /// The effort for each of that many engines, which share its proof.
    pub fn effort(&self, engines: u64) -> Effort {
        let state = &mut *self.state.lock();
        let lead = state.agenda.survey(&mut state.tree, 0, &|| false).guess(&self.root);
        let foreseen = self
            .root
            .to_move()
            .map(|_| Effort::foreseen(&LeadQuestion { position: self.root, lead }, engines));
        Effort { spent: state.tree.nodes / engines, engines, ..foreseen.unwrap_or_default() }
    }

    /// Up to `most` questions that the goal may need, for the position and in that scope for its moves
    /// too. The likeliest come first, and there are none once the goal is met. An unanswered one that
    /// drops out of this list is unlikely to matter.
    pub fn questions(
        &self,
        goal: Goal,
        scope: Scope,
        most: usize,
    ) -> Result<Vec<OpenQuestion>, JournalError> {
        let table = self.state.lock().tree.table;
        let table = table.unwrap_or_else(|| self.effort(1).table);
        let moves = self.root.successors().filter(|_| scope == Scope::EveryPit);
        let subjects: Vec<_> = [(None, self.root)]
            .into_iter()
            .chain(moves.map(|(pit, next)| (Some(pit), next)))
            .collect();
        let take_up = |survey: &mut Survey| {
            for (pit, position) in &subjects {
                add_tests(survey, position, pit.as_slice(), goal);
            }
        };
        Ok(self.state.lock().survey(table, most, &|| false, take_up)?.0)
    }

    /// All that it has proved, as answers that another journal can take.
    pub fn facts(&self) -> Vec<LeadAnswer> {
        let tree = &mut self.state.lock().tree;
        let positions = tree.positions();
        let fact = |position| LeadAnswer {
            position,
            finding: Finding::Proved(tree.bounds(&position)),
            nodes: 0,
            table: None,
        };
        positions.into_iter().map(fact).collect()
    }

    /// Adds an answer. If there is a file, the answer is on the disk when this returns.
    pub fn record(&self, answer: &LeadAnswer) -> Result<(), JournalError> {
        self.state.lock().record(answer)
    }

    /// Whether an answer of a [job](crate::Job::keeping) could not be recorded. Its proofs then stop.
    pub fn has_failed(&self) -> bool {
        self.failure.get().is_some()
    }

    /// Why, if it [has failed](Self::has_failed).
    pub fn into_failure(self) -> Option<JournalError> {
        self.failure.into_inner()
    }

    pub(super) fn record_or_fail(&self, answer: &LeadAnswer) {
        if let Err(error) = self.record(answer) {
            self.failure.get_or_init(|| error);
        }
    }

    pub(super) fn covers(&self, position: &Position) -> bool {
        self.state.lock().tree.covers(position)
    }

    pub(super) fn is_root(&self, position: &Position) -> bool {
        self.root == *position
    }

    pub(super) fn bounds_of(&self, position: &Position) -> Bounds {
        self.state.lock().tree.bounds(position)
    }

    /// The next question on the way to answering one with a table of that many stones, and roughly
    /// the nodes that are left.
    pub(super) fn next_for(
        &self,
        question: LeadQuestion,
        table: usize,
        stop: Stop,
    ) -> Option<(LeadQuestion, u64)> {
        let take_up = |survey: &mut Survey| {
            let is_open = survey.tree.bounds(&question.position).reach(question.lead).is_none();
            is_open.then(|| survey.add(question, &[], 0).nodes())
        };
        let found = self.state.lock().survey(table, 1, stop, take_up);
        let (open, nodes) = found.map_err(|error| self.failure.get_or_init(|| error)).ok()?;
        Some((open.first()?.question, nodes?))
    }
}

/// Adds the test that a goal needs next, and each that would follow it, by the chance that it will.
fn add_tests(survey: &mut Survey, position: &Position, path: &[Pit], goal: Goal) {
    let bounds = survey.tree.bounds(position);
    let Some(lead) = goal.next_target(bounds, || survey.guess(position)) else { return };
    let margin = survey.add(LeadQuestion { position: *position, lead }, path, 0).margin;
    let outcomes = [
        (Bounds { least: lead, ..bounds }, margin),
        (Bounds { most: lead - 2, ..bounds }, -margin),
    ];
    for (bounds, margin) in outcomes {
        if let Some(lead) = goal.next_target(bounds, || survey.guess(position)) {
            survey.add(LeadQuestion { position: *position, lead }, path, log_chance(margin));
        }
    }
}
