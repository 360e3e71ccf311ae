//! `mankala show`

use std::path::PathBuf;

use clap::Args;
use mankala_app::wire::GameResult;
use mankala_rules::{Game, Pit, Side};
use mankala_text::{Catalogue, say};
use serde::Serialize;

use crate::cli::positions::Positions;
use crate::failure::{Failure, Result};
use crate::files::destination::Destination;
use crate::terminal::board;
use crate::terminal::output::to_json;

#[derive(Args)]
pub(crate) struct Show {
    #[command(flatten)]
    positions: Positions,
    #[arg(long, value_name = "file", conflicts_with_all = ["input", "json"])]
    out: Option<PathBuf>,
    #[arg(long)]
    force: bool,
}

#[derive(Serialize)]
struct Shown {
    rules: String,
    position: String,
    legal: Vec<Pit>,
    result: Option<GameResult>,
}

impl Show {
    pub(super) fn run(self, text: &Catalogue) -> Result {
        if let Some(path) = &self.out {
            if path.extension().is_some_and(|extension| !extension.eq_ignore_ascii_case("svg")) {
                return Err(Failure::input(|text| say!(text, "show-only-svg")).at(path));
            }
            let out = Destination::claim(path, self.force, &self.positions.inputs())?;
            return out.write(
                (text.picture(self.positions.game()?.position(), Side::South) + "\n").as_bytes(),
            );
        }
        self.positions.answer_each(text, |game| {
            let position = game.position().to_string();
            Ok(if self.positions.format.json {
                to_json(&shown(game))
            } else if self.positions.is_list() {
                say!(text, "show-line", position, status = status(game, text))
            } else {
                let board = board::draw(game, &Side::BOTH.map(|side| text.side(side)), text);
                format!("{board}\n\n{position}\n{}", status(game, text))
            })
        })
    }
}

fn shown(game: &Game) -> Shown {
    Shown {
        rules: game.position().rules().name(),
        position: game.position().to_string(),
        legal: game.position().legal().collect(),
        result: game.outcome().map(GameResult::from),
    }
}

fn status(game: &Game, text: &Catalogue) -> String {
    let turn = game.to_move().map(|side| say!(text, "to-move", side = text.side(side)));
    turn.or_else(|| Some(text.outcome(&game.outcome()?))).unwrap_or_default()
}
