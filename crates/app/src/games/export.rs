//! Saved games and progress as a `.mankala` file that can be imported elsewhere.
//!
//! Three tags carry what a record itself does not. docs/api.md describes them, and every later
//! release reads them.

use std::collections::HashSet;

use mankala_rules::{Record, Side};
use serde::{Deserialize, Serialize};
use time::UtcDateTime;
use time::format_description::well_known::Rfc3339;
use utoipa::ToSchema;

use super::caller::Caller;
use super::saved::SavedGame;
use crate::{Context, FollowUp, Needs, Outcome, Result, Rows, Step, Wanted};

/// Not the game's id, which lets anyone watch it.
pub(super) const IDENTITY_TAG: &str = "MankalaGame";
pub(super) const UPDATED_TAG: &str = "MankalaUpdated";
pub(super) const SEATS_TAG: &str = "MankalaSeats";
/// A person's seat that is the exporter's own.
pub(super) const YOU: &str = "you";
/// The `after` of the slice that holds the progress: the latest time that JavaScript can hold.
const AFTER_ALL_GAMES: i64 = (1 << 53) - 1;

impl SavedGame {
    /// The game as the caller takes it away.
    pub(crate) fn export(&self, caller: &Caller) -> Record {
        // A game between friends is on the host's list also in a browser that has no seat in it.
        let mut owned = self
            .members
            .iter()
            .filter(|m| m.owner.is_some() && m.owner.as_deref() == caller.owner());
        let own = self.member(caller).ok().or_else(|| owned.next());
        let is_own = |side: Side| own.is_some_and(|member| member.seats[side as usize]);
        let seats = Side::BOTH
            .map(|side| if is_own(side) { YOU } else { self.players[side as usize].name() });
        let updated = UtcDateTime::from_unix_timestamp_nanos(i128::from(self.changed) * 1000).ok();
        let updated = updated.and_then(|time| time.format(&Rfc3339).ok());

        let mut record = self.record.clone();
        record.set_tag(IDENTITY_TAG, &self.identity);
        record.set_tag(UPDATED_TAG, &updated.unwrap_or_default());
        record.set_tag(SEATS_TAG, &seats.join(" "));
        record
    }
}

pub(crate) fn export_game(mut context: Context, id: &str) -> Result<Outcome> {
    let game = context.game(id)?;
    Ok(Step::text(move |reader| game.export(reader.caller).to_string()).into())
}

/// What to export besides the games, and from where.
#[derive(Clone, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct ExportQuery {
    /// Whether to end with the caller's progress.
    progress: Option<bool>,
    /// For that, the ids of the lessons that the browser has finished, between spaces.
    lessons: Option<String>,
    /// Asks for one file that is small enough to import: 0 for the first, and then what the `Link`
    /// header of each gives.
    #[schema(value_type = Option<String>)]
    after: Option<i64>,
}

/// What is left to export: the games, the oldest first, and then the progress.
#[derive(Clone, Serialize, Deserialize)]
pub struct Export {
    query: ExportQuery,
    /// A game that changes meanwhile comes round again.
    written: HashSet<String>,
}

impl Export {
    pub(crate) fn new(query: ExportQuery) -> Self {
        Self { query, written: HashSet::new() }
    }

    /// The query that asks for all that is left, in files small enough to import. `None` at the
    /// start of an export that is to be one file, however large.
    pub fn rest(&self) -> Option<String> {
        let ExportQuery { progress, lessons, after } = &self.query;
        let mut query = form_urlencoded::Serializer::new(format!("after={}", (*after)?));
        query.append_pair("progress", &(*progress == Some(true)).to_string());
        Some(query.append_pair("lessons", lessons.as_deref().unwrap_or_default()).finish())
    }

    pub(crate) fn needs(&self) -> Needs {
        let after = self.query.after.unwrap_or(0);
        Needs::games(Wanted::After(after)).with_progress(after == AFTER_ALL_GAMES)
    }

    pub(crate) fn next_slice(mut self, context: Context) -> Result<Outcome> {
        let Rows { mut games, has_more, mut progress, .. } = context.rows;
        if self.query.after == Some(AFTER_ALL_GAMES) {
            progress.add_lessons(
                self.query.lessons.unwrap_or_default().split_whitespace().map(Into::into),
            );
            return Ok(
                Step::text(move |_| progress.export().iter().map(paragraph).collect()).into()
            );
        }
        let last = games.last().filter(|_| has_more).map(|game| game.changed);
        self.query.after = last.or((self.query.progress == Some(true)).then_some(AFTER_ALL_GAMES));
        games.retain(|game| self.written.insert(game.id.clone()));
        let slice = Step::text(move |reader| {
            games.iter().map(|game| paragraph(&game.export(reader.caller))).collect()
        });
        let rest = self.query.after.map(|_| Step::follow_up(FollowUp::Export(self)));
        Ok(slice.then(rest.unwrap_or_default()).into())
    }
}

pub(crate) fn paragraph(record: &Record) -> String {
    format!("{record}\n")
}
