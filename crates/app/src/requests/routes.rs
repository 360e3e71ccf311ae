//! Each request's method and path, listed once: for reading requests on every host, and for the
//! server's router and its OpenAPI description.

use serde::de::DeserializeOwned;
use utoipa::ToSchema;

use super::fields::{NoFields, read_body, read_query};
use super::{FollowUp, Request};
use crate::games::{
    Action, Choices, CreatedGame, Export, GameList, GameRating, GameView, Imported, Invitation,
};
use crate::picture::PictureView;
use crate::position::PositionView;
use crate::practice::{
    DrillAdded, DrillResult, Drills, Examples, LessonView, Overview, PuzzleChoice, PuzzleProgress,
    PuzzleView, WorksheetView,
};
use crate::study::{AnalysisView, Explanation, HintView, Judgement, OpeningTurn, ReviewView};
use crate::{Refusal, Result, rooms};

/// How a request's answers reach its caller.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Medium {
    /// There is one. Anything after it is done in the background.
    Json,
    /// Each replaces the one before, and the last has `done`.
    Events,
    /// They are the pieces of a `.mankala` file.
    File,
    /// There is one, a CSV file.
    Spreadsheet,
}

/// Is shown each route: a method and a path under `/api/`, such as `GET games/{id}`.
pub trait Routes {
    /// `make` is given the path's id, and the body of a `POST` or else the query.
    fn add<In: DeserializeOwned + ToSchema, Out: ToSchema>(
        &mut self,
        route: &'static str,
        medium: Medium,
        summary: &'static str,
        make: fn(String, In) -> Request,
    );

    /// One whose body is a file.
    fn upload<Out: ToSchema>(
        &mut self,
        route: &'static str,
        summary: &'static str,
        make: fn(Vec<u8>) -> Request,
    );
}

/// The routes of docs/api.md. Of two that fit a path, the first counts.
#[rustfmt::skip]
pub fn routes(table: &mut impl Routes) {
    use Medium::{Events, File, Json};
    use Request as R;
    table.add::<_, CreatedGame>("POST games", Json,
        "Starts a game", |_, new| R::Create(new));
    table.add::<_, GameView>("POST drafts", Json,
        "The game that the same body would start, with no id and not stored", |_, new| R::Draft(new));
    table.add::<_, Choices>("GET choices", Json,
        "The nearest options for a new game that go together", |_, wishes| R::Choices(wishes));
    table.add::<_, GameView>("POST games/{id}/again", Json,
        "Starts a game with the same start and players", R::Again);
    table.add::<_, GameList>("GET games", Json,
        "The caller's games, the most recently changed first", |_, query| R::List(query));
    table.add::<_, GameView>("GET games/{id}", Json,
        "A game, for anyone who knows its id", |id, NoFields {}| R::Game(id));
    table.add::<_, GameRating>("GET games/{id}/rating", Json,
        "What a game did to the caller's rating, or why nothing", |id, NoFields {}| R::Rating(id));
    table.add::<_, GameView>("DELETE games/{id}", Json,
        "Deletes a game; a friend keeps theirs", |id, NoFields {}| R::Delete(id));
    Action::routes(table);
    table.add::<_, CreatedGame>("POST games/{id}/join", Json,
        "Takes the seat of an invitation", R::Join);
    table.add::<_, Invitation>("POST games/{id}/invite", Json,
        "Replaces the invitation to a seat that waits", |id, NoFields {}| R::Invite(id));
    table.add::<_, Invitation>("POST games/{id}/seat", Json,
        "An invitation that moves the caller's seat to another browser", |id, NoFields {}| R::OfferSeat(id));
    table.add::<_, String>("GET games/{id}/record", File,
        "A game as a file", |id, NoFields {}| R::Record(id));
    table.add::<_, String>("GET records", File,
        "All of the caller's games", |_, query| FollowUp::Export(Export::new(query)).into());
    table.upload::<Imported>("POST records",
        "Adds the games and progress of a file to the caller's", R::Import);

    table.add::<_, PositionView>("GET position", Json,
        "A position, and what each of its moves does", |_, query| R::Position(query));
    table.add::<_, PictureView>("GET picture", Json,
        "A position, or a blank board, as a line drawing", |_, query| R::Picture(query));
    table.add::<_, HintView>("GET hint", Json,
        "The best pit and why, within a second", |_, query| R::Hint(query));
    table.add::<_, Judgement>("GET judgement", Json,
        "Whether a move throws away a win or a draw", |_, query| R::Judgement(query));
    table.add::<_, Explanation>("GET why", Json,
        "Why one move is worse than another", |_, query| R::Why(query));
    table.add::<_, AnalysisView>("GET analysis", Events,
        "Every pit's value: estimates at once, and proofs as they come", |_, query| R::Analysis(query));
    table.add::<_, ReviewView>("GET games/{id}/review", Events,
        "A game against best play, proved from the end backwards", |id, NoFields {}| R::Review(id));
    table.add::<_, Vec<OpeningTurn>>("GET openings", Json,
        "Each whole turn early in the standard game, the best first", |_, query| R::Openings(query));

    table.add::<_, Examples>("GET examples", Json,
        "A move for each rule, on a board of that size", |_, query| R::Examples(query));
    table.add::<_, Vec<LessonView>>("GET lessons", Json,
        "The lessons, with every try already judged", |_, NoFields {}| R::Lessons);
    table.add::<_, Vec<LessonView>>("GET course", Json,
        "The strategy course, in the same form", |_, NoFields {}| R::Course);
    table.add::<_, PuzzleView>("GET puzzles/next", Json,
        "A new puzzle that suits the caller", |_, query| R::Puzzle(PuzzleChoice::Suiting(query)));
    table.add::<_, PuzzleView>("GET puzzles/daily", Json,
        "The puzzle of the day, by UTC", |_, NoFields {}| R::Puzzle(PuzzleChoice::Daily));
    table.add::<_, PuzzleView>("GET puzzles/{id}", Json,
        "The puzzle with that number", |id, NoFields {}| R::Puzzle(PuzzleChoice::Numbered(id)));
    table.add::<_, PuzzleProgress>("POST puzzles/{id}/result", Json,
        "Records the first try at a puzzle", R::PuzzleResult);
    table.add::<_, WorksheetView>("GET worksheet", Events,
        "Puzzles to print, with their answers", |_, query| R::Worksheet(query));
    table.add::<_, Overview>("GET progress", Json,
        "The caller's progress", |_, NoFields {}| R::Progress);
    table.add::<_, Overview>("GET progress/study", Events,
        "The same, again as each of the latest games is studied", |_, NoFields {}| R::StudyGames);
    table.add::<_, Overview>("POST progress/reset", Json,
        "Forgets all but the saved games", |_, NoFields {}| R::ResetProgress);
    table.add::<_, Drills>("GET mistakes", Json,
        "The caller's own mistakes that are due as puzzles", |_, NoFields {}| R::Mistakes);
    table.add::<_, DrillAdded>("POST mistakes", Json,
        "Adds a move to them, if another is proved better", |_, asked| R::AddMistake(asked));
    table.add::<_, Drills>("POST mistakes/{id}/result", Json,
        "Records the first try at one that is due", |id, DrillResult { solved }| R::MistakeResult(id, solved));

    if rooms::ARE_BUILT_IN {
        rooms::routes(table);
    }
}

