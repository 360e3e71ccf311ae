//! A match's result, in words, in JSON and as records.

use std::time::Duration;

use mankala_app::games::name_tag;
use mankala_arena::{Forfeit, PlayedGame, Tally};
use mankala_rules::{Mark, Record, Side};
use mankala_text::{Catalogue, printable, say};
use serde_json::{Value, json};

use super::Contest;
use crate::thinking::contestants::{add_to_json, explain, last_words};

/// Beyond these, forfeits are only counted.
const MOST_FORFEITS_LISTED: usize = 1000;
/// Random openings coincide now and then. Only more than this calls for a word.
const GAMES_TO_A_HARMLESS_REPEAT: u32 = 20;

pub(crate) struct Report {
    pub(crate) names: [String; 2],
    seed: u64,
    pub(crate) tally: Tally,
    /// Only in a timed match: any other gives the same report for the same seed.
    slowest: Option<[Duration; 2]>,
    /// The moves that each player left to chance.
    yielded: [u64; 2],
    pub(crate) forfeited: [u32; 2],
    /// Only JSON does.
    lists_forfeits: bool,
    forfeits: Vec<Value>,
}

impl Report {
    pub(crate) fn new(names: [String; 2], contest: &Contest) -> Self {
        Self {
            names,
            seed: contest.seed(),
            tally: Tally::default(),
            slowest: contest.options.time.map(|_| Default::default()),
            yielded: [0; 2],
            forfeited: [0; 2],
            lists_forfeits: contest.options.format.json,
            forfeits: Vec::new(),
        }
    }

    pub(crate) fn games(&self) -> u32 {
        self.tally.games() + self.tally.double_forfeits
    }

    /// A's, with the games that both have lost.
    fn losses_and_score(&self) -> (u32, f64) {
        let share = f64::from(self.tally.games()) / f64::from(self.games().max(1));
        (self.tally.losses + self.tally.double_forfeits, self.tally.score() * share)
    }

    pub(crate) fn add(&mut self, played: &PlayedGame) {
        self.tally.add(played);
        self.slowest = self
            .slowest
            .map(|old| [0, 1].map(|player| old[player].max(played.times[player].slowest)));
        for &ply in &played.yielded {
            let after_swap = played.game.is_swapped() && ply >= played.game.pie_opening();
            let mover = played.game.deciders()[ply + usize::from(after_swap)];
            self.yielded[usize::from(mover != played.a_side)] += 1;
        }
        for Forfeit { player, evidence } in &played.forfeits {
            self.forfeited[*player] += 1;
            if self.lists_forfeits && self.forfeits.len() < MOST_FORFEITS_LISTED {
                let mut forfeit = json!({
                    "game": played.index + 1,
                    "player": (["a", "b"][*player]),
                    "name": self.names[*player],
                    "opponent": self.names[1 - player],
                    "position": played.game.position().to_string(),
                });
                add_to_json(evidence, &mut forfeit);
                self.forfeits.push(forfeit);
            }
        }
    }

    /// What to say of a forfeit at once. It ends with the bot's last words, unless those `are_heard`.
    pub(crate) fn tell(
        &self,
        played: &PlayedGame,
        forfeit: &Forfeit,
        are_heard: bool,
        text: &Catalogue,
    ) -> String {
        let [name, opponent] =
            [forfeit.player, 1 - forfeit.player].map(|it| shown(&self.names[it], text));
        let (number, position) = (played.index + 1, played.game.position().to_string());
        let (reason, errors) = (explain(&forfeit.evidence, text), &forfeit.evidence.errors);
        let told = say!(text, "match-forfeit", number, name, opponent, position, reason);
        if are_heard && errors.was_shown { told } else { told + &last_words(errors, text) }
    }

    pub(crate) fn repeats_itself(&self) -> bool {
        self.tally.repeated_pairs > self.tally.games() / GAMES_TO_A_HARMLESS_REPEAT
    }

