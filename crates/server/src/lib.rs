//! Mankala's web app: the page, its HTTP API and the saved games.
//!
//! docs/api.md describes the routes, and docs/storage.md the data folder.

mod api;
mod assets;
mod caller;
mod computer;
mod games;
mod guard;
mod language;
mod live;
mod pages;
mod rating;
mod refusal;
mod saved_game;
mod start;
mod store;
mod tutor;
mod wire;

use axum::extract::DefaultBodyLimit;
use axum::{Router, middleware};
use tower_http::compression::CompressionLayer;

pub use start::{DEFAULT_PORT, Server, Start, StartError};

/// What every handler can reach.
#[derive(Clone)]
pub(crate) struct App {
    games: games::Games,
    computer: computer::Computer,
    tutor: tutor::Tutor,
}

fn router(app: App, names: guard::HostNames) -> Router {
    let routes = api::router()
        .merge(pages::router())
        .merge(assets::router())
        .fallback(pages::not_found)
        .layer(DefaultBodyLimit::max(guard::MAX_BODY_BYTES))
        .with_state(app);
    // Wrapped whole, so that the layers also see what the router itself answers.
    Router::new()
        .fallback_service(routes)
        .layer(middleware::from_fn(caller::welcome))
        .layer(middleware::from_fn_with_state(names, guard::admit))
        .layer(middleware::from_fn(refusal::put_into_words))
        .layer(middleware::map_response(guard::protect))
        // This leaves event streams alone, which it would otherwise hold back.
        .layer(CompressionLayer::new())
}
