//! The builder's inner loops, and their portable form.

use crate::vectors::{Instructions, PIECE, Portable};

/// Lines are followed by at least this many spare bytes, so that vectors need no special last step.
pub(super) const SLACK: usize = 128;

/// A place in the line being made, and the place in a source line that it draws on.
pub(super) type Link = (u32, u32);

/// Operations on lines of values. Each may write rubbish into the slack behind `line`.
pub(super) trait Kernel: Instructions {
    /// Links, made ready to be followed many times.
    type Plan: Send + Sync;

    fn plan(self, links: Vec<Link>) -> Self::Plan;

    /// `line[to] = max(line[to], source[from] + gain)` for each link.
    fn raise(self, line: &mut [u8], source: &[u8], plan: &Self::Plan, gain: u8);

    /// `line[to] = min(line[to], source[from])` for each link.
    fn lower(self, line: &mut [u8], source: &[u8], plan: &Self::Plan);

    /// As `raise`, with each of the first `length` places linked to itself.
    #[inline(always)]
    fn raise_all(self, line: &mut [u8], source: &[u8], length: usize, gain: u8) {
        let pieces = line[..length.next_multiple_of(PIECE)].as_chunks_mut::<PIECE>().0;
        for (values, others) in pieces.iter_mut().zip(source.as_chunks::<PIECE>().0) {
            self.raise_piece(values, others, gain);
        }
    }

    /// Fills `codes` from twice as many values, each first XOR-ed with `flip` and moved by `shift`.
    #[inline(always)]
    fn pack(self, codes: &mut [u8], line: &[u8], flip: u8, shift: u8, floor: u8) {
        for (bytes, values) in codes.chunks_mut(PIECE).zip(line.as_chunks::<{ 2 * PIECE }>().0) {
            let packed = self.pack_piece(values, flip, shift, floor);
            match <&mut [u8; PIECE]>::try_from(&mut *bytes) {
                Ok(whole) => *whole = packed,
                Err(_) => bytes.copy_from_slice(&packed[..bytes.len()]),
            }
        }
    }
}

impl Kernel for Portable {
    type Plan = Vec<Link>;

    fn plan(self, links: Vec<Link>) -> Self::Plan {
        links
    }

    fn raise(self, line: &mut [u8], source: &[u8], plan: &Self::Plan, gain: u8) {
        for &(to, from) in plan {
            line[to as usize] = line[to as usize].max(source[from as usize] + gain);
        }
    }

    fn lower(self, line: &mut [u8], source: &[u8], plan: &Self::Plan) {
        for &(to, from) in plan {
            line[to as usize] = line[to as usize].min(source[from as usize]);
        }
    }
}
