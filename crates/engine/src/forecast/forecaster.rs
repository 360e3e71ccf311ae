//! The network that suits a game, ready to be asked.

use std::sync::LazyLock;

use mankala_rules::{Capture, Ending, Position};

use super::{Forecast, Network, Question};
use crate::Vectors;
use crate::board::{Board, Sower};
use crate::row::{Packed, fits_packed};
use crate::vectors;

macro_rules! embedded {
    ($name:literal, $pits:literal) => {{
        static NETWORK: LazyLock<Network> = LazyLock::new(|| {
            Network::read(include_bytes!(concat!("../../forecast/", $name, ".bin")), $pits)
        });
        &*NETWORK
    }};
}

pub(crate) struct Forecaster {
    network: &'static Network,
    pub(crate) sower: Sower<Packed>,
    vectors: Vectors,
}

impl Forecaster {
    /// For that position and all that follow it. `None` if no network was trained on a game like it.
    /// It leaves any majority ending out, as that never changes who wins. The site carries only one, to stay small.
    pub(crate) fn new(position: &Position, vectors: Vectors) -> Option<Self> {
        let rules = position.rules();
        let is_unlike = rules.relays
            || rules.hands_leftovers_over
            || rules.ending == Ending::Pass
            || rules.capture == Capture::None;
        let network = match position.pits() {
            _ if is_unlike || !fits_packed(position) => return None,
            #[cfg(not(target_family = "wasm"))]
            6 if rules.capture == Capture::Always => embedded!("kalah-empty", 6),
            #[cfg(not(target_family = "wasm"))]
            6 if !rules.skips_origin => embedded!("kalah", 6),
            6 => embedded!("mankala", 6),
            #[cfg(not(target_family = "wasm"))]
            5 => embedded!("five-pits", 5),
            #[cfg(not(target_family = "wasm"))]
            7 => embedded!("seven-pits", 7),
            _ => return None,
        };
        Some(Self {
            network,
            sower: Sower::new(
                rules.without_majority(),
                position.pits().into(),
                position.in_play().into(),
            ),
            vectors: vectors.at_most(),
        })
    }

    /// How many more of the stones in play the mover will bank than the opponent, in [`UNIT`](super::UNIT)s.
    pub(crate) fn value(&self, board: &Board<Packed>) -> i32 {
        let question = Question { board: *board, ..Question::default() };
        self.glance(&question).margin - question.margin(0)
    }

    /// The network's word. It is the same with every set of vectors.
    #[inline(never)]
    pub(crate) fn glance(&self, question: &Question) -> Forecast {
        match self.vectors {
            #[cfg(target_arch = "x86_64")]
            Vectors::Avx2 if let Some(avx2) = vectors::Avx2::detect() => {
                vectors::Instructions::enable(
                    avx2,
                    #[inline(always)]
                    || self.network.forecast(avx2, question, &self.sower),
                )
            }
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            set if set.at_most() == Vectors::Simd128 => {
                self.network.forecast(vectors::Simd128, question, &self.sower)
            }
            _ => self.network.forecast(vectors::Portable, question, &self.sower),
        }
    }
}
