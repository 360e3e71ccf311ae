//! Works out one block: all positions with given numbers of stones in the two rows.
//!
//! "We" own the fuller row, and every value is what we bank from here on. For each of our rows in
//! order, one line says what we get if we move, against each of their rows, and another what we get
//! if they do. A move that banks leads to a finished layer; any other leads to an earlier line.

use std::sync::OnceLock;

use mankala_rules::{Capture, Ending};
use parking_lot::Mutex;

use super::kernel::{Kernel, SLACK};
use super::layout::{self, Layout};
use super::plans::{Plans, Sowing};
use super::rows::{Rows, SUMS};
use super::transpose;
use crate::Stop;
use crate::board::{Board, Sower, Step};
use crate::row::{Packed, Row};

/// A large block takes seconds. This many positions take some hundredths even under a relay.
const POSITIONS_BETWEEN_STOP_CHECKS: usize = 1 << 18;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mover {
    We,
    They,
}

/// The finished planes, a byte a position, and all else that blocks share.
pub(super) struct BlockBuilder<'a, K: Kernel> {
    kernel: K,
    layout: &'a Layout,
    rows: &'a Rows,
    sower: Sower<Packed>,
    stones: usize,
    /// By their stones.
    all_rows: Vec<OnceLock<Vec<Packed>>>,
    plans: Vec<OnceLock<Plans<'a, K>>>,
    /// By our stones, theirs, and the mover. Where ours are fewer, it is made when first needed.
    planes: Vec<[OnceLock<&'a [u8]>; 2]>,
    unused: Mutex<&'a mut [u8]>,
}

impl Layout {
    /// The room for one of a [`BlockBuilder`]'s planes.
    fn plane_room(&self, ours: usize, theirs: usize) -> u64 {
        let positions = self.rows.count(ours) as u64 * self.rows.count(theirs) as u64;
        (positions + SLACK as u64).next_multiple_of(64)
    }

    /// The most memory that a [`BlockBuilder`] for that many stones can take.
    pub(super) fn room_needed(&self, stones: usize) -> u64 {
        let layer =
            |stones| (0..=stones).map(|ours| 2 * self.plane_room(ours, stones - ours)).sum::<u64>();
        let top = layout::blocks(stones).map(|(ours, theirs)| self.plane_room(ours, theirs));
        (0..stones).map(layer).chain(top).sum()
    }

    /// The most memory that building a table takes, the table included.
    pub(crate) fn working_bytes(&self, stones: usize) -> u64 {
        self.room_needed(stones) + self.table_bytes(stones)
    }
}

impl<'a, K: Kernel> BlockBuilder<'a, K> {
    pub(super) fn new(kernel: K, layout: &'a Layout, stones: usize, room: &'a mut [u8]) -> Self {
        fn cells<T: Default>(count: usize) -> Vec<T> {
            std::iter::repeat_with(T::default).take(count).collect()
        }
        Self {
            kernel,
            layout,
            rows: &layout.rows,
            sower: Sower::new(layout.kind.rules, layout.kind.pits, stones),
            stones,
            all_rows: cells(stones + 1),
            plans: cells(stones + 1),
            planes: cells(SUMS * SUMS),
            unused: Mutex::new(room),
        }
    }

    /// Works out the positions of a layer in which a row is empty, if play goes on from them and a
    /// later layer will need them. They get no codes.
    pub(super) fn build_bare(&self, stones: usize, stop: Stop) -> Option<()> {
        let is_needed = self.sower.rules.ending != Ending::Empty && stones < self.stones;
        if is_needed { self.build(stones, 0, &mut [], stop) } else { Some(()) }
    }

    /// Fills in the block's `codes`. Every layer below it must be finished. `None` if it is stopped.
    // A browser optimises a hot function only for its next call, so this must not be part of one long one.
    #[inline(never)]
    pub(super) fn build(
        &self,
        ours: usize,
        theirs: usize,
        codes: &mut [u8],
        stop: Stop,
    ) -> Option<()> {
        self.kernel.enable(
            #[inline(always)]
            || self.build_lines(ours, theirs, codes, stop),
        )
    }

