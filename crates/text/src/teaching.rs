//! Hints, warnings and puzzles as sentences.

use mankala_coach::{Advice, Fact, Kind, Puzzle, Turn, Warning, Why};
use mankala_engine::Value;
use mankala_rules::Position;

use crate::why::result_of;
use crate::{Catalogue, say};

const MOST_PITS_NAMED: usize = 3;

impl Catalogue {
    /// The best pit, what it is worth to the reader, and why.
    pub fn hint(&self, position: &Position, &Advice { pit, value, ref why }: &Advice) -> String {
        // With no account, there is only what the move itself can be seen to do.
        let in_sight = || match position.clone().play(pit) {
            Ok(played) if played.earns_extra_move() => Some(say!(self, "hint-extra-move")),
            Ok(played) if played.captured() > 0 => {
                Some(say!(self, "hint-capture", count = played.captured()))
            }
            _ => None,
        };
        let reason = why.as_ref().map(|why| self.contrast(why)).or_else(in_sight);
        let key = if value.exact().is_some() { "hint-best" } else { "hint-seems-best" };
        let sentences = [Some(say!(self, key, pit)), Some(self.prospect(value)), reason];
        sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }

    /// What a good move does, and then what is wrong with a tempting one.
    pub fn contrast(&self, why: &Why) -> String {
        let tempted = say!(self, "ui-tempted", pit = why.played_line[0]);
        format!("{} {tempted} {}", self.in_favour(why), self.against(why))
    }

    /// The hint of [`Thinker::pie_hint`](mankala_coach::Thinker::pie_hint).
    pub fn pie_hint(&self, advice: &Advice) -> String {
        format!(
            "{} {}",
            say!(self, "hint-pie-opening", pit = advice.pit),
            self.prospect(advice.value)
        )
    }

    /// A turn's pits, as "3, then 6". Of a long one, only the first few.
    pub fn turn_pits(&self, turn: &Turn) -> String {
        let named = turn.pits.iter().take(MOST_PITS_NAMED).map(u8::to_string);
        let named = named.reduce(|before, pit| say!(self, "turn-then", before, pit));
        named.unwrap_or_default() + if turn.pits.len() > MOST_PITS_NAMED { "…" } else { "" }
    }

    /// How long a turn is, and what it banks.
    pub fn turn_gain(&self, turn: &Turn) -> String {
        let length = if turn.pits.len() > MOST_PITS_NAMED { "long" } else { "short" };
        let game = if turn.after.to_move().is_some() { "continues" } else { "ends" };
        say!(self, "turn-gain", length, moves = turn.pits.len(), count = turn.banked, game)
    }

    /// What is to be said of a move that was meant to be perfect, if anything.
    pub fn lack_of_proof(&self, proven: bool, keeps_result: bool) -> Option<String> {
        (!proven)
            .then(|| say!(self, if keeps_result { "move-keeps-result" } else { "move-unproven" }))
    }

    /// What the reader's move has thrown away, and how. It names no better one.
    pub fn warning(&self, warning: &Warning) -> String {
        let thrown = say!(self, if warning.was_winning { "warning-win" } else { "warning-draw" });
        let reason = warning.why.as_ref().map(|why| self.against(why));
        let is_sign = |why: &&Why| {
            let is_told = matches!(why.kind, Kind::MissedExtraMove | Kind::WrongOrder);
            matches!(why.better.fact, Fact::OwnTurn { .. }) && !is_told
        };
        let sign = warning.why.as_ref().filter(is_sign).map(|_| say!(self, "warning-extra-move"));
        let sentences =
            [Some(thrown), sign, reason, Some(self.prospect(Value::Exact(warning.value)))];
        sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }

    /// What a puzzle's solution shows.
    pub fn puzzle_theme(&self, puzzle: &Puzzle) -> String {
        say!(self, &format!("theme-{}", puzzle.theme.name()))
    }

    /// How hard a puzzle is, in a word or two.
    pub fn puzzle_grade(&self, puzzle: &Puzzle) -> String {
        say!(self, &format!("grade-{}", puzzle.grade()))
    }

    /// What a value means for the reader, whose it is.
    pub fn prospect(&self, value: Value) -> String {
        let lead = value.stones().round() as i32;
        let certainty = if value.exact().is_some() { "exact" } else { "estimate" };
        say!(self, &format!("prospect-{certainty}-{}", result_of(lead)), count = lead.abs())
    }
}

/// A lead as players write it: `+8`, `0`, `-2`.
pub fn signed(lead: i32) -> String {
    if lead == 0 { "0".into() } else { format!("{lead:+}") }
}
