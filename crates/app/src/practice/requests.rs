//! What a player can ask of their puzzles, their own mistakes and their progress.

use mankala_coach::Puzzle;
use mankala_rules::{Position, Rules};

use super::drills::{Drill, DrillAdded, DrillRequest};
use super::history::Study;
use super::overview::Overview;
use super::progress::{Change, Progress, PuzzleTry};
use super::puzzles::{PuzzleChoice, PuzzleResult, PuzzleView, puzzle_number};
use crate::environment::seconds;
use crate::{Context, Environment, FollowUp, Lane, Outcome, Refusal, Result, Step};

/// Changes the caller's progress, and answers with what `show` makes of it then.
fn change(
    Context { mut rows, caller, environment }: Context,
    change: Change,
    show: impl FnOnce(Progress, &dyn Environment) -> Step,
) -> Result<Outcome> {
    let owner = caller.owner().ok_or(Refusal::NoCredentials)?.to_owned();
    rows.progress.apply(change.clone(), environment);
    Ok(Outcome { change: Some((owner, change)), ..show(rows.progress, environment).into() })
}

pub(crate) fn overview(progress: Progress, environment: &dyn Environment) -> Step {
    let now = seconds(environment);
    Step::json(move |reader| Overview::new(&progress, now, reader.text))
}

pub(crate) fn add_progress(context: Context, more: Progress) -> Result<Outcome> {
    change(context, Change::Add(more), |_, _| Step::default())
}

pub(crate) fn reset(context: Context) -> Result<Outcome> {
    context.caller.proven_owner()?;
    change(context, Change::Reset, overview)
}

/// Each game is a thought of its own, so that others get a turn.
pub(crate) fn study_games(progress: Progress, environment: &dyn Environment) -> Step {
    let study = progress.training.unstudied().cloned().map(|game| {
        Step::think(Lane::Long, move |tools| {
            if tools.environment.is_device() {
                tools.thinker.prepare(&Position::standard(Rules::MANKALA));
            }
            Ok(Step::follow_up(FollowUp::NoteStudy(game.study(tools.thinker))))
        })
    });
    overview(progress, environment).then(study.unwrap_or_default())
}

pub(crate) fn note_study(context: Context, study: Study) -> Result<Outcome> {
    change(context, Change::Study(study), study_games)
}

pub(crate) fn set_puzzle(context: Context, choice: PuzzleChoice) -> Result<Outcome> {
    let making = Step::think(Lane::Quick, move |tools| {
        let standing = context.rows.progress.standing();
        let puzzle = choice.make(standing, tools.thinker, tools.environment)?;
        let why = tools.thinker.why(&puzzle.position, None, &puzzle.solution).unwrap_or_default();
        Ok(Step::json(move |reader| PuzzleView::new(&puzzle, why.as_ref(), standing, reader.text)))
    });
    Ok(making.into())
}

pub(crate) fn grade_puzzle(context: Context, id: &str, result: PuzzleResult) -> Result<Outcome> {
    context.caller.proven_owner()?;
    let (puzzle, solved) = (puzzle_number(id)?, result.solved);
    let graded =
        move |grade| Step::follow_up(FollowUp::CountTry(PuzzleTry { puzzle, grade, solved }));
    let step = match result.grade {
        Some(grade @ 1..=Puzzle::HARDEST) => graded(grade),
        Some(_) => return Err(Refusal::BadField("grade".into())),
        None => Step::think(Lane::Quick, move |tools| {
            Ok(graded(tools.thinker.puzzle(puzzle).ok_or(Refusal::Stopped)?.grade()))
        }),
    };
    Ok(step.into())
}

pub(crate) fn count_try(context: Context, tried: PuzzleTry) -> Result<Outcome> {
    let tried = Progress { tries: vec![tried], ..Progress::default() };
    change(context, Change::Add(tried), |progress, _| Step::json(move |_| progress.standing()))
}

pub(crate) fn mistakes(progress: Progress, environment: &dyn Environment) -> Step {
    let now = seconds(environment);
    Step::json(move |_| progress.training.drills(now))
}

pub(crate) fn prove_mistake(context: Context, asked: DrillRequest) -> Result<Outcome> {
    context.caller.proven_owner()?;
    let proof = Step::think(Lane::Long, move |tools| {
        Ok(Step::follow_up(FollowUp::AddDrill(asked.prove(tools.thinker)?)))
    });
    Ok(proof.into())
}

pub(crate) fn add_mistake(context: Context, drill: Option<Drill>) -> Result<Outcome> {
    let (proved, now) = (drill.is_some(), seconds(context.environment));
    let show = |progress: Progress| {
        Step::json(move |_| DrillAdded { proved, drills: progress.training.drills(now) })
    };
    match drill {
        Some(drill) => change(context, Change::Drill(drill), |progress, _| show(progress)),
        None => Ok(show(context.rows.progress).into()),
    }
}

pub(crate) fn answer_mistake(context: Context, id: String, solved: bool) -> Result<Outcome> {
    context.caller.proven_owner()?;
    change(context, Change::DrillTry(id, solved), mistakes)
}
