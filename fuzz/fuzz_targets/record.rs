//! A record that is accepted reads back from its printed form, as one and the same game.

#![no_main]

use mankala_rules::{Position, Rules, read_records};

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let start = Position::standard(Rules::default());
    for record in read_records(file, &start).into_iter().flatten() {
        let printed = record.to_string();
        assert_eq!(read_records(printed.as_bytes(), &start), [Ok(record)], "{printed}");
    }
});
