//! `tests/scenarios.json` against the core in memory, and against the server. e2e/site-scenarios.spec.js
//! runs it against the site.
//!
//! A step `ask`s a route, with a JSON `body` or a `file`. Its answer, or the last of its stream, `has`
//! those fields; with `wait` it is asked until it does. `as` names the text of a file, or else the
//! answer's `next` or first `id`, for later steps to use between braces.

use std::cell::Cell;
use std::collections::HashMap;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use mankala_app::games::{Caller, SavedGame};
use mankala_app::practice::Progress;
use mankala_app::{Environment, FollowUp, Medium, Next, Reader, Request, Rows, Tools, handle};
use mankala_coach::Thinker;
use mankala_engine::{Engine, Job};
use mankala_text::Language;
use serde_json::{Map, Value, json};

use crate::{COOKIE, eventually, fresh};

/// A whole host, in as little as it takes.
#[derive(Default)]
struct Memory {
    games: Vec<SavedGame>,
    progress: Progress,
    clock: Clock,
    engine: Engine,
    /// How long any thought seems to have taken, once it has begun.
    delay: Duration,
}

/// Unix microseconds, which gain one at each reading and serve as dice too.
#[derive(Default)]
struct Clock(Cell<i64>);

impl Environment for Clock {
    fn now(&self) -> i64 {
        self.0.replace(self.0.get() + 1) + 1
    }

    fn random(&self) -> u128 {
        self.now() as u128
    }
}

impl Memory {
    fn ask(&mut self, route: &str, body: &str) -> String {
        let (method, address) = route.split_once(' ').unwrap();
        let (path, query) = address.split_once('?').unwrap_or((address, ""));
        let answer =
            Request::read(method, path, query, body.as_bytes()).and_then(|(request, medium)| {
                let mut answers = self.run(request)?;
                Ok(if medium == Medium::File { answers.concat() } else { answers.pop().unwrap() })
            });
        while let Some(game) = self.games.iter().find(|game| game.awaits_computer()) {
            self.run(FollowUp::ComputerTurn(game.id.clone()).into()).unwrap();
        }
        answer.unwrap_or_else(|refusal| json!({ "code": refusal.code() }).to_string())
    }

    fn run(&mut self, request: Request) -> mankala_app::Result<Vec<String>> {
        let (caller, text) = (&Caller::sole(), Language::English.catalogue());
        let wanted = request.needs(caller);
        let (games, has_more) =
            wanted.games.pick(self.games.clone(), |it| (&it.id, &it.identity, it.changed));
        let progress = if wanted.progress { self.progress.clone() } else { Progress::default() };
        let rows = Rows { games, has_more, progress, ..Rows::default() };
        let outcome = handle(request, rows, caller, &self.clock)?;
        assert!(wanted.may_write || outcome.games.is_empty() && outcome.change.is_none());
        for game in outcome.games {
            self.games.retain(|known| known.id != game.id);
            self.games.extend(game.is_kept().then_some(game));
        }
        outcome.change.into_iter().for_each(|(_, change)| self.progress.apply(change, &self.clock));

        let (mut step, mut answers) = (outcome.step, Vec::new());
        loop {
            let reader = Reader { caller, text, environment: &self.clock };
            answers.extend(step.answer.map(|answer| answer.render(&reader)));
            let (has_begun, delay) = (AtomicBool::new(false), self.delay);
            let time = || if has_begun.swap(true, Relaxed) { delay } else { Duration::ZERO };
            let thinker = Thinker::new(&self.engine, Job::new(&|| false), &time);
            step = match step.next {
                Some(Next::Thought(thought)) => {
                    thought.run(&Tools { thinker, environment: &self.clock, text, tell: &drop })?
                }
                Some(Next::FollowUp(next)) => return Ok([answers, self.run(next.into())?].concat()),
                None => return Ok(answers),
            };
        }
    }
}

fn has(answer: &Value, wanted: &Value) -> bool {
    match (answer, wanted) {
        (Value::Object(_), Value::Object(fields)) => {
            fields.iter().all(|(name, it)| has(&answer[name], it))
        }
        (Value::Array(all), Value::Array(each)) => {
            all.len() == each.len() && all.iter().zip(each).all(|(a, b)| has(a, b))
        }
        _ => answer == wanted,
    }
}

fn run_all<Host>(start: impl Fn() -> Host, ask: impl Fn(&mut Host, &str, &str) -> String) {
    let scenarios: Map<_, _> = serde_json::from_str(include_str!("../scenarios.json")).unwrap();
    for (name, steps) in scenarios {
        let (mut host, mut names) = (start(), HashMap::<String, String>::new());
        for step in steps.as_array().unwrap() {
            let filled = |text: &str| {
                names.iter().fold(text.to_owned(), |text, (name, it)| text.replace(name, it))
            };
            let route = filled(step["ask"].as_str().unwrap());
            let body = step["file"].as_str().map_or(step["body"].to_string(), filled);
            let wanted = step.get("has").cloned().unwrap_or_default();
            let mut answer = Value::Null;
            let mut fits = || {
                let text = ask(&mut host, &route, &body);
                answer = serde_json::from_str(&text).unwrap_or(text.into());
                (wanted.is_null() || has(&answer, &wanted)) && answer["code"] == wanted["code"]
            };
            if step["wait"] == true {
                eventually(fits);
            } else {
                assert!(fits(), "{name}: {step}\n{answer}");
            }
            let places = ["", "/next", "/id", "/games/0/id", "/due/0/id"];
            let value = places.iter().find_map(|place| answer.pointer(place)?.as_str());
            names.extend(
                step["as"].as_str().map(|name| (format!("{{{name}}}"), value.unwrap().to_owned())),
            );
        }
    }
}

#[test]
fn the_core_gives_the_answers() {
    run_all(Memory::default, Memory::ask);
}

#[test]
fn the_server_gives_the_answers() {
    run_all(fresh, |(_, server), route, body| {
        let (method, address) = route.split_once(' ').unwrap();
        let route = format!("{method} /api/{}", address.replace(' ', "+"));
        let text = server.send(&route, COOKIE, body).into_body().read_to_string().unwrap();
        text.lines().rev().find_map(|line| line.strip_prefix("data: ")).unwrap_or(&text).to_owned()
    });
}

#[test]
fn the_daily_puzzle_changes_at_midnight() {
    const DAY: i64 = 86_400_000_000;
    let [morning, evening, next] = [DAY, 2 * DAY - 1000, 2 * DAY].map(|time| {
        Memory { clock: Clock(time.into()), ..Memory::default() }.ask("GET puzzles/daily", "")
    });
    assert!(morning == evening && evening != next);
}

#[test]
fn perfect_marks_the_moves_that_it_had_no_time_to_prove() {
    let marks = |seconds| {
        let mut host = Memory { delay: Duration::from_secs(seconds), ..Memory::default() };
        let new = r#"{"south": "perfect", "north": "human", "rules": "kgp", "pits": 4}"#;
        let created: Value = serde_json::from_str(&host.ask("POST games", new)).unwrap();
        let route = format!("GET games/{}", created["id"].as_str().unwrap());
        let game: Value = serde_json::from_str(&host.ask(&route, "")).unwrap();
        [&game["unproven"][0], &game["result_kept"][0]].map(|ply| *ply == 1)
    };
    assert_eq!(marks(0), [false, false]);
    // Too late for the margin under a majority ending, but not for the result.
    assert_eq!(marks(5), [true, true]);
    assert_eq!(marks(3600), [true, false]);
}