    pub(crate) fn record(&self, played: &PlayedGame, text: &Catalogue) -> Record {
        let mut record = Record::new(played.game.clone());
        record.set_tag("Round", &(played.index + 1).to_string());
        for side in Side::BOTH {
            record.set_tag(name_tag(side), &self.names[usize::from(side != played.a_side)]);
        }
        for ply in (0..played.opening_moves).chain(played.yielded.iter().copied()) {
            record.mark(ply + 1, Mark::Random);
        }
        if played.opening_moves > 0 {
            record.add_comment(played.opening_moves, &say!(text, "match-opening-ends"));
        }
        for &ply in &played.yielded {
            record.add_comment(ply + 1, &say!(text, "match-yielded-move"));
        }
        for Forfeit { player, evidence } in &played.forfeits {
            let [name, opponent] = [*player, 1 - player].map(|it| &self.names[it]);
            let comment = say!(
                text,
                "match-forfeit-comment",
                name,
                opponent,
                reason = explain(evidence, text)
            );
            record.add_comment(played.game.moves().len(), &comment);
        }
        record
    }

    pub(crate) fn to_json(&self) -> Value {
        let (tally, elo) = (&self.tally, self.tally.elo());
        let (losses, score) = self.losses_and_score();
        // An infinite figure becomes `null`.
        json!({
            "a": self.names[0],
            "b": self.names[1],
            "seed": self.seed,
            "games": self.games(),
            "wins": tally.wins,
            "draws": tally.draws,
            "losses": losses,
            "double_forfeits": tally.double_forfeits,
            "score": score,
            "mean_margin": tally.mean_margin(),
            "elo": elo.map(|elo| elo.difference),
            "elo_low": elo.map(|elo| elo.low),
            "elo_high": elo.map(|elo| elo.high),
            "repeated_pairs": tally.repeated_pairs,
            "yielded_moves": { "a": self.yielded[0], "b": self.yielded[1] },
            "slowest_move": self.slowest.map(|[a, b]| json!({ "a": a.as_secs_f64(), "b": b.as_secs_f64() })),
            "forfeits": self.forfeits,
        })
    }

    /// `remark` follows the first line.
    pub(crate) fn in_words(&self, remark: Option<String>, text: &Catalogue) -> String {
        let (tally, names) = (&self.tally, self.names.each_ref().map(|name| shown(name, text)));
        let (losses, score) = self.losses_and_score();
        let mut lines = vec![say!(
            text,
            "match-result",
            a = &names[0],
            b = &names[1],
            games = self.games(),
            wins = tally.wins,
            draws = tally.draws,
            losses,
            percent = text.decimal(100.0 * score, 1)
        )];
        lines.extend(remark);
        lines.extend(
            tally
                .mean_margin()
                .map(|margin| say!(text, "match-margin", margin = signed(margin, 1, text))),
        );
        lines.extend(tally.elo().map(|elo| {
            let [elo, low, high] =
                [elo.difference, elo.low, elo.high].map(|figure| signed(figure, 0, text));
            say!(text, "match-elo", elo, low, high)
        }));
        if self.repeats_itself() {
            lines.push(say!(text, "match-repeats", count = tally.repeated_pairs));
        }
        for (name, &count) in names.iter().zip(&self.yielded).filter(|&(_, &count)| count > 0) {
            lines.push(say!(text, "match-yielded", name, count));
        }
        for (name, &count) in names.iter().zip(&self.forfeited).filter(|&(_, &count)| count > 0) {
            lines.push(say!(text, "match-forfeits", name, count));
        }
        lines.push(say!(text, "match-seed", seed = self.seed.to_string()));
        lines.join("\n")
    }
}

/// A player's name for the terminal.
pub(crate) fn shown(name: &str, text: &Catalogue) -> String {
    printable(&text.level(name))
}

pub(crate) fn signed(number: f64, places: usize, text: &Catalogue) -> String {
    match number {
        f64::INFINITY => "+∞".to_owned(),
        f64::NEG_INFINITY => "-∞".to_owned(),
        _ => format!("{}{}", if number > 0.0 { "+" } else { "" }, text.decimal(number, places)),
    }
}
