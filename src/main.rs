//! The `mankala` command.

fn main() {}
