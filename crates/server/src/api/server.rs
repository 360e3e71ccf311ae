//! The server's health and address, and QR codes for the page and the terminal to draw.

use axum::Json;
use axum::body::Bytes;
use mankala_app::wire::{QrView, ServerView};
use mankala_app::{Lane, Refusal, read_body};
use qrcode::{Color, QrCode};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::failure::Result;
use crate::http::Visit;

const MOST_QR_BYTES: usize = 512;

/// The server answers, and so does its database.
#[derive(Serialize, ToSchema)]
pub(super) struct Health {
    /// `ok`.
    status: &'static str,
}

pub(super) async fn health(Visit { server, client, .. }: Visit) -> Result<Json<Health>> {
    let _turn = server.limiter.queue.enter(client.id()).await;
    server.games.with_store(|store| store.game("")).await?;
    Ok(Json(Health { status: "ok" }))
}

pub(super) async fn describe_server(visit: Visit) -> Result<Json<ServerView>> {
    let site = visit.server.site.clone();
    let shared = site.settings.shared || site.has_visitors();
    let may_make_rooms = site.lets_make_rooms(visit.client);
    visit
        .compute(move || {
            Json(ServerView { address: site.shared_address(), shared, may_make_rooms })
        })
        .await
}

/// The rows of a text's QR code, `true` for dark, with no quiet zone. `None` past 512 bytes.
pub fn qr_code(text: &str) -> Option<Vec<Vec<bool>>> {
    let code = QrCode::new(Some(text).filter(|text| text.len() <= MOST_QR_BYTES)?).ok()?;
    let row = |row: &[Color]| row.iter().map(|&colour| colour == Color::Dark).collect();
    Some(code.to_colors().chunks(code.width()).map(row).collect())
}

/// What to put into a QR code. It goes in the body, as an invitation must stay out of logs.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct QrRequest {
    /// At most 512 bytes.
    #[schema(max_length = 512)]
    text: String,
}

pub(super) async fn draw_qr(
    Visit { server, client, .. }: Visit,
    body: Bytes,
) -> Result<Json<QrView>> {
    let _ticket = server.limiter.search(client)?;
    let drawing = server.pools.of(Lane::Quick).run(client.id(), move |_| {
        let code = qr_code(&read_body::<QrRequest>(&body)?.text)
            .ok_or(Refusal::BadField("text".into()))?;
        let digits =
            |row: &Vec<bool>| row.iter().map(|&dark| if dark { '1' } else { '0' }).collect();
        Ok(Json(QrView { rows: code.iter().map(digits).collect() }))
    });
    drawing.await?
}
