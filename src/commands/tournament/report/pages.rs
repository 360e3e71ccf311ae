//! A report's pages. Each stands alone as one file, and a player's has nothing of another's bot.

use std::collections::{BTreeMap, HashSet};
use std::time::Duration;

use askama::Template;
use mankala_arena::Player;
use mankala_text::{Catalogue, say};

use super::dossier::{Dossier, OwnForfeit, Review};
use crate::cli::values::Entrant;
use crate::commands::contest::Contest;
use crate::commands::contest::report::{shown, signed};
use crate::commands::tournament::standings::{Results, Standings, place};
use crate::thinking::contestants::{explain, legible};

/// In letters, of which a file's name may have 255 bytes.
const LONGEST_FILE_NAME: usize = 60;
/// Ours, and those that Windows keeps for devices.
const TAKEN: [&str; 5] = ["index", "con", "prn", "aux", "nul"];

/// Each is of letters, digits and hyphens, and differs from the others in more than letter case.
pub(super) fn file_names(entrants: &[Entrant]) -> Vec<String> {
    let mut taken = HashSet::from(TAKEN.map(String::from));
    let file_name = |Entrant { name, .. }: &Entrant| {
        let words: Vec<_> =
            name.split(|it: char| !it.is_alphanumeric()).filter(|it| !it.is_empty()).collect();
        let stem: String = if words.is_empty() {
            "bot".into()
        } else {
            words.join("-").chars().take(LONGEST_FILE_NAME).collect()
        };
        let mut stems =
            [stem.clone()].into_iter().chain((2..).map(|number| format!("{stem}-{number}")));
        stems.find(|stem| taken.insert(stem.to_lowercase())).unwrap_or_default() + ".html"
    };
    entrants.iter().map(file_name).collect()
}

/// Whether [`file_names`] could have given it.
pub(super) fn is_file_name(name: &str) -> bool {
    name.strip_suffix(".html")
        .is_some_and(|stem| stem.chars().all(|it| it.is_alphanumeric() || it == '-'))
}

/// All that the pages are made from.
pub(super) struct Book<'a> {
    pub(super) entrants: &'a [Entrant],
    pub(super) files: &'a [String],
    pub(super) standings: &'a Standings,
    pub(super) contest: &'a Contest,
    pub(super) text: &'a Catalogue,
}

#[derive(Template)]
#[template(path = "index.html")]
struct Index<'a> {
    book: &'a Book<'a>,
    title: String,
    /// The best first.
    rows: Vec<Row>,
}

struct Row {
    place: usize,
    name: String,
    file: String,
    figures: Vec<String>,
    /// Against each, in the order of the rows.
    scores: Vec<String>,
}

#[derive(Template)]
#[template(path = "player.html")]
struct PlayerPage<'a> {
    book: &'a Book<'a>,
    title: String,
    standing: String,
    /// Against whom, and the figures.
    results: Vec<(String, [String; 6])>,
    wins_by_forfeit: Option<String>,
    times: Vec<String>,
    review: Vec<String>,
    /// A picture, what was played, and why that is bad.
    worst: Vec<[String; 3]>,
    /// By what went wrong.
    forfeits: BTreeMap<String, Vec<ForfeitView>>,
    /// Of the forfeits that are not listed.
    remarks: Vec<String>,
}

struct ForfeitView {
    title: String,
    errors: String,
    command: Option<String>,
}

