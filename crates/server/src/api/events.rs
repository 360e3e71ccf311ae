//! Changes to games and rooms as server-sent events. One stream serves many, as a browser allows a
//! site only a few connections.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::RawQuery;
use axum::response::Response;
use axum::response::sse::Event;
use futures_util::stream::{self, Stream, StreamExt};
use mankala_app::games::SavedGame;
use mankala_app::{Answer, FollowUp, Refusal, read_query};
use serde::Deserialize;
use utoipa::ToSchema;

use super::room_events::{Scope, room_events};
use crate::failure::Result;
use crate::games::{Attendance, BACKLOG, News, Watch};
use crate::http::Visit;

const MOST_GAMES: usize = 100;
const MOST_ROOMS: usize = 8;
/// At most what a room that is watched takes in memory.
const ROOM_BYTES: usize = 200 << 10;
const PING_EVERY: Duration = Duration::from_secs(10);

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Watched {
    /// Up to 100 ids, with commas between them.
    games: Option<String>,
    /// Up to 8 rooms, likewise.
    rooms: Option<String>,
    /// Up to 8 rooms, for the caller's own place in them alone.
    places: Option<String>,
}

fn ids_in(list: Option<String>, field: &str) -> Result<BTreeSet<String>> {
    let ids = list.iter().flat_map(|list| list.split(',')).map(str::trim);
    let ids: BTreeSet<_> = ids.filter(|id| !id.is_empty()).map(str::to_owned).collect();
    // An unknown id is sent back, and a line break in it would start an event of its own.
    let is_text = ids.iter().all(|id| !id.contains(char::is_control));
    match ids.len() {
        count if field == "games" && count > MOST_GAMES => {
            Err(Refusal::TooManyGames { most: MOST_GAMES }.into())
        }
        count if is_text && (field == "games" || count <= MOST_ROOMS) => Ok(ids),
        _ => Err(Refusal::BadField(field.into()).into()),
    }
}

/// docs/api.md lists the events.
pub(super) async fn watch(visit: Visit, RawQuery(query): RawQuery) -> Result<Response> {
    let (Visit { server, client, .. }, Watched { games, rooms, places }) =
        (&visit, read_query(&query.unwrap_or_default())?);
    let ids = ids_in(games, "games")?;
    let rooms = [(Scope::Room, ids_in(rooms, "rooms")?), (Scope::Place, ids_in(places, "places")?)];
    let (slot, mut memory) =
        (server.limiter.stream(*client)?, server.limiter.stream_memory(*client));
    let (_turn, mut streams) =
        (server.limiter.queue.enter(client.id()).await, vec![pings().boxed()]);
    let shared = Arc::new(visit.clone());
    for id in ids {
        streams.push(progress(server.turns.reports.watch(&id, None), shared.clone()).boxed());
        let changes = server.games.watch(id).await?;
        memory.watch(BACKLOG * changes.present.as_ref().map_or(0, bytes_held))?;
        streams.push(
            Watcher { changes, visit: shared.clone(), company: None, attendance: None }
                .events()
                .boxed(),
        );
    }
    for (scope, ids) in rooms {
        for id in ids {
            memory.watch(ROOM_BYTES)?;
            let room = server.games.watch_room(id).await?;
            streams.push(room_events(room, scope, shared.clone()).boxed());
        }
    }
    Ok(visit.stream(stream::select_all(streams), (slot, memory)))
}

/// What the server keeps for each change that a watcher has not read yet.
fn bytes_held(news: &News) -> usize {
    news.as_ref()
        .map_or(0, |game| size_of_val(game.game().positions()) + game.record.to_string().len())
}

/// One caller's view of one game.
struct Watcher {
    changes: Watch<News>,
    visit: Arc<Visit>,
    /// Between friends: the latest game, to send again when one of them comes or goes.
    company: Option<(Arc<SavedGame>, Watch<()>)>,
    attendance: Option<Attendance>,
}

impl Watcher {
    fn events(self) -> impl Stream<Item = Event> {
        stream::unfold(self, async |mut watcher| {
            let event = match watcher.next().await? {
                Some(game) => named("game").data(watcher.visit.render(game.view()).await.ok()?),
                None => named("gone").data(&watcher.changes.id),
            };
            Some((event, watcher))
        })
    }

    async fn next(&mut self) -> Option<News> {
        let news = match &mut self.company {
            Some((latest, comings)) => tokio::select! {
                biased;
                news = self.changes.next() => news?,
                _ = comings.next() => Some(latest.clone()),
            },
            None => self.changes.next().await?,
        };
        let comings = self.company.take().map(|(_, comings)| comings);
        let Visit { server, client, caller, .. } = &*self.visit;
        let presence = &server.games.presence;
        if let Some(game) = news.as_ref().filter(|game| game.awaits_return_of(caller, presence)) {
            let request = FollowUp::Return(game.id.clone()).into();
            let (games, caller, client) = (server.games.clone(), caller.clone(), client.id());
            tokio::spawn(async move { games.handle(request, caller, client).await });
        }
        if let Some(game) = news.as_ref().filter(|game| game.friends.is_some()) {
            let person = game.sides_of(caller).pop().map(|side| game.first_side(side) as usize);
            presence.attend(&mut self.attendance, &game.id, person);
            let comings = comings.unwrap_or_else(|| presence.changes.watch(&game.id, None));
            self.company = Some((game.clone(), comings));
        }
        Some(news)
    }
}

fn progress(reports: Watch<Answer>, visit: Arc<Visit>) -> impl Stream<Item = Event> {
    stream::unfold((reports, visit), async |(mut reports, visit)| {
        let report = visit.render(reports.next().await?).await.ok()?;
        Some((named("progress").data(report), (reports, visit)))
    })
}

/// A comment would keep the line open too, but a page cannot see one, nor an event without data.
fn pings() -> impl Stream<Item = Event> {
    stream::repeat(()).then(|()| tokio::time::sleep(PING_EVERY)).map(|()| named("ping").data("{}"))
}

pub(super) fn named(name: &str) -> Event {
    Event::default().event(name)
}
