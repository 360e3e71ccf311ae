//! `mankala move`

use std::time::Duration;

use clap::Args;
use mankala_arena::{Conditions, Contestant, Player};
use mankala_coach::{Choice, Decision, Level, Thinker, Turn};
use mankala_engine::{Goal, Scope};
use mankala_rules::{Game, MoveError, Notation, Position, Side};
use mankala_text::{Catalogue, say};
use serde_json::json;

use crate::cli::positions::Positions;
use crate::cli::values;
use crate::failure::Result;
use crate::terminal::output::note;
use crate::thinking::{self, contestants};

/// For what a turn leads to. After `perfect` has chosen it, that takes no time.
const PROSPECT_TIME: Duration = Duration::from_secs(1);

#[derive(Args)]
pub(crate) struct Move {
    #[arg(long, default_value = "expert", value_parser = values::own_player)]
    level: Player,
    #[arg(long)]
    turn: bool,
    #[arg(long, value_name = "seconds", value_parser = values::seconds)]
    time: Option<Duration>,
    #[command(flatten)]
    positions: Positions,
}

impl Move {
    pub(super) fn run(self, text: &'static Catalogue) -> Result {
        let (engine, notation) = (thinking::engine(), self.positions.setup.board.notation);
        let player = contestants::start(&self.level, notation, &|| false, text, note)?;
        self.positions.answer_each(text, |game| {
            let position = game.position();
            let side = position.to_move().ok_or(MoveError::GameOver)?;
            let is_alone = !self.positions.format.json && !self.positions.is_list();
            let (turn, prospect) = thinking::think_aloud(&engine, text, |thinker| {
                let mut wanted = 0..if self.turn { usize::MAX } else { 1 };
                let turn = Turn::following(position, |position| {
                    wanted.next().and_then(|_| self.choose(&player, position, thinker))
                });
                let prospect =
                    (self.turn && is_alone).then(|| prospect(&turn, side, thinker, text));
                (turn, prospect)
            });
            if self.positions.format.json {
                return Ok(self.to_json(position, &turn));
            }
            if self.level == Player::Level(Level::Perfect)
                && let Some(doubt) = text.lack_of_proof(turn.proven, turn.keeps_result)
            {
                note(&doubt);
            }
            let pits = turn.pits.iter().map(|&pit| notation.format_pit(side, pit, position.pits()));
            let written = pits.collect::<Vec<_>>().join("-");
            if let Some(prospect) = prospect {
                let is_ours = notation == Notation::Mankala;
                let pits = if is_ours { text.turn_pits(&turn) } else { written.clone() };
                // A long turn's pits trail off, which ends the sentence too.
                let play = say!(text, "turn-play", pits).replace("….", "…");
                note(&format!("{play} {} {prospect}", text.turn_gain(&turn)));
            }
            Ok(written)
        })
    }

    fn choose(&self, player: &Contestant, position: &Position, thinker: Thinker) -> Option<Choice> {
        let seed = self.positions.setup.seed.or_random();
        let conditions = Conditions::new(thinker, self.time, &|| false);
        match player
            .decide(&Game::new(*position), seed, &conditions, &mut Default::default())
            .ok()?
        {
            Decision::Sow(choice) => Some(choice),
            Decision::Swap => None,
        }
    }

    fn to_json(&self, position: &Position, turn: &Turn) -> String {
        let mut answer = json!({
            "rules": position.rules().name(),
            "position": position.to_string(),
            "pit": turn.pits.first(),
            "proven": turn.proven,
            "keeps_result": turn.keeps_result,
        });
        if self.turn {
            answer["turn"] = turn.pits.clone().into();
            answer["after"] = turn.after.to_string().into();
            answer["banked"] = turn.banked.into();
        }
        answer.to_string()
    }
}

/// What the turn leads to, for `side`, who makes it.
fn prospect(turn: &Turn, side: Side, thinker: Thinker, text: &Catalogue) -> String {
    let value =
        thinker.within(PROSPECT_TIME).assess(&turn.after, Scope::BestPit, Goal::Value).worth.value;
    text.prospect(if turn.after.to_move().unwrap_or(Side::South) == side { value } else { -value })
}
