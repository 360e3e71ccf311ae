//! The steps from an empty database to today's.

use std::collections::HashMap;

use mankala_app::games::Identities;
use mankala_app::practice::{Progress, PuzzleProgress, PuzzleTry};
use mankala_coach::Puzzle;
use rusqlite::Transaction;
use rusqlite_migration::{HookError, HookResult, M};

/// A released step never changes. The schema's version is the number of steps taken.
pub(super) fn migrations() -> Vec<M<'static>> {
    vec![
        M::up(include_str!("1.sql")),
        M::up_with_hook(include_str!("2.sql"), fill_identities),
        M::up(include_str!("3.sql")),
        M::up_with_hook(include_str!("4.sql"), gather_progress),
        M::up(include_str!("5.sql")),
    ]
}

/// Gives each game the identity that importing its record would, so that its owner's earlier
/// exports are known when they are imported.
fn fill_identities(database: &Transaction) -> HookResult {
    let query = "SELECT id, owner FROM games JOIN members ON game = id AND number = 0
        ORDER BY games.changed";
    let mut query = database.prepare(query)?;
    let games = query.query_map([], |row| row.try_into())?;
    let games: Vec<(String, Option<String>)> = games.collect::<Result<_, _>>()?;
    let mut record = database.prepare("SELECT record FROM games WHERE id = ?")?;
    let mut update = database.prepare("UPDATE games SET identity = ? WHERE id = ?")?;
    let mut by_owner = HashMap::<_, Identities>::new();
    for (id, owner) in games {
        let text: String = record.query_row([&id], |row| row.get(0))?;
        update.execute([by_owner.entry(owner).or_default().of(&text), id])?;
    }
    let repeat = "UPDATE members SET identity = (SELECT identity FROM games WHERE id = game)";
    Ok(database.execute_batch(repeat)?)
}

fn gather_progress(database: &Transaction) -> HookResult {
    let unreadable = |error: serde_json::Error| HookError::Hook(error.to_string());
    let mut by_owner = HashMap::<String, (Progress, Option<PuzzleProgress>)>::new();
    for row in database.prepare("SELECT * FROM training")?.query_map([], |row| row.try_into())? {
        let (owner, document): (String, String) = row?;
        by_owner.entry(owner).or_default().0.training =
            serde_json::from_str(&document).map_err(unreadable)?;
    }
    let query = "SELECT owner, puzzle, rating, solved FROM puzzle_tries ORDER BY owner, tried";
    for row in database.prepare(query)?.query_map([], |row| row.try_into())? {
        let (owner, puzzle, rating, solved): (String, u32, i32, u32) = row?;
        let (progress, standing) = by_owner.entry(owner).or_default();
        // A row has only the standing after its try. The grade is the one that leads there.
        let before = standing.unwrap_or(PuzzleProgress::NEW);
        let solved = solved > before.solved;
        let error = |&grade: &u8| before.after(grade, solved).rating.abs_diff(rating);
        let grade = (1..=Puzzle::HARDEST).min_by_key(error).unwrap_or(1);
        progress.tries.push(PuzzleTry { puzzle, grade, solved });
        *standing = Some(before.after(grade, solved));
    }
    for (owner, (progress, _)) in by_owner {
        let document = serde_json::to_string(&progress).map_err(unreadable)?;
        database.execute("INSERT INTO progress VALUES (?, ?)", [owner, document])?;
    }
    Ok(database.execute_batch("DROP TABLE training; DROP TABLE puzzle_tries")?)
}
