//! What `match` and `tournament` share: their options, and games from the first move to the file.

pub(super) mod report;
mod starts;
mod workers;

use std::fs::File;
use std::io::{self, Write};
use std::ops::ControlFlow;
use std::path::Path;
use std::sync::Arc;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use clap::Args;
use mankala_app::secrets::fingerprint;
use mankala_arena::{
    Conditions, Contestant, Fault, Forfeit, Launcher, PlayedGame, Player, Schedule, StartError,
};
use mankala_engine::Engine;
use mankala_rules::{Notation, Position, Record};
use mankala_text::{Catalogue, say};
use serde_json::{Value, json};

use self::starts::Starts;
pub(super) use self::workers::{Batch, Fixture, takes_turns};
use crate::cli::options::{Format, Output, StartTime};
use crate::cli::values::{self, Entrant, whole_number};
use crate::failure::{Failure, Result};
use crate::files::destination::Destination;
use crate::files::records;
use crate::terminal::interrupt;
use crate::terminal::output::note;
use crate::terminal::progress::Reporter;
use crate::thinking::{self, contestants};

pub(super) const MOST_GAMES: u32 = 1_000_000_000;
const USUAL_GAMES: u32 = 100;
const MOST_JOBS: u64 = 256;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

pub(super) fn is_interrupted() -> bool {
    INTERRUPTED.load(Relaxed)
}

#[derive(Args)]
pub(super) struct Options {
    #[arg(long, value_name = "n", value_parser = whole_number::<u32>(1, MOST_GAMES.into()))]
    pub(super) games: Option<u32>,
    #[arg(long, value_name = "seconds", value_parser = values::seconds)]
    time: Option<Duration>,
    #[command(flatten)]
    start_time: StartTime,
    #[arg(long, value_name = "n", value_parser = whole_number::<usize>(1, MOST_JOBS))]
    jobs: Option<usize>,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    starts: Starts,
    #[command(flatten)]
    pub(super) format: Format,
}

impl Options {
    pub(super) fn may_replace(&self) -> bool {
        self.output.force
    }

    /// Unless one is given.
    pub(super) fn prefer_seed(&mut self, seed: u64) {
        self.starts.setup.seed.prefer(seed);
    }
}

/// What a tournament adds to a match. The jobs call it as they play.
pub(super) trait Organiser: Sync {
    /// Whether that player forfeits without being asked.
    fn is_out(&self, _player: usize) -> bool {
        false
    }

    /// A game that an earlier run has played.
    fn recall(&self, _: Fixture, _: &Schedule) -> Option<PlayedGame> {
        None
    }

    /// Takes a game as it ends, and says whether to go on.
    fn note(&self, _: Fixture, _: &PlayedGame) -> bool {
        true
    }
}

impl Organiser for () {}

/// Games that are ready to be played.
pub(super) struct Contest {
    pub(super) options: Options,
    /// For each two players.
    pub(super) games: u32,
    pub(super) engine: Engine,
    schedule: Schedule,
    launcher: Launcher,
    text: &'static Catalogue,
    out: Option<Destination>,
    /// Why the file of records ends early.
    unsaved: Option<io::Error>,
}

impl Contest {
    /// From now on the first Ctrl-C ends the games, and a second the program.
    pub(super) fn new(
        mut options: Options,
        entrants: &[Entrant],
        roster: Option<&Path>,
        text: &'static Catalogue,
    ) -> Result<Self> {
        options.starts.setup.board.suit(entrants.iter().map(|entrant| &entrant.player));
        let files_of = |entrant: &Entrant| {
            let named =
                entrant.player.named_files().into_iter().map(|file| entrant.folder().join(file));
            named.chain(entrant.player.possible_programs()).collect::<Vec<_>>()
        };
        let lists = options.starts.openings.clone().into_iter().chain(roster.map(Path::to_owned));
        let inputs: Vec<_> = entrants.iter().flat_map(files_of).chain(lists).collect();
        let out = options.output.claim(&inputs)?;
        let (schedule, listed) = options.starts.schedule(options.games.unwrap_or(USUAL_GAMES))?;
        interrupt::on_request(|| {
            if INTERRUPTED.swap(true, Relaxed) {
                std::process::exit(1);
            }
        });
        let games = options.games.or(listed.map(|starts| 2 * starts)).unwrap_or(USUAL_GAMES);
        let launcher = options.start_time.launcher(options.starts.setup.board.notation);
        Ok(Self {
            options,
            games,
            engine: thinking::engine(),
            schedule,
            launcher,
            text,
            out,
            unsaved: None,
        })
    }

