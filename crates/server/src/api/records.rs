//! Games in and out as `.mankala` files.

use axum::body::Bytes;
use axum::extract::{Path, State};
use axum::http::header::{CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use mankala_coach::Level;
use mankala_rules::{Position, Record, RecordProblem, Rules, Side, read_records};
use mankala_text::{Catalogue, Explain, say};
use tokio::task::spawn_blocking;

use super::games::GamePath;
use crate::App;
use crate::caller::Caller;
use crate::language::Speech;
use crate::limits::Spent;
use crate::refusal::{Refusal, Result};
use crate::saved_game::{Player, SavedGame, name_tag};
use crate::site::Client;
use crate::store::read_record;
use crate::wire::Imported;

/// More than a file of real games can hold within the limit on a body.
const MOST_GAMES: usize = 10_000;
/// When no game is good, the first few faults tell why.
const FAULTS_TOLD: usize = 3;

/// A game as a `.mankala` file.
#[utoipa::path(get, path = "/api/games/{id}/record", params(GamePath), responses(
    (status = 200, description = "The record", body = String, content_type = "text/plain"),
    (status = 404, description = "No such game"),
))]
pub(super) async fn export_game(
    State(app): State<App>,
    Path(GamePath { id }): Path<GamePath>,
) -> Result<Response> {
    let game = app.games.get(id).await?;
    Ok(download(&format!("game-{:.8}", game.id), game.record.to_string()))
}

/// All of the caller's games as one `.mankala` file.
#[utoipa::path(get, path = "/api/records", responses(
    (status = 200, description = "The records", body = String, content_type = "text/plain"),
))]
pub(super) async fn export_games(State(app): State<App>, caller: Caller) -> Result<Response> {
    let records = app.games.read(move |store| store.records(&caller)).await?;
    Ok(download("games", records.join("\n")))
}

fn download(name: &str, contents: String) -> Response {
    let disposition = format!("attachment; filename=\"{name}.mankala\"");
    let headers =
        [(CONTENT_TYPE, "text/plain; charset=utf-8"), (CONTENT_DISPOSITION, &disposition)];
    (headers, contents).into_response()
}

/// Adds the games of a `.mankala` file to the caller's.
#[utoipa::path(post, path = "/api/records",
    request_body(content = String, content_type = "text/plain", description = "The file as it is"),
    responses(
        (status = 200, description = "The games added, and why others were not", body = Imported),
        (status = 401, description = "The caller is on another machine and has no cookie"),
        (status = 422, description = "No game in the file is good, or it has over 10,000"),
    ),
)]
pub(super) async fn import_games(
    State(app): State<App>,
    Extension(client): Extension<Client>,
    caller: Caller,
    Speech(text): Speech,
    file: Bytes,
) -> Result<Json<Imported>> {
    caller.owner().ok_or(Refusal::NoCredentials)?;
    let (records, errors) = spawn_blocking(move || read(&file, text)).await??;
    let games: Vec<_> = records.into_iter().map(|record| seated(record, &caller)).collect();
    let mut awaiting_computer = games.iter().filter(|game| game.level_to_move().is_some());
    awaiting_computer.try_for_each(|game| app.computer.expect_room(game.players))?;
    // The request has paid for one. A file with more than is left gets in, and uses that up.
    let _ = app.limiter.spend(client, Spent::Games, games.len() as u32 - 1);
    let games = app.games.add(games).await?;
    let games = app.games.summaries(&games, &caller);
    Ok(Json(Imported { games, errors }))
}

/// The good games, of which there is at least one, and a sentence for each bad one.
fn read(file: &[u8], text: &Catalogue) -> Result<(Vec<Record>, Vec<String>)> {
    let games = read_records(file, &Position::standard(Rules::default()));
    if games.len() > MOST_GAMES {
        return Err(Refusal::TooManyGames(MOST_GAMES));
    }
    let (mut records, mut faults) = (Vec::new(), Vec::new());
    for (number, game) in (1..).zip(games) {
        let in_game = |problem| say!(text, "import-in-game", number = number, problem = problem);
        match game {
            // The tags that we add can take a record past the reader's limit.
            Ok(record) if read_record(&record.to_string()).is_err() => {
                faults.push(in_game(say!(text, "import-too-many-tags")));
            }
            Ok(record) => records.push(record),
            Err(error) => faults.push(match error.problem {
                RecordProblem::NoGame | RecordProblem::NotText => error.explain(text),
                _ => in_game(error.explain(text)),
            }),
        }
    }
    if records.is_empty() {
        faults.truncate(FAULTS_TOLD);
        return Err(Refusal::BadRecord(faults.join(" ")));
    }
    Ok((records, faults))
}

fn seated(record: Record, caller: &Caller) -> SavedGame {
    let level = |side| Level::from_name(record.tag(name_tag(side))?);
    let players = Side::BOTH.map(|side| level(side).map_or(Player::Human, Player::Computer));
    SavedGame::new(record, players, caller, None)
}
