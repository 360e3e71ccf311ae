//! How much one client may ask for. docs/hosting.md has the reasons for the numbers.

mod ledger;

use std::net::IpAddr;
use std::sync::Arc;

use axum::Extension;
use axum::body::Body;
use axum::extract::{MatchedPath, Request, State};
use axum::http::{HeaderValue, Method};
use axum::middleware::Next;
use axum::response::Response;
use futures_util::StreamExt;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::App;
use crate::refusal::{Refusal, Result};
use crate::site::Client;
pub(crate) use ledger::Spent;
use ledger::{Held, Ledger, Slot};

/// Searches that may run or wait at once: for one client, and for all together.
const OWN_SEARCHES: u32 = 100;
const ALL_SEARCHES: usize = 256;
/// A client's connections beside its streams. A browser opens up to six.
const PLAIN_CONNECTIONS: u32 = 700;
/// When to come back for a place, as nobody knows when one will be free.
pub(crate) const RETRY_SECONDS: u64 = 5;

/// What one client may ask for. A minute's worth may be spent at once.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Limits {
    /// Requests a minute.
    pub requests: u32,
    /// New games a minute.
    pub games: u32,
    /// Searches a minute.
    pub searches: u32,
    /// Event streams open at once.
    pub streams: u32,
}

impl Default for Limits {
    fn default() -> Self {
        Self { requests: 12_000, games: 300, searches: 2_400, streams: 300 }
    }
}

#[derive(Clone)]
pub(crate) struct Limiter {
    limits: Limits,
    ledger: Ledger,
    searches: Arc<Semaphore>,
}

/// A place among the searches, until this is dropped.
pub(crate) type Ticket = (Slot, OwnedSemaphorePermit);

impl Limiter {
    pub(crate) fn new(limits: Limits) -> Self {
        Self { limits, ledger: Ledger::new(), searches: Semaphore::new(ALL_SEARCHES).into() }
    }

    pub(crate) fn spend(&self, client: Client, what: Spent, count: u32) -> Result<()> {
        let (code, most) = match what {
            Spent::Requests => ("request-limit", self.limits.requests),
            Spent::Games => ("game-limit", self.limits.games),
            Spent::Searches => ("search-limit", self.limits.searches),
        };
        let spent = self.ledger.spend(client.address, what, count, most);
        spent.map_err(|wait| Refusal::OverLimit { code, most, seconds: wait.as_secs() + 1 })
    }

    pub(crate) fn search(&self, client: Client) -> Result<Ticket> {
        let own = self.ledger.hold(client.address, Held::Searches, OWN_SEARCHES);
        let ticket =
            own.zip(self.searches.clone().try_acquire_owned().ok()).ok_or(Refusal::Busy)?;
        self.spend(client, Spent::Searches, 1).map(|()| ticket)
    }

    pub(crate) fn connection(&self, peer: IpAddr) -> Option<Slot> {
        let most = self.limits.streams.saturating_add(PLAIN_CONNECTIONS);
        self.ledger.hold(peer, Held::Connections, most)
    }

    fn stream(&self, client: Client) -> Result<Slot> {
        let most = self.limits.streams;
        let slot = self.ledger.hold(client.address, Held::Streams, most);
        slot.ok_or(Refusal::OverLimit { code: "stream-limit", most, seconds: RETRY_SECONDS })
    }
}

/// Charges what a route always costs. What depends on the request is charged by its handler.
pub(crate) async fn charge(
    State(App { limiter, stopping, .. }): State<App>,
    Extension(client): Extension<Client>,
    request: Request,
    next: Next,
) -> Result<Response> {
    let route = request.extensions().get::<MatchedPath>().map_or("", MatchedPath::as_str);
    let is_study = matches!(route, "/api/analysis" | "/api/games/{id}/review");
    let is_question = matches!(route, "/api/hint" | "/api/judgement");
    let is_search = is_study || is_question || route.starts_with("/api/puzzles/");
    let is_stream = is_study || route == "/api/events";
    let makes_game = matches!(route, "/api/games" | "/api/records");

    limiter.spend(client, Spent::Requests, 1)?;
    if makes_game && request.method() == Method::POST {
        limiter.spend(client, Spent::Games, 1)?;
    }
    let slot = is_stream.then(|| limiter.stream(client)).transpose()?;
    let ticket = is_search.then(|| limiter.search(client)).transpose()?;
    let mut response = next.run(request).await;
    if !is_stream || !response.status().is_success() {
        return Ok(response);
    }
    response.headers_mut().insert("x-accel-buffering", HeaderValue::from_static("no"));
    // The places are held for as long as the stream lives, which is until the server stops at most.
    let end = async move {
        let _places = (slot, ticket);
        stopping.cancelled().await;
    };
    Ok(response.map(|body| Body::from_stream(body.into_data_stream().take_until(end))))
}