/// Those of games by message, which only a device has.
fn device_routes(table: &mut impl Routes) {
    table
        .add::<_, NoFields>("POST letters", Medium::Json, "", |_, letter| Request::Receive(letter));
    table.add::<_, GameView>("POST games/{id}/name", Medium::Json, "", |id, asked| {
        Request::Act(id, Action::Sign(asked))
    });
    table.add::<_, GameView>("POST games/{id}/sent", Medium::Json, "", |id, asked| {
        Request::Act(id, Action::Send(asked))
    });
}

impl Request {
    /// `path` is under `/api/`.
    pub fn read(method: &str, path: &str, query: &str, body: &[u8]) -> Result<(Self, Medium)> {
        let mut reading = Reading { method, path, query, body, found: None };
        routes(&mut reading);
        device_routes(&mut reading);
        reading.found.unwrap_or(Err(Refusal::NoSuchRoute))
    }
}

struct Reading<'a> {
    method: &'a str,
    path: &'a str,
    query: &'a str,
    body: &'a [u8],
    found: Option<Result<(Request, Medium)>>,
}

impl Reading<'_> {
    /// The id in the path, or nothing, if this is the first route that fits.
    fn id_in(&self, route: &str) -> Option<String> {
        let (method, pattern) = route.split_once(' ').filter(|_| self.found.is_none())?;
        let id = match pattern.split_once("{id}") {
            Some((start, end)) => self.path.strip_prefix(start)?.strip_suffix(end)?,
            None => (pattern == self.path).then_some("")?,
        };
        (method == self.method && !id.contains('/')).then(|| id.to_owned())
    }
}

impl Routes for Reading<'_> {
    fn add<In: DeserializeOwned, Out>(
        &mut self,
        route: &str,
        medium: Medium,
        _: &str,
        make: fn(String, In) -> Request,
    ) {
        let Some(id) = self.id_in(route) else { return };
        let input = match self.method {
            "POST" => read_query::<NoFields>(self.query).and_then(|_| read_body(self.body)),
            _ => read_query(self.query),
        };
        self.found = Some(input.map(|input| (make(id, input), medium)));
    }

    fn upload<Out>(&mut self, route: &str, _: &str, make: fn(Vec<u8>) -> Request) {
        if self.id_in(route).is_some() {
            self.found = Some(Ok((make(self.body.to_vec()), Medium::Json)));
        }
    }
}
