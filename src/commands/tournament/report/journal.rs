//! The games of a report, each written as it ends.
//!
//! It is JSON, a value a line: a [`Header`], and then an [`Ended`] for each game, in any order. A line
//! that a kill has cut short is passed over. Every later release reads this format.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::time::SystemTime;

use mankala_arena::{Forfeit, PlayedGame, Schedule, Times};
use mankala_rules::Pit;
use parking_lot::Mutex;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use tempfile::NamedTempFile;

use crate::commands::contest::Fixture;
use crate::terminal::output::to_json;

const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
pub(super) struct Header {
    mankala_tournament: u32,
    /// All that decides the games but the players, by the names of the options.
    pub(super) terms: Value,
    pub(super) players: Vec<Entry>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Entry {
    pub(super) name: String,
    pub(super) page: String,
    /// Of its command and its code.
    pub(super) digest: String,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Ended {
    /// By their places in the header.
    players: [usize; 2],
    index: u32,
    /// Those after the opening, which follows from the terms.
    moves: Vec<Pit>,
    is_swapped: bool,
    yielded: Vec<usize>,
    forfeits: Vec<Forfeit>,
    times: [Times; 2],
}

impl Header {
    pub(super) fn new(terms: Value, players: Vec<Entry>) -> Self {
        Self { mankala_tournament: FORMAT, terms, players }
    }

    /// Why a later tournament is another one, as a message's key and what it names. One that only has
    /// more players is not.
    pub(super) fn difference_from(&self, later: &Self) -> Option<(&'static str, String)> {
        let terms = later.terms.as_object().into_iter().flatten();
        let options: Vec<_> = terms
            .filter(|&(name, it)| self.terms[name] != *it)
            .map(|(name, _)| format!("--{name}"))
            .collect();
        let gone =
            self.players.iter().find(|old| later.players.iter().all(|new| new.name != old.name));
        let other_terms = (!options.is_empty()).then(|| ("report-other-terms", options.join(", ")));
        other_terms.or(gone.map(|player| ("report-other-players", player.name.clone())))
    }

    pub(super) fn has(&self, player: &Entry) -> bool {
        self.players.iter().any(|own| (&own.name, &own.digest) == (&player.name, &player.digest))
    }
}

/// A journal as an earlier run has left it.
pub(super) struct Stored {
    pub(super) header: Header,
    pub(super) written: SystemTime,
    games: Vec<Ended>,
}

impl Stored {
    /// `None` if there is none, or it is not one that this release can read.
    pub(super) fn read(path: &Path) -> io::Result<Option<Self>> {
        let file = match fs::read(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
            file => file?,
        };
        let mut lines = file.split(|&byte| byte == b'\n');
        let header = lines.next().and_then(|line| serde_json::from_slice::<Header>(line).ok());
        let games = lines.filter_map(|line| serde_json::from_slice(line).ok()).collect();
        let written = fs::metadata(path)?.modified()?;
        Ok(header.filter(|it| it.mankala_tournament == FORMAT).map(|header| Self {
            header,
            written,
            games,
        }))
    }

    /// Its games between those of a later header's players that are the `same`, by their places there.
    pub(super) fn games_among(self, later: &Header, same: &[bool]) -> Vec<Ended> {
        let place = |old: &Entry| {
            later.players.iter().position(|new| new.name == old.name).filter(|&it| same[it])
        };
        let places: Vec<_> = self.header.players.iter().map(place).collect();
        let moved = |game: Ended| {
            let [a, b] = game.players.map(|player| places.get(player).copied().flatten());
            Some(Ended { players: [a?, b?], ..game })
        };
        self.games
            .into_iter()
            .filter(|_| self.header.terms == later.terms)
            .filter_map(moved)
            .collect()
    }
}

pub(crate) struct Journal {
    known: Mutex<HashMap<([usize; 2], u32), Ended>>,
    /// Or why it ends early.
    file: Mutex<io::Result<File>>,
}

impl Journal {
    /// Takes the place of any other in one step.
    pub(super) fn create(path: &Path, header: &Header, games: Vec<Ended>) -> io::Result<Self> {
        let mut draft = NamedTempFile::new_in(path.parent().unwrap_or(path))?;
        let lines = [to_json(header)].into_iter().chain(games.iter().map(to_json));
        draft.write_all(lines.map(|line| line + "\n").collect::<String>().as_bytes())?;
        draft.as_file().sync_all()?;
        let known: HashMap<_, _> =
            games.into_iter().map(|game| ((game.players, game.index), game)).collect();
        Ok(Self { known: known.into(), file: Ok(draft.persist(path)?).into() })
    }

    pub(crate) fn recall(
        &self,
        Fixture { players, index }: Fixture,
        schedule: &Schedule,
    ) -> Option<PlayedGame> {
        let Ended { moves, is_swapped, yielded, forfeits, times, .. } =
            self.known.lock().remove(&(players, index))?;
        let mut played = PlayedGame { yielded, forfeits, times, ..schedule.begin(index) };
        for pit in moves.into_iter().map(Some).chain([None]) {
            if is_swapped && played.game.may_swap() {
                played.swap()?;
            }
            pit.map(|pit| played.game.play(pit)).transpose().ok()?;
        }
        played.forfeits.iter().all(|forfeit| forfeit.player < 2).then_some(())?;
        played.settle_forfeits();
        played.game.outcome().map(|_| played)
    }

    /// Returns whether it is saved.
    pub(crate) fn note(&self, Fixture { players, index }: Fixture, played: &PlayedGame) -> bool {
        let PlayedGame { game, opening_moves, yielded, forfeits, times, .. } = played.clone();
        let (moves, is_swapped) = (game.moves()[opening_moves..].to_vec(), game.is_swapped());
        let line =
            to_json(&Ended { players, index, moves, is_swapped, yielded, forfeits, times }) + "\n";
        let mut file = self.file.lock();
        if let Ok(Err(error)) = file.as_mut().map(|file| file.write_all(line.as_bytes())) {
            *file = Err(error);
        }
        file.is_ok()
    }

    pub(super) fn close(self) -> io::Result<()> {
        self.file.into_inner()?.sync_all()
    }
}
