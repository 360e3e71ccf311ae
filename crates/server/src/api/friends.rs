//! Between friends: joining, inviting again, and offers.

use axum::{Extension, Json};

use super::games::GamePath;
use super::input::Body;
use super::play::{Answer, Refusals, Table};
use crate::caller::new_secret;
use crate::limits::Spent;
use crate::member::tidy_name;
use crate::refusal::Result;
use crate::site::Client;
use crate::wire::OfferKind;
use crate::wire::{AnswerRequest, CreatedGame, GameView, Invitation, JoinRequest, OfferRequest};

/// Takes the waiting seat. The same browser may ask again, and gets a token in place of the last.
#[utoipa::path(post, path = "/api/games/{id}/join", params(GamePath), request_body = JoinRequest,
    responses(
        (status = 200, description = "The game and the seat's token", body = CreatedGame),
        (status = 403, description = "The invitation is wrong, or has been replaced"),
        (status = 404, description = "No such game"),
        (status = 409, description = "No seat waits, or the invitation is the caller's own"),
        (status = 422, description = "The name is too long"),
    ),
)]
pub(super) async fn join(
    Table { app, id, caller, speech }: Table,
    Body(asked): Body<JoinRequest>,
) -> Result<Json<CreatedGame>> {
    let (name, token) = (tidy_name(asked.name.as_deref())?, new_secret());
    let (guest, secret) = (caller.clone(), token.clone());
    let joined = app
        .games
        .change(id, move |game| game.join(&guest, asked.invite.trim(), name.as_deref(), &secret));
    let game = app.games.view(&joined.await?, &caller.holding(&token), speech.0);
    Ok(Json(CreatedGame { game, token, invite: None }))
}

/// Replaces the invitation to a seat that still waits.
#[utoipa::path(post, path = "/api/games/{id}/invite", params(GamePath),
    security(("token" = []), ("visitor" = [])),
    responses((status = 200, description = "The new invitation", body = Invitation), Refusals),
)]
pub(super) async fn invite(table: Table) -> Result<Json<Invitation>> {
    let invite = new_secret();
    let secret = invite.clone();
    let renewed = table.act(None, move |game, _| game.renew_invitation(&secret)).await;
    renewed.map(|_| Json(Invitation { invite }))
}

/// Offers a draw, a take-back or a rematch. Offering what the opponent offers accepts it.
#[utoipa::path(post, path = "/api/games/{id}/offer", params(GamePath), request_body = OfferRequest,
    security(("token" = []), ("visitor" = [])),
    responses((status = 200, description = "The game", body = GameView), Refusals),
)]
pub(super) async fn offer(
    table: Table,
    Extension(client): Extension<Client>,
    Body(asked): Body<OfferRequest>,
) -> Answer {
    if matches!(asked.kind, OfferKind::Rematch) {
        table.app.limiter.spend(client, Spent::Games, 1)?;
    }
    table.act(asked.revision, move |game, sides| game.offer(sides[0], asked.kind)).await
}

/// Accepts, declines or withdraws the offer.
#[utoipa::path(post, path = "/api/games/{id}/answer", params(GamePath),
    request_body = AnswerRequest, security(("token" = []), ("visitor" = [])),
    responses((status = 200, description = "The game", body = GameView), Refusals),
)]
pub(super) async fn answer(table: Table, Body(asked): Body<AnswerRequest>) -> Answer {
    table.act(asked.revision, move |game, sides| game.answer(sides[0], asked.accept)).await
}
