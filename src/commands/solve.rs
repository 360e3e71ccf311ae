//! `mankala solve`

use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::time::{Duration, Instant};

use clap::Args;
use mankala_app::study::WhyView;
use mankala_coach::{Assessment, OutOfTime, Why, Worth};
use mankala_engine::{Goal, Scope};
use mankala_rules::{Pit, Position, Side, format_line};
use mankala_text::{Catalogue, Language, say, signed};
use serde::Serialize;

use crate::cli::options::{Memory, Threads};
use crate::cli::positions::Positions;
use crate::cli::values;
use crate::failure::{Failure, Result};
use crate::files::journal;
use crate::terminal::interrupt;
use crate::terminal::output::to_json;
use crate::terminal::progress::Reporter;
use crate::thinking;

/// Whether a position is being solved and no request to stop has come.
static SOLVING: AtomicBool = AtomicBool::new(false);

#[derive(Args)]
pub(crate) struct Solve {
    #[arg(long)]
    all: bool,
    #[arg(long)]
    outcome: bool,
    #[arg(long, value_name = "pit", conflicts_with = "outcome")]
    why: Option<String>,
    #[arg(long, value_name = "file", conflicts_with = "input")]
    journal: Option<PathBuf>,
    #[arg(long, value_name = "seconds", value_parser = values::seconds)]
    time: Option<Duration>,
    #[command(flatten)]
    memory: Memory,
    #[command(flatten)]
    threads: Threads,
    #[arg(long)]
    no_book: bool,
    #[command(flatten)]
    positions: Positions,
}

impl Solve {
    pub(super) fn run(self, text: &Catalogue) -> Result {
        let engine = thinking::engine_with(self.memory.bytes()?);
        let job = self.threads.job();
        let job = if self.no_book { job.without_book() } else { job };
        let scope = if self.all { Scope::EveryPit } else { Scope::BestPit };
        let goal = if self.outcome { Goal::Outcome } else { Goal::Value };
        // A request ends the proof. With none under way, as the second time, it ends the program.
        interrupt::on_request(|| {
            if !SOLVING.swap(false, SeqCst) {
                std::process::exit(1);
            }
        });
        let check_interrupt = || {
            let interrupted = || Failure::other(|text| say!(text, "solve-interrupted"));
            SOLVING.swap(false, SeqCst).then_some(()).ok_or_else(interrupted)
        };
        self.positions.answer_while(text, check_interrupt, |game| {
            SOLVING.store(true, SeqCst);
            let (position, began) = (game.position(), Instant::now());
            let questioned =
                self.why.as_deref().map(|pit| self.read_pit(pit, position)).transpose()?;
            let kept = self
                .journal
                .as_deref()
                .map(|path| journal::open(path, position, text))
                .transpose()?;
            let stop =
                || !SOLVING.load(SeqCst) || kept.as_ref().is_some_and(|kept| kept.has_failed());
            let job = kept.as_ref().map_or(job, |kept| job.keeping(kept)).until(&stop);
            let time = self.time.unwrap_or(Duration::MAX);
            let (found, why) = thinking::think(&engine, job, &Reporter::new(text), |thinker| {
                let found = thinker.within(time).assess(position, scope, goal);
                let rest = thinker.within(time.saturating_sub(began.elapsed()));
                (found, questioned.map(|pit| (pit, rest.why(position, Some(pit), &[]))))
            });
            if let Some((kept, path)) = kept.zip(self.journal.as_deref()) {
                journal::close(kept, path)?;
            }
            let seconds = began.elapsed().as_micros() as f64 / 1e6;
            if self.positions.format.json {
                let why = why.map(|(_, why)| why.unwrap_or_default());
                return Ok(to_json(&SolvedPosition::new(position, &found, why, seconds, self.all)));
            }
            let mut told = sentences(position, &found, goal, text);
            told.extend(why.iter().flat_map(|(pit, why)| why_sentences(position, *pit, why, text)));
            Ok(if self.positions.is_list() {
                format!("{position}  {}", told.join(" "))
            } else {
                let (nodes, seconds) = (found.nodes.to_string(), text.decimal(seconds, 2));
                format!("{}\n{}", told.join("\n"), say!(text, "solve-effort", nodes, seconds))
            })
        })
    }

    /// The legal move that `--why` names.
    fn read_pit(&self, written: &str, position: &Position) -> Result<Pit> {
        let notation = self.positions.setup.board.notation;
        let read = || -> Result<Pit> {
            let number = notation.parse_pit(written.trim());
            let number =
                number.ok_or_else(|| Failure::input(|text| say!(text, "solve-why-one-pit")))?;
            let pit = notation.pit(position, number)?;
            Ok(position.after(pit).map(|_| pit)?)
        };
        read().map_err(|failure| failure.at("--why"))
    }
}

