//! Who has an event stream open on a game between friends, or on a room. None of it is stored.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use mankala_app::Environment;
use parking_lot::Mutex;

use super::live::Live;
use crate::system::System;

/// A closed stream counts for this long, so that reloading the page does not look like leaving.
const GRACE: Duration = Duration::from_secs(3);

/// The id of a game or a room, and a person's number in it.
type Seat = (String, usize);

#[derive(Clone, Default)]
pub(crate) struct Presence {
    streams: Arc<Mutex<HashMap<Seat, i32>>>,
    /// Tells when somebody has come or gone.
    pub(crate) changes: Live<()>,
}

/// The server's whole environment, as presence is all that it adds to the system's.
impl Environment for Presence {
    fn now(&self) -> i64 {
        System.now()
    }

    fn random(&self) -> u128 {
        System.random()
    }

    fn is_connected(&self, id: &str, person: usize) -> bool {
        self.streams.lock().contains_key(&(id.to_owned(), person))
    }
}

impl Presence {
    /// Makes `attendance` that of the person, or of nobody. A caller may take a seat while they watch,
    /// or lose it.
    pub(crate) fn attend(
        &self,
        attendance: &mut Option<Attendance>,
        id: &str,
        person: Option<usize>,
    ) {
        if attendance.as_ref().map(|it| it.seat.1) != person {
            *attendance = person.map(|person| {
                let seat = (id.to_owned(), person);
                self.count(&seat, 1);
                Attendance { presence: self.clone(), seat }
            });
        }
    }

    fn count(&self, seat: &Seat, step: i32) {
        let mut streams = self.streams.lock();
        let before = streams.remove(seat).unwrap_or(0);
        if before + step > 0 {
            streams.insert(seat.clone(), before + step);
        }
        if before == 0 || before + step == 0 {
            self.changes.tell(&seat.0, || ());
        }
    }
}

/// One stream of a seat's holder.
pub(crate) struct Attendance {
    presence: Presence,
    seat: Seat,
}

impl Drop for Attendance {
    fn drop(&mut self) {
        let (presence, seat) = (self.presence.clone(), std::mem::take(&mut self.seat));
        tokio::spawn(async move {
            tokio::time::sleep(GRACE).await;
            presence.count(&seat, -1);
        });
    }
}
