//! Options that several commands share. Their help is in the catalogue, under their fields' names.

use std::path::PathBuf;
use std::sync::OnceLock;
use std::time::Duration;

use clap::Args;
use mankala_app::Refusal;
use mankala_arena::{Launcher, Player};
use mankala_coach::{Handicap, Start};
use mankala_engine::Job;
use mankala_rules::{Game, MAX_PITS, MAX_STONES, Notation, Position, Rules};

use super::values::{self, whole_number};
use crate::failure::{Failure, Result};
use crate::files::destination::Destination;
use crate::thinking;

const MOST_THREADS: u64 = 256;

/// The rules, the size of the board, and how they are written.
#[derive(Args)]
pub(crate) struct Board {
    #[arg(long, value_name = "name", value_parser = values::rules)]
    rules: Option<Rules>,
    #[arg(long, value_name = "n", default_value = "6")]
    #[arg(value_parser = whole_number::<usize>(1, MAX_PITS as u64))]
    pits: usize,
    #[arg(long, value_name = "n", default_value = "4", value_parser = stones)]
    stones: usize,
    #[arg(long, value_name = "name", default_value = "mankala", value_parser = values::notation)]
    pub(crate) notation: Notation,
}

impl Board {
    pub(crate) fn rules(&self) -> Rules {
        self.rules.unwrap_or_default()
    }

    /// A client of the Kalah Game Protocol expects that protocol's rules, unless the user names others.
    pub(crate) fn suit<'a>(&mut self, mut players: impl Iterator<Item = &'a Player>) {
        if players.any(|player| matches!(player, Player::Kgp(_) | Player::KgpWebSocket(_))) {
            self.rules.get_or_insert(Rules::KGP);
        }
    }

    pub(crate) fn parse(&self, position: &str) -> Result<Position> {
        Ok(self.notation.parse_position(self.rules(), position)?)
    }

    pub(crate) fn start(&self) -> Result<Position> {
        let start = Position::start(self.rules(), self.pits, self.stones)
            .map_err(|error| Failure::from(error).at("--stones"))?;
        self.notation.admit(start).map_err(|error| Failure::from(error).at("--pits"))
    }
}

/// The game to start from.
#[derive(Args)]
pub(crate) struct Setup {
    #[command(flatten)]
    pub(crate) board: Board,
    #[arg(long, value_name = "text")]
    position: Option<String>,
    #[arg(long, value_name = "start", value_parser = values::start, conflicts_with = "position")]
    pub(crate) start: Option<Start>,
    #[arg(long, value_name = "handicap", value_parser = values::handicap)]
    handicap: Option<Handicap>,
    #[arg(long, value_name = "text")]
    moves: Option<String>,
    #[command(flatten)]
    pub(crate) seed: Seed,
}

impl Setup {
    /// The position before `--moves`.
    pub(crate) fn start(&self) -> Result<Position> {
        self.start_for(self.seed.or_random())
    }

    /// The same, with whatever is left to chance following another seed.
    pub(crate) fn start_for(&self, seed: u64) -> Result<Position> {
        self.with_handicap(match &self.position {
            Some(text) => self.board.parse(text).map_err(|failure| failure.at("--position"))?,
            None => {
                let start = self.start.unwrap_or_default().arrange(&self.board.start()?, seed);
                start.ok_or_else(|| Failure::from(Refusal::NoFairStart).at("--start"))?
            }
        })
    }

    pub(crate) fn with_handicap(&self, start: Position) -> Result<Position> {
        let start = self.handicap.map_or(Ok(start), |handicap| handicap.apply(&start));
        start.map_err(|error| Failure::from(error).at("--handicap"))
    }

    /// The numbers in `--moves`.
    pub(crate) fn moves(&self) -> Result<Vec<u8>> {
        let moves = self.board.notation.parse_moves(self.moves.as_deref().unwrap_or_default());
        moves.map_err(|error| Failure::from(error).at("--moves"))
    }

    /// The game with `--moves` played.
    pub(crate) fn play_on(&self, mut game: Game) -> Result<Game> {
        let played = game.play_all(self.board.notation, &self.moves()?);
        played.map(|()| game).map_err(|error| Failure::from(error).at("--moves"))
    }

    /// The start, with `--moves` played.
    pub(crate) fn game(&self) -> Result<Game> {
        self.play_on(Game::new(self.start()?))
    }

    /// The same from a position in a list.
    pub(crate) fn game_from(&self, position: &str) -> Result<Game> {
        self.play_on(Game::new(self.with_handicap(self.board.parse(position)?)?))
    }
}

/// Too many are left for `Position` to refuse, as its error names the limit for the whole board.
fn stones(word: &str) -> std::result::Result<usize, values::Expected> {
    let expected = values::Expected::WholeNumber { least: 1, most: MAX_STONES as u64 / 2 };
    whole_number(1, u64::MAX)(word).map_err(|_| expected)
}

#[derive(Args)]
pub(crate) struct Seed {
    #[arg(long, value_name = "n", value_parser = whole_number::<u64>(0, u64::MAX))]
    seed: Option<u64>,
    #[arg(skip)]
    drawn: OnceLock<u64>,
}

impl Seed {
    /// The seed given, or a new one that is small enough for any reader of JSON to hold exactly.
    pub(crate) fn or_random(&self) -> u64 {
        self.seed.unwrap_or_else(|| *self.drawn.get_or_init(|| rand::random::<u32>().into()))
    }

    /// In place of a new one.
    pub(crate) fn prefer(&mut self, seed: u64) {
        self.drawn = seed.into();
    }
}

#[derive(Args)]
pub(crate) struct StartTime {
    #[arg(long, value_name = "seconds", default_value = "10", value_parser = values::seconds)]
    start_time: Duration,
}

impl StartTime {
    pub(crate) fn launcher(&self, notation: Notation) -> Launcher {
        let mut launcher = thinking::contestants::launcher(notation);
        launcher.start_time = self.start_time;
        launcher
    }
}

#[derive(Args)]
pub(crate) struct Threads {
    #[arg(long, value_name = "n", value_parser = whole_number::<usize>(1, MOST_THREADS))]
    threads: Option<usize>,
}

impl Threads {
    pub(crate) fn job(&self) -> Job<'static> {
        thinking::job().threads(self.threads.unwrap_or_else(thinking::cores))
    }
}

#[derive(Args)]
pub(crate) struct Memory {
    #[arg(long, value_name = "size")]
    memory: Option<String>,
}

impl Memory {
    /// The bytes that an engine may take.
    pub(crate) fn bytes(&self) -> Result<u64> {
        let bytes = self
            .memory
            .as_deref()
            .map_or_else(|| Ok(thinking::spare_memory()), mankala_machine::memory_within);
        bytes.map_err(|error| Failure::from(error).at("--memory"))
    }
}

/// The file that a command may write.
#[derive(Args)]
pub(crate) struct Output {
    #[arg(long, value_name = "file")]
    pub(crate) out: Option<PathBuf>,
    #[arg(long)]
    pub(crate) force: bool,
}

impl Output {
    /// See [`Destination::claim`].
    pub(crate) fn claim(&self, inputs: &[PathBuf]) -> Result<Option<Destination>> {
        self.out.as_ref().map(|out| Destination::claim(out, self.force, inputs)).transpose()
    }
}

#[derive(Args)]
pub(crate) struct Format {
    #[arg(long)]
    pub(crate) json: bool,
}
