//! `mankala match A B`

use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::mpsc;
use std::thread;

use clap::Args;
use mankala_arena::{self as arena, Player, Tally};
use mankala_coach::Thinker;
use mankala_rules::MoveError;
use mankala_text::{Catalogue, say};
use serde_json::json;

use crate::cli::options::{Format, Seed, Setup};
use crate::cli::values::{self, Expected, whole_number};
use crate::failure::Result;
use crate::output::print_line;
use crate::progress::Reporter;
use crate::solving;

const MOST_GAMES: u64 = 1_000_000_000;

#[derive(Args)]
pub(crate) struct Match {
    #[arg(value_parser = player)]
    a: Player,
    #[arg(value_parser = player)]
    b: Player,
    #[arg(long, value_name = "n", default_value = "100")]
    #[arg(value_parser = whole_number::<u32>(1, MOST_GAMES))]
    games: u32,
    #[command(flatten)]
    seed: Seed,
    #[command(flatten)]
    setup: Setup,
    #[command(flatten)]
    format: Format,
}

fn player(word: &str) -> std::result::Result<Player, Expected> {
    let level = || values::level(word).ok().map(Player::Level);
    Player::from_name(word).or_else(level).ok_or_else(|| Expected::level_or("random"))
}

impl Match {
    pub(super) fn run(self, text: &Catalogue) -> Result {
        let start = *self.setup.game()?.position();
        start.to_move().ok_or(MoveError::GameOver)?;
        let seed = self.seed.or_random();
        let [a, b] = [&self.a, &self.b].map(Player::to_string);
        let contest = arena::Match::new(start, [self.a, self.b], seed);
        let reporter = Reporter::counting(self.games.into(), text);
        // The games themselves fill the cores.
        let tally =
            solving::think(&solving::solver(), solving::job().threads(1), &reporter, |thinker| {
                play_all(&contest, self.games, &thinker, &reporter)
            });
        drop(reporter);
        if self.format.json {
            return print_line(json!({
                "a": a,
                "b": b,
                "seed": seed,
                "games": tally.games(),
                "wins": tally.wins(),
                "draws": tally.draws(),
                "losses": tally.losses(),
                "score": tally.score(),
            }));
        }
        print_line(say!(
            text,
            "match-result",
            a = text.level(&a),
            b = text.level(&b),
            games = tally.games(),
            wins = tally.wins(),
            draws = tally.draws(),
            losses = tally.losses(),
            percent = text.decimal(100.0 * tally.score(), 1)
        ))
    }
}

/// Plays on every core. A game depends only on its index, so the order does not matter.
fn play_all(contest: &arena::Match, games: u32, thinker: &Thinker, reporter: &Reporter) -> Tally {
    let next = AtomicU32::new(0);
    let take = || Some(next.fetch_add(1, Ordering::Relaxed)).filter(|&index| index < games);
    let mut tally = Tally::default();
    thread::scope(|scope| {
        let cores = solving::cores();
        let (sender, finished) = mpsc::sync_channel(cores);
        for sender in std::iter::repeat_n(sender, cores) {
            let mut indices = std::iter::from_fn(take);
            scope.spawn(move || {
                indices.try_for_each(|i| sender.send(contest.play(i, thinker)).ok())
            });
        }
        for game in finished {
            tally.add(&game);
            reporter.step();
        }
    });
    tally
}
