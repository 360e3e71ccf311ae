//! The computer's turn. It is thought out apart from its game, which may change meanwhile.

use std::time::Duration;

use mankala_coach::{Decision, Level};
use mankala_engine::is_book_move;
use mankala_rules::{Game, Mark, Pit, Position};
use mankala_text::{Catalogue, say};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::saved::SavedGame;
use super::seating::Player;
use crate::practice::Opponent;
use crate::study::{TableNews, watching_tables};
use crate::{Answer, Context, FollowUp, Lane, Outcome, Refusal, Result, Step};

/// Against itself, `perfect` has its usual time only for a game's first moves. A board that is
/// still unproved by then has hundreds of moves to go.
const UNHURRIED_MOVES: usize = 8;
const HURRIED_TIME: Duration = Duration::from_secs(2);
const PONDERING_TIME: Duration = Duration::from_secs(8);
const PERFECT: Opponent = Opponent::Level(Level::Perfect);

/// What the computer has settled on, for one revision of a game.
#[derive(Clone, Serialize, Deserialize)]
pub struct ComputerMove {
    revision: u64,
    play: Play,
}

#[derive(Clone, Serialize, Deserialize)]
enum Play {
    Sow { pit: Pit, is_proven: bool, keeps_result: bool },
    Swap,
    Forfeit,
}

impl ComputerMove {
    /// `None` for a bot that has failed to move.
    pub fn new(game: &SavedGame, decision: Option<Decision>) -> Self {
        let play = match decision {
            Some(Decision::Sow(it)) => {
                Play::Sow { pit: it.pit, is_proven: it.proven, keeps_result: it.keeps_result }
            }
            Some(Decision::Swap) => Play::Swap,
            None => Play::Forfeit,
        };
        Self { revision: game.revision, play }
    }
}

pub(super) fn lane_of(opponent: Opponent, is_book_move: bool, is_exhibition: bool) -> Lane {
    Lane::Turn { is_perfect: opponent == PERFECT, is_book_move, is_exhibition }
}

impl SavedGame {
    /// Whether the host should ask for [`FollowUp::ComputerTurn`].
    pub fn awaits_computer(&self) -> bool {
        self.is_kept() && self.computer_to_move().is_some()
    }

    fn computer_to_move(&self) -> Option<Opponent> {
        self.players[self.game().to_move()? as usize].computer().copied()
    }
}

pub(crate) fn take_turn(mut context: Context, id: &str) -> Result<Outcome> {
    let saved = context.game(id)?;
    let Some(opponent) = saved.computer_to_move() else { return Ok(Outcome::default()) };
    let is_exhibition = !saved.players.contains(&Player::Human);
    // An opening under the pie rule is not a best move, but the most even one.
    let is_book_move = !saved.game().is_opening_pie() && is_book_move(saved.game().position());
    let turn = Step::think(lane_of(opponent, is_book_move, is_exhibition), move |tools| {
        let (game, revision) = (saved.game(), saved.revision);
        let report = |news| {
            let id = saved.id.clone();
            Some(Answer::json(move |reader| ProgressView::new(&id, revision, news, reader.text)))
        };
        let decision = watching_tables(tools, report, |thinker| {
            let is_hurried = is_exhibition && game.moves().len() >= UNHURRIED_MOVES;
            let thinker = if is_hurried { thinker.within(HURRIED_TIME) } else { thinker };
            saved.level_of(opponent).decide(game, saved.seed.into(), &thinker)
        });
        Ok(Step::follow_up(FollowUp::ComputerMove(
            saved.id.clone(),
            ComputerMove::new(&saved, decision),
        )))
    });
    Ok(turn.into())
}

/// Refused if the game has changed since the turn began.
pub(crate) fn play_turn(mut context: Context, id: &str, chosen: ComputerMove) -> Result<Outcome> {
    let played = context.game(id)?.revise(context.environment, |saved| {
        saved.expect_revision(Some(chosen.revision))?;
        let mover = saved.game().to_move().ok_or(Refusal::GameOver)?;
        let is_perfect = saved.computer_to_move() == Some(PERFECT);
        match chosen.play {
            Play::Swap => saved.advance(Game::swap),
            Play::Forfeit => saved.advance(|game| game.forfeit(mover)),
            Play::Sow { pit, is_proven, keeps_result } => {
                saved.advance(|game| game.play(pit))?;
                let plies = saved.game().moves().len();
                if is_perfect && !is_proven {
                    saved.record.mark(plies, Mark::Unproven);
                    if keeps_result {
                        saved.record.mark(plies, Mark::ResultKept);
                    }
                }
                Ok(())
            }
        }
    })?;
    Ok(Outcome { step: Step::default(), ..played })
}

/// Takes a step only if `perfect` is to answer a person's move.
pub(crate) fn while_perfect_waits(
    mut context: Context,
    id: &str,
    step: fn(Position) -> Step,
) -> Result<Outcome> {
    let saved = context.game(id)?;
    let is_persons_turn = saved.game().to_move().is_some() && !saved.awaits_computer();
    let waits = is_persons_turn && saved.players.contains(&Player::Computer(PERFECT));
    Ok(if waits { step(*saved.game().position()).into() } else { Outcome::default() })
}

pub(crate) fn ponder(position: Position) -> Step {
    Step::think(Lane::Idle, move |tools| {
        tools.thinker.within(PONDERING_TIME).ponder(&position);
        Ok(Step::default())
    })
}

/// What the computer is doing with its endgame tables.
#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ProgressView {
    /// The game whose turn waits for it.
    id: String,
    revision: u64,
    /// `building`, `damaged` (a stored table is being replaced) or `not-stored`.
    kind: &'static str,
    /// How much is built; `null` for the other kinds.
    percent: Option<u8>,
    /// The same in the request's language.
    text: String,
    /// That the table is built only once, and its size; `null` for the other kinds.
    note: Option<String>,
}

impl ProgressView {
    /// For the turn in that revision of that game.
    fn new(id: &str, revision: u64, news: TableNews, text: &Catalogue) -> Self {
        let (kind, build) = match news {
            TableNews::Building(build) => ("building", Some(build)),
            TableNews::Damaged => ("damaged", None),
            TableNews::NotStored => ("not-stored", None),
        };
        let (percent, note) = build.map(|build| (build.percent, build.note(text))).unzip();
        let text = say!(text, &format!("notice-{kind}"), percent = percent.unwrap_or(0));
        Self { id: id.to_owned(), revision, kind, percent, text, note }
    }
}
