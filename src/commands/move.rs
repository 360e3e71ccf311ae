//! `mankala move`

use std::time::{Duration, Instant};

use clap::Args;
use mankala_coach::{Level, choose_until};
use mankala_rules::MoveError;
use mankala_text::Catalogue;
use serde_json::json;

use crate::cli::options::Seed;
use crate::cli::values;
use crate::failure::Result;
use crate::positions::Positions;

#[derive(Args)]
pub(crate) struct Move {
    #[arg(long, default_value = "expert", value_parser = values::level)]
    level: Level,
    #[arg(long, value_name = "seconds", value_parser = values::seconds)]
    time: Option<Duration>,
    #[command(flatten)]
    seed: Seed,
    #[command(flatten)]
    positions: Positions,
}

impl Move {
    pub(super) fn run(self, text: &Catalogue) -> Result {
        let seed = self.seed.or_random();
        self.positions.answer_each(text, |game| {
            let asked = Instant::now();
            let position = game.position();
            let choice = match self.time {
                Some(time) => choose_until(position, &|| asked.elapsed() >= time),
                None => self.level.choose(position, seed),
            };
            let choice = choice.ok_or(MoveError::GameOver)?;
            Ok(if self.positions.format.json {
                let position = position.to_string();
                json!({ "position": position, "pit": choice.pit, "proven": choice.proven })
                    .to_string()
            } else {
                choice.pit.to_string()
            })
        })
    }
}
