//! A room's games in progress: making them, and every way in which they end.

use mankala_rules::Record;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::people::PlayerState;
use super::room::{Editor, PlayerId, Room};
use crate::games::{RoomResult, Ruling, SavedGame};
use crate::secrets::derived_secret;
use crate::{Context, Outcome, Refusal, Result, Sequel, Step};

/// A game in progress.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Table {
    pub(super) game: String,
    /// The first began it.
    pub(super) players: [PlayerId; 2],
}

impl Table {
    fn order_of(&self, id: PlayerId) -> Option<usize> {
        self.players.iter().position(|&player| player == id)
    }
}

/// The result that a game is to have.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Verdict {
    /// The id of a game in progress.
    game: String,
    /// The `id` of one of its players; none for a draw.
    winner: Option<usize>,
}

/// Games are numbered from 0 as they are made, so that a room need not store their ids.
pub(super) fn game_id(secret: &str, number: u32) -> String {
    derived_secret(&format!("game {secret} {number}"))
}

impl Room {
    pub(super) fn table_of(&self, id: PlayerId) -> Option<&Table> {
        self.tables.iter().find(|table| table.players.contains(&id))
    }
}

pub(crate) fn score(context: Context, result: &RoomResult) -> Result<Outcome> {
    let mut editor = Editor::open(context)?;
    editor.close_table(result);
    Ok(editor.save(|_| Step::default()))
}

impl Editor<'_> {
    /// Returns the game's number.
    pub(super) fn open_table(&mut self, players: [PlayerId; 2], mut record: Record) -> u32 {
        let room = &mut self.room;
        let (number, game) = (room.games_made, game_id(&room.secret, room.games_made));
        room.games_made += 1;
        for [id, opponent] in [players, [players[1], players[0]]] {
            room.drop_wishes(id);
            room.people[id].opponent = Some(opponent);
        }
        record.set_tag("Event", &room.name);
        let seats = players.map(|id| (room.people[id].name.as_str(), room.people[id].caller()));
        let ids = [game.clone(), room.id.clone()];
        self.new_games.push(SavedGame::in_room(
            ids,
            record,
            seats,
            room.terms.clock,
            self.environment,
        ));
        room.tables.push(Table { game, players });
        number
    }

    fn close_table(&mut self, &RoomResult { ref game, winner, is_forfeit }: &RoomResult) {
        let Some(place) = self.room.tables.iter().position(|it| it.game == *game) else { return };
        let Table { players, .. } = self.room.tables.remove(place);
        if self.room.running_tournament().is_none() {
            return;
        }
        for (order, id) in players.into_iter().enumerate() {
            let is_connected = self.environment.is_connected(&self.room.id, id);
            let person = &mut self.room.people[id];
            if person.state == PlayerState::Active {
                person.misses =
                    if is_forfeit && winner != Some(order) { person.misses + 1 } else { 0 };
                // Or their next opponent would wait too. One whose page is open gets a second chance.
                if person.misses > u8::from(is_connected) {
                    person.state = PlayerState::Away;
                }
            }
        }
        self.count_result(players, winner.map(|winner| players[winner]));
    }

    fn rule(&mut self, game: &str, ruling: Ruling) {
        self.sequels.push(Sequel::Rule(game.to_owned(), ruling));
    }

    pub(super) fn decide(&mut self, Verdict { game, winner }: &Verdict) -> Result<()> {
        let table = self.room.tables.iter().find(|it| it.game == *game).ok_or(Refusal::GameOver)?;
        let winner =
            winner.map(|id| table.order_of(id).ok_or(Refusal::NoSuchPlayer)).transpose()?;
        self.rule(game, Ruling::Decide(winner));
        self.close_table(&RoomResult { game: game.clone(), winner, is_forfeit: false });
        Ok(())
    }

    /// Their game in progress, if they have one.
    pub(super) fn forfeit(&mut self, id: PlayerId) {
        let Some(table) = self.room.table_of(id) else { return };
        let (game, loser) = (table.game.clone(), usize::from(table.players[1] == id));
        self.rule(&game, Ruling::Forfeit(loser));
        self.close_table(&RoomResult { game, winner: Some(1 - loser), is_forfeit: true });
    }

    /// The games in progress go on as games between friends, and count for nothing here.
    pub(super) fn release_games(&mut self) {
        for table in std::mem::take(&mut self.room.tables) {
            self.rule(&table.game, Ruling::Release);
        }
    }

    /// On their game in progress, and on all of theirs in the latest tournament.
    pub(super) fn rule_on_games_of(&mut self, id: PlayerId, ruling: impl Fn(usize) -> Ruling) {
        let played = self.room.tournament.iter().flat_map(|tournament| tournament.games());
        let mut games: Vec<_> = played
            .filter(|(_, players)| players.contains(&id))
            .map(|(number, players)| Table { game: game_id(&self.room.secret, number), players })
            .chain(self.room.table_of(id).cloned())
            .collect();
        games.dedup_by(|a, b| a.game == b.game);
        for table in games {
            table.order_of(id).inspect(|&who| self.rule(&table.game, ruling(who)));
        }
    }
}
