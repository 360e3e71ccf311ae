//! A tournament's results: the ratings and the cross-table.

use std::collections::BTreeMap;

use mankala_arena::{Elo, ratings};
use mankala_text::{Catalogue, say};
use serde_json::{Value, json};
use textwrap::core::display_width;

use crate::cli::values::Entrant;
use crate::commands::contest::Contest;
use crate::commands::contest::report::{Report, shown, signed};

/// A larger cross-table would not fit a terminal.
const MOST_CROSSED: usize = 20;

pub(super) struct Standings {
    /// No two are alike.
    pub(super) names: Vec<String>,
    reports: BTreeMap<[usize; 2], Report>,
}

/// One player's games against some others.
#[derive(Default)]
pub(super) struct Results {
    pub(super) wins: u64,
    pub(super) draws: u64,
    pub(super) losses: u64,
    pub(super) forfeits: u32,
    pub(super) wins_by_forfeit: u32,
}

impl Results {
    pub(super) fn games(&self) -> u64 {
        self.wins + self.draws + self.losses
    }

    pub(super) fn points(&self) -> f64 {
        self.wins as f64 + self.draws as f64 / 2.0
    }

    fn score(&self) -> f64 {
        self.points() / self.games().max(1) as f64
    }

    pub(super) fn percent(&self, places: usize, text: &Catalogue) -> String {
        if self.games() == 0 {
            "·".into()
        } else {
            text.decimal(100.0 * self.score(), places) + "%"
        }
    }
}

impl Standings {
    pub(super) fn new(entrants: &[Entrant], contest: &Contest) -> Self {
        let names: Vec<_> = entrants.iter().map(|entrant| entrant.name.clone()).collect();
        let pairings = (0..names.len()).flat_map(|b| (0..b).map(move |a| [a, b]));
        let report =
            |two: [usize; 2]| Report::new(two.map(|player| names[player].clone()), contest);
        let reports = pairings.map(|two| (two, report(two))).collect();
        Self { names, reports }
    }

    pub(super) fn pairings(&self) -> Vec<[usize; 2]> {
        self.reports.keys().copied().collect()
    }

    pub(super) fn report(&mut self, players: [usize; 2]) -> &mut Report {
        self.reports.get_mut(&players).expect("everyone meets everyone")
    }

    pub(super) fn games(&self) -> u64 {
        self.reports.values().map(|it| u64::from(it.games())).sum()
    }

    pub(super) fn forfeits(&self, player: usize) -> u32 {
        self.overall(player).forfeits
    }

    pub(super) fn overall(&self, player: usize) -> Results {
        self.against(player, 0..self.names.len())
    }

    pub(super) fn against(
        &self,
        player: usize,
        others: impl IntoIterator<Item = usize>,
    ) -> Results {
        let mut sum = Results::default();
        for other in others.into_iter().filter(|&other| other != player) {
            let Report { tally, forfeited, .. } =
                &self.reports[&[player.min(other), player.max(other)]];
            let (seat, won) = (usize::from(player > other), [tally.wins, tally.losses]);
            sum.wins += u64::from(won[seat]);
            sum.draws += u64::from(tally.draws);
            sum.losses += u64::from(won[1 - seat] + tally.double_forfeits);
            sum.forfeits += forfeited[seat];
            sum.wins_by_forfeit += forfeited[1 - seat] - tally.double_forfeits;
        }
        sum
    }

    /// The best first.
    pub(super) fn ranked(&self) -> Vec<(usize, Elo)> {
        let tallies = self.reports.iter().map(|(&players, report)| (players, &report.tally));
        let mut ranked: Vec<_> =
            ratings(self.names.len(), tallies).into_iter().enumerate().collect();
        ranked.sort_by(|a, b| b.1.difference.total_cmp(&a.1.difference));
        ranked
    }

    pub(super) fn to_json(&self, seed: u64) -> Value {
        let players = self.ranked().into_iter().map(|(player, elo)| {
            let results = self.overall(player);
            json!({
                "name": self.names[player],
                "games": results.games(),
                "wins": results.wins,
                "draws": results.draws,
                "losses": results.losses,
                "forfeits": results.forfeits,
                "score": results.score(),
                "elo": elo.difference,
                "elo_low": elo.low,
                "elo_high": elo.high,
            })
        });
        let matches: Vec<_> = self.reports.values().map(Report::to_json).collect();
        json!({ "seed": seed, "players": players.collect::<Vec<_>>(), "matches": matches })
    }

    pub(super) fn in_words(&self, planned: u64, seed: u64, text: &Catalogue) -> String {
        let mut lines = aligned(&self.table(text));
        lines.extend([
            String::new(),
            say!(
                text,
                if self.names.len() <= MOST_CROSSED {
                    "tournament-legend"
                } else {
                    "tournament-legend-short"
                }
            ),
        ]);
        let played = self.games();
        if played < planned {
            lines.push(say!(text, "tournament-unfinished", played, planned));
        }
        if self.reports.values().any(|it| it.repeats_itself() && it.forfeited == [0, 0]) {
            let count: u32 = self.reports.values().map(|it| it.tally.repeated_pairs).sum();
            lines.push(say!(text, "match-repeats", count));
        }
        for (player, name) in self.names.iter().enumerate() {
            if let count @ 1.. = self.forfeits(player) {
                lines.push(say!(text, "match-forfeits", name = shown(name, text), count));
            }
        }
        lines.push(say!(text, "match-seed", seed = seed.to_string()));
        lines.join("\n")
    }

    fn table(&self, text: &Catalogue) -> Vec<Vec<String>> {
        let ranked = self.ranked();
        let crossed = if ranked.len() <= MOST_CROSSED { &ranked[..] } else { &[] };
        let headings = ["player", "elo", "interval", "games", "score"]
            .map(|column| say!(text, &format!("tournament-{column}")));
        let places = (1..=ranked.len()).map(|place| place.to_string());
        let percent = |results: Results, places| results.percent(places, text);
        let rows = ranked.iter().zip(places.clone()).map(|(&(player, elo), place)| {
            let own = [
                place,
                shown(&self.names[player], text),
                signed(elo.difference.round() + 0.0, 0, text),
                format!("±{:.0}", elo.high - elo.difference),
                self.overall(player).games().to_string(),
                percent(self.overall(player), 1),
            ];
            let cross = crossed.iter().map(|&(other, _)| percent(self.against(player, [other]), 0));
            own.into_iter().chain(cross).collect()
        });
        let top =
            [String::new()].into_iter().chain(headings).chain(places.take(crossed.len())).collect();
        [top].into_iter().chain(rows).collect()
    }
}

/// From 1. Those with equal results share one, though their ratings may differ by rounding.
pub(super) fn place(elo: Elo, ranked: &[(usize, Elo)]) -> usize {
    1 + ranked.iter().filter(|(_, other)| other.difference > elo.difference + 1e-3).count()
}

/// Names to the left of their column, and numbers to the right of theirs.
fn aligned(table: &[Vec<String>]) -> Vec<String> {
    const NAMES: usize = 1;
    let width = |column: usize| table.iter().map(|row| display_width(&row[column])).max();
    let widths: Vec<_> = (0..table[0].len()).filter_map(width).collect();
    let cell = |(column, words): (usize, &String)| {
        let room = " ".repeat(widths[column] - display_width(words));
        if column == NAMES { format!("{words}{room}") } else { room + words }
    };
    table
        .iter()
        .map(|row| row.iter().enumerate().map(cell).collect::<Vec<_>>().join("  "))
        .collect()
}