    #[inline(always)]
    fn build_lines(&self, ours: usize, theirs: usize, codes: &mut [u8], stop: Stop) -> Option<()> {
        let (kernel, layout, length) = (self.kernel, self.layout, self.rows.count(theirs));
        let plan = || Plans::new(kernel, &self.sower, self.rows, theirs, self.stones);
        let plans = (!self.sower.rules.relays).then(|| self.plans[theirs].get_or_init(plan));
        let in_play = (ours + theirs) as u8;
        let is_top = ours + theirs == self.stones;
        // Nothing is built on the top layer, so there our moves need not be kept.
        let mut we_move = (!is_top).then(|| self.new_plane(ours, theirs));
        let they_move = self.new_plane(ours, theirs);

        let (our_codes, their_codes) =
            codes.split_at_mut(codes.len().min(layout.plane_bytes(ours, theirs) as usize));
        let [mut our_codes, mut their_codes] =
            [our_codes, their_codes].map(|codes| codes.chunks_exact_mut(layout.line_bytes(theirs)));
        let floors = [layout.floor(ours, theirs), layout.floor(theirs, ours)];
        let mut scratch = vec![0; 2 * (length.next_multiple_of(64) + SLACK) + 64];
        let aligned = scratch.as_ptr().align_offset(64).min(64);
        let (our_line, their_line) =
            scratch[aligned..].split_at_mut(length.next_multiple_of(64) + SLACK);

        let mut unchecked = 0;
        for (number, &row) in self.all_rows(ours).iter().enumerate() {
            unchecked += length;
            if unchecked >= POSITIONS_BETWEEN_STOP_CHECKS {
                if stop() {
                    return None;
                }
                unchecked = 0;
            }
            our_line[..length].fill(0);
            their_line[..length].fill(in_play);
            if let Some(plans) = plans {
                self.our_moves(row, theirs, plans, they_move, our_line);
                self.their_moves(row, theirs, plans, our_line, their_line);
            } else {
                self.relays(row, theirs, they_move, our_line, their_line);
            }
            if theirs == 0 {
                let passes = self.sower.rules.ending == Ending::Pass;
                their_line[0] = if passes { our_line[0] } else { self.leftovers(ours, 0) };
            }

            if let Some(plane) = &mut we_move {
                plane[number * length..][..length].copy_from_slice(&our_line[..length]);
            }
            they_move[number * length..][..length].copy_from_slice(&their_line[..length]);
            // An odd line is padded with one code, which must be the same from every kernel.
            (our_line[length], their_line[length]) = (0, in_play);
            if let Some(codes) = our_codes.next() {
                kernel.pack(codes, our_line, 0, 0, floors[0]);
            }
            if let Some(codes) = their_codes.next() {
                // `!value + in_play + 1` is what they bank.
                kernel.pack(codes, their_line, 0xff, in_play + 1, floors[1]);
            }
        }

        let [ours_first, theirs_first] = &self.planes[ours * SUMS + theirs];
        theirs_first.get_or_init(|| they_move);
        if let Some(plane) = we_move {
            ours_first.get_or_init(|| plane);
        }
        Some(())
    }

    /// `they_move` is this block's own plane, finished up to our row.
    #[inline(always)]
    fn our_moves(
        &self,
        row: Packed,
        theirs: usize,
        plans: &Plans<K>,
        they_move: &[u8],
        line: &mut [u8],
    ) {
        let (kernel, length) = (self.kernel, self.rows.count(theirs));
        for pit in row.occupied() {
            let Some(sowing) = Sowing::of(&self.sower, row, pit) else { continue };
            let Sowing { banked, given, .. } = sowing;
            let received = theirs + given.sum() as usize;
            let source = match (banked, sowing.again) {
                (0, _) => &they_move[self.rows.number(sowing.row) * length..],
                (_, true) => self.line(Mover::We, sowing.row, received),
                (_, false) => self.line(Mover::They, sowing.row, received),
            };
            let Some(landing) = sowing.lone_stone else {
                match given {
                    0 => kernel.raise_all(line, source, length, banked),
                    _ => kernel.raise(line, source, plans.gift(kernel, given), banked),
                }
                continue;
            };
            let last = u8::from(self.sower.rules.capture != Capture::Opposite);
            let after_capture = sowing.row - Packed::single(landing, last.into());
            let (kept, number) = (after_capture.sum() as usize, self.rows.number(after_capture));
            let opposite = self.sower.pits - 1 - landing;
            for (taken, plan) in plans.loss(kernel, given, opposite).iter().enumerate() {
                let Some(plan) = plan else { continue };
                if taken == 0 && self.sower.rules.capture != Capture::Always {
                    kernel.raise(line, source, plan, banked);
                } else {
                    let plane = self.plane(Mover::They, kept, received - taken);
                    let source = &plane[number * self.rows.count(received - taken)..];
                    kernel.raise(line, source, plan, banked + last + taken as u8);
                }
            }
        }
    }

