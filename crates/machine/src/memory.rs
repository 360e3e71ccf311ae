//! How much memory an engine is given.

use mankala_text::{Catalogue, Explain, say};
use sysinfo::{ProcessRefreshKind, ProcessesToUpdate, System};

const MEGABYTE: u64 = 1_000_000;
/// For a system that does not say how much it has.
const ASSUMED: Memory = Memory { total: 8 << 30, free: 2 << 30, own: 0 };
/// What a solve takes beside its engine: an estimate's cache while that grows, the first thread's
/// stack, the networks, and code that has yet to be read in.
const BESIDE_THE_ENGINE: u64 = 70 * MEGABYTE;
/// Room for the smallest transposition table.
const LEAST_FOR_AN_ENGINE: u64 = 10 * MEGABYTE;

/// The bytes for an engine when nobody has named a limit: what keeps the process within a quarter
/// of the machine's memory, or the container's, and within what is free.
pub fn spare_memory() -> u64 {
    Memory::now().unasked()
}

/// The bytes for an engine that keep the whole process within `size`, such as `4G` or `512MiB`.
pub fn memory_within(size: &str) -> Result<u64, MemoryError> {
    Memory::now().within(size)
}

/// The bytes that are free, for work whose size the user has chosen.
pub fn free_memory() -> u64 {
    Memory::now().free
}

/// Why a limit on memory is refused.
#[derive(Debug, PartialEq, Eq)]
pub enum MemoryError {
    /// It is no size.
    Unreadable,
    /// The process needs at least that many megabytes.
    TooLittle(u64),
}

impl Explain for MemoryError {
    fn explain(&self, text: &Catalogue) -> String {
        match self {
            Self::Unreadable => say!(text, "memory-unreadable"),
            Self::TooLittle(least) => say!(text, "memory-too-little", least = least.to_string()),
        }
    }
}

/// In bytes, of the machine, or of the container if that has fewer.
struct Memory {
    total: u64,
    free: u64,
    /// What this process has already.
    own: u64,
}

impl Memory {
    fn now() -> Self {
        Self::measure().filter(|memory| memory.free > 0).unwrap_or(ASSUMED)
    }

    fn measure() -> Option<Self> {
        let (mut system, own) = (System::new().ok()?, sysinfo::get_current_pid().ok()?);
        system.refresh_memory();
        let (only_own, wanted) = (ProcessesToUpdate::Some(&[own]), ProcessRefreshKind::nothing());
        system.refresh_processes_specifics(only_own, false, wanted.with_memory());
        let process = system.process(own);
        let group = process.and_then(|process| process.cgroup_limits());
        // A group's "free" memory leaves out its file cache, which is given up on demand.
        let (total, free) = group.map_or((u64::MAX, u64::MAX), |group| {
            (group.total_memory, group.total_memory.saturating_sub(group.rss))
        });
        Some(Self {
            total: system.total_memory().min(total),
            free: system.available_memory().min(free),
            own: process.map_or(0, |process| process.memory()),
        })
    }

    fn unasked(&self) -> u64 {
        let quarter = self.total / 4;
        // A notebook that is full of its user's data still gets tables.
        self.for_an_engine(quarter - self.own.min(quarter / 2))
    }

    fn within(&self, size: &str) -> Result<u64, MemoryError> {
        let size = size.trim().replace(',', ".");
        let limit = parse_size::parse_size(size).map_err(|_| MemoryError::Unreadable)?;
        let least = self.own + BESIDE_THE_ENGINE + LEAST_FOR_AN_ENGINE;
        if limit < least {
            // Rounded well up, so that it is still enough at the next try.
            return Err(MemoryError::TooLittle((least / MEGABYTE + 5).next_multiple_of(10)));
        }
        Ok(self.for_an_engine(limit - self.own))
    }

    /// When the process may grow by that much.
    fn for_an_engine(&self, growth: u64) -> u64 {
        growth.min(self.free).saturating_sub(BESIDE_THE_ENGINE)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LAPTOP: Memory =
        Memory { total: 16_000 * MEGABYTE, free: 12_000 * MEGABYTE, own: 30 * MEGABYTE };

    #[test]
    fn unasked_a_process_stays_within_a_quarter_and_within_what_is_free() {
        let busy = Memory { free: 1_000 * MEGABYTE, ..LAPTOP };
        let notebook = Memory { own: 5_000 * MEGABYTE, ..LAPTOP };
        assert_eq!([LAPTOP, busy, notebook].map(|it| it.unasked() / MEGABYTE), [3_900, 930, 1_930]);
    }

    #[test]
    fn a_limit_covers_what_the_process_has_already() {
        let megabytes = |size| LAPTOP.within(size).map(|bytes| bytes / MEGABYTE);
        for size in ["1.5G", "1,5 GB", " 1500m", "1500000000"] {
            assert_eq!(megabytes(size), Ok(1_400), "{size}");
        }
        assert_eq!(["1GiB", "8G", "1T"].map(megabytes), [Ok(973), Ok(7_900), Ok(11_930)]);
        assert_eq!(megabytes("4"), Err(MemoryError::TooLittle(120)));
        for size in ["", "much", "-1G", "4X", "99999999999999G"] {
            assert_eq!(megabytes(size), Err(MemoryError::Unreadable), "{size}");
        }
    }
}
