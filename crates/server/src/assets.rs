//! The scripts, styles and icon in `web/`, which a release build carries inside it.

use axum::Router;
use axum::extract::Path;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use rust_embed::Embed;

use crate::App;

#[derive(Embed)]
#[folder = "web"]
struct Assets;

pub(crate) fn router() -> Router<App> {
    Router::new().route("/assets/{*path}", get(asset))
}

/// The browser checks its copy on every load, so a new release never meets an old script.
async fn asset(Path(path): Path<String>, request: HeaderMap) -> Response {
    let Some(file) = Assets::get(&path) else {
        return StatusCode::NOT_FOUND.into_response();
    };
    let version = format!("W/\"{}\"", hex::encode(&file.metadata.sha256_hash()[..8]));
    let caching = [(header::CACHE_CONTROL, "no-cache"), (header::ETAG, &version)];
    if request.get(header::IF_NONE_MATCH).is_some_and(|known| known == &version) {
        return (StatusCode::NOT_MODIFIED, caching).into_response();
    }
    (caching, [(header::CONTENT_TYPE, file.metadata.mimetype())], file.data).into_response()
}
