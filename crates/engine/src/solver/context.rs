//! What the threads of a search share, and how a question about a lead is put to the prover that
//! suits the board and the processor.

use std::sync::OnceLock;
use std::sync::atomic::AtomicU64;

use mankala_rules::{MAX_PITS, Pit, Position};

use super::keys::{Key, Keys};
use super::ordering::Network;
use super::planner::Plans;
use super::prover::Prover;
use super::transposition::Buckets;
use crate::forecast::Forecaster;
use crate::row::{Packed, Wide, fits_packed};
use crate::tables::EndgameTable;
use crate::vectors::{Instructions, Portable};
use crate::{Bounds, Vectors};

/// ABDADA's record of the positions that threads are in. A lost or false one only changes the order.
pub(super) struct BusyNodes([AtomicU64; 1024]);

impl BusyNodes {
    pub(super) fn new() -> Self {
        Self([const { AtomicU64::new(0) }; 1024])
    }

    pub(super) fn of(&self, key: Key) -> &AtomicU64 {
        &self.0[(key.bits() >> 54) as usize]
    }
}

/// The tables and the limits of one search, which its threads share.
#[derive(Clone, Copy)]
pub(super) struct SearchContext<'a> {
    pub(super) table: &'a EndgameTable,
    pub(super) keys: &'a Keys,
    pub(super) hash: Buckets<'a>,
    pub(super) network: &'a Network,
    /// `None` for a game that has none.
    pub(super) forecaster: Option<&'a Forecaster>,
    pub(super) plans: &'a Plans,
    /// `None` when there is one thread.
    pub(super) busy: Option<&'a BusyNodes>,
    /// For a search that may be long. It takes the first node's pits, in the order of trying them.
    pub(super) first_order: Option<&'a OnceLock<Vec<Pit>>>,
    /// Is told of each batch of nodes, and says whether to give up.
    pub(super) halt: &'a (dyn Fn(u64) -> bool + Sync),
}

/// The answer to whether the mover can end some way ahead.
#[derive(Clone, Copy)]
pub(super) struct NullWindowResult {
    pub(super) bounds: Bounds,
    /// If the mover can, a pit that secures `bounds.least`.
    pub(super) pit: Option<Pit>,
}

impl SearchContext<'_> {
    /// Whether the mover can end `lead` ahead, which must be an open question. `None` if it was
    /// halted.
    pub(super) fn test(
        self,
        position: &Position,
        lead: i32,
        vectors: Vectors,
    ) -> Option<NullWindowResult> {
        let (known, rules) = (Bounds::of(position), position.rules());
        let lead = known.round_up(lead);
        if rules.ends_at_majority && (0..=2).contains(&lead) {
            // Who wins does not depend on that ending, and without it the tables know more.
            let played_out = position.with(rules.without_majority(), position.to_move()?);
            let NullWindowResult { pit, .. } = self.test(&played_out, lead, vectors)?;
            let bounds = match pit {
                Some(_) => Bounds { least: lead, ..known },
                None => Bounds { most: lead - 2, ..known },
            };
            return Some(NullWindowResult { bounds, pit });
        }
        // Each stone that the mover banks adds two to the least lead.
        let target = (lead - known.least + 1) / 2;
        let (banked, pit) = match vectors {
            #[cfg(target_arch = "x86_64")]
            Vectors::Avx2 => self.prove(crate::vectors::Avx2::detect()?, position, target),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            _ if vectors.at_most() == Vectors::Simd128 => {
                self.prove(crate::vectors::Simd128, position, target)
            }
            _ => self.prove(Portable, position, target),
        }?;
        let bound = known.least + 2 * banked;
        let bounds = match pit {
            Some(_) => Bounds { least: bound, ..known },
            None => Bounds { most: bound, ..known },
        };
        Some(NullWindowResult { bounds, pit })
    }

    fn prove(
        self,
        instructions: impl Instructions,
        position: &Position,
        target: i32,
    ) -> Option<(i32, Option<Pit>)> {
        match (fits_packed(position), position.pits()) {
            (true, ..=6) => {
                Prover::<Packed, _, 6>::new(self, instructions, position).prove(position, target)
            }
            (true, _) => {
                Prover::<Packed, _, 8>::new(self, instructions, position).prove(position, target)
            }
            _ => Prover::<Wide, _, MAX_PITS>::new(self, instructions, position)
                .prove(position, target),
        }
    }
}
