//! A file's games and progress, added to the caller's. It is read apart from the stored games, and
//! then admitted a batch at a time, so that other people's moves get in between.

use std::collections::{HashMap, VecDeque};

use mankala_rules::{Position, RecordProblem, Records, Rules};
use mankala_text::{Explain, say};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::arrival::{Arrival, Identities, MOST_VERSIONS, largest_mib};
use super::caller::Caller;
use super::saved::SavedGame;
use super::view::GameSummary;
use crate::practice::{Change, Progress};
use crate::{Context, FollowUp, Lane, Needs, Outcome, Refusal, Result, Rows, Step, Tools, Wanted};

/// More than a file of real games can hold. It keeps the answer in proportion to the file.
const MOST_GAMES_A_MIB: usize = 10_000;
/// When no game is good, the first few faults tell why.
const FAULTS_TOLD: usize = 3;
/// A batch ends with the game that takes it to this many bytes.
const BATCH_BYTES: usize = 32 << 10;
/// What a game counts as at least, so that a batch has about a hundred at most.
const LEAST_GAME_BYTES: usize = 320;

/// What came of importing a file.
#[derive(Clone, Default, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Imported {
    /// The games added.
    #[serde(skip_deserializing)]
    games: Vec<GameSummary>,
    /// How many of the caller's games it had more of.
    updated: usize,
    /// How many games the caller had already.
    known: usize,
    /// A sentence for each game that was left out.
    errors: Vec<String>,
    /// The lessons that the file's progress calls finished; `null` if it holds no progress.
    lessons: Option<Vec<String>>,
}

/// A file that has been read, and what has come of it so far.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Import {
    batches: VecDeque<Vec<Arrival>>,
    progress: Progress,
    tally: Imported,
}

pub(crate) fn import(context: Context, file: Vec<u8>) -> Result<Outcome> {
    context.caller.owner().ok_or(Refusal::NoCredentials)?;
    let importer = context.caller.clone();
    let reading = Step::think(Lane::File, move |tools| {
        Ok(Step::follow_up(FollowUp::Admit(Import::read(&file, &importer, tools)?)))
    });
    Ok(reading.into())
}

impl Import {
    /// There must be a good game, or progress.
    fn read(
        file: &[u8],
        importer: &Caller,
        &Tools { environment, text, .. }: &Tools,
    ) -> Result<Self> {
        let most = MOST_GAMES_A_MIB * file.len().div_ceil(1 << 20).max(1);
        let (mut import, mut unnamed, mut room) = (Self::default(), Identities::default(), 0);
        let Imported { errors, lessons, .. } = &mut import.tally;
        for (number, record) in (1..).zip(Records::new(file, &Position::standard(Rules::default())))
        {
            if number > most {
                return Err(Refusal::TooManyGames { most });
            }
            let in_game =
                |problem| say!(text, "import-in-game", number = number, problem = problem);
            match record {
                Ok(record) if Progress::is_in(&record) => {
                    match import.progress.import(&record, environment) {
                        Some(()) => *lessons = Some(Vec::new()),
                        None => errors.push(say!(text, "import-bad-progress")),
                    }
                }
                Ok(record) => match Arrival::new(record, importer, &mut unnamed) {
                    Some(arrival) => {
                        if room == 0 {
                            import.batches.push_back(Vec::new());
                            room = if environment.is_device() { usize::MAX } else { BATCH_BYTES };
                        }
                        room = room.saturating_sub(arrival.text.len().max(LEAST_GAME_BYTES));
                        import.batches.back_mut().expect("one was just begun").push(arrival);
                    }
                    None => errors.push(in_game(say!(
                        text,
                        "import-too-large",
                        mib = largest_mib(importer)
                    ))),
                },
                Err(error) => errors.push(match error.problem {
                    RecordProblem::NoGame | RecordProblem::NotText => error.explain(text),
                    _ => in_game(error.explain(text)),
                }),
            }
        }
        if import.batches.is_empty() && lessons.is_none() {
            errors.truncate(FAULTS_TOLD);
            return Err(Refusal::BadRecord(errors.join(" ")));
        }
        *lessons = lessons.take().map(|_| import.progress.lessons.clone());
        Ok(import)
    }

    pub(crate) fn needs(&self) -> Needs {
        let arrivals = self.batches.front().into_iter().flatten();
        let mut identities: Vec<_> = arrivals.flat_map(|it| it.identities.clone()).collect();
        identities.sort_unstable();
        identities.dedup();
        Needs::games(Wanted::Identities(identities)).writing()
    }

    /// The progress goes with the last.
    pub(crate) fn admit_batch(mut self, context: Context) -> Result<Outcome> {
        let batch = self.batches.pop_front().unwrap_or_default();
        let Context { caller, environment, .. } = context;
        let (added, updated) = admit(&batch, context)?;
        self.tally
            .games
            .extend(added.iter().map(|game| GameSummary::new(game, caller, environment)));
        self.tally.updated += updated.len();
        self.tally.known += batch.len() - added.len() - updated.len();
        let games = [added, updated].concat();
        if !self.batches.is_empty() {
            return Ok(Outcome { games, ..Step::follow_up(FollowUp::Admit(self)).into() });
        }
        let owner = caller.owner().filter(|_| self.tally.lessons.is_some());
        let change = owner.map(|owner| (owner.to_owned(), Change::Add(self.progress)));
        Ok(Outcome { games, change, ..Step::json(move |_| self.tally.clone()).into() })
    }
}

/// The games to add, and the next revisions of those that are there.
fn admit(batch: &[Arrival], context: Context) -> Result<(Vec<SavedGame>, Vec<SavedGame>)> {
    let Context { rows: Rows { mut games, .. }, caller, environment } = context;
    let revisions: Vec<_> = games.iter().map(|game| game.revision).collect();
    let mut places = HashMap::<String, Vec<usize>>::new();
    for (place, game) in games.iter().enumerate() {
        places.entry(game.identity.clone()).or_default().push(place);
    }
    for arrival in batch {
        let mut game = arrival.open(caller, environment)?;
        let versions = |identity: &String| places.get(identity).map_or(&[][..], Vec::as_slice);
        let merged = arrival.identities.iter().flat_map(versions);
        let merged =
            merged.filter_map(|&place| Some((place, games[place].merged_with(&game, caller)?)));
        // A version that has it all comes before one that could take it.
        if let Some((place, merged)) =
            merged.min_by_key(|(place, it)| it.revision - games[*place].revision)
        {
            games[place] = merged;
            continue;
        }
        let has_room = |identity: &&String| versions(identity).len() < MOST_VERSIONS;
        game.identity = arrival.identities.iter().find(has_room).unwrap_or(&game.identity).clone();
        if environment.is_device() {
            // So that a letter finds it. A friend's seat cannot be played here in any other way.
            if versions(&game.identity).is_empty() {
                game.id.clone_from(&game.identity);
            }
            if game.game().to_move().is_some() {
                game.go_by_message(caller, None);
            }
        }
        places.entry(game.identity.clone()).or_default().push(games.len());
        games.push(game);
    }
    let added =
        games.split_off(revisions.len()).into_iter().map(|game| SavedGame { revision: 0, ..game });
    let revised = games.into_iter().zip(revisions).filter(|(game, was)| game.revision != *was);
    Ok((
        added.collect(),
        revised.map(|(game, was)| SavedGame { revision: was + 1, ..game }).collect(),
    ))
}
