//! The one way in: what can be asked, what each request needs and costs, and who answers it.

mod fields;
mod outcome;
mod routes;
mod rows;

pub use fields::{NoFields, read_body, read_query};
pub use outcome::{Answer, Lane, Next, Outcome, Reader, Step, Thought, Tools};
pub use routes::{Medium, Routes, routes};
pub use rows::{Needs, Rows, Wanted, WantedRooms};
use serde::{Deserialize, Serialize};

use crate::games::{
    self, Action, Again, Caller, ComputerMove, Export, Import, JoinRequest, LetterRequest,
    ListQuery, NewGame, RoomResult, Ruling, Wishes,
};
use crate::picture::PictureQuery;
use crate::position::PositionQuery;
use crate::practice::{
    self, Drill, DrillRequest, ExamplesQuery, Progress, PuzzleChoice, PuzzleResult, PuzzleTry,
    Study, WorksheetQuery,
};
use crate::rooms::{self, RoomRecords, RoomRequest};
use crate::study::{self, HintQuery, JudgementQuery, StudyQuery, WhyQuery};
use crate::{Environment, Refusal, Result};

/// Whatever a player can ask. A `String` is the id of a game, a puzzle or a mistake.
#[allow(missing_docs, reason = "each has its summary in `routes`")]
pub enum Request {
    Create(NewGame),
    Draft(NewGame),
    Choices(Wishes),
    Again(String, Again),
    Game(String),
    Rating(String),
    List(ListQuery),
    Delete(String),
    Act(String, Action),
    Join(String, JoinRequest),
    Invite(String),
    OfferSeat(String),
    Receive(LetterRequest),
    Record(String),
    Import(Vec<u8>),
    Position(PositionQuery),
    Picture(PictureQuery),
    Hint(HintQuery),
    Judgement(JudgementQuery),
    Why(WhyQuery),
    Analysis(StudyQuery),
    Review(String),
    Openings(StudyQuery),
    Examples(ExamplesQuery),
    Lessons,
    Course,
    Puzzle(PuzzleChoice),
    PuzzleResult(String, PuzzleResult),
    Worksheet(WorksheetQuery),
    Progress,
    StudyGames,
    ResetProgress,
    Mistakes,
    AddMistake(DrillRequest),
    MistakeResult(String, bool),
    Room(RoomRequest),
    FollowUp(FollowUp),
    Sequel(Sequel),
}

/// What keeps a room and its games in step. Each is stored with the change that led to it.
pub enum Sequel {
    /// A game of that room has ended.
    Score(String, RoomResult),
    /// A room has something to do to that game.
    Rule(String, Ruling),
}

/// A request that a host makes, or an earlier request. On the site it travels from a worker as JSON.
#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum FollowUp {
    /// Has the computer think, if it is to move in that game.
    ComputerTurn(String),
    /// Plays what it has settled on.
    ComputerMove(String, ComputerMove),
    /// While `perfect` waits for a move in that game, builds the table that it will need.
    Prepare(String),
    /// Proves what it can of each move meanwhile, so that its reply comes sooner.
    Ponder(String),
    /// Ends that game, if it is past its [deadline](games::SavedGame::deadline).
    CheckClock(String),
    /// Gives back the time since the host stopped, in Unix microseconds, and waits for the players.
    ResumeClock(String, i64),
    /// The caller, who [is awaited](games::SavedGame::awaits_return_of), has that game open again.
    Return(String),
    /// The next slice of a room's games.
    RoomRecords(RoomRecords),
    /// The next slice of an export.
    Export(Export),
    /// The next batch of an import.
    Admit(Import),
    /// Progress that was made elsewhere, or in a lesson.
    AddProgress(Progress),
    /// A first try at a puzzle, whose grade is now known.
    CountTry(PuzzleTry),
    /// The mistakes of a past game.
    NoteStudy(Study),
    /// An own mistake, if it was proved to be one.
    AddDrill(Option<Drill>),
}

/// What a request counts as, for a host that has limits.
#[derive(Clone, PartialEq, Eq)]
pub enum Cost {
    /// It reads or changes a game, and somebody is waiting at the board.
    Play,
    /// It makes a game, in which the computer will think in these lanes.
    NewGame(Vec<Lane>),
    /// As a new game, and not everybody may.
    NewRoom,
    /// A little computing.
    Light,
    /// Up to half a minute's.
    Search,
    /// It goes through all of the caller's games, or a whole file.
    Transfer,
}

