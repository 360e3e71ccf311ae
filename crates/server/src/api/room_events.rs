//! A room on an event stream. A room changes more often the larger it is, so each event waits a while
//! after the last, is bounded in size, and is left out if it would say the same.

use std::sync::Arc;
use std::time::Duration;

use axum::response::sse::Event;
use futures_util::stream::{self, Stream};
use mankala_app::rooms::{PlaceView, Room};

use super::events::named;
use crate::games::{Attendance, RoomWatch, Watch};
use crate::http::Visit;

const PLACE_GAP: Duration = Duration::from_millis(300);
const ROOM_GAP: Duration = Duration::from_millis(700);
/// A room's events to a phone are spaced so as to stay within this, however many games it has.
const BYTES_A_SECOND: u32 = 3000;

/// How much of a room a watcher is told.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Scope {
    Room,
    Place,
}

#[derive(PartialEq)]
enum Told {
    Room(String),
    Place(Box<PlaceView>),
    Gone,
}

struct Watcher {
    room: RoomWatch,
    scope: Scope,
    visit: Arc<Visit>,
    comings: Watch<()>,
    attendance: Option<Attendance>,
    last: Option<Told>,
    /// How long to wait before looking again.
    gap: Duration,
}

pub(super) fn room_events(
    room: RoomWatch,
    scope: Scope,
    visit: Arc<Visit>,
) -> impl Stream<Item = Event> {
    let comings = visit.server.games.presence.changes.watch(&room.id, None);
    let watcher =
        Watcher { room, scope, visit, comings, attendance: None, last: None, gap: PLACE_GAP };
    stream::unfold(watcher, async |mut watcher| Some((watcher.next().await?, watcher)))
}

impl Watcher {
    async fn next(&mut self) -> Option<Event> {
        loop {
            if self.last.is_some() {
                tokio::time::sleep(self.gap).await;
                tokio::select! {
                    changed = self.room.news.changed() => changed.ok()?,
                    _ = self.comings.next(), if self.scope == Scope::Room => {}
                }
            }
            self.comings.skip_backlog();
            let room = self.room.news.borrow_and_update().clone();
            let told = match room {
                Some(room) => self.look_at(room).await?,
                None => Told::Gone,
            };
            if self.last.as_ref() != Some(&told) {
                return match self.last.insert(told) {
                    Told::Room(json) => Some(named("room").data(json)),
                    Told::Place(place) => named("place").json_data(place).ok(),
                    Told::Gone => Some(named("gone").data(&self.room.id)),
                };
            }
        }
    }

    async fn look_at(&mut self, room: Arc<Room>) -> Option<Told> {
        let Visit { server, caller, .. } = &*self.visit;
        server.games.presence.attend(&mut self.attendance, &room.id, room.player_id(caller));
        if self.scope == Scope::Place {
            return Some(Told::Place(room.place_of(caller).into()));
        }
        // It gives way to moves. As a task, since a stream that nobody reads would keep its turn.
        let is_metered = !room.is_run_by(caller);
        let (visit, answer) = (self.visit.clone(), room.bounded_view());
        let rendering = tokio::spawn(async move {
            let (games, caller, text) =
                (visit.server.games.clone(), visit.caller.clone(), visit.text);
            visit.compute(move || games.render(&answer, &caller, text)).await
        });
        let json = rendering.await.ok()?.ok()?;
        let metered = if is_metered { json.len() as u64 } else { 0 };
        self.gap = ROOM_GAP.max(Duration::from_secs(metered) / BYTES_A_SECOND);
        Some(Told::Room(json))
    }
}
