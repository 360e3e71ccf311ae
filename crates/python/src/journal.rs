//! A long proof's journal, for `solve` and `mankala.dask`.

use std::path::PathBuf;

use mankala_engine::{
    self as engine, Bounds, Effort, Finding, Goal, JournalError, LeadAnswer, OpenQuestion, Scope,
};
use mankala_rules::Pit;
use mankala_text::{Explain, printable};
use pyo3::prelude::*;

use crate::errors::{refusal, refusal_at, text};
use crate::position::Position;

/// An answer as it travels from a worker: the position, its bounds if they were proved, else the
/// pits to try first, the nodes, and the stones of the table.
pub(crate) type AnswerTuple = (Position, Option<(i32, i32)>, Vec<Pit>, u64, Option<usize>);
/// The nodes spent, the nodes foreseen, and the table that those are for.
pub(crate) type EffortTuple = (u64, u64, usize, u64);

pub(crate) fn as_tuple(LeadAnswer { position, finding, nodes, table }: LeadAnswer) -> AnswerTuple {
    let (bounds, pits) = match finding {
        Finding::Proved(Bounds { least, most }) => (Some((least, most)), Vec::new()),
        Finding::TooLong(pits) => (None, pits),
    };
    (Position(position), bounds, pits, nodes, table)
}

pub(crate) fn scope(all: bool) -> Scope {
    if all { Scope::EveryPit } else { Scope::BestPit }
}

pub(crate) fn goal(only_outcome: bool) -> Goal {
    if only_outcome { Goal::Outcome } else { Goal::Value }
}

/// The state of one position's proof, in a file if there is a path.
#[pyclass(module = "mankala._native")]
pub(crate) struct Journal {
    root: Position,
    pub(crate) journal: engine::Journal,
}

#[pymethods]
impl Journal {
    #[new]
    fn new(py: Python, position: Position, path: Option<PathBuf>) -> PyResult<Self> {
        let journal = py.detach(|| match path {
            None => Ok(engine::Journal::new(&position.0)),
            Some(path) => engine::Journal::open(&path, &position.0).map_err(|error| match error {
                JournalError::Io(error) => error.into(),
                other => refusal_at(&printable(&path.to_string_lossy()), other.explain(text())),
            }),
        });
        Ok(Self { root: position, journal: journal? })
    }

    /// The positions that were searched for all of its answers.
    #[getter]
    fn nodes(&self) -> u64 {
        self.journal.nodes()
    }

    /// What decides the tables of each of that many engines.
    fn effort(&self, py: Python, engines: u64) -> EffortTuple {
        let Effort { spent, foreseen, table, engines } =
            py.detach(|| self.journal.effort(engines.max(1)));
        (spent, foreseen, table, engines)
    }

    /// The likeliest positions and leads that the proof needs an answer for, with their paths and chances.
    #[allow(clippy::type_complexity, reason = "Python names the parts")]
    fn questions(
        &self,
        py: Python,
        all: bool,
        outcome: bool,
        most: usize,
    ) -> PyResult<Vec<((Position, i32), Vec<Pit>, f32)>> {
        let open = py
            .detach(|| self.journal.questions(goal(outcome), scope(all), most))
            .map_err(failure)?;
        let as_tuple = |OpenQuestion { question, path, chance }| {
            ((Position(question.position), question.lead), path, chance)
        };
        Ok(open.into_iter().map(as_tuple).collect())
    }

    /// All that it has proved, as answers that another journal can take.
    fn facts(&self) -> Vec<AnswerTuple> {
        self.journal.facts().into_iter().map(as_tuple).collect()
    }

    /// Adds an answer, which is on the disk when this returns.
    fn record(&self, py: Python, reply: AnswerTuple) -> PyResult<()> {
        let (Position(position), bounds, pits, nodes, table) = reply;
        let proved = bounds.map(|(least, most)| Finding::Proved(Bounds { least, most }));
        let answer = LeadAnswer {
            position,
            finding: proved.unwrap_or(Finding::TooLong(pits)),
            nodes,
            table,
        };
        py.detach(|| self.journal.record(&answer)).map_err(failure)
    }

    /// Lets go of the file, and raises if an answer could not be kept in it.
    fn close(&mut self) -> PyResult<()> {
        let journal = std::mem::replace(&mut self.journal, engine::Journal::new(&self.root.0));
        journal.into_failure().map(failure).map_or(Ok(()), Err)
    }
}

fn failure(error: JournalError) -> PyErr {
    match error {
        JournalError::Io(error) => error.into(),
        other => refusal(other),
    }
}
