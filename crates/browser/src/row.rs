//! A game as IndexedDB holds it. Its version is the database's, in `backend/device/connection.js`.

use mankala_app::Result;
use mankala_app::games::{Caller, Clock, Correspondence, Player, SavedGame, Undone, read_record};
use mankala_rules::Side;
use serde::{Deserialize, Serialize};

use crate::host::Device;

#[derive(Serialize, Deserialize)]
pub(crate) struct Row {
    /// The identity, so that a letter finds its game, unless another version of the game has that.
    id: String,
    identity: String,
    revision: u64,
    seed: u32,
    /// In Unix microseconds.
    changed: i64,
    record: String,
    players: [String; 2],
    /// Whether this device plays South, and North.
    seats: [bool; 2],
    undone: Option<(String, Vec<usize>)>,
    by_message: bool,
    /// A game by message may lack it.
    correspondence: Option<Correspondence>,
    clock: Option<Clock>,
}

impl Row {
    pub(crate) fn new(game: &SavedGame) -> Self {
        let sides = game.sides_of(&Caller::sole());
        Self {
            id: game.id.clone(),
            identity: game.identity.clone(),
            revision: game.revision,
            seed: game.seed,
            changed: game.changed,
            record: game.record.to_string(),
            players: game.players.map(|player| player.name().to_owned()),
            seats: Side::BOTH.map(|side| sides.contains(&side)),
            undone: game.undone.as_ref().map(|it| (it.record.to_string(), it.stops.clone())),
            by_message: game.correspondence().is_some(),
            correspondence: game.correspondence(),
            clock: game.clock.clone(),
        }
    }

    pub(crate) fn keys(&self) -> (&str, &str, i64) {
        (&self.id, &self.identity, self.changed)
    }

    pub(crate) fn open(&self) -> Result<SavedGame> {
        let players = [Player::from_name(&self.players[0])?, Player::from_name(&self.players[1])?];
        let mut game = SavedGame {
            id: self.id.clone(),
            identity: self.identity.clone(),
            revision: self.revision,
            seed: self.seed,
            changed: self.changed,
            clock: self.clock.clone(),
            ..SavedGame::new(read_record(&self.record)?, players, &Caller::sole(), &Device)
        };
        game.members[0].seats = self.seats;
        if let Some((record, stops)) = &self.undone {
            game.undone = Some(Undone { record: read_record(record)?, stops: stops.clone() });
        }
        if self.by_message {
            game.go_by_message(&Caller::sole(), self.correspondence.as_ref());
        }
        Ok(game)
    }
}
