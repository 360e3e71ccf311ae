//! Any line of the Kalah Game Protocol gets an answer, and what we write of it we read back.

#![no_main]

// The parser is private to its crate, and needs nothing else from it.
#[allow(dead_code)]
#[path = "../../crates/arena/src/kgp/message.rs"]
mod message;

use message::Message;

libfuzzer_sys::fuzz_target!(|line: &str| {
    let Some(mut message) = Message::parse(line) else { return };
    let written = message.to_string();
    assert_eq!(written.matches(['\r', '\n']).count(), 2);
    for argument in &mut message.arguments {
        *argument = argument.replace(char::is_control, " ");
    }
    assert_eq!(Message::parse(&written), Some(message));
});