impl Request {
    /// What the host has to load.
    pub fn needs(&self, caller: &Caller) -> Needs {
        self.terms(caller).0
    }

    /// What the host charges. A follow-up is part of what its first request cost.
    pub fn cost(&self, caller: &Caller) -> Cost {
        self.terms(caller).1
    }

    fn terms(&self, caller: &Caller) -> (Needs, Cost) {
        use Cost::{Light, Play, Search, Transfer};
        let (nothing, progress) = (Needs::default(), Needs::default().with_progress(true));
        match self {
            Self::Create(new) => (new.needs(caller), Cost::NewGame(new.lanes())),
            Self::Again(id, again) => (again.needs(id, caller), Cost::NewGame(Again::lanes())),
            Self::Act(id, action) => (Needs::game(id).writing(), action.cost()),
            Self::Delete(id) | Self::Join(id, _) | Self::Invite(id) | Self::OfferSeat(id) => {
                (Needs::game(id).writing(), Play)
            }
            Self::Receive(letter) => (letter.needs(), Play),
            Self::Game(id) | Self::Record(id) => (Needs::game(id), Play),
            Self::Rating(id) => (Needs::game(id).with_progress(true), Light),
            Self::List(query) => (query.needs(), Play),
            Self::Import(_) => (nothing, Transfer),
            Self::Position(query) if query.is_heavy() => (nothing, Search),
            Self::Draft(_)
            | Self::Choices(_)
            | Self::Examples(_)
            | Self::Position(_)
            | Self::Picture(_)
            | Self::Lessons
            | Self::Course => (nothing, Light),
            Self::Hint(_)
            | Self::Judgement(_)
            | Self::Why(_)
            | Self::Analysis(_)
            | Self::Worksheet(_)
            | Self::AddMistake(_) => (nothing, Search),
            Self::Review(id) => (Needs::game(id), Search),
            Self::Puzzle(_) | Self::StudyGames => (progress, Search),
            Self::Openings(_) | Self::Progress | Self::Mistakes => (progress, Light),
            Self::PuzzleResult(..) => (nothing, Search),
            Self::ResetProgress | Self::MistakeResult(..) => (progress.writing(), Light),
            Self::Room(request) => request.terms(),
            Self::Sequel(Sequel::Score(id, _)) => (Needs::room(id).writing(), Play),
            Self::Sequel(Sequel::Rule(id, _)) => (Needs::game(id).writing(), Play),
            Self::FollowUp(follow_up) => match follow_up {
                FollowUp::ComputerTurn(id) | FollowUp::Prepare(id) | FollowUp::Ponder(id) => {
                    (Needs::game(id), Search)
                }
                FollowUp::ComputerMove(id, _)
                | FollowUp::CheckClock(id)
                | FollowUp::ResumeClock(id, _)
                | FollowUp::Return(id) => (Needs::game(id).writing(), Play),
                FollowUp::RoomRecords(records) => (records.needs(), Transfer),
                FollowUp::Export(export) => (export.needs(), Transfer),
                FollowUp::Admit(import) => (import.needs(), Transfer),
                FollowUp::AddProgress(_)
                | FollowUp::CountTry(_)
                | FollowUp::NoteStudy(_)
                | FollowUp::AddDrill(_) => (progress.writing(), Light),
            },
        }
    }
}

impl From<FollowUp> for Request {
    fn from(follow_up: FollowUp) -> Self {
        Self::FollowUp(follow_up)
    }
}

