//! `mankala bot --connect SERVER`

use std::time::Duration;

use clap::Args;
use mankala_arena::{self as arena, Address, BotError, Notice};
use mankala_coach::Level;
use mankala_rules::Rules;
use mankala_text::{Catalogue, printable, say};

use crate::cli::options::Seed;
use crate::cli::values;
use crate::failure::{Failure, Result};
use crate::terminal::output::note;
use crate::thinking;

/// Safely inside the 5 seconds that the tournament's server allows.
const USUAL_TIME: Duration = Duration::from_secs(4);

#[derive(Args)]
pub(crate) struct Bot {
    #[arg(long, value_name = "server", value_parser = values::server)]
    connect: (Address, String),
    #[arg(long, value_name = "level", value_parser = values::level)]
    level: Option<Level>,
    #[arg(long, value_name = "seconds", value_parser = values::seconds)]
    time: Option<Duration>,
    #[arg(long, value_name = "text")]
    name: Option<String>,
    #[arg(long, value_name = "text")]
    token: Option<String>,
    #[arg(long, value_name = "name", default_value = "kgp", value_parser = values::rules)]
    rules: Rules,
    #[command(flatten)]
    seed: Seed,
}

impl Bot {
    pub(super) fn run(self, text: &Catalogue) -> Result {
        let engine = thinking::engine();
        // As in `match`, `expert` with a time is the full-strength search.
        let level = self.level.filter(|&level| level != Level::Expert || self.time.is_none());
        let time = self.time.unwrap_or(USUAL_TIME);
        let mut bot = arena::Bot::new(&engine, self.rules, level, time, self.seed.or_random());
        // Other users of a machine can read a command line, but not an environment.
        let token = self.token.or_else(|| std::env::var("MANKALA_KGP_TOKEN").ok());
        for (option, value) in [("info:name", self.name), ("auth:token", token)] {
            value.filter(|value| !value.is_empty()).inspect(|value| bot.set(option, value));
        }

        let (address, server) = &self.connect;
        let relay = |notice: Notice| match notice {
            Notice::Connected => note(&say!(text, "bot-connected", server = printable(server))),
            Notice::Said(words) => note(&say!(text, "bot-server-error", words = printable(words))),
            Notice::Listening(_) | Notice::Muted => {}
        };
        let states = bot.visit(address, &relay).map_err(|error| {
            Failure::other(move |text| match &error {
                BotError::Unreachable(cause) => {
                    say!(text, "bot-unreachable", detail = printable(&cause.to_string()))
                }
                BotError::NotKgp => say!(text, "bot-not-kgp"),
                BotError::LineTooLong => say!(text, "bot-line-too-long"),
                BotError::Lost => say!(text, "bot-lost"),
            })
            .at(server)
        })?;
        note(&say!(text, "bot-goodbye", count = states));
        Ok(())
    }
}
