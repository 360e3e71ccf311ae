//! A caller's games: listing them, and taking one off the list.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::saved::SavedGame;
use super::view::GameSummary;
use crate::{Context, Needs, Outcome, Refusal, Result, Rows, Step, Wanted};

const USUAL_PAGE: u32 = 50;
const LONGEST_PAGE: u32 = 200;

/// Which page of the list.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct ListQuery {
    /// The most games to list; 50 by default. A page never holds more than 200.
    #[schema(minimum = 1)]
    limit: Option<u32>,
    /// The `next` of the previous page.
    #[schema(value_type = Option<String>, pattern = "^[0-9]{1,18}$")]
    before: Option<i64>,
    /// Whether to leave out games in which nothing has happened. A page may then be short, or empty.
    begun: Option<bool>,
}

impl ListQuery {
    pub(crate) fn needs(&self) -> Needs {
        let limit = self.limit.unwrap_or(USUAL_PAGE).min(LONGEST_PAGE);
        Needs::games(Wanted::Before(self.before.unwrap_or(i64::MAX), limit as usize))
    }
}

/// A page of the caller's games, the most recently changed first.
#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct GameList {
    games: Vec<GameSummary>,
    /// The `before` of the next page, if there is one.
    next: Option<String>,
}

pub(crate) fn list(context: Context, query: &ListQuery) -> Result<Outcome> {
    if query.limit == Some(0) {
        return Err(Refusal::BadField("limit".into()));
    }
    let Rows { games, has_more, .. } = context.rows;
    let lists_all = query.begun != Some(true);
    let page = Step::json(move |reader| {
        let summary = |game| GameSummary::new(game, reader.caller, reader.environment);
        GameList {
            games: games.iter().filter(|game| lists_all || game.is_begun()).map(summary).collect(),
            next: games.last().filter(|_| has_more).map(|last| last.changed.to_string()),
        }
    });
    Ok(page.into())
}

impl SavedGame {
    /// Whether there is anything to come back to: a move, even one undone, a friend who may yet
    /// play, a result in a room, or a position that came from a file.
    fn is_begun(&self) -> bool {
        let is_imported = self.members[0].token.is_none();
        !self.game().moves().is_empty()
            || self.undone.is_some()
            || self.room.is_some()
            || (self.friends.is_some() && self.game().to_move().is_some())
            || (is_imported && self.kind_of_start().is_none())
    }
}

/// An opponent keeps the game, at the same place in their list. The host may delete from a browser
/// that has no seat.
pub(crate) fn delete(mut context: Context, id: &str) -> Result<Outcome> {
    let (mut game, caller) = (context.game(id)?, context.caller);
    let seated = game.member(caller).map(drop);
    let as_friend = game.friends.is_some() && seated.is_ok();
    if !game.members.iter().any(|member| member.is(caller, as_friend)) {
        seated?;
    }
    if game.is_contested() && !game.is_by_message() {
        return Err(Refusal::ResignFirst);
    }
    for member in game.members.iter_mut().filter(|member| member.is(caller, as_friend)) {
        member.listed = false;
    }
    Ok(Outcome { games: vec![game.clone()], ..game.shown().into() })
}
