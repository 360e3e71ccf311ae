//! The app as WebAssembly, behind the page's `backend/device/`.
//!
//! Everything crosses as JSON, and a refusal is a thrown `Problem`. Nothing is kept between calls but
//! the engine: games come in as their stored rows, and go out as the next ones.

mod host;
mod row;

use std::sync::LazyLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use mankala_app::games::{Caller, SavedGame};
use mankala_app::practice::{Change, Progress};
use mankala_app::wire::Problem;
use mankala_app::{
    Answer, Environment, FollowUp, Lane, Next, Outcome, Reader, Refusal, Request, Rows, Tools,
    Wanted,
};
use mankala_coach::Thinker;
use mankala_engine::{Engine, Job};
use mankala_text::{Catalogue, Explain, Language};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::wasm_bindgen;

use self::host::{Device, elapsed, is_called_off, tell};
use self::row::Row;

/// News that comes faster than this is skipped.
const LEAST_GAP_MILLISECONDS: u64 = 80;

static ENGINE: LazyLock<Engine> = LazyLock::new(Engine::default);

/// A request as the page would send it to a server, or one that follows from another.
#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Call {
    Http { method: String, path: String, query: String },
    FollowUp(FollowUp),
}

/// What the page has to load.
#[derive(Serialize)]
struct Plan {
    /// `null` for all of them.
    ids: Option<Vec<String>>,
    progress: bool,
    may_write: bool,
}

/// What the page has to store, say and do.
#[derive(Default, Serialize)]
struct Handled {
    put: Vec<Row>,
    remove: Vec<String>,
    progress: Option<Progress>,
    /// Whether the progress is to be deleted, and not merged with any that could not be seen.
    is_reset: bool,
    answer: Option<String>,
    follow_up: Option<FollowUp>,
    /// Where to [`think`] about the same call and rows.
    worker: Option<&'static str>,
}

/// The rows that a call needs.
#[wasm_bindgen]
pub fn plan(language: &str, call: &str, body: &[u8]) -> Result<String, String> {
    reply(language, |_| {
        let needs = request(call, body)?.needs(&Caller::sole());
        let ids = match needs.games {
            Wanted::Nothing => Some(Vec::new()),
            Wanted::Ids(ids) => Some(ids),
            _ => None,
        };
        Ok(Plan { ids, progress: needs.progress || needs.may_write, may_write: needs.may_write })
    })
}

/// Is quick, and so may be called on the page's own thread, inside a transaction.
#[wasm_bindgen]
pub fn handle(
    language: &str,
    call: &str,
    body: &[u8],
    games: &str,
    progress: &str,
) -> Result<String, String> {
    reply(language, |text| {
        let Outcome { games, change, step, .. } = decide(request(call, body)?, games, progress)?;
        let (kept, deleted): (Vec<_>, Vec<_>) = games.into_iter().partition(SavedGame::is_kept);
        let mut handled = Handled {
            put: kept.iter().map(Row::new).collect(),
            remove: deleted.into_iter().map(|game| game.id).collect(),
            answer: step.answer.map(|answer| render(&answer, text)),
            ..Handled::default()
        };
        if let Some((_, change)) = change {
            handled.is_reset = matches!(change, Change::Reset);
            handled.progress.insert(parse(progress)?).apply(change, &Device);
        }
        match step.next {
            Some(Next::FollowUp(follow_up)) => handled.follow_up = Some(follow_up),
            Some(Next::Thought(thought)) => handled.worker = Some(worker_for(thought.lane)),
            None => {}
        }
        Ok(handled)
    })
}

