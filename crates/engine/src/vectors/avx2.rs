//! AVX2. It is sound because an [`Avx2`] exists only if the processor has the instructions, and
//! every load and store is of a whole array that is borrowed for it.

#![allow(unsafe_code, reason = "docs/performance.md has what it earns")]

use std::arch::x86_64::*;

use super::{Instructions, LANES, PairWeights, Shuffle, Vectors, Window};

/// Proof that the processor has the instructions.
#[derive(Clone, Copy)]
pub(crate) struct Avx2(());

impl Avx2 {
    pub(crate) fn detect() -> Option<Self> {
        let present = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("lzcnt");
        present.then_some(Self(()))
    }
}

impl Instructions for Avx2 {
    const SET: Vectors = Vectors::Avx2;

    #[inline(always)]
    fn enable<T>(self, work: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt")]
        fn enabled<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: see the module.
        unsafe { enabled(work) }
    }

    #[inline(always)]
    fn weigh(self, sums: [i32; LANES], inputs: &[i16], weights: &[PairWeights]) -> [i32; LANES] {
        // SAFETY: see the module. Vectors and arrays of integers hold any bits.
        unsafe {
            let mut sums: [__m256i; LANES / 8] = std::mem::transmute(sums);
            for (pair, PairWeights(weights)) in inputs.as_chunks::<2>().0.iter().zip(weights) {
                let pair = _mm256_set1_epi32(pair.as_ptr().cast::<i32>().read_unaligned());
                for (sum, weights) in sums.iter_mut().zip(weights.as_chunks::<8>().0) {
                    let products =
                        _mm256_madd_epi16(pair, _mm256_loadu_si256(weights.as_ptr().cast()));
                    *sum = _mm256_add_epi32(*sum, products);
                }
            }
            std::mem::transmute(sums)
        }
    }
}

impl Shuffle<2> for Avx2 {
    #[inline(always)]
    fn raise(
        self,
        target: &mut [Window; 2],
        [low, high]: [&Window; 2],
        choices: &[Window; 2],
        gain: u8,
    ) {
        // SAFETY: see the module.
        unsafe {
            let values = _mm256_loadu2_m128i(high.as_ptr().cast(), low.as_ptr().cast());
            let values = _mm256_add_epi8(values, _mm256_set1_epi8(gain as i8));
            let picked = _mm256_shuffle_epi8(values, _mm256_loadu_si256(choices.as_ptr().cast()));
            let target = target.as_mut_ptr().cast();
            _mm256_storeu_si256(target, _mm256_max_epu8(_mm256_loadu_si256(target), picked));
        }
    }

    #[inline(always)]
    fn lower(self, target: &mut [Window; 2], [low, high]: [&Window; 2], choices: &[Window; 2]) {
        // SAFETY: see the module.
        unsafe {
            let values = _mm256_loadu2_m128i(high.as_ptr().cast(), low.as_ptr().cast());
            let choices = _mm256_loadu_si256(choices.as_ptr().cast());
            let unlinked = _mm256_cmpgt_epi8(_mm256_setzero_si256(), choices);
            let picked = _mm256_or_si256(_mm256_shuffle_epi8(values, choices), unlinked);
            let target = target.as_mut_ptr().cast();
            _mm256_storeu_si256(target, _mm256_min_epu8(_mm256_loadu_si256(target), picked));
        }
    }
}
