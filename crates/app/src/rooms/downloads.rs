//! What a room hands over: its standings for a spreadsheet, and its games as records.

use std::ops::Range;

use mankala_text::{Catalogue, as_cell, say};
use serde::{Deserialize, Serialize};

use super::room::Room;
use super::tables::game_id;
use crate::games::{SavedGame, paragraph};
use crate::{FollowUp, Needs, Step, Wanted};

const GAMES_A_SLICE: usize = 20;

pub(super) fn standings(room: Room) -> Step {
    Step::text(move |reader| spreadsheet(&room, reader.text).expect("it is written to memory"))
}

/// With the separators of the reader's language, and a byte-order mark: Excel goes by those.
fn spreadsheet(room: &Room, text: &Catalogue) -> csv::Result<String> {
    let [separator, decimal_mark] =
        ["csv-separator", "csv-decimal-mark"].map(|key| say!(text, key));
    let number = |value: f64| value.to_string().replace('.', &decimal_mark);
    let mut file = "\u{feff}".as_bytes().to_vec();
    let mut table =
        csv::WriterBuilder::new().delimiter(separator.as_bytes()[0]).from_writer(&mut file);
    let columns = ["place", "name", "points", "buchholz", "sonneborn-berger"];
    table.write_record(columns.map(|column| say!(text, &format!("csv-{column}"))))?;
    for standing in room.standings() {
        let [buchholz, sonneborn_berger] = standing.score.tiebreaks().map(number);
        table.write_record([
            standing.place.map(|place| place.to_string()).unwrap_or_default(),
            as_cell(&room.people[standing.id].name),
            number(standing.score.points()),
            buchholz,
            sonneborn_berger,
        ])?;
    }
    drop(table);
    Ok(String::from_utf8_lossy(&file).into_owned())
}

/// The games of a room that are yet to be written.
#[derive(Clone, Serialize, Deserialize)]
pub struct RoomRecords {
    secret: String,
    numbers: Range<u32>,
}

pub(super) fn records(room: &Room) -> Step {
    let all = RoomRecords { secret: room.secret.clone(), numbers: 0..room.games_made };
    Step::text(|_| String::new()).then(Step::follow_up(FollowUp::RoomRecords(all)))
}

impl RoomRecords {
    pub(crate) fn needs(&self) -> Needs {
        let numbers = self.numbers.clone().take(GAMES_A_SLICE);
        Needs::games(Wanted::Ids(numbers.map(|number| game_id(&self.secret, number)).collect()))
    }

    pub(crate) fn next_slice(mut self, games: Vec<SavedGame>) -> Step {
        self.numbers.nth(GAMES_A_SLICE - 1);
        let slice = Step::text(move |reader| {
            games.iter().map(|game| paragraph(&game.export(reader.caller))).collect()
        });
        let rest = (!self.numbers.is_empty()).then(|| Step::follow_up(FollowUp::RoomRecords(self)));
        slice.then(rest.unwrap_or_default())
    }
}
