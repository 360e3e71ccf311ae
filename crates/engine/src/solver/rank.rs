//! A move's place in the prover's order.

/// One word, so that the next move to try is found with a `max`, and no sorting.
///
/// ```text
/// 31         4 3     0
/// [ priority  | index ]
/// ```
///
/// The index is the move's among its node's children.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Rank(u32);

const INDEX_BITS: u32 = 4;
/// A promise counts up to this, either way.
const MOST_PROMISE: i32 = 1 << 25;

impl Rank {
    /// A move that has been tried, or is known to fail.
    pub(super) const CLOSED: Self = Self(0);

    /// Behind even [`Self::last`]: another thread is in it.
    pub(super) fn deferred(index: usize) -> Self {
        Self::pack(1, index)
    }

    /// Behind every move that has a promise.
    pub(super) fn last(index: usize) -> Self {
        Self::pack(2, index)
    }

    pub(super) fn new(promise: i32, index: usize) -> Self {
        Self::pack((promise.clamp(-MOST_PROMISE, MOST_PROMISE) + 2 * MOST_PROMISE) as u32, index)
    }

    /// That of [`Self::new`], if it was made so.
    pub(super) fn promise(self) -> Option<i32> {
        Some((self.0 >> INDEX_BITS) as i32 - 2 * MOST_PROMISE).filter(|&it| it >= -MOST_PROMISE)
    }

    pub(super) fn index(self) -> usize {
        (self.0 % (1 << INDEX_BITS)) as usize
    }

    fn pack(priority: u32, index: usize) -> Self {
        Self(priority << INDEX_BITS | index as u32)
    }
}
