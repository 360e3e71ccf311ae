//! What `show`, `move` and their like share: one answer to each position that the options name.

use std::path::{Path, PathBuf};

use clap::Args;
use mankala_rules::{Game, Position, Records};
use mankala_text::{Catalogue, Language, say};
use serde_json::json;

use crate::cli::options::{Board, Format, Setup};
use crate::cli::values::whole_number;
use crate::failure::{Failure, Result};
use crate::files::position_list::PositionList;
use crate::files::records;
use crate::terminal::output::print_line;

#[derive(Args)]
pub(crate) struct Positions {
    #[command(flatten)]
    pub(crate) setup: Setup,
    #[arg(long, value_name = "file", conflicts_with_all = ["position", "start"])]
    input: Option<PathBuf>,
    #[command(flatten)]
    recorded: Recorded,
    #[command(flatten)]
    pub(crate) format: Format,
}

/// A position from a record.
#[derive(Args)]
struct Recorded {
    #[arg(id = "record", long = "load", value_name = "file")]
    #[arg(conflicts_with_all = ["position", "start", "handicap", "input"])]
    load: Option<PathBuf>,
    #[arg(long, value_name = "n", requires = "record", value_parser = whole_number::<usize>(1, u32::MAX.into()))]
    game: Option<usize>,
    #[arg(long, value_name = "n", requires = "record", value_parser = whole_number::<usize>(0, u32::MAX.into()))]
    ply: Option<usize>,
}

impl Recorded {
    /// A record's own rules and start override the board's.
    fn position(&self, path: &Path, board: &Board) -> Result<Position> {
        let file = records::read(path).map_err(|error| Failure::from(error).at(path))?;
        let (games, number) = (
            Records::new(&file, &board.start()?).in_notation(board.notation),
            self.game.unwrap_or(1),
        );
        let Some(record) = games.clone().nth(number - 1) else {
            let count = games.count();
            return Err(Failure::input(move |text| say!(text, "load-no-game", count)).at("--game"));
        };
        let record = record.map_err(|error| Failure::from(error).at(path))?;
        let count = record.game().moves().len();
        let position = record.game().positions().get(self.ply.unwrap_or(count));
        let position = position.ok_or_else(|| {
            Failure::input(move |text| say!(text, "load-no-ply", count)).at("--ply")
        })?;
        Ok(board.notation.admit(*position)?)
    }
}

impl Positions {
    /// The files that it reads.
    pub(crate) fn inputs(&self) -> Vec<PathBuf> {
        self.input.iter().chain(&self.recorded.load).cloned().collect()
    }

    /// The one position that is named without `--input`, with `--moves` played from it.
    pub(crate) fn game(&self) -> Result<Game> {
        match &self.recorded.load {
            Some(path) => {
                self.setup.play_on(Game::new(self.recorded.position(path, &self.setup.board)?))
            }
            None => self.setup.game(),
        }
    }

    /// Whether the positions come from `--input`, so that each answer must be one line.
    pub(crate) fn is_list(&self) -> bool {
        self.input.is_some()
    }

    /// Prints the answer to each position, which is handed over with `--moves` played from it.
    /// In a list, a bad line or a failed answer is reported and the rest are still answered.
    pub(crate) fn answer_each(
        &self,
        text: &Catalogue,
        answer: impl FnMut(&Game) -> Result<String>,
    ) -> Result {
        self.answer_while(text, || Ok(()), answer)
    }

    /// As [`Self::answer_each`], but a list ends if `after_each` fails after one of its answers.
    pub(crate) fn answer_while(
        &self,
        text: &Catalogue,
        after_each: impl Fn() -> Result,
        mut answer: impl FnMut(&Game) -> Result<String>,
    ) -> Result {
        let Some(path) = &self.input else {
            return print_line(answer(&self.game()?)?);
        };
        // A fault in them is told once, and not for each line.
        self.setup.moves()?;
        let (mut list, mut verdict) = (PositionList::open(path)?, Ok(()));
        while let Some((number, position)) = list.read()? {
            match position.and_then(|position| answer(&self.setup.game_from(&position)?)) {
                Ok(answer) => print_line(answer).and_then(|()| after_each())?,
                Err(failure) => {
                    verdict = Err(Failure::REPORTED);
                    let failure = failure.in_line(number);
                    if self.format.json {
                        let error = failure.words(Language::English.catalogue());
                        print_line(json!({ "error": error, "line": number }))?;
                    } else {
                        list.blame(failure).report(text);
                    }
                }
            }
        }
        verdict
    }
}
