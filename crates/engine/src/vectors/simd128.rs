//! WebAssembly's SIMD. It is sound because every load and store is of a whole array that is
//! borrowed for it.
//!
//! The site is linked for size, which turns the compiler's own vectorising off. So even plain sums
//! are written out here.

#![allow(unsafe_code, reason = "docs/performance.md has what it earns")]

use std::arch::wasm32::*;

use super::{Instructions, LANES, PIECE, PairWeights, Piece, Shuffle, Vectors, Window};

#[derive(Clone, Copy)]
pub(crate) struct Simd128;

impl Instructions for Simd128 {
    const SET: Vectors = Vectors::Simd128;

    #[inline(always)]
    fn raise_piece(self, values: &mut Piece, others: &Piece, gain: u8) {
        for (values, others) in values.as_chunks_mut().0.iter_mut().zip(others.as_chunks().0) {
            store(values, u8x16_max(load(values), u8x16_add(load(others), u8x16_splat(gain))));
        }
    }

    #[inline(always)]
    fn pack_piece(self, values: &[u8; 2 * PIECE], flip: u8, shift: u8, floor: u8) -> Piece {
        let pairs = |values| {
            let moved = u8x16_add(v128_xor(load(values), u8x16_splat(flip)), u8x16_splat(shift));
            let halves = u8x16_min(u8x16_sub_sat(moved, u8x16_splat(floor)), u8x16_splat(15));
            v128_and(v128_or(halves, u16x8_shr(halves, 4)), u16x8_splat(0xff))
        };
        let (mut packed, windows) = ([0; PIECE], values.as_chunks().0.as_chunks().0);
        for (bytes, [low, high]) in packed.as_chunks_mut().0.iter_mut().zip(windows) {
            store(bytes, u8x16_narrow_i16x8(pairs(low), pairs(high)));
        }
        packed
    }

    #[inline(always)]
    fn add<const N: usize>(self, sums: &mut [i16; N], line: &[i16; N]) {
        const { assert!(N.is_multiple_of(8)) };
        for (sums, weights) in sums.as_chunks_mut().0.iter_mut().zip(line.as_chunks().0) {
            store_units(sums, i16x8_add(load_units(sums), load_units(weights)));
        }
    }

    #[inline(always)]
    fn rectify<const N: usize>(self, sums: &mut [i16; N]) {
        const { assert!(N.is_multiple_of(8)) };
        for sums in sums.as_chunks_mut().0 {
            store_units(sums, i16x8_max(load_units(sums), i16x8_splat(0)));
        }
    }

    #[inline(always)]
    fn dot(self, units: &[i16; LANES], weights: &[i16; LANES]) -> i32 {
        let mut sums = i32x4_splat(0);
        for (units, weights) in units.as_chunks().0.iter().zip(weights.as_chunks().0) {
            sums = i32x4_add(sums, i32x4_dot_i16x8(load_units(units), load_units(weights)));
        }
        let halves = i32x4_add(sums, i32x4_shuffle::<2, 3, 0, 1>(sums, sums));
        i32x4_extract_lane::<0>(halves).wrapping_add(i32x4_extract_lane::<1>(halves))
    }

    #[inline(always)]
    fn weigh(self, sums: [i32; LANES], inputs: &[i16], weights: &[PairWeights]) -> [i32; LANES] {
        // SAFETY: see the module. Vectors and arrays of integers hold any bits.
        unsafe {
            let mut sums: [v128; LANES / 4] = std::mem::transmute(sums);
            for (pair, PairWeights(weights)) in inputs.as_chunks::<2>().0.iter().zip(weights) {
                let pair = v128_load32_splat(pair.as_ptr().cast());
                for (sum, weights) in sums.iter_mut().zip(weights.as_chunks::<4>().0) {
                    *sum =
                        i32x4_add(*sum, i32x4_dot_i16x8(pair, v128_load(weights.as_ptr().cast())));
                }
            }
            std::mem::transmute(sums)
        }
    }
}

#[inline(always)]
fn load(bytes: &Window) -> v128 {
    // SAFETY: see the module.
    unsafe { v128_load(bytes.as_ptr().cast()) }
}

#[inline(always)]
fn store(bytes: &mut Window, value: v128) {
    // SAFETY: see the module.
    unsafe { v128_store(bytes.as_mut_ptr().cast(), value) }
}

#[inline(always)]
fn load_units(units: &[i16; 8]) -> v128 {
    // SAFETY: see the module.
    unsafe { v128_load(units.as_ptr().cast()) }
}

#[inline(always)]
fn store_units(units: &mut [i16; 8], value: v128) {
    // SAFETY: see the module.
    unsafe { v128_store(units.as_mut_ptr().cast(), value) }
}

impl Shuffle<1> for Simd128 {
    #[inline(always)]
    fn raise(
        self,
        [target]: &mut [Window; 1],
        [window]: [&Window; 1],
        [choices]: &[Window; 1],
        gain: u8,
    ) {
        let picked = u8x16_swizzle(u8x16_add(load(window), u8x16_splat(gain)), load(choices));
        store(target, u8x16_max(load(target), picked));
    }

    #[inline(always)]
    fn lower(self, [target]: &mut [Window; 1], [window]: [&Window; 1], [choices]: &[Window; 1]) {
        let picked = v128_not(u8x16_swizzle(v128_not(load(window)), load(choices)));
        store(target, u8x16_min(load(target), picked));
    }
}
