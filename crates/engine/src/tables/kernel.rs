//! The builder's inner loops, and their portable form.

use super::layout::encode;

/// Lines are followed by at least this many spare bytes, so that vectors need no special last step.
pub(super) const SLACK: usize = 128;

/// A place in the line being made, and the place in a source line that it draws on.
pub(super) type Link = (u32, u32);

/// Operations on lines of values. Each may write rubbish into the slack behind `line`.
pub(super) trait Kernel: Copy + Send + Sync {
    /// Links, made ready to be followed many times.
    type Plan: Send + Sync;

    fn plan(self, links: Vec<Link>) -> Self::Plan;

    /// `line[to] = max(line[to], source[from] + gain)` for each link.
    fn raise(self, line: &mut [u8], source: &[u8], plan: &Self::Plan, gain: u8);

    /// `line[to] = min(line[to], source[from])` for each link.
    fn lower(self, line: &mut [u8], source: &[u8], plan: &Self::Plan);

    /// As `raise`, with each of the first `length` places linked to itself.
    fn raise_all(self, line: &mut [u8], source: &[u8], length: usize, gain: u8);

    /// Fills `codes` from twice as many values, each first XOR-ed with `flip` and moved by `shift`.
    fn pack(self, codes: &mut [u8], line: &[u8], flip: u8, shift: u8, floor: u8);

    /// Runs `work` where the compiler may use this kernel's instructions, and so inline it.
    fn enable<T>(self, work: impl FnOnce() -> T) -> T;
}

#[derive(Clone, Copy)]
pub(super) struct Portable;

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

    fn raise_all(self, line: &mut [u8], source: &[u8], length: usize, gain: u8) {
        for (value, other) in line[..length].iter_mut().zip(source) {
            *value = (*value).max(other.wrapping_add(gain));
        }
    }

    fn pack(self, codes: &mut [u8], line: &[u8], flip: u8, shift: u8, floor: u8) {
        let code = |value: u8| encode((value ^ flip).wrapping_add(shift), floor);
        for (byte, &[low, high]) in codes.iter_mut().zip(line.as_chunks().0) {
            *byte = code(low) | code(high) << 4;
        }
    }

    fn enable<T>(self, work: impl FnOnce() -> T) -> T {
        work()
    }
}