impl Book<'_> {
    fn say(&self, key: &str) -> String {
        say!(self.text, key)
    }

    /// What the games were played under, and whether they all were.
    fn terms(&self) -> String {
        let (text, start, games) = (self.text, self.contest.start(), self.contest.games);
        let (played, planned) =
            (self.standings.games(), self.standings.pairings().len() as u64 * u64::from(games));
        let rules = format!("{} ({})", text.rules_name(start.rules()), start.rules());
        let terms = say!(
            text,
            "report-terms",
            rules,
            pits = start.pits(),
            games,
            seed = self.contest.seed().to_string()
        );
        if played < planned {
            format!("{terms} {}", say!(text, "tournament-unfinished", played, planned))
        } else {
            terms
        }
    }

    fn percent(&self, results: &Results) -> String {
        results.percent(1, self.text)
    }

    pub(super) fn index(&self) -> String {
        let (text, ranked) = (self.text, self.standings.ranked());
        let row = |&(player, elo): &(usize, mankala_arena::Elo)| {
            let [rating, low, high] =
                [elo.difference, elo.low, elo.high].map(|it| signed(it.round() + 0.0, 0, text));
            let all = self.standings.overall(player);
            let interval = say!(text, "report-interval", low, high);
            let points = text.decimal(all.points(), 1);
            Row {
                place: place(elo, &ranked),
                name: shown(&self.entrants[player].name, text),
                file: self.files[player].clone(),
                figures: vec![
                    self.percent(&all),
                    points,
                    all.games().to_string(),
                    rating,
                    interval,
                    all.forfeits.to_string(),
                ],
                scores: ranked
                    .iter()
                    .map(|&(other, _)| self.standings.against(player, [other]).percent(0, text))
                    .collect(),
            }
        };
        let page = Index {
            book: self,
            title: self.say("report-title"),
            rows: ranked.iter().map(row).collect(),
        };
        page.render().expect("a template only joins strings")
    }

    /// A bot that has no name of its own goes by its command, which is not for others to see.
    fn name_to_others(&self, player: usize) -> String {
        let Entrant { name, player: kind, .. } = &self.entrants[player];
        let is_command = matches!(kind, Player::Command(_)) && name.starts_with(&kind.to_string());
        if is_command {
            say!(self.text, "report-unnamed", number = player + 1)
        } else {
            shown(name, self.text)
        }
    }

    /// Those beside the roster; with none, our own players.
    fn is_baseline(&self, player: usize) -> bool {
        let (entrant, has_roster) =
            (&self.entrants[player], self.entrants.iter().any(|it| it.folder.is_some()));
        !entrant.player.is_external() || has_roster && entrant.folder.is_none()
    }

    fn results_of(&self, player: usize) -> Vec<(String, [String; 6])> {
        let others = (0..self.entrants.len()).filter(|&other| other != player);
        let (baselines, class): (Vec<_>, Vec<_>) =
            others.partition(|&other| self.is_baseline(other));
        let each = baselines
            .into_iter()
            .map(|other| (self.name_to_others(other), self.standings.against(player, [other])));
        let rest = (!class.is_empty())
            .then(|| (self.say("report-other-bots"), self.standings.against(player, class)));
        let row = |(name, it): (String, Results)| {
            let [games, wins, draws, losses, forfeits] =
                [it.games(), it.wins, it.draws, it.losses, it.forfeits.into()]
                    .map(|count| count.to_string());
            (name, [self.percent(&it), games, wins, draws, losses, forfeits])
        };
        each.chain(rest)
            .chain([(self.say("report-all"), self.standings.overall(player))])
            .map(row)
            .collect()
    }

    fn forfeit(
        &self,
        player: usize,
        OwnForfeit { opponent, number, position, evidence }: &OwnForfeit,
    ) -> ForfeitView {
        let (text, entrant) = (self.text, &self.entrants[player]);
        let (name, opponent) = (shown(&entrant.name, text), self.name_to_others(*opponent));
        let cut = evidence.errors.is_cut.then(|| self.say("errors-cut"));
        let errors: Vec<_> =
            cut.into_iter().chain(evidence.errors.lines.iter().map(|line| legible(line))).collect();
        ForfeitView {
            title: say!(
                text,
                "report-forfeit",
                number = *number,
                name,
                opponent,
                position = position.to_string()
            ),
            errors: errors.join("\n"),
            command: matches!(entrant.player, Player::Command(_))
                .then(|| self.contest.command_to_check(&entrant.player, position)),
        }
    }

    pub(super) fn page_of(&self, player: usize, dossier: &Dossier, review: &Review) -> String {
        let (text, ranked, &Dossier { times, games_while_out, .. }) =
            (self.text, self.standings.ranked(), dossier);
        let &(_, elo) = ranked.iter().find(|&&(it, _)| it == player).expect("everyone is ranked");
        let (place, unplayed) =
            (place(elo, &ranked), self.standings.overall(player).wins_by_forfeit);
        let [elo, low, high] =
            [elo.difference, elo.low, elo.high].map(|it| signed(it.round() + 0.0, 0, text));
        let seconds = |time: Duration| text.decimal(time.as_secs_f64(), 3);
        let share = || text.decimal(100.0 * review.perfect as f64 / review.proved as f64, 1);
        let unlisted = self.standings.overall(player).forfeits
            - games_while_out
            - dossier.forfeits.len() as u32;
        let mistake = |(position, pit, loss, why): &(_, _, _, Option<_>)| {
            let played = say!(
                text,
                "audit-mistake",
                position = ToString::to_string(position),
                pit = *pit,
                count = *loss
            );
            [
                text.picture_for_mover(position),
                played,
                why.as_ref().map(|why| text.reason(why)).unwrap_or_default(),
            ]
        };
        let sentences = |all: [Option<String>; 2]| all.into_iter().flatten().collect();
        let mut forfeits = BTreeMap::<_, Vec<_>>::new();
        for forfeit in &dossier.forfeits {
            let alike = forfeits.entry(explain(&forfeit.evidence, text));
            alike.or_default().push(self.forfeit(player, forfeit));
        }
        let page = PlayerPage {
            book: self,
            title: shown(&self.entrants[player].name, text),
            standing: say!(text, "report-standing", place, all = ranked.len(), elo, low, high),
            results: self.results_of(player),
            wins_by_forfeit: (unplayed > 0)
                .then(|| say!(text, "report-wins-by-forfeit", count = unplayed)),
            times: sentences([
                (times.moves > 0).then(|| {
                    say!(
                        text,
                        "report-times",
                        mean = seconds(times.mean()),
                        slowest = seconds(times.slowest)
                    )
                }),
                (!times.start_up.is_zero())
                    .then(|| say!(text, "report-start-up", seconds = seconds(times.start_up))),
            ]),
            review: sentences([
                (review.proved > 0).then(|| {
                    say!(
                        text,
                        "report-perfect",
                        perfect = review.perfect,
                        percent = share(),
                        moves = review.proved
                    )
                }),
                (review.proved < review.moves)
                    .then(|| say!(text, "audit-unproved", count = review.moves - review.proved)),
            ]),
            worst: review.worst.iter().map(mistake).collect(),
            forfeits,
            remarks: sentences([
                (unlisted > 0).then(|| say!(text, "report-more-forfeits", count = unlisted)),
                (games_while_out > 0).then(|| say!(text, "report-out", count = games_while_out)),
            ]),
        };
        page.render().expect("a template only joins strings")
    }
}
