//! Starts the players of `match` and `play`, and words what goes wrong with them.

use std::path::Path;

use mankala_arena::{
    Contestant, ErrorOutput, Evidence, Fault, Launcher, Notice, Player, StartError,
};
use mankala_engine::Stop;
use mankala_rules::Notation;
use mankala_text::{Catalogue, Explain, Language, printable, say};
use serde_json::{Value, json};

use crate::failure::{Failure, Result};

/// Of a bot's last words, in a terminal.
const MOST_LINES_TOLD: usize = 20;

/// This program is its bots' keeper.
pub(crate) fn launcher(notation: Notation) -> Launcher {
    let mut launcher = Launcher::new(notation);
    launcher.keeper = std::env::current_exe().ok();
    launcher
}

/// What the player has to say goes to `note`.
pub(crate) fn start(
    player: &Player,
    notation: Notation,
    stop: Stop,
    text: &'static Catalogue,
    note: impl Fn(&str) + Send + Sync + 'static,
) -> Result<Contestant> {
    let started = Contestant::start(
        player.clone(),
        Path::new("."),
        &launcher(notation),
        relay(true, text, note),
        stop,
    );
    started.map_err(|error| start_failure(error).at(player.to_string()))
}

/// Puts a player's notices into words; with `hears_errors`, its standard error too.
pub(crate) fn relay(
    hears_errors: bool,
    text: &'static Catalogue,
    note: impl Fn(&str) + Send + Sync + 'static,
) -> impl Fn(Notice) + Send + Sync + 'static {
    move |notice| match notice {
        Notice::Said(line) if hears_errors => note(&format!("│ {}", legible(line))),
        Notice::Muted if hears_errors => note(&format!("│ {}", say!(text, "errors-muted"))),
        Notice::Listening(port) => {
            note(&say!(text, "contestant-listening", port = port.to_string()))
        }
        _ => {}
    }
}

pub(crate) fn legible(line: &str) -> String {
    printable(&line.replace('\t', "    "))
}

pub(crate) fn start_failure(error: StartError) -> Failure {
    match error {
        StartError::OpenQuote => Failure::input(|text| say!(text, "contestant-open-quote")),
        StartError::Missing(name) => Failure::input(move |text| {
            say!(
                text,
                "contestant-no-program",
                why = say!(text, "fault-missing", file = printable(&name))
            )
        }),
        StartError::Program(error) => Failure::input(move |text| {
            say!(text, "contestant-no-program", why = error.explain(text))
        }),
        StartError::Port(error) => {
            Failure::other(move |text| say!(text, "contestant-no-port", detail = error.to_string()))
        }
        StartError::Stopped => Failure::other(|text| say!(text, "contestant-no-client")),
    }
}

/// How a player that cannot be started forfeits.
pub(crate) fn start_fault(error: &StartError) -> Fault {
    match error {
        StartError::Missing(name) => Fault::Missing(name.clone()),
        _ => Fault::Missing(String::new()),
    }
}

/// What happened, and what most likely is to be mended.
pub(crate) fn explain(
    Evidence { fault, cause, status, .. }: &Evidence,
    text: &Catalogue,
) -> String {
    let happened = match fault {
        Fault::TimedOut(time) => {
            say!(text, "fault-timed-out", seconds = text.decimal(time.as_secs_f64(), 2))
        }
        Fault::Illegal(answer) => say!(text, "fault-illegal", answer = printable(answer)),
        Fault::Unlaunched(why) => say!(text, "fault-unlaunched", why),
        Fault::Missing(file) if file.is_empty() => say!(text, "fault-cannot-run"),
        Fault::Missing(file) => say!(text, "fault-missing", file = printable(file)),
        _ => say!(text, &format!("fault-{}", fault.as_ref())),
    };
    let ending = status.map(|status| match status {
        0 => say!(text, "ended-early"),
        129..=192 => say!(text, "ended-by-signal", signal = status - 128),
        _ => say!(text, "ended-with-status", status),
    });
    let guess = cause.map(|cause| say!(text, &format!("cause-{}", cause.as_ref())));
    [Some(happened), ending, guess].into_iter().flatten().collect::<Vec<_>>().join(" ")
}

/// The end of its standard error, each line after a line break.
pub(crate) fn last_words(
    ErrorOutput { lines, is_cut, .. }: &ErrorOutput,
    text: &Catalogue,
) -> String {
    let left_out = lines.len().saturating_sub(MOST_LINES_TOLD);
    let cut = (*is_cut || left_out > 0).then(|| say!(text, "errors-cut"));
    let lines = cut.into_iter().chain(lines[left_out..].iter().map(|line| legible(line)));
    lines.map(|line| format!("\n│ {line}")).collect()
}

/// Adds its fields to an object.
pub(crate) fn add_to_json(evidence: &Evidence, object: &mut Value) {
    object["reason"] = evidence.fault.as_ref().into();
    object["detail"] = explain(evidence, Language::English.catalogue()).into();
    object["cause"] = json!(evidence.cause);
    object["errors"] = evidence.errors.lines.join("\n").into();
    object["errors_cut"] = evidence.errors.is_cut.into();
}
