//! The builder's inner loops for processors that shuffle 16 bytes at a time. Links come in runs, so
//! one shuffle follows several.
//!
//! It is sound because each loop first checks that the farthest byte it will touch is in its slice.

#![allow(unsafe_code, reason = "docs/performance.md has what it earns")]

use super::kernel::{Kernel, Link};
use crate::vectors::{Instructions, PIECE, Piece, Shuffle, UNLINKED, Vectors, WINDOW, Window};

/// A kernel of `N` shuffles side by side.
#[derive(Clone, Copy)]
pub(super) struct Shuffles<V, const N: usize>(pub(super) V);

/// Links into `N` neighbouring windows of the line, each from one window of the source.
#[derive(Clone, Copy)]
struct Group<const N: usize> {
    choices: [Window; N],
    to: u32,
    from: [u32; N],
}

pub(super) struct Plan<const N: usize> {
    groups: Vec<Group<N>>,
    line_end: usize,
    source_end: usize,
}

impl<const N: usize> Plan<N> {
    #[inline(always)]
    fn follow(
        &self,
        line: &mut [u8],
        source: &[u8],
        merge: impl Fn(&mut [Window; N], [&Window; N], &[Window; N]),
    ) {
        assert!(self.line_end <= line.len() && self.source_end <= source.len());
        for Group { choices, to, from } in &self.groups {
            // SAFETY: see the module; `plan` computed both ends from these same starts.
            let (target, windows) = unsafe {
                let window = |n: usize| &*source.as_ptr().add(from[n] as usize).cast();
                (&mut *line.as_mut_ptr().add(*to as usize).cast(), std::array::from_fn(window))
            };
            merge(target, windows, choices);
        }
    }
}

impl<V: Instructions, const N: usize> Instructions for Shuffles<V, N> {
    const SET: Vectors = V::SET;

    #[inline(always)]
    fn enable<T>(self, work: impl FnOnce() -> T) -> T {
        self.0.enable(work)
    }

    #[inline(always)]
    fn raise_piece(self, values: &mut Piece, others: &Piece, gain: u8) {
        self.0.raise_piece(values, others, gain);
    }

    #[inline(always)]
    fn pack_piece(self, values: &[u8; 2 * PIECE], flip: u8, shift: u8, floor: u8) -> Piece {
        self.0.pack_piece(values, flip, shift, floor)
    }
}

impl<V: Shuffle<N>, const N: usize> Kernel for Shuffles<V, N> {
    type Plan = Plan<N>;

    fn plan(self, mut links: Vec<Link>) -> Plan<N> {
        let start = |link: &Link| link.0 - link.0 % (N * WINDOW) as u32;
        links.sort_unstable_by_key(|link| (start(link), link.1));
        let mut ranked = Vec::new();
        for links in links.chunk_by(|a, b| start(a) == start(b)) {
            let first = ranked.len();
            for link @ &(to, from) in links {
                let (n, lane) = (to as usize / WINDOW % N, to as usize % WINDOW);
                let is_unused = |group: &Group<N>| group.choices[n] == [UNLINKED; WINDOW];
                let has_room = |(_, group): &(usize, Group<N>)| {
                    is_unused(group)
                        || (from - group.from[n] < WINDOW as u32
                            && group.choices[n][lane] == UNLINKED)
                };
                let rank = ranked[first..].iter().position(has_room).unwrap_or_else(|| {
                    let group = Group {
                        choices: [[UNLINKED; WINDOW]; N],
                        to: start(link),
                        from: [from; N],
                    };
                    ranked.push((ranked.len() - first, group));
                    ranked.len() - first - 1
                });
                let (_, group) = &mut ranked[first + rank];
                if is_unused(group) {
                    group.from[n] = from;
                }
                group.choices[n][lane] = (from - group.from[n]) as u8;
            }
        }
        // Groups of one target wait for each other's stores, so they are kept apart.
        ranked.sort_by_key(|&(rank, _)| rank);
        let groups: Vec<_> = ranked.into_iter().map(|(_, group)| group).collect();
        let line_end = groups.iter().map(|group| group.to as usize + N * WINDOW).max();
        let source_end =
            groups.iter().flat_map(|group| group.from).map(|from| from as usize + WINDOW).max();
        Plan { line_end: line_end.unwrap_or(0), source_end: source_end.unwrap_or(0), groups }
    }

    #[inline(always)]
    fn raise(self, line: &mut [u8], source: &[u8], plan: &Plan<N>, gain: u8) {
        plan.follow(
            line,
            source,
            #[inline(always)]
            |target, windows, choices| self.0.raise(target, windows, choices, gain),
        );
    }

    #[inline(always)]
    fn lower(self, line: &mut [u8], source: &[u8], plan: &Plan<N>) {
        plan.follow(
            line,
            source,
            #[inline(always)]
            |target, windows, choices| self.0.lower(target, windows, choices),
        );
    }
}
