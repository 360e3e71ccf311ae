//! Chance that is the same on every machine.

use mankala_rules::{Position, Side};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

/// Dice for one decision. As they depend only on the seed and the position, a game that is resumed
/// or taken back goes on just as it would have.
pub(crate) fn dice_for(position: &Position, seed: u64) -> ChaCha8Rng {
    let counts = Side::BOTH.into_iter().flat_map(|side| {
        let moves = u16::from(position.to_move() == Some(side));
        position.row(side).iter().copied().chain([position.store(side), moves])
    });
    let mut dice = ChaCha8Rng::seed_from_u64(seed);
    dice.set_stream(counts.fold(0, |digest: u64, count| {
        (digest ^ u64::from(count)).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(23)
    }));
    dice
}
