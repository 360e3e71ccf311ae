//! Everything that thinks. The package's Python part makes named results of these plain ones.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use mankala_coach::{Account, Level, Thinker, Worth, choose_at_random};
use mankala_engine::{self as engine, Effort, Goal, Job, LeadQuestion, Stop};
use mankala_rules::{MoveError, Pit, Side};
use mankala_text::{Explain, say};
use parking_lot::Mutex;
use pyo3::prelude::*;

use crate::errors::{read_seed, refusal, refusal_at, text, unknown, whole};
use crate::journal::{AnswerTuple, EffortTuple, Journal, as_tuple, goal, scope};
use crate::position::{Position, as_list};
use crate::record::Record;
use crate::waiting::{interruptibly, watching};

const MOST_THREADS: usize = 256;
const RANDOM: &str = "random";

/// The value, the least and the most.
type Lead = (i32, i32, i32);

#[derive(IntoPyObject)]
struct ReviewedMove {
    position: Position,
    pit: Pit,
    value: i32,
    best_value: i32,
    best: Vec<u16>,
    exact: bool,
    verdict: &'static str,
    judged: bool,
    better: Option<String>,
    why: Option<Why>,
}

#[derive(IntoPyObject)]
struct Why {
    played_line: Vec<u16>,
    best_line: Vec<u16>,
    /// Sown, captured, conceded and swept.
    account: [i32; 4],
    kind: &'static str,
    stones: i32,
    reason: String,
}

impl From<&mankala_coach::Why> for Why {
    fn from(why: &mankala_coach::Why) -> Self {
        let Account { sown, captured, conceded, swept } = why.account;
        Self {
            played_line: as_list(why.played_line.iter().copied()),
            best_line: as_list(why.best_line.iter().copied()),
            account: [sown, captured, conceded, swept],
            kind: why.kind.name(),
            stones: why.stones,
            reason: text().reason(why),
        }
    }
}

#[derive(IntoPyObject)]
struct Summary {
    moves: usize,
    best_moves: usize,
    stones_lost: i32,
    outcome_changes: usize,
    exact: bool,
}

/// Tables, and what has been proved. Threads may share one.
#[pyclass(module = "mankala._native", frozen)]
pub(crate) struct Engine {
    engine: engine::Engine,
    job: Job<'static>,
}

#[pymethods]
impl Engine {
    /// `memory` is a size for the whole process, and `allowance` the bytes that a cluster grants
    /// the engine alone. With neither, it is modest.
    #[new]
    #[pyo3(signature = (memory = None, allowance = None))]
    fn new(memory: Option<&str>, allowance: Option<u64>) -> PyResult<Self> {
        mankala_machine::vectors().map_err(refusal)?;
        let memory = match (memory, allowance) {
            (Some(size), _) => mankala_machine::memory_within(size)
                .map_err(|error| refusal_at("memory", error.explain(text())))?,
            (None, Some(_)) => mankala_machine::free_memory(),
            (None, None) => mankala_machine::spare_memory(),
        };
        let memory = memory.min(allowance.unwrap_or(u64::MAX));
        let engine = engine::Engine::new(mankala_machine::table_store(), memory);
        Ok(Self { engine, job: mankala_machine::job() })
    }

    /// The position's lead, the line, each pit's lead, and the nodes.
    #[allow(clippy::too_many_arguments, clippy::type_complexity, reason = "they are Python's")]
    fn solve(
        &self,
        py: Python,
        position: Position,
        all: bool,
        outcome: bool,
        time: Option<f64>,
        threads: Option<i128>,
        journal: Option<&Journal>,
    ) -> PyResult<(Lead, Vec<u16>, Vec<(Pit, Lead)>, u64)> {
        let threads = threads.map(|count| whole("threads", count, 1..=MOST_THREADS)).transpose()?;
        let job = threads.map_or(self.job, |count| self.job.threads(count));
        let (time, kept) = (read_time(time)?, journal.map(|it| &it.journal));
        let found = interruptibly(py, |stop| {
            let stop = || stop() || kept.is_some_and(|kept| kept.has_failed());
            let job = kept.map_or(job, |kept| job.keeping(kept)).until(&stop);
            self.think(job, time, |thinker| thinker.assess(&position.0, scope(all), goal(outcome)))
        })?;
        let lead = |it: Worth| (it.value.stones().round() as i32, it.bounds.least, it.bounds.most);
        let pits = found.pits.iter().map(|&(pit, worth)| (pit, lead(worth))).collect();
        Ok((lead(found.worth), as_list(found.line), pits, found.nodes))
    }

