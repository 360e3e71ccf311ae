//! Keeps all of an engine's large allocations, together, within its memory.

use std::ops::Deref;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// A searching thread's stack, with room to spare.
const THREAD_BYTES: u64 = 8 << 20;

pub(super) struct Budget {
    pub(super) limit: u64,
    claimed: Arc<AtomicU64>,
}

/// Memory that is spoken for until this is dropped.
pub(super) struct Claim {
    bytes: u64,
    claimed: Arc<AtomicU64>,
}

/// A value with its claim. So a table that has been replaced counts for as long as a search uses it.
pub(super) struct Claimed<T>(T, Claim);

impl Budget {
    pub(super) fn new(limit: u64) -> Self {
        Self { limit, claimed: Arc::default() }
    }

    /// `None` if less is left.
    pub(super) fn claim(&self, bytes: u64) -> Option<Claim> {
        let add = |claimed: u64| claimed.checked_add(bytes).filter(|&sum| sum <= self.limit);
        self.claimed.try_update(Relaxed, Relaxed, add).ok()?;
        Some(Claim { bytes, claimed: self.claimed.clone() })
    }

    /// For the little that no search can do without, even past the limit.
    pub(super) fn insist(&self, bytes: u64) -> Claim {
        self.claimed.fetch_add(bytes, Relaxed);
        Claim { bytes, claimed: self.claimed.clone() }
    }

    /// As many of the `wanted` threads as there is room for, in a quarter of the memory at most. The
    /// caller's own is always one.
    pub(super) fn threads(&self, wanted: usize) -> (usize, Claim) {
        let most = (wanted as u64 - 1).min(self.limit / 4 / THREAD_BYTES);
        let claim = |helpers| Some((helpers as usize + 1, self.claim(helpers * THREAD_BYTES)?));
        (1..=most).rev().find_map(claim).unwrap_or_else(|| (1, self.insist(0)))
    }
}

impl Claim {
    pub(super) fn bytes(&self) -> u64 {
        self.bytes
    }

    /// Hands back all but the `bytes` that `value` takes.
    pub(super) fn kept_for<T>(mut self, value: T, bytes: u64) -> Arc<Claimed<T>> {
        let spare = self.bytes.saturating_sub(bytes);
        self.claimed.fetch_sub(spare, Relaxed);
        self.bytes -= spare;
        Arc::new(Claimed(value, self))
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        self.claimed.fetch_sub(self.bytes, Relaxed);
    }
}

impl<T> Claimed<T> {
    pub(super) fn claimed_bytes(&self) -> u64 {
        self.1.bytes
    }
}

impl<T> Deref for Claimed<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_claim_lasts_as_long_as_anybody_holds_its_value() {
        let budget = Budget::new(100);
        let building = budget.claim(90).unwrap();
        assert!(budget.claim(11).is_none());
        let table = building.kept_for("table", 30);
        let in_a_search = table.clone();
        drop(table);
        assert!(budget.claim(71).is_none() && budget.claim(70).is_some());
        drop(in_a_search);
        assert!(budget.claim(100).is_some());
    }

    #[test]
    fn threads_are_started_only_where_there_is_room() {
        let budget = Budget::new(40 * THREAD_BYTES);
        assert_eq!([1, 4, 256].map(|wanted| budget.threads(wanted).0), [1, 4, 11]);
        let _tables = budget.claim(38 * THREAD_BYTES);
        let (first, _running) = budget.threads(8);
        assert_eq!((first, budget.threads(8).0), (3, 1));
    }
}
