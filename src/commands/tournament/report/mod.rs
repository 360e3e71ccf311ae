//! `--report DIR`: a folder from which a tournament resumes, and in which its results are handed back.

mod dossier;
mod hand_in;
mod journal;
mod pages;

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use mankala_arena::PlayedGame;
use mankala_rules::Record;
use mankala_text::{Catalogue, as_cell, printable, say};

use self::dossier::Dossier;
use self::hand_in::HandIn;
pub(super) use self::journal::Journal;
use self::journal::{Entry, Header, Stored};
use super::standings::Standings;
use crate::cli::values::Entrant;
use crate::commands::contest::{Contest, is_interrupted};
use crate::failure::{Failure, Result};
use crate::files::destination::is_same_file;
use crate::files::records;
use crate::terminal::output::note;
use crate::terminal::progress::Reporter;
use crate::thinking;

const JOURNAL: &str = "journal.jsonl";
const LOCK: &str = "journal.lock";
const GAMES: &str = "games.mankala";
const STANDINGS: &str = "standings.csv";
const INDEX: &str = "index.html";
/// With less time than this for reviews, no table is worth building.
const TIME_FOR_A_TABLE: Duration = Duration::from_secs(10);

/// A report's folder, as it was found.
pub(super) struct Folder {
    path: PathBuf,
    may_replace: bool,
    earlier: Option<Stored>,
}

/// A report that is being made.
pub(super) struct Report {
    path: PathBuf,
    entrants: Vec<Entrant>,
    /// The names of their pages' files.
    pages: Vec<String>,
    dossiers: Vec<Dossier>,
    /// Or why it ends early.
    games: io::Result<File>,
    /// The system lets go of it however the process ends.
    _lock: File,
}

fn refusal(path: &Path, key: &'static str, what: String) -> Failure {
    Failure::input(move |text| say!(text, key, what = printable(&what))).at(path)
}

fn unwritable(path: &Path) -> impl Fn(io::Error) -> Failure {
    move |error| Failure::from(error).at(path)
}

impl Folder {
    /// Changes nothing.
    pub(super) fn open(path: &Path, may_replace: bool) -> Result<Self> {
        let earlier = Stored::read(&path.join(JOURNAL)).map_err(unwritable(path))?;
        let is_foreign = |file: fs::DirEntry| {
            file.file_name() != LOCK && !file.file_name().to_string_lossy().starts_with('.')
        };
        let has_files = fs::read_dir(path).is_ok_and(|files| files.flatten().any(is_foreign));
        if earlier.is_none() && has_files && !may_replace {
            return Err(refusal(path, "report-not-ours", String::new()));
        }
        Ok(Self { path: path.to_owned(), may_replace, earlier })
    }

    pub(super) fn seed(&self) -> Option<u64> {
        self.earlier.as_ref()?.header.terms["seed"].as_u64()
    }

    /// Keeps the games of the players that have not changed since.
    pub(super) fn begin(
        self,
        entrants: &[Entrant],
        contest: &Contest,
        roster: Option<&Path>,
        replayed: &[String],
        text: &Catalogue,
    ) -> Result<(Report, Journal)> {
        let Self { path, may_replace, earlier } = self;
        let (pages, hand_ins) = (pages::file_names(entrants), HandIn::of_each(entrants, &path));
        let entry = |((entrant, page), hand_in): ((&Entrant, &String), &HandIn)| Entry {
            name: entrant.name.clone(),
            page: page.clone(),
            digest: hand_in.digest.clone(),
        };
        let header = Header::new(
            contest.terms(),
            entrants.iter().zip(&pages).zip(&hand_ins).map(entry).collect(),
        );
        let difference =
            earlier.as_ref().and_then(|earlier| earlier.header.difference_from(&header));
        if let Some((key, what)) = difference.filter(|_| !may_replace) {
            return Err(refusal(&path, key, what));
        }
        if [JOURNAL, GAMES, STANDINGS]
            .iter()
            .any(|name| roster.is_some_and(|it| is_same_file(it, &path.join(name))))
        {
            return Err(refusal(&path, "out-is-input", String::new()));
        }

        fs::create_dir_all(&path).map_err(unwritable(&path))?;
        let lock = File::create(path.join(LOCK)).map_err(unwritable(&path))?;
        lock.try_lock().map_err(|_| refusal(&path, "report-in-use", String::new()))?;
        let mut kept = Vec::new();
        if let Some(earlier) = earlier {
            let is_same = |player: usize| {
                earlier.header.has(&header.players[player])
                    && !hand_ins[player].has_changed_since(earlier.written)
                    && !replayed.contains(&entrants[player].name)
            };
            let same: Vec<_> = (0..entrants.len()).map(is_same).collect();
            for (Entry { name, .. }, _) in
                header.players.iter().zip(&same).filter(|&(_, &is_same)| !is_same)
            {
                note(&say!(text, "report-plays-anew", name = printable(name)));
            }
            // No page may outlast the results that it shows.
            for Entry { page, .. } in
                earlier.header.players.iter().filter(|it| pages::is_file_name(&it.page))
            {
                let _ = fs::remove_file(path.join(page));
            }
            kept = earlier.games_among(&header, &same);
            note(&say!(text, "report-resuming", count = kept.len()));
        }
        [INDEX, STANDINGS].iter().for_each(|name| drop(fs::remove_file(path.join(name))));
        let journal =
            Journal::create(&path.join(JOURNAL), &header, kept).map_err(unwritable(&path))?;
        let games_each = u64::from(contest.games) * (entrants.len() as u64 - 1);
        let report = Report {
            games: Ok(File::create(path.join(GAMES)).map_err(unwritable(&path))?),
            dossiers: entrants.iter().map(|_| Dossier::new(games_each)).collect(),
            entrants: entrants.to_vec(),
            _lock: lock,
            pages,
            path,
        };
        Ok((report, journal))
    }
}

