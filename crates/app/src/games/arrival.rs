//! An imported record on its way to its importer's list, where it is new, known, or a later state of
//! a game that is there.

use std::collections::HashMap;

use mankala_coach::Level;
use mankala_rules::{Game, Mark, Record, Side};
use serde::{Deserialize, Serialize};
use time::UtcDateTime;
use time::format_description::well_known::Rfc3339;

use super::caller::Caller;
use super::export::{IDENTITY_TAG, SEATS_TAG, UPDATED_TAG, YOU};
use super::rated::HELPED_TAG;
use super::saved::{SavedGame, read_record};
use super::seating::{LONGEST_NAME, Player, name_tag, tidy_name};
use crate::practice::Opponent;
use crate::secrets::{derived_secret, is_secret};
use crate::{Environment, Result};

/// Versions of a game that have diverged share its identity, so that it is rated once. An import
/// looks through them all, and so one more gets an identity of its own.
pub const MOST_VERSIONS: usize = 8;
/// Room for the marks that the computer may leave after a move.
const MARKS_BYTES: usize = 32;
/// These describe an export, and not its game.
const EXPORT_TAGS: [&str; 3] = [IDENTITY_TAG, UPDATED_TAG, SEATS_TAG];

/// The most that a game's comments and tags may take. Each move reads and writes all of it, and its export has
/// to fit a file.
pub(super) fn largest_mib(importer: &Caller) -> usize {
    if importer.is_host() { 15 } else { 1 }
}

/// What playing and exporting add does not count: what was small enough once stays so.
fn is_small(record: &Record, importer: &Caller) -> bool {
    let tags =
        record.tags().filter(|&(name, _)| name != HELPED_TAG && !EXPORT_TAGS.contains(&name));
    let tags =
        tags.map(|(name, value)| name.len() + value.len() + value.matches(['"', '\\']).count());
    let marks = |ply| if record.has_mark(ply, Mark::Unproven) { MARKS_BYTES } else { 0 };
    let comment = |ply| record.comment(ply).unwrap_or_default().len().saturating_sub(marks(ply));
    tags.chain((0..=record.game().moves().len()).map(comment)).sum::<usize>()
        <= largest_mib(importer) << 20
}

/// Gives identities to records that have none, the same ones whenever the same file is read.
#[derive(Default)]
pub struct Identities {
    /// Two equal records in one file are two games.
    times_seen: HashMap<String, u32>,
}

impl Identities {
    /// The identity of the next record.
    pub fn of(&mut self, record_text: &str) -> String {
        let content = derived_secret(record_text);
        let times = self.times_seen.entry(content.clone()).or_default();
        *times += 1;
        derived_secret(&format!("{content} {times}"))
    }
}

/// A record of a file. It waits as text, as a game takes a hundred times that in memory.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Arrival {
    pub(super) text: String,
    /// The identity that the record states, if it does, and then the one of its content.
    pub(super) identities: Vec<String>,
}

impl Arrival {
    /// `None` if it is too large.
    pub(super) fn new(
        mut record: Record,
        importer: &Caller,
        unnamed: &mut Identities,
    ) -> Option<Self> {
        let (text, is_small) = (record.to_string(), is_small(&record, importer));
        // Stored identities were derived without the result of a game that stops early.
        ["Result", "Winner"].into_iter().for_each(|tag| record.remove_tag(tag));
        let identities = match record.tag(IDENTITY_TAG).filter(|word| is_secret(word)) {
            // Equal records that state an identity are one game, however often it is repeated.
            Some(stated) => vec![stated.to_owned(), Identities::default().of(&record.to_string())],
            None => vec![unnamed.of(&record.to_string())],
        };
        is_small.then_some(Self { text, identities })
    }

    /// As a game of the importer's. A tag that cannot be read counts as absent.
    pub(super) fn open(
        &self,
        importer: &Caller,
        environment: &dyn Environment,
    ) -> Result<SavedGame> {
        let mut record = read_record(&self.text)?;
        let updated =
            record.tag(UPDATED_TAG).and_then(|tag| UtcDateTime::parse(tag, &Rfc3339).ok());
        let updated = updated.map(|time| (time.unix_timestamp_nanos() / 1000) as i64);
        let seats = stated_seats(&record).unwrap_or_else(|| guessed_seats(&record));
        for tag in Side::BOTH.map(name_tag) {
            if let Some(name) = record.tag(tag).map(fitted_name) {
                record.set_tag(tag, &name);
            }
        }
        EXPORT_TAGS.into_iter().for_each(|tag| record.remove_tag(tag));
        if record.tag(HELPED_TAG).is_some() {
            record.set_tag(HELPED_TAG, "yes");
        }
        let mut game =
            SavedGame::new(record, seats.map(|(player, _)| player), importer, environment);
        game.changed =
            updated.filter(|time| (1..game.changed).contains(time)).unwrap_or(game.changed);
        // From a watcher or another program, every person's seat becomes the importer's.
        if seats.iter().any(|&(_, is_own)| is_own) {
            game.members[0].seats = seats.map(|(_, is_own)| is_own);
        }
        Ok(game)
    }
}

impl SavedGame {
    /// With all that another version of it adds, in a new revision if that is anything. `None` if the
    /// two have diverged.
    pub fn merged_with(&self, other: &Self, owner: &Caller) -> Option<Self> {
        let mut merged = self.clone();
        let undone = self.undone.as_ref().map(|undone| undone.record.game());
        let has_moves =
            [self.game()].into_iter().chain(undone).any(|it| contains(it, other.game()));
        if !has_moves {
            contains(other.game(), self.game()).then_some(())?;
            merged.set_game(other.game().clone());
            (merged.undone, merged.clock) = (None, None);
            merged.settle(None);
        }
        let is_later = !has_moves || other.game() == self.game() && other.changed > self.changed;
        let undone = merged.undone.as_mut().map(|undone| &mut undone.record);
        for record in undone.into_iter().chain([&mut merged.record]) {
            record.absorb(&other.record, is_later);
        }
        let records = |game: &Self| (game.record.clone(), game.undone.clone().map(|it| it.record));
        if records(&merged) == records(self) {
            return Some(merged);
        }
        merged.revision += 1;
        merged.changed = other.changed.max(self.changed + 1);
        // A file must not move for a friend who is seated here, or speak for them.
        let is_shared = self.friends.is_some() && !self.is_by_message();
        (!is_shared && is_small(&merged.record, owner)).then_some(merged)
    }
}

/// Whether `whole` is `part`, or goes on from it.
fn contains(whole: &Game, part: &Game) -> bool {
    whole.goes_on_from(part) && (part.outcome().is_none() || part == whole)
}

/// Each side's player, and whether the seat was the exporter's.
fn stated_seats(record: &Record) -> Option<[(Player, bool); 2]> {
    let seat = |word| {
        let is_own = word == YOU;
        Some((if is_own { Player::Human } else { Player::from_name(word).ok()? }, is_own))
    };
    let (south, north) = record.tag(SEATS_TAG)?.split_once(' ')?;
    Some([seat(south)?, seat(north)?])
}

fn guessed_seats(record: &Record) -> [(Player, bool); 2] {
    let level = |name: &str| Level::from_name(name).map(Opponent::Level);
    let player = |side| Player::recorded(record, side, level).unwrap_or(Player::Human);
    Side::BOTH.map(|side| (player(side), false))
}

/// A name that is too long is cut, as its game would otherwise be lost for it.
fn fitted_name(name: &str) -> String {
    let start: String = name.chars().take(LONGEST_NAME).collect();
    tidy_name(Some(&start)).ok().flatten().unwrap_or_default()
}
