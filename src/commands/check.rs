//! `mankala check PLAYER`, and `mankala check --roster FILE`

use std::path::PathBuf;
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use clap::Args;
use mankala_arena::{Conditions, Contestant, Evidence, Fault, Times};
use mankala_rules::{Game, MoveError, Position, Side};
use mankala_text::{Catalogue, say};
use parking_lot::Mutex;
use serde_json::json;

use super::contest::report::shown;
use crate::cli::options::{Board, Format, StartTime};
use crate::cli::roster;
use crate::cli::values::{self, Entrant};
use crate::failure::{Failure, Result};
use crate::terminal::output::{note, print_line};
use crate::thinking::{self, contestants};

/// For a line that should not have been printed to arrive before the next question.
const PAUSE: Duration = Duration::from_millis(30);

#[derive(Args)]
pub(crate) struct Check {
    #[arg(value_name = "who", value_parser = values::entrant, conflicts_with = "roster")]
    player: Option<Entrant>,
    #[arg(long, value_name = "file")]
    roster: Option<PathBuf>,
    #[arg(long, value_name = "seconds", value_parser = values::seconds)]
    time: Option<Duration>,
    #[command(flatten)]
    start_time: StartTime,
    #[command(flatten)]
    board: Board,
    #[arg(long, value_name = "text")]
    position: Option<String>,
    #[command(flatten)]
    format: Format,
}

