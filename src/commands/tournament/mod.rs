//! `mankala tournament A B C …`

mod breakdowns;
mod report;
mod standings;

use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use clap::Args;
use mankala_arena::{Contestant, Fault, PlayedGame, Schedule};
use mankala_text::{Catalogue, printable, say};

use self::breakdowns::{Breakdowns, MOST_BREAKDOWNS};
use self::report::{Folder, Journal};
use self::standings::Standings;
use super::contest::report::shown;
use super::contest::{self, Batch, Contest, Fixture, Organiser, takes_turns};
use crate::cli::roster;
use crate::cli::values::{self, Entrant};
use crate::failure::{Failure, Result};
use crate::terminal::output::print_line;
use crate::terminal::progress::Reporter;
use crate::thinking::contestants;

const MOST_ENTRANTS: usize = 300;
/// Of each player's.
const FORFEITS_TOLD: u32 = 3;
/// Where programs take turns to run, two play this many games for each launch.
const LONGEST_BATCH: u32 = 100;

#[derive(Args)]
pub(crate) struct Tournament {
    #[arg(value_name = "players", value_parser = values::entrant)]
    entrants: Vec<Entrant>,
    #[arg(long, value_name = "file")]
    roster: Option<PathBuf>,
    #[arg(long, value_name = "folder")]
    report: Option<PathBuf>,
    #[arg(long, value_name = "name", requires = "report")]
    replay: Vec<String>,
    #[arg(long, value_name = "seconds", default_value = "60", value_parser = values::seconds)]
    review_time: Duration,
    #[command(flatten)]
    options: contest::Options,
}

/// What the jobs share.
struct Desk {
    breakdowns: Breakdowns,
    journal: Option<Journal>,
}

impl Organiser for Desk {
    fn is_out(&self, player: usize) -> bool {
        self.breakdowns.is_out(player)
    }

    fn recall(&self, fixture: Fixture, schedule: &Schedule) -> Option<PlayedGame> {
        self.journal.as_ref()?.recall(fixture, schedule)
    }

    fn note(&self, fixture: Fixture, played: &PlayedGame) -> bool {
        self.journal.as_ref().is_none_or(|journal| journal.note(fixture, played))
    }
}

impl Tournament {
    pub(super) fn run(mut self, text: &'static Catalogue) -> Result {
        let entrants = self.entrants(text)?;
        let is_class = self.roster.is_some() || self.report.is_some();
        let folder =
            self.report.as_ref().map(|path| Folder::open(path, self.options.may_replace()));
        let folder = folder.transpose()?;
        folder.iter().flat_map(Folder::seed).for_each(|seed| self.options.prefer_seed(seed));
        let mut contest = Contest::new(self.options, &entrants, self.roster.as_deref(), text)?;
        let mut standings = Standings::new(&entrants, &contest);
        let begun = folder.map(|folder| {
            folder.begin(&entrants, &contest, self.roster.as_deref(), &self.replay, text)
        });
        let (mut report, journal) = begun.transpose()?.unzip();

        let names: Vec<_> = entrants.iter().map(|entrant| shown(&entrant.name, text)).collect();
        let (pairings, games) = (standings.pairings(), contest.games);
        let planned = pairings.len() as u64 * u64::from(games);
        let reporter = Arc::new(Reporter::counting(Some(planned), text));
        let mut desk = Desk { breakdowns: Breakdowns::new(entrants.len()), journal };
        let seat = |(player, entrant): (usize, &Entrant)| {
            let name = &names[player];
            // A class would bury the forfeits in chatter.
            contest.seat(entrant, format!("{name} "), !is_class, &reporter).unwrap_or_else(
                |error| {
                    let absent = contest.absent(entrant, contestants::start_fault(&error));
                    let why = contestants::start_failure(error)
                        .at(entrant.player.to_string())
                        .words(text);
                    reporter.note(&say!(text, "tournament-absent", name, why));
                    desk.breakdowns.ignore(player);
                    absent
                },
            )
        };
        let team: Vec<_> = entrants.iter().enumerate().map(seat).collect();

        let keep = |Fixture { players, .. }, played: PlayedGame| {
            let pair = standings.report(players);
            let record = pair.record(&played, text);
            pair.add(&played);
            for forfeit in played.forfeits.iter().filter(|it| it.evidence.fault != Fault::Out) {
                let player = players[forfeit.player];
                if !desk.breakdowns.is_ignored(player)
                    && standings.forfeits(player) <= FORFEITS_TOLD
                {
                    reporter
                        .note(&standings.report(players).tell(&played, forfeit, !is_class, text));
                }
            }
            for player in desk.breakdowns.count(players, &played) {
                reporter.note(&say!(
                    text,
                    "tournament-out",
                    name = &names[player],
                    count = MOST_BREAKDOWNS
                ));
            }
            match report.as_mut().is_none_or(|report| report.add(players, &played, &record)) {
                true => ControlFlow::Continue(record),
                false => ControlFlow::Break(record),
            }
        };
        contest.play(&team, batches(&pairings, games, &team), &desk, &reporter, keep)?;
        drop((team, reporter));

        print_line(match contest.options.format.json {
            true => standings.to_json(contest.seed()).to_string(),
            false => standings.in_words(planned, contest.seed(), text),
        })?;
        if let Some((report, journal)) = report.zip(desk.journal) {
            report.finish(journal, &standings, &contest, self.review_time, text)?;
        }
        contest.end()
    }

    /// The roster's and then the others, no two of one name.
    fn entrants(&mut self, text: &Catalogue) -> Result<Vec<Entrant>> {
        let listed = self.roster.as_ref().map(|path| roster::read(path, text)).transpose()?;
        let mut entrants = listed.unwrap_or_default();
        if !(2..=MOST_ENTRANTS).contains(&(entrants.len() + self.entrants.len())) {
            return Err(Failure::input(|text| say!(text, "tournament-size", most = MOST_ENTRANTS)));
        }
        for entrant in self.entrants.drain(..) {
            let numbered = (2..).map(|number| format!("{} ({number})", entrant.name));
            let mut names = [entrant.name.clone()].into_iter().chain(numbered);
            let name = names.find(|name| entrants.iter().all(|other| other.name != *name));
            entrants.push(Entrant { name: name.unwrap_or_default(), ..entrant.clone() });
        }
        match self.replay.iter().find(|&name| entrants.iter().all(|it| it.name != *name)) {
            Some(unknown) => {
                let name = printable(unknown);
                Err(Failure::input(move |text| say!(text, "report-no-such-player", name = &name))
                    .at("--replay"))
            }
            None => Ok(entrants),
        }
    }
}

/// A pair of games for everyone before the next, so that an early end is fair to all, unless that
/// would mean a launch for every pair.
fn batches<'a>(
    pairings: &'a [[usize; 2]],
    games: u32,
    team: &[Contestant],
) -> impl Iterator<Item = Batch> + use<'a> {
    let length = if takes_turns(team) { LONGEST_BATCH } else { 2 };
    (0..games).step_by(length as usize).flat_map(move |first| {
        pairings.iter().map(move |&players| (players, first..games.min(first + length)))
    })
}
