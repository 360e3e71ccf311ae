//! What can be asked of a room, and by whom.

use serde::de::DeserializeOwned;
use utoipa::ToSchema;

use super::creation::{self, CodeQuery, NewRoom, RoomList, RoomSummary};
use super::downloads;
use super::lobby::Wish;
use super::people::{Arrival, Door, PlayerChange, PlayerChoice};
use super::room::Editor;
use super::tables::Verdict;
use super::tournament::{NewTournament, Stop};
use super::view::{PlaceView, RoomView};
use crate::games::Invitation;
use crate::{
    Context, Cost, Medium, Needs, NoFields, Outcome, Refusal, Request, Result, Routes, Step,
    WantedRooms,
};

/// A `String` is the id of a room.
#[allow(missing_docs, private_interfaces, reason = "`routes` makes each, and has its summary")]
pub enum RoomRequest {
    Create(NewRoom),
    List,
    Find(CodeQuery),
    Show(String),
    Standings(String),
    Records(String),
    Join(String, Arrival),
    Leave(String),
    Wish(String, Wish),
    Run(String, Order),
}

/// What only whoever runs the room may do.
enum Order {
    Door(Door),
    Change(PlayerChange),
    HandBack(PlayerChoice),
    Start(NewTournament),
    Decide(Verdict),
    Stop(Stop),
    Delete,
}

#[rustfmt::skip]
pub(crate) fn routes(table: &mut impl Routes) {
    use Medium::{File, Json, Spreadsheet};
    use RoomRequest as R;
    use Request::Room;
    fn order<In: DeserializeOwned + ToSchema>(
        table: &mut impl Routes, route: &'static str, summary: &'static str, make: fn(String, In) -> Request,
    ) {
        table.add::<In, RoomView>(route, Json, summary, make);
    }
    table.add::<_, RoomView>("POST rooms", Json,
        "Makes a room, which the caller runs", |_, new| Room(R::Create(new)));
    table.add::<_, RoomList>("GET rooms", Json,
        "The rooms that the caller runs", |_, NoFields {}| Room(R::List));
    table.add::<_, RoomSummary>("GET rooms/find", Json,
        "The room that has a code", |_, query| Room(R::Find(query)));
    table.add::<_, RoomView>("GET rooms/{id}", Json,
        "A room, for anyone who knows its id", |id, NoFields {}| Room(R::Show(id)));
    table.add::<_, String>("GET rooms/{id}/standings", Spreadsheet,
        "The standings, as CSV", |id, NoFields {}| Room(R::Standings(id)));
    table.add::<_, String>("GET rooms/{id}/records", File,
        "The room's games, as one file", |id, NoFields {}| Room(R::Records(id)));
    table.add::<_, RoomView>("POST rooms/{id}/join", Json,
        "Takes a place, or comes back to the caller's", |id, it| Room(R::Join(id, it)));
    table.add::<_, PlaceView>("POST rooms/{id}/leave", Json,
        "Sits out from now on, and forfeits any game", |id, NoFields {}| Room(R::Leave(id)));
    table.add::<_, PlaceView>("POST rooms/{id}/challenge", Json,
        "Asks for a game with one person or anyone, or accepts or declines one", |id, it| Room(R::Wish(id, it)));
    table.add::<_, Invitation>("POST rooms/{id}/seat", Json,
        "An invitation that hands a place to another browser", |id, it| Room(R::Run(id, Order::HandBack(it))));
    order(table, "POST rooms/{id}/door",
        "Lets new people in, or keeps them out", |id, it| Room(R::Run(id, Order::Door(it))));
    order(table, "POST rooms/{id}/player",
        "Renames a person, removes them or lets them back", |id, it| Room(R::Run(id, Order::Change(it))));
    order(table, "POST rooms/{id}/tournament",
        "Starts a tournament, in place of any that has ended", |id, it| Room(R::Run(id, Order::Start(it))));
    order(table, "POST rooms/{id}/decide",
        "Ends a game in progress with a result", |id, it| Room(R::Run(id, Order::Decide(it))));
    order(table, "POST rooms/{id}/stop",
        "Ends the tournament early", |id, it| Room(R::Run(id, Order::Stop(it))));
    order(table, "DELETE rooms/{id}",
        "Deletes a room; its people keep their games", |id, NoFields {}| Room(R::Run(id, Order::Delete)));
}

impl RoomRequest {
    pub(crate) fn terms(&self) -> (Needs, Cost) {
        let new_game = Cost::NewGame(Vec::new());
        match self {
            Self::Create(_) => (Needs::rooms(WantedRooms::Own).writing(), Cost::NewRoom),
            Self::List => (Needs::rooms(WantedRooms::Own), Cost::Light),
            // The tightest of the limits, as a code is short enough to guess.
            Self::Find(query) => (Needs::rooms(WantedRooms::Code(query.digits())), new_game),
            Self::Show(id) | Self::Standings(id) => (Needs::room(id), Cost::Light),
            Self::Records(id) => (Needs::room(id), Cost::Transfer),
            Self::Run(id, Order::Start(_)) => (Needs::room(id).writing(), new_game),
            Self::Wish(id, wish) if wish.may_start_game() => (Needs::room(id).writing(), new_game),
            Self::Join(id, _) | Self::Leave(id) | Self::Wish(id, _) | Self::Run(id, _) => {
                (Needs::room(id).writing(), Cost::Play)
            }
        }
    }

    pub(crate) fn handle(self, mut context: Context) -> Result<Outcome> {
        let caller = context.caller;
        match self {
            Self::Create(new) => creation::create(context, &new),
            Self::List => Ok(creation::list(context.rows.rooms).into()),
            Self::Find(_) => Ok(creation::found(context.room()?).into()),
            Self::Show(_) => Ok(context.room()?.shown().into()),
            Self::Standings(_) => Ok(downloads::standings(context.room()?).into()),
            Self::Records(_) => Ok(downloads::records(&context.room()?).into()),
            Self::Join(_, arrival) => {
                let mut editor = Editor::open(context)?;
                editor.join(caller, &arrival)?;
                Ok(editor.save(|room| room.shown()))
            }
            Self::Leave(_) => {
                let mut editor = Editor::open(context)?;
                editor.leave(editor.room.seat_of(caller)?);
                Ok(editor.save(|room| room.place_shown()))
            }
            Self::Wish(_, wish) => {
                let mut editor = Editor::open(context)?;
                editor.wish(editor.room.seat_of(caller)?, &wish)?;
                Ok(editor.save(|room| room.place_shown()))
            }
            Self::Run(_, order) => {
                let editor = Editor::open(context)?;
                caller.proven_owner()?;
                editor.room.is_run_by(caller).then_some(()).ok_or(Refusal::NotYourRoom)?;
                order.carry_out(editor)
            }
        }
    }
}

impl Order {
    fn carry_out(self, mut editor: Editor) -> Result<Outcome> {
        match self {
            Self::Door(door) => editor.room.is_open = door.open,
            Self::Change(change) => editor.change_player(&change)?,
            Self::HandBack(choice) => {
                let invitation = editor.offer_place(choice.player)?;
                return Ok(editor.save(|_| Step::json(move |_| invitation.clone())));
            }
            Self::Start(new) => editor.start_tournament(&new)?,
            Self::Decide(verdict) => editor.decide(&verdict)?,
            Self::Stop(stop) => editor.stop_tournament(&stop)?,
            Self::Delete => {
                editor.release_games();
                editor.room.is_deleted = true;
            }
        }
        Ok(editor.save(|room| room.shown()))
    }
}