#[derive(Serialize)]
struct SolvedPosition<'a> {
    rules: String,
    position: String,
    #[serde(flatten)]
    lead: Lead,
    line: &'a [Pit],
    nodes: u64,
    seconds: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<Vec<SolvedPit>>,
    /// With `--why`: null if the pit is a best one, or there was no time.
    #[serde(skip_serializing_if = "Option::is_none")]
    why: Option<Option<WhyView>>,
}

#[derive(Serialize)]
struct SolvedPit {
    pit: Pit,
    #[serde(flatten)]
    lead: Lead,
}

#[derive(Serialize)]
struct Lead {
    value: i32,
    exact: bool,
    least: i32,
    most: i32,
    outcome: Option<&'static str>,
}

impl<'a> SolvedPosition<'a> {
    fn new(
        position: &Position,
        found: &'a Assessment,
        why: Option<Option<Why>>,
        seconds: f64,
        all: bool,
    ) -> Self {
        let moves = found.pits.iter().map(|&(pit, worth)| SolvedPit { pit, lead: worth.into() });
        Self {
            rules: position.rules().name(),
            position: position.to_string(),
            lead: found.worth.into(),
            line: &found.line,
            nodes: found.nodes,
            seconds,
            moves: all.then(|| moves.collect()),
            why: why.map(|why| Some(WhyView::new(&why?, Language::English.catalogue()))),
        }
    }
}

impl From<Worth> for Lead {
    fn from(Worth { bounds, value }: Worth) -> Self {
        let (exact, value) = (value.exact().is_some(), value.stones().round() as i32);
        let outcome =
            bounds.outcome().map(|order| ["loss", "draw", "win"][(order as i8 + 1) as usize]);
        Self { value, exact, least: bounds.least, most: bounds.most, outcome }
    }
}

impl Lead {
    fn words(&self, text: &Catalogue) -> String {
        let [value, least, most] = [self.value, self.least, self.most].map(signed);
        match self.outcome {
            _ if self.exact => say!(text, "solve-exact", value),
            Some("win") => {
                say!(text, "solve-win", value, margin = self.least, limit = self.most)
            }
            Some(_) => {
                say!(text, "solve-loss", value, margin = -self.most, limit = -self.least)
            }
            None => say!(text, "solve-estimate", value, least, most),
        }
    }
}

fn sentences(position: &Position, found: &Assessment, goal: Goal, text: &Catalogue) -> Vec<String> {
    let (lead, side) = (Lead::from(found.worth), position.to_move().unwrap_or(Side::South));
    let mut told = vec![say!(text, "solve-value", side = side.name(), lead = lead.words(text))];
    if let Some(outcome) = position.outcome() {
        told.push(text.outcome(&outcome));
    } else if lead.exact && goal == Goal::Value {
        let end = found.line.iter().try_fold(*position, |position, &pit| position.after(pit));
        let is_whole = end.is_ok_and(|end| end.outcome().is_some());
        let key = if is_whole { "solve-line" } else { "solve-line-start" };
        let line = Some(&found.line).filter(|line| !line.is_empty());
        told.extend(line.map(|line| say!(text, key, line = format_line(position, line))));
    } else {
        told.extend(pit_sentences(found, &lead, text));
    }
    told.extend(
        found.pits.iter().map(|&(pit, worth)| {
            say!(text, "solve-pit", pit, lead = Lead::from(worth).words(text))
        }),
    );
    told
}

/// Where there is no line: the pit that secures the bound, and the one that seems best.
fn pit_sentences(found: &Assessment, lead: &Lead, text: &Catalogue) -> Vec<String> {
    let (securing, favourite) = (found.line.first().copied(), found.favourite());
    if let Some(pit) = securing.filter(|_| lead.exact || lead.least > 0) {
        return vec![say!(text, "solve-securing-pit", line = pit)];
    }
    let other = securing.filter(|_| securing != favourite);
    let other =
        other.map(|pit| say!(text, "solve-bound-pit", least = signed(lead.least), line = pit));
    // Beside a proved result, a pit that is not known to secure it would be taken for one that does.
    let likely = favourite.filter(|_| securing.is_some() || lead.outcome.is_none());
    other.into_iter().chain(likely.map(|pit| say!(text, "solve-likely-pit", line = pit))).collect()
}

fn why_sentences(
    position: &Position,
    pit: Pit,
    why: &std::result::Result<Option<Why>, OutOfTime>,
    text: &Catalogue,
) -> Vec<String> {
    let why = match why {
        Ok(Some(why)) => why,
        Ok(None) => return vec![say!(text, "solve-why-best", pit)],
        Err(OutOfTime) => return vec![say!(text, "solve-why-unproved", pit)],
    };
    let line = |pits: &[Pit]| {
        say!(text, "solve-why-line", pit = pits[0], line = format_line(position, pits))
    };
    vec![
        format!("{} {}", text.reason(why), text.stake(why.value, why.best_value)),
        say!(text, "solve-why-account", pit, lead = why.loss(), items = text.account(why.account)),
        line(&why.played_line),
        line(&why.best_line),
    ]
}