    pub(super) fn seed(&self) -> u64 {
        self.options.starts.setup.seed.or_random()
    }

    /// Of the first pair of games.
    pub(super) fn start(&self) -> &Position {
        &self.schedule.starts[0]
    }

    /// All that decides the games but the players, by the names of the options.
    pub(super) fn terms(&self) -> Value {
        let (Schedule { starts, opening_moves, seed, pie }, launcher) =
            (&self.schedule, &self.launcher);
        let positions =
            fingerprint(&starts.iter().map(|start| format!("{start}\n")).collect::<String>());
        json!({
            "seed": seed,
            "games": self.games,
            "rules": self.start().rules().name(),
            "pits": self.start().pits(),
            "position": positions,
            "opening": opening_moves,
            "pie": pie,
            "time": self.options.time.map(|time| time.as_secs_f64()),
            "start-time": launcher.start_time.as_secs_f64(),
            "notation": launcher.notation.name(),
        })
    }

    /// What asks a player for its move in that position again, under the same limits.
    pub(super) fn command_to_check(&self, player: &Player, position: &Position) -> String {
        let (Launcher { notation, start_time, .. }, seconds) =
            (&self.launcher, |it: &Duration| it.as_secs_f64().to_string());
        let options = [
            ("--rules", Some(position.rules().name())),
            ("--notation", (*notation != Notation::Mankala).then(|| notation.name().to_owned())),
            ("--position", Some(notation.format_position(position))),
            ("--time", self.options.time.as_ref().map(seconds)),
            ("--start-time", Some(seconds(start_time))),
        ];
        let options =
            options.into_iter().filter_map(|(name, value)| Some([name.to_owned(), value?]));
        let words = ["mankala".into(), "check".into(), player.to_string()]
            .into_iter()
            .chain(options.flatten());
        shell_words::join(words)
    }

    pub(super) fn absent(&self, entrant: &Entrant, fault: Fault) -> Contestant {
        Contestant::absent(entrant.player.clone(), fault, &self.launcher)
    }

    /// Starts a player. What it has to say is shown after `label`; with `hears_errors`, its standard error too.
    pub(super) fn seat(
        &self,
        entrant: &Entrant,
        label: String,
        hears_errors: bool,
        reporter: &Arc<Reporter<'static>>,
    ) -> std::result::Result<Contestant, StartError> {
        // Weak, so that a bot's last words cannot keep the bar on the screen.
        let reporter = Arc::downgrade(reporter);
        let show = move |words: &str| match reporter.upgrade() {
            Some(reporter) => reporter.note(&format!("{label}{words}")),
            None => note(&format!("{label}{words}")),
        };
        let listener = contestants::relay(hears_errors, self.text, show);
        Contestant::start(
            entrant.player.clone(),
            entrant.folder(),
            &self.launcher,
            listener,
            &is_interrupted,
        )
    }

