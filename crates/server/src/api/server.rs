//! The server's health and address, and QR codes for sharing it.

use axum::Json;
use axum::extract::State;

use super::input::Body;
use crate::refusal::{Refusal, Result};
use crate::wire::{Health, QrRequest, QrView, ServerView};
use crate::{App, qr_code};

/// Whether the server and its database answer.
#[utoipa::path(get, path = "/api/health", responses(
    (status = 200, description = "They do", body = Health),
))]
pub(super) async fn health(State(app): State<App>) -> Result<Json<Health>> {
    match app.games.get(String::new()).await {
        Ok(_) | Err(Refusal::NoSuchGame) => Ok(Json(Health { status: "ok" })),
        Err(fault) => Err(fault),
    }
}

/// Where a friend can reach this server.
#[utoipa::path(get, path = "/api/server", responses(
    (status = 200, description = "The server", body = ServerView),
))]
pub(super) async fn describe_server(State(app): State<App>) -> Json<ServerView> {
    Json(ServerView { address: app.site.shared_address() })
}

/// A text as a QR code. It goes in the body, as an invitation must stay out of logs.
#[utoipa::path(post, path = "/api/qr", request_body = QrRequest, responses(
    (status = 200, description = "The code", body = QrView),
    (status = 400, description = "The text is over 512 bytes"),
))]
pub(super) async fn draw_qr(Body(QrRequest { text }): Body<QrRequest>) -> Result<Json<QrView>> {
    let code = qr_code(&text).ok_or_else(|| Refusal::BadField("text".into()))?;
    let digits = |row: &Vec<bool>| row.iter().map(|&dark| if dark { '1' } else { '0' }).collect();
    Ok(Json(QrView { rows: code.iter().map(digits).collect() }))
}