/// A position, with the key of what sets it apart.
type Question = (&'static str, Position);

#[derive(Default)]
struct Finding {
    times: Times,
    /// The first thing that is wrong, with where it showed if the bot got that far.
    fault: Option<(Evidence, Option<Question>)>,
}

impl Check {
    pub(super) fn run(mut self, text: &'static Catalogue) -> Result {
        let entrants = match (&self.roster, self.player.take()) {
            (Some(path), _) => roster::read(path, text)?,
            (_, Some(entrant)) => vec![entrant],
            _ => return Err(Failure::input(|text| say!(text, "check-whom"))),
        };
        self.board.suit(entrants.iter().map(|entrant| &entrant.player));
        let (questions, waiting) = (self.questions()?, Mutex::new(entrants.iter()));
        let (sender, findings) = mpsc::channel();
        let failed = thread::scope(|scope| {
            for sender in std::iter::repeat_n(sender, thinking::cores()) {
                let mut next = std::iter::from_fn(|| waiting.lock().next());
                let (check, questions) = (&self, &questions);
                scope.spawn(move || {
                    next.try_for_each(|it| {
                        sender.send((it, check.try_out(it, questions, text))).ok()
                    })
                });
            }
            // In the roster's order, each as soon as those before it are in.
            let (mut early, mut failed) = (Vec::<(&Entrant, Finding)>::new(), 0_usize);
            for entrant in &entrants {
                while !early.iter().any(|&(done, _)| std::ptr::eq(done, entrant)) {
                    early.push(findings.recv().expect("each is tried"));
                }
                for (_, finding) in early.extract_if(.., |(done, _)| std::ptr::eq(*done, entrant)) {
                    failed += usize::from(finding.fault.is_some());
                    print_line(self.describe(entrant, &finding, text))?;
                }
            }
            Ok::<_, Failure>(failed)
        })?;
        let all = entrants.len();
        if failed == 0 {
            Ok(())
        } else {
            Err(Failure::other(move |text| say!(text, "check-failed", failed, all)))
        }
    }

    /// The first also starts the bot up, and so is asked again on the clock. Each is followed by
    /// another, which shows whether it had more than one answer.
    fn questions(&self) -> Result<Vec<Question>> {
        if let Some(position) = &self.position {
            let position =
                self.board.parse(position).map_err(|failure| failure.at("--position"))?;
            position.to_move().ok_or(MoveError::GameOver)?;
            return Ok(vec![("given", position); 3]);
        }
        let start = self.board.start()?;
        let pits = u16::from(start.pits());
        let only =
            |pit: u16, stones| (1..=pits).map(|it| if it == pit { stones } else { 0 }).collect();
        let position = |rows: [Vec<u16>; 2], stores, side| {
            let position = Position::new(start.rules(), [&rows[0], &rows[1]], stores, side).ok();
            position.filter(|position| position.to_move() == Some(side))
        };
        let (ones, lap) = (|| vec![1; pits.into()], 2 * pits + 2);
        let extra = position([only(1, pits), ones()], [0, 0], Side::South);
        let questions = [
            ("start", Some(start)),
            ("north", position([only(1, 3), only(pits, 2)], [0, 0], Side::North)),
            ("extra-move", extra),
            ("again", extra.and_then(|it| it.after(1).ok()).filter(|it| it.to_move().is_some())),
            ("lap", position([only(pits, lap), ones()], [10, 11], Side::South)),
            ("lap", position([ones(), only(1, lap)], [11, 10], Side::North)),
            ("end", position([only(1, 1), only(pits, 1)], [23, 23], Side::North)),
            ("start", Some(start)),
        ];
        Ok(questions.into_iter().filter_map(|(key, position)| Some((key, position?))).collect())
    }

    fn try_out(
        &self,
        entrant: &Entrant,
        questions: &[Question],
        text: &'static Catalogue,
    ) -> Finding {
        // A launcher of its own, so that one bot which hangs does not hold the rest up.
        let launcher = self.start_time.launcher(self.board.notation);
        let listener = contestants::relay(false, text, note);
        let bot = match Contestant::start(
            entrant.player.clone(),
            entrant.folder(),
            &launcher,
            listener,
            &|| false,
        ) {
            Ok(bot) => bot,
            Err(error) => {
                return Finding {
                    fault: Some((contestants::start_fault(&error).into(), None)),
                    ..Finding::default()
                };
            }
        };
        let (engine, mut times) = (thinking::engine(), Times::default());
        let fault = thinking::think_aloud(&engine, text, |thinker| {
            let conditions = Conditions::new(thinker, self.time, &|| false);
            (0..questions.len()).find_map(|index| {
                let answer = bot.decide(&Game::new(questions[index].1), 0, &conditions, &mut times);
                thread::sleep(PAUSE);
                let evidence = answer.err()?;
                // Lines too many are found at the next question.
                let asked = index - usize::from(evidence.fault == Fault::Flooded && index > 0);
                let has_read_it = !matches!(evidence.fault, Fault::Missing(_));
                Some((evidence, Some(questions[asked]).filter(|_| has_read_it)))
            })
        });
        Finding { times, fault }
    }

    fn describe(
        &self,
        entrant: &Entrant,
        Finding { times, fault }: &Finding,
        text: &Catalogue,
    ) -> String {
        let written = |position: &Position| self.board.notation.format_position(position);
        let [start_up, slowest] = [times.start_up, times.slowest].map(|time| time.as_secs_f64());
        if self.format.json {
            let mut line = json!({ "name": entrant.name, "ok": fault.is_none(), "start_up": start_up, "slowest_move": slowest });
            if let Some((evidence, question)) = fault {
                line["position"] = json!(question.map(|(_, position)| position.to_string()));
                contestants::add_to_json(evidence, &mut line);
            }
            return line.to_string();
        }
        let name = shown(&entrant.name, text);
        let Some((evidence, question)) = fault else {
            return say!(
                text,
                "check-ok",
                name,
                start = text.decimal(start_up, 2),
                slowest = text.decimal(slowest, 2)
            );
        };
        let place = question.map(|(key, position)| {
            format!("\n  {}", say!(text, &format!("check-at-{key}"), position = written(&position)))
        });
        let problem =
            say!(text, "check-fault", name, reason = contestants::explain(evidence, text));
        problem
            + &place.unwrap_or_default()
            + &contestants::last_words(&evidence.errors, text).replace('\n', "\n  ")
    }
}