    /// Hands each game to `keep` in the batches' order, until that breaks off, and saves the record
    /// that it gives.
    pub(super) fn play(
        &mut self,
        team: &[Contestant],
        batches: impl Iterator<Item = Batch> + Send,
        organiser: &dyn Organiser,
        reporter: &Reporter,
        mut keep: impl FnMut(Fixture, PlayedGame) -> ControlFlow<Record, Record>,
    ) -> Result {
        let mut out = self.out.as_ref().map(Destination::create).transpose()?;
        let has_bots = team.iter().any(|it| it.player().is_external());
        let jobs = self.options.jobs.unwrap_or(if has_bots { 1 } else { thinking::cores() });
        let is_over = AtomicBool::new(false);
        let stop = || is_interrupted() || is_over.load(Relaxed);
        let unlaunched = OnceLock::new();
        // The games themselves fill the cores.
        let job = thinking::job().threads(thinking::cores() / jobs).until(&stop);
        thinking::think(&self.engine, job, reporter, |thinker| {
            let conditions = Conditions::new(thinker, self.options.time, &stop);
            let (schedule, launcher) = (&self.schedule, &self.launcher);
            let play = |team: &[Contestant], fixture @ Fixture { players, index }| {
                let out = |who: usize| {
                    Contestant::absent(team[who].player().clone(), Fault::Out, launcher)
                };
                let absent = players.map(|who| organiser.is_out(who).then(|| out(who)));
                let seated =
                    [0, 1].map(|seat| absent[seat].as_ref().unwrap_or(&team[players[seat]]));
                (!stop()).then_some(())?;
                organiser.recall(fixture, schedule).or_else(|| {
                    let played = schedule.play(index, seated, &conditions)?;
                    // It is no fault of the bot's, so it must not become a result.
                    let is_ours = |it: &&Forfeit| matches!(it.evidence.fault, Fault::Unlaunched(_));
                    if let Some(Forfeit { player, evidence }) = played.forfeits.iter().find(is_ours)
                    {
                        let _ = unlaunched
                            .set((seated[*player].player().to_string(), evidence.clone()));
                        is_over.store(true, Relaxed);
                        return None;
                    }
                    is_over.fetch_or(!organiser.note(fixture, &played), Relaxed);
                    Some(played)
                })
            };
            workers::play_all(team, jobs, batches, play, |fixture, played| {
                if !is_over.load(Relaxed) {
                    reporter.step();
                    let are_out = fixture.players.map(|who| organiser.is_out(who));
                    let kept = keep(fixture, walked_over(played, are_out, schedule));
                    let (ControlFlow::Break(record) | ControlFlow::Continue(record)) = &kept;
                    let save = |out: &mut File| out.write_all(format!("{record}\n").as_bytes());
                    self.unsaved = out.as_mut().map(save).and_then(io::Result::err);
                    is_over.fetch_or(kept.is_break() || self.unsaved.is_some(), Relaxed);
                }
            });
        });
        unlaunched.into_inner().map_or(Ok(()), |(player, evidence)| {
            Err(Failure::input(move |text| contestants::explain(&evidence, text)).at(player))
        })
    }

    /// What is left to say once the result is printed.
    pub(super) fn end(self) -> Result {
        if let Some(out) = &self.out {
            self.unsaved.map_or(Ok(()), |error| Err(out.failure(error)))?;
            records::warn_if_too_large(out.path(), self.text);
        }
        let interrupted = Failure::other(|text| say!(text, "match-interrupted"));
        if is_interrupted() { Err(interrupted) } else { Ok(()) }
    }
}

/// A job may have played a game before its player was known to be out. It then counts as if it had not,
/// so that the number of jobs does not matter.
fn walked_over(played: PlayedGame, are_out: [bool; 2], schedule: &Schedule) -> PlayedGame {
    if are_out == [false; 2] {
        return played;
    }
    let out = (0..2)
        .filter(|&player| are_out[player])
        .map(|player| Forfeit { player, evidence: Fault::Out.into() });
    let unstarted =
        played.forfeits.into_iter().filter(|it| !are_out[it.player] && !it.evidence.has_started);
    let mut walkover =
        PlayedGame { forfeits: out.chain(unstarted).collect(), ..schedule.begin(played.index) };
    walkover.settle_forfeits();
    walkover
}