    /// `we_move` is the line just made for the same row of ours.
    #[inline(always)]
    fn their_moves(
        &self,
        row: Packed,
        theirs: usize,
        plans: &Plans<K>,
        we_move: &[u8],
        line: &mut [u8],
    ) {
        for reply in &plans.replies {
            let mut row = row + reply.given;
            let taken = reply.prey.map_or(0, |pit| row.take(pit));
            let (source, plan) = match &reply.capture {
                Some(plan) if taken > 0 || self.sower.rules.capture == Capture::Always => {
                    (self.line(Mover::We, row, reply.kept - 1), plan)
                }
                _ if taken > 0 => (self.line(Mover::We, row, reply.kept), &reply.plan),
                _ if reply.kept == theirs => (we_move, &reply.plan),
                _ if reply.again => (self.line(Mover::They, row, reply.kept), &reply.plan),
                _ => (self.line(Mover::We, row, reply.kept), &reply.plan),
            };
            self.kernel.lower(line, source, plan);
        }
    }

    /// Both lines, a position at a time: where a relay ends depends on both rows, so it has no plan.
    #[inline(always)]
    fn relays(
        &self,
        row: Packed,
        theirs: usize,
        they_move: &[u8],
        our_line: &mut [u8],
        their_line: &mut [u8],
    ) {
        let their_rows = self.all_rows(theirs);
        let look_up = |mover, Board { mine, theirs }: Board<Packed>| {
            self.line(mover, mine, theirs.sum() as usize)[self.rows.number(theirs)]
        };
        for (place, (value, &other)) in our_line.iter_mut().zip(their_rows).enumerate() {
            for pit in row.occupied() {
                let Step { board, banked, again, .. } =
                    self.sower.play(&Board { mine: row, theirs: other }, pit);
                let rest = match banked {
                    0 => they_move[self.rows.number(board.mine) * their_rows.len() + place],
                    _ => look_up(if again { Mover::We } else { Mover::They }, board),
                };
                *value = (*value).max(banked as u8 + rest);
            }
        }
        for (value, &other) in their_line.iter_mut().zip(their_rows) {
            for pit in other.occupied() {
                let Step { board, banked, again, .. } =
                    self.sower.play(&Board { mine: other, theirs: row }, pit);
                *value = (*value).min(match banked {
                    0 => our_line[self.rows.number(board.mine)],
                    _ => look_up(if again { Mover::They } else { Mover::We }, board.flipped()),
                });
            }
        }
    }

    fn all_rows(&self, stones: usize) -> &[Packed] {
        self.all_rows[stones].get_or_init(|| self.rows.all(stones))
    }

    /// What we get of the rows when the game is over.
    fn leftovers(&self, ours: usize, theirs: usize) -> u8 {
        (if self.sower.rules.hands_leftovers_over { theirs } else { ours }) as u8
    }

    /// A line of a finished layer, and whatever follows it.
    #[inline(always)]
    fn line(&self, mover: Mover, row: Packed, theirs: usize) -> &'a [u8] {
        &self.plane(mover, row.sum() as usize, theirs)
            [self.rows.number(row) * self.rows.count(theirs)..]
    }

    #[inline(always)]
    fn plane(&self, mover: Mover, ours: usize, theirs: usize) -> &'a [u8] {
        self.planes[ours * SUMS + theirs][mover as usize]
            .get_or_init(|| self.derive(mover, ours, theirs))
    }

    /// A plane that no block makes: the game is over, or it is another plane seen from their side.
    #[inline(never)]
    fn derive(&self, mover: Mover, ours: usize, theirs: usize) -> &'a [u8] {
        let plane = self.new_plane(ours, theirs);
        if ours + theirs == 0 || (ours * theirs == 0 && self.sower.rules.ending == Ending::Empty) {
            plane.fill(self.leftovers(ours, theirs));
            return plane;
        }
        assert!(ours < theirs, "layers are built in order");
        let other = if mover == Mover::We { Mover::They } else { Mover::We };
        let source = self.plane(other, theirs, ours);
        let (lines, columns) = (self.rows.count(theirs), self.rows.count(ours));
        self.kernel.enable(
            #[inline(always)]
            || transpose::turn(source, plane, lines, columns, (ours + theirs) as u8),
        );
        plane
    }

    fn new_plane(&self, ours: usize, theirs: usize) -> &'a mut [u8] {
        let bytes = self.layout.plane_room(ours, theirs) as usize;
        let mut unused = self.unused.lock();
        unused.split_off_mut(..bytes).expect("`room_needed` counts every plane")
    }
}
