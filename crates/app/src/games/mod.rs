//! Games: against the computer, at one screen or between friends, each is a record and two seats.

mod actions;
mod arrival;
mod by_message;
mod caller;
mod choices;
mod clock;
mod computer;
mod creation;
mod delivery;
mod export;
mod friends;
mod import;
mod in_room;
mod letter;
mod list;
mod members;
mod offers;
mod phrases;
mod pie;
mod rated;
mod rematch;
mod saved;
mod seating;
mod timekeeping;
mod view;

// Each item says for itself how far it is seen.
pub use {
    actions::*, arrival::*, by_message::*, caller::*, choices::*, clock::*, computer::*,
    creation::*, delivery::*, export::*, friends::*, import::*, in_room::*, list::*, members::*,
    offers::*, phrases::*, pie::*, rematch::*, saved::*, seating::*,
};
pub(crate) use {rated::*, timekeeping::*, view::*};
