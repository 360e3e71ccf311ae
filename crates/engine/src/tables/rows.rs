//! Numbers the rows of six pits that hold a given number of stones.
//!
//! The order is lexicographic, from the pit farthest from the store. A move that keeps all its
//! stones in the row empties a pit and changes only later ones, so it leads to a lower number.

use crate::row::{ONES, Packed, Row};

pub(crate) const PITS: usize = 6;

/// `WITH_FEWER[k][s]`: the rows of `k + 1` pits that hold fewer than `s` stones.
static WITH_FEWER: [[u32; 64]; PITS] = {
    let mut table = [[0; 64]; PITS];
    let mut pits = 0;
    while pits < PITS {
        let mut stones = 1;
        while stones < 64 {
            let with_one_fewer = if pits == 0 { 1 } else { table[pits - 1][stones] };
            table[pits][stones] = table[pits][stones - 1] + with_one_fewer;
            stones += 1;
        }
        pits += 1;
    }
    table
};

/// How many rows hold that many stones.
#[inline(always)]
pub(crate) fn count(stones: usize) -> usize {
    WITH_FEWER[PITS - 2][(stones + 1) & 63] as usize
}

/// A row's number among those with as many stones.
#[inline(always)]
pub(crate) fn number(row: Packed) -> usize {
    // Byte k of `tails` is the sum of the last k + 1 pits. The formula counts the later rows.
    let tails = (row.swap_bytes() >> 16).wrapping_mul(ONES);
    let later = (0..PITS - 1).map(|k| WITH_FEWER[k][tails.get(k) as usize & 63]).sum::<u32>();
    count(tails.get(PITS - 1) as usize) - 1 - later as usize
}

/// The rows with that many stones, in order.
pub(crate) fn all(stones: usize) -> Vec<Packed> {
    fn extend(row: Packed, pit: usize, left: u32, rows: &mut Vec<Packed>) {
        if pit == PITS - 1 {
            return rows.push(row + Packed::single(pit, left));
        }
        for stones in 0..=left {
            extend(row + Packed::single(pit, stones), pit + 1, left - stones, rows);
        }
    }
    let mut rows = Vec::with_capacity(count(stones));
    extend(0, 0, stones as u32, &mut rows);
    rows
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_follow_the_order() {
        assert_eq!([0, 1, 2, 10].map(count), [1, 6, 21, 3003]);
        for stones in [0, 1, 5, 13] {
            let numbers: Vec<_> = all(stones).into_iter().map(number).collect();
            assert_eq!(numbers, (0..count(stones)).collect::<Vec<_>>());
        }
    }
}
