//! The processor's vector instructions. Each set has a token, which exists only where it can run.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "aarch64")]
mod neon;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod simd128;

#[cfg(target_arch = "x86_64")]
pub(crate) use avx2::Avx2;
#[cfg(target_arch = "aarch64")]
pub(crate) use neon::Neon;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
pub(crate) use simd128::Simd128;

mankala_rules::named_enum! {
    /// A set of vector instructions, the narrowest first. All give the same tables and the same proofs.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
    pub enum Vectors {
        /// The portable code.
        None = "none",
        /// WebAssembly's, which are chosen when it is compiled.
        Simd128 = "simd128",
        /// Those of every 64-bit ARM processor.
        Neon = "neon",
        /// AVX2, with BMI2.
        Avx2 = "avx2",
    }
}

impl Vectors {
    /// Whether this processor has it.
    pub fn is_available(self) -> bool {
        match self {
            Self::None => true,
            Self::Simd128 => cfg!(all(target_arch = "wasm32", target_feature = "simd128")),
            Self::Neon => cfg!(target_arch = "aarch64"),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2 => Avx2::detect().is_some(),
            #[cfg(not(target_arch = "x86_64"))]
            Self::Avx2 => false,
        }
    }

    /// The widest that is available, up to this one.
    #[inline(always)]
    pub(crate) fn at_most(self) -> Self {
        // A browser has no choice to make, and so is sent no portable twins.
        if cfg!(all(target_os = "unknown", target_feature = "simd128")) {
            return Self::Simd128;
        }
        let usable = Self::ALL.iter().copied().rfind(|&set| set <= self && set.is_available());
        usable.unwrap_or(Self::None)
    }
}

/// A token of some instructions.
pub(crate) trait Instructions: Copy + Send + Sync {
    const SET: Vectors;

    /// Runs `work` where the compiler may use them, and so inline and vectorise it.
    #[inline(always)]
    fn enable<T>(self, work: impl FnOnce() -> T) -> T {
        work()
    }

    /// `values = max(values, others + gain)`.
    #[inline(always)]
    fn raise_piece(self, values: &mut Piece, others: &Piece, gain: u8) {
        *values = std::array::from_fn(|i| values[i].max(others[i].wrapping_add(gain)));
    }

    /// Half a byte for each value, the first in the low half: by how much `(value ^ flip) + shift`
    /// is over `floor`, from 0 to 15.
    #[inline(always)]
    fn pack_piece(self, values: &[u8; 2 * PIECE], flip: u8, shift: u8, floor: u8) -> Piece {
        let mut halves = *values;
        for value in &mut halves {
            *value = (*value ^ flip).wrapping_add(shift).saturating_sub(floor).min(15);
        }
        let mut packed = [0; PIECE];
        for (byte, &pair) in packed.iter_mut().zip(halves.as_chunks().0) {
            let pair = u16::from_le_bytes(pair);
            *byte = (pair | pair >> 4) as u8;
        }
        packed
    }

    /// Adds a line of weights to the sums of a first layer.
    #[inline(always)]
    fn add<const N: usize>(self, sums: &mut [i16; N], line: &[i16; N]) {
        for (sum, weight) in sums.iter_mut().zip(line) {
            *sum = sum.wrapping_add(*weight);
        }
    }

    /// Raises what is negative to zero.
    #[inline(always)]
    fn rectify<const N: usize>(self, sums: &mut [i16; N]) {
        for sum in sums {
            *sum = (*sum).max(0);
        }
    }

    #[inline(always)]
    fn dot(self, units: &[i16; LANES], weights: &[i16; LANES]) -> i32 {
        let products =
            units.iter().zip(weights).map(|(&unit, &weight)| i32::from(unit) * i32::from(weight));
        products.fold(0, i32::wrapping_add)
    }

    /// A layer of a network: adds to each sum the products of the `inputs` with its weights.
    #[inline(always)]
    fn weigh(
        self,
        mut sums: [i32; LANES],
        inputs: &[i16],
        weights: &[PairWeights],
    ) -> [i32; LANES] {
        for (&[a, b], PairWeights(weights)) in inputs.as_chunks().0.iter().zip(weights) {
            for (sum, &[for_a, for_b]) in sums.iter_mut().zip(weights) {
                let product = |input: i16, weight: i16| i32::from(input) * i32::from(weight);
                *sum = sum.wrapping_add(product(a, for_a).wrapping_add(product(b, for_b)));
            }
        }
        sums
    }
}

/// Loops over this many bytes at a time become vector code of any width.
pub(crate) const PIECE: usize = 32;
pub(crate) type Piece = [u8; PIECE];

/// The outputs of [`Instructions::weigh`].
pub(crate) const LANES: usize = 32;

/// For each output, its weights for two inputs: processors multiply and add such pairs in one step.
#[repr(align(64))]
pub(crate) struct PairWeights([[i16; 2]; LANES]);

impl PairWeights {
    pub(crate) fn new(first: &[i16; LANES], second: &[i16; LANES]) -> Self {
        Self(std::array::from_fn(|lane| [first[lane], second[lane]]))
    }
}

/// Only what every processor of the target has.
#[derive(Clone, Copy)]
pub(crate) struct Portable;

impl Instructions for Portable {
    const SET: Vectors = Vectors::None;
}

/// The bytes that one shuffle chooses from.
pub(crate) const WINDOW: usize = 16;
/// A choice that picks no byte.
pub(crate) const UNLINKED: u8 = 0xff;

/// `N` shuffles side by side: `picked[n][i] = windows[n][choices[n][i]]`.
pub(crate) trait Shuffle<const N: usize>: Instructions {
    /// `target = max(target, picked + gain)`, wherever a byte is picked.
    fn raise(
        self,
        target: &mut [Window; N],
        windows: [&Window; N],
        choices: &[Window; N],
        gain: u8,
    );

    /// `target = min(target, picked)`, wherever a byte is picked.
    fn lower(self, target: &mut [Window; N], windows: [&Window; N], choices: &[Window; N]);
}

pub(crate) type Window = [u8; WINDOW];