impl Report {
    /// Returns whether it could be saved.
    pub(super) fn add(
        &mut self,
        players: [usize; 2],
        played: &PlayedGame,
        record: &Record,
    ) -> bool {
        for seat in [0, 1] {
            self.dossiers[players[seat]].add(played, seat, players[1 - seat]);
        }
        if let Ok(Err(error)) =
            self.games.as_mut().map(|file| file.write_all(format!("{record}\n").as_bytes()))
        {
            self.games = Err(error);
        }
        self.games.is_ok()
    }

    /// Reviews the players' moves, and writes the pages and the standings.
    pub(super) fn finish(
        self,
        journal: Journal,
        standings: &Standings,
        contest: &Contest,
        review_time: Duration,
        text: &Catalogue,
    ) -> Result {
        let Self { path, entrants, pages, dossiers, games, .. } = self;
        journal.close().and(games).map_err(unwritable(&path))?;
        records::warn_if_too_large(&path.join(GAMES), text);
        let write = |name: &str, contents: &[u8]| {
            fs::write(path.join(name), contents).map_err(unwritable(&path))
        };
        write(STANDINGS, &spreadsheet(standings).expect("it is written to memory"))?;

        let (book, reporter) = (
            pages::Book { entrants: &entrants, files: &pages, standings, contest, text },
            Reporter::counting(Some(entrants.len() as u64), text),
        );
        reporter.remark(say!(text, "report-reviewing"));
        thinking::think(
            &contest.engine,
            thinking::job().until(&is_interrupted),
            &reporter,
            |thinker| {
                if review_time >= TIME_FOR_A_TABLE {
                    thinker.prepare(contest.start());
                }
                let deadline = Instant::now() + review_time;
                for (player, dossier) in dossiers.iter().enumerate() {
                    // What one leaves of its share goes to the rest.
                    let share = deadline.saturating_duration_since(Instant::now())
                        / (dossiers.len() - player) as u32;
                    write(
                        &pages[player],
                        book.page_of(player, dossier, &dossier.review(thinker, share)).as_bytes(),
                    )?;
                    reporter.step();
                }
                write(INDEX, book.index().as_bytes())
            },
        )?;
        drop(reporter);
        note(&say!(text, "report-written", file = printable(&path.join(INDEX).to_string_lossy())));
        Ok(())
    }
}

/// The same in every language, for scripts. The byte-order mark tells Excel that it is UTF-8.
fn spreadsheet(standings: &Standings) -> csv::Result<Vec<u8>> {
    let mut file = "\u{feff}".as_bytes().to_vec();
    let mut table = csv::Writer::from_writer(&mut file);
    table.write_record(
        "name games points wins draws losses forfeits elo elo_low elo_high".split(' '),
    )?;
    for (player, elo) in standings.ranked() {
        let it = standings.overall(player);
        let counts =
            [it.wins, it.draws, it.losses, it.forfeits.into()].map(|count| count.to_string());
        let ratings =
            [elo.difference, elo.low, elo.high].map(|figure| (figure.round() + 0.0).to_string());
        let first =
            [as_cell(&standings.names[player]), it.games().to_string(), it.points().to_string()];
        table.write_record(first.into_iter().chain(counts).chain(ratings))?;
    }
    drop(table);
    Ok(file)
}