/// Decides a request. It is quick, and may be called inside a transaction: what takes time is left
/// to the outcome's [`Answer`] and [`Thought`].
pub fn handle(
    request: Request,
    mut rows: Rows,
    caller: &Caller,
    environment: &dyn Environment,
) -> Result<Outcome> {
    if environment.is_device() {
        // Nothing runs there while the pages are closed, so a clock is checked whenever it is read.
        rows.games.iter_mut().for_each(|game| game.settle_overdue(environment));
    }
    let mut context = Context { rows, caller, environment };
    match request {
        Request::Create(new) => games::create(context, &new),
        Request::Draft(new) => games::draft(context, &new),
        Request::Choices(wishes) => wishes.fit(),
        Request::Again(id, again) => games::again(context, &id, &again),
        Request::Game(id) => Ok(context.game(&id)?.shown().into()),
        Request::Rating(id) => games::rating(context, &id),
        Request::List(query) => games::list(context, &query),
        Request::Delete(id) => games::delete(context, &id),
        Request::Act(id, action) => games::act(context, &id, action),
        Request::Join(id, asked) => games::join(context, &id, &asked),
        Request::Invite(id) => games::invite(context, &id),
        Request::OfferSeat(id) => games::offer_seat(context, &id),
        Request::Receive(letter) => games::receive(context, &letter),
        Request::Record(id) => games::export_game(context, &id),
        Request::Import(file) => games::import(context, file),
        Request::Position(query) => query.describe(),
        Request::Picture(query) => query.draw(),
        Request::Worksheet(query) => query.make(),
        Request::Hint(query) => query.find(),
        Request::Judgement(query) => query.find(),
        Request::Why(query) => query.find(),
        Request::Analysis(query) => study::analyse(&query),
        Request::Review(id) => study::review_game(context, &id),
        Request::Openings(query) => study::openings(context, &query),
        Request::Examples(query) => query.find(),
        Request::Lessons => Ok(Step::json(|it| practice::LessonView::all(it.text)).into()),
        Request::Course => Ok(Step::json(|it| practice::LessonView::course(it.text)).into()),
        Request::Puzzle(choice) => practice::set_puzzle(context, choice),
        Request::PuzzleResult(id, result) => practice::grade_puzzle(context, &id, result),
        Request::Progress => Ok(practice::overview(context.rows.progress, environment).into()),
        Request::StudyGames => Ok(practice::study_games(context.rows.progress, environment).into()),
        Request::ResetProgress => practice::reset(context),
        Request::Mistakes => Ok(practice::mistakes(context.rows.progress, environment).into()),
        Request::AddMistake(asked) => practice::prove_mistake(context, asked),
        Request::MistakeResult(id, solved) => practice::answer_mistake(context, id, solved),
        Request::Room(_) | Request::Sequel(_) | Request::FollowUp(FollowUp::RoomRecords(_))
            if !rooms::ARE_BUILT_IN =>
        {
            Err(Refusal::NoSuchRoute)
        }
        Request::Room(request) => request.handle(context),
        Request::Sequel(Sequel::Score(_, result)) => rooms::score(context, &result),
        Request::Sequel(Sequel::Rule(id, ruling)) => games::rule(context, &id, ruling),
        Request::FollowUp(follow_up) => match follow_up {
            FollowUp::CheckClock(id) => games::check_clock(context, &id),
            FollowUp::ResumeClock(id, stopped) => games::resume_clock(context, &id, stopped),
            FollowUp::Return(id) => games::note_return(context, &id),
            FollowUp::RoomRecords(records) => Ok(records.next_slice(context.rows.games).into()),
            FollowUp::ComputerTurn(id) => games::take_turn(context, &id),
            FollowUp::ComputerMove(id, chosen) => games::play_turn(context, &id, chosen),
            FollowUp::Prepare(id) => games::while_perfect_waits(context, &id, study::build_table),
            FollowUp::Ponder(id) => games::while_perfect_waits(context, &id, games::ponder),
            FollowUp::Export(export) => export.next_slice(context),
            FollowUp::Admit(import) => import.admit_batch(context),
            FollowUp::AddProgress(more) => practice::add_progress(context, more),
            FollowUp::CountTry(tried) => practice::count_try(context, tried),
            FollowUp::NoteStudy(study) => practice::note_study(context, study),
            FollowUp::AddDrill(drill) => practice::add_mistake(context, drill),
        },
    }
}

/// All that a handler has besides its request.
pub(crate) struct Context<'a> {
    pub(crate) rows: Rows,
    pub(crate) caller: &'a Caller,
    pub(crate) environment: &'a dyn Environment,
}

impl Context<'_> {
    /// Takes it out of the rows.
    pub(crate) fn game(&mut self, id: &str) -> Result<games::SavedGame> {
        let place = self.rows.games.iter().position(|game| game.id == id);
        Ok(self.rows.games.swap_remove(place.ok_or(Refusal::NoSuchGame)?))
    }
}
