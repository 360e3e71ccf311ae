//! Tunes the evaluation by self-play and rewrites `src/search/weights.rs`.

fn main() -> std::io::Result<()> {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/src/search/weights.rs");
    std::fs::write(path, mankala_engine::tune())
}