    /// A level's pit.
    fn choose(
        &self,
        py: Python,
        position: Position,
        level: &str,
        seed: i128,
        time: Option<f64>,
    ) -> PyResult<Pit> {
        let (position, seed, time) = (&position.0, read_seed(seed)?, read_time(time)?);
        let choose = |level: Level, stop: Stop| {
            self.think(self.job.until(stop), time, |thinker| level.choose(position, seed, &thinker))
        };
        let choice = match Level::from_name(level) {
            Some(Level::Perfect) => interruptibly(py, |stop| choose(Level::Perfect, stop))?,
            Some(level) => py.detach(|| choose(level, &|| false)),
            None if level.trim().eq_ignore_ascii_case(RANDOM) => choose_at_random(position, seed),
            None => return Err(unknown("level", &[Level::NAMES, &[RANDOM]].concat())),
        };
        choice.map(|choice| choice.pit).ok_or_else(|| refusal(MoveError::GameOver))
    }

    /// The moves, the places of the turning points among them, and each side's summary.
    fn review(
        &self,
        py: Python,
        record: &Record,
        time: Option<f64>,
    ) -> PyResult<(Vec<ReviewedMove>, Vec<usize>, [Summary; 2])> {
        let time = read_time(time)?;
        let review = interruptibly(py, |stop| {
            self.think(self.job.until(stop), time, |it| {
                mankala_app::study::review(&record.0, it, |_| {})
            })
        })?;
        let moves = review.moves.iter().map(|reviewed| ReviewedMove {
            position: Position(record.0.game().positions()[reviewed.ply]),
            pit: reviewed.pit,
            value: reviewed.value,
            best_value: reviewed.best_value,
            best: as_list(reviewed.best.iter().copied()),
            exact: reviewed.exact,
            verdict: reviewed.verdict().name(),
            judged: !reviewed.random && !reviewed.pie,
            better: text().better_move(reviewed),
            why: reviewed.why.as_ref().map(Why::from),
        });
        let summaries = Side::BOTH.map(|side| {
            let mankala_coach::Summary { moves, best_moves, stones_lost, outcome_changes, exact } =
                review.summary(side);
            Summary { moves, best_moves, stones_lost, outcome_changes, exact }
        });
        let turning_points = review.turning_points().iter().map(|it| it.ply).collect();
        Ok((moves.collect(), turning_points, summaries))
    }

    /// For each position, each pit's exact value, or minus infinity if it is empty.
    fn label(&self, py: Python, positions: Vec<Position>) -> PyResult<Vec<Vec<f32>>> {
        let mut rows = vec![Vec::new(); positions.len()];
        let waiting = Mutex::new(positions.iter().zip(&mut rows));
        let work = |stop: Stop| {
            let mut proof = self.engine.proof(self.job.threads(1).until(stop));
            loop {
                let (Position(position), row) = waiting.lock().next().filter(|_| !stop())?;
                *row = vec![f32::NEG_INFINITY; position.pits().into()];
                for (pit, next) in position.successors() {
                    let value = proof.bounds(&next, position.to_move()?, Goal::Value).exact()?;
                    row[usize::from(pit) - 1] = value as f32;
                }
            }
        };
        interruptibly(py, |stop| {
            std::thread::scope(|scope| {
                for _ in 1..mankala_machine::cores() {
                    let _ = std::thread::Builder::new().spawn_scoped(scope, || work(stop));
                }
                let _: Option<()> = work(stop);
            });
        })?;
        Ok(rows)
    }

    /// Answers one of a journal's questions on one thread, or none once `is_cancelled` says so.
    fn answer(
        &self,
        py: Python,
        root: Position,
        question: (Position, i32),
        effort: EffortTuple,
        is_cancelled: Py<PyAny>,
    ) -> PyResult<Option<AnswerTuple>> {
        let (question, (spent, foreseen, table, engines)) =
            (LeadQuestion { position: question.0.0, lead: question.1 }, effort);
        let cancelled = AtomicBool::new(false);
        let look = |py: Python| {
            is_cancelled.call0(py)?.is_truthy(py).map(|it| cancelled.store(it, Relaxed))
        };
        watching(py, look, |stop| {
            // A table serves later questions too, so its build goes on when this one is cancelled.
            let job = self.job.threads(1).until(stop).due_at(Duration::MAX, &|| Duration::ZERO);
            let stop = || stop() || cancelled.load(Relaxed);
            self.engine
                .proof(job.until(&stop))
                .answer(&question, &root.0, Effort { spent, foreseen, table, engines })
                .map(as_tuple)
        })
    }

    /// Forgets what has been proved, but keeps the endgame tables.
    fn forget(&self, py: Python) {
        py.detach(|| self.engine.forget_proofs());
    }
}

impl Engine {
    fn think<T>(&self, job: Job, time: Duration, work: impl FnOnce(Thinker) -> T) -> T {
        let began = Instant::now();
        work(Thinker::new(&self.engine, job, &|| began.elapsed()).within(time))
    }
}

/// `None` is no limit.
fn read_time(seconds: Option<f64>) -> PyResult<Duration> {
    match seconds.unwrap_or(f64::INFINITY) {
        seconds @ 0.0.. => Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX)),
        _ => Err(refusal_at("time", say!(text(), "python-seconds"))),
    }
}
