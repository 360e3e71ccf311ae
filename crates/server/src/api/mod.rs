//! The routes under `/api`: the app's, and the few that are about the server itself.

mod description;
mod events;
mod requests;
mod room_events;
mod server;

use axum::Router;
use axum::routing::{MethodFilter, any, get, on, post};
use mankala_app::Refusal;
pub use server::qr_code;

use crate::failure::Failure;
use crate::http::Gate;

pub(crate) fn router() -> Router<Gate> {
    let mut router = Router::new()
        .route("/api/events", get(events::watch))
        .route("/api/health", get(server::health))
        .route("/api/server", get(server::describe_server))
        .route("/api/qr", post(server::draw_qr))
        .route("/api/openapi.json", get(description::describe_api));
    for (method, path, _) in description::of_the_app().operations {
        let method = MethodFilter::try_from(method).expect("the app uses the usual methods");
        router = router.route(&path, on(method, requests::answer));
    }
    for path in ["/api", "/api/", "/api/{*unknown}"] {
        router = router.route(path, any(async || Failure::from(Refusal::NoSuchRoute)));
    }
    router
}
