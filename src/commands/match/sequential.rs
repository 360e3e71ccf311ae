//! `--sprt`: a match that ends when it has shown enough.

use mankala_arena::{Hypothesis, Sprt, Tally};
use mankala_text::{Catalogue, say};
use serde_json::{Value, json};

use crate::commands::contest::report::signed;
use crate::terminal::progress::Reporter;

/// After this many pairs in a row that were played before, no more evidence is coming.
const MOST_REPEATS_IN_A_ROW: u32 = 200;

pub(super) struct Sequential {
    test: Sprt,
    evidence: f64,
    decision: Option<Hypothesis>,
    new_pairs: u32,
    repeats_in_a_row: u32,
}

impl Sequential {
    pub(super) fn new(test: Sprt) -> Self {
        Self { test, evidence: 0.0, decision: None, new_pairs: 0, repeats_in_a_row: 0 }
    }

    /// Takes in the tally after each game, and says whether that was the last.
    pub(super) fn ends(&mut self, tally: &Tally, reporter: &Reporter, text: &Catalogue) -> bool {
        if (tally.games() + tally.double_forfeits) % 2 == 1 {
            return false;
        }
        let new_pairs = (tally.games() / 2).saturating_sub(tally.repeated_pairs);
        let is_repeat = std::mem::replace(&mut self.new_pairs, new_pairs) == new_pairs;
        self.repeats_in_a_row = if is_repeat { self.repeats_in_a_row + 1 } else { 0 };
        (self.evidence, self.decision) = (self.test.evidence(tally), self.test.decision(tally));
        reporter.remark(self.evidence_in_words(text));
        self.decision.is_some() || self.repeats_in_a_row >= MOST_REPEATS_IN_A_ROW
    }

    pub(super) fn add_to_json(test: Option<&Self>, json: &mut Value) {
        let name = |decision| if decision == Hypothesis::High { "high" } else { "low" };
        json["sprt"] = json!(test.and_then(|test| test.decision).map(name));
        json["llr"] = json!(test.map(|test| test.evidence));
    }

    pub(super) fn in_words(&self, name: &str, text: &Catalogue) -> String {
        let places = |elo: f64| usize::from(elo.fract() != 0.0);
        let [low, high] = self.test.differences().map(|elo| signed(elo, places(elo), text));
        let verdict = match self.decision {
            Some(Hypothesis::High) => {
                say!(text, "sprt-decided", name, elo = high, other = low)
            }
            Some(Hypothesis::Low) => {
                say!(text, "sprt-decided", name, elo = low, other = high)
            }
            None => say!(text, "sprt-undecided", low, high),
        };
        format!("{verdict} {}", self.evidence_in_words(text))
    }

    fn evidence_in_words(&self, text: &Catalogue) -> String {
        let (evidence, threshold) =
            (signed(self.evidence, 2, text), text.decimal(self.test.threshold(), 2));
        say!(text, "sprt-evidence", evidence, threshold)
    }
}