/// For a worker. A thought cannot be sent there, so it is made again from the same call and rows.
/// Returns the follow-up, if one comes of it.
#[wasm_bindgen]
pub fn think(
    language: &str,
    call: &str,
    body: &[u8],
    games: &str,
    progress: &str,
) -> Result<String, String> {
    reply(language, |text| {
        let due = AtomicU64::new(0);
        let tell_news = |news| {
            if elapsed().as_millis() as u64 >= due.load(Relaxed) {
                tell(&render(&news, text));
                due.store(elapsed().as_millis() as u64 + LEAST_GAP_MILLISECONDS, Relaxed);
            }
        };
        let thinker = Thinker::new(&ENGINE, Job::new(&is_called_off), &elapsed);
        let tools = Tools { thinker, environment: &Device, text, tell: &tell_news };
        let mut next = decide(request(call, body)?, games, progress)?.step.next;
        loop {
            match next.filter(|_| !is_called_off()) {
                Some(Next::Thought(thought)) => {
                    let step = thought.run(&tools)?;
                    step.answer.inspect(|answer| tell(&render(answer, text)));
                    next = step.next;
                }
                Some(Next::FollowUp(follow_up)) => return Ok(Some(follow_up)),
                None => return Ok(None),
            }
        }
    })
}

/// The rows to store when a game that a tab could not store meets another version of it: one with
/// all of both, or two if they have diverged.
#[wasm_bindgen]
pub fn merge(stored: &str, unstored: &str) -> Result<String, String> {
    reply("", |_| {
        let (stored, unstored) = (parse::<Row>(stored)?.open()?, parse::<Row>(unstored)?.open()?);
        // Later than both, so that every tab that shows the game takes it up.
        let (revision, changed) =
            (stored.revision.max(unstored.revision) + 1, stored.changed.max(unstored.changed) + 1);
        let latest = |game| Row::new(&SavedGame { revision, changed, ..game });
        Ok(match stored.merged_with(&unstored, &Caller::sole()) {
            Some(merged) => vec![latest(merged)],
            None => vec![latest(stored), Row::new(&SavedGame { id: Device.secret(), ..unstored })],
        })
    })
}

fn request(call: &str, body: &[u8]) -> mankala_app::Result<Request> {
    Ok(match parse(call)? {
        Call::Http { method, path, query } => Request::read(&method, &path, &query, body)?.0,
        Call::FollowUp(follow_up) => follow_up.into(),
    })
}

fn decide(request: Request, games: &str, progress: &str) -> mankala_app::Result<Outcome> {
    let needs = request.needs(&Caller::sole());
    let (picked, has_more) = needs.games.pick(parse(games)?, Row::keys);
    let games = picked.iter().map(Row::open).collect::<Result<_, _>>()?;
    let progress = if needs.progress { parse(progress)? } else { Progress::default() };
    let rows = Rows { games, has_more, progress, ..Rows::default() };
    mankala_app::handle(request, rows, &Caller::sole(), &Device)
}

/// One worker has the endgame tables, and the other does what must not wait for them.
fn worker_for(lane: Lane) -> &'static str {
    match lane {
        Lane::Turn { is_perfect: false, .. }
        | Lane::Turn { is_book_move: true, .. }
        | Lane::File => "assistant",
        Lane::Idle => "idler",
        Lane::Turn { .. } | Lane::Quick | Lane::Long | Lane::Table => "solver",
    }
}

fn render(answer: &Answer, text: &Catalogue) -> String {
    answer.render(&Reader { caller: &Caller::sole(), text, environment: &Device })
}

fn reply<T: Serialize>(
    language: &str,
    work: impl FnOnce(&'static Catalogue) -> mankala_app::Result<T>,
) -> Result<String, String> {
    let text = Language::from_tag(language).unwrap_or_default().catalogue();
    let problem =
        |refusal: Refusal| json(&Problem { error: refusal.explain(text), code: refusal.code() });
    work(text).map(|answer| json(&answer)).map_err(problem)
}

fn parse<T: DeserializeOwned>(json: &str) -> mankala_app::Result<T> {
    serde_json::from_str(json).map_err(|error| Refusal::BadField(error.to_string()))
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("every key is a string")
}
