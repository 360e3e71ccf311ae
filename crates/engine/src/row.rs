//! One player's pits, in a form that a whole sowing can be added to at once.

use mankala_rules::{MAX_PITS, Position};

/// A row of pits, indexed from 0 at the owner's left.
pub(crate) trait Row: Copy + Eq + Default + Send + Sync + 'static {
    /// A row with `stones` in one pit.
    fn single(pit: usize, stones: u32) -> Self;
    fn get(&self, pit: usize) -> u32;
    /// Empties a pit and returns what it held.
    fn take(&mut self, pit: usize) -> u32;
    fn add(&mut self, other: &Self);
    fn sum(&self) -> u32;
    /// Equal rows have equal digests; the reverse is only likely.
    fn digest(&self) -> u64;

    fn from_counts(counts: &[u16]) -> Self {
        let mut row = Self::default();
        for (pit, &stones) in counts.iter().enumerate() {
            row.add(&Self::single(pit, stones.into()));
        }
        row
    }
}

/// A byte a pit, pit 0 lowest. With at most 255 stones in play, no addition can carry.
pub(crate) type Packed = u64;

/// A 1 in every pit. Multiplying by it leaves each byte with the sum of those up to it.
pub(crate) const ONES: Packed = 0x0101_0101_0101_0101;

pub(crate) fn fits_packed(position: &Position) -> bool {
    position.pits() <= 8 && position.in_play() <= 255
}

impl Row for Packed {
    fn single(pit: usize, stones: u32) -> Self {
        u64::from(stones) << (8 * pit)
    }

    fn get(&self, pit: usize) -> u32 {
        u32::from((self >> (8 * pit)) as u8)
    }

    fn take(&mut self, pit: usize) -> u32 {
        let stones = self.get(pit);
        *self &= !Self::single(pit, 0xff);
        stones
    }

    fn add(&mut self, other: &Self) {
        *self += other;
    }

    fn sum(&self) -> u32 {
        (self.wrapping_mul(ONES) >> 56) as u32
    }

    fn digest(&self) -> u64 {
        *self
    }
}

/// Fits every legal position.
pub(crate) type Wide = [u16; MAX_PITS];

impl Row for Wide {
    fn single(pit: usize, stones: u32) -> Self {
        std::array::from_fn(|index| if index == pit { stones as u16 } else { 0 })
    }

    fn get(&self, pit: usize) -> u32 {
        self[pit].into()
    }

    fn take(&mut self, pit: usize) -> u32 {
        std::mem::take(&mut self[pit]).into()
    }

    fn add(&mut self, other: &Self) {
        *self = std::array::from_fn(|pit| self[pit].wrapping_add(other[pit]));
    }

    fn sum(&self) -> u32 {
        self.iter().fold(0, |sum: u16, &stones| sum.wrapping_add(stones)).into()
    }

    fn digest(&self) -> u64 {
        self.chunks_exact(4).fold(0, |digest, four| {
            let word = four.iter().rev().fold(0, |word, &stones| word << 16 | u64::from(stones));
            (digest ^ word).wrapping_mul(0xd6e8_feb8_6659_fd93).rotate_left(29)
        })
    }
}
