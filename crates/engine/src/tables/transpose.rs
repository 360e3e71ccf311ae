//! Turns a plane round, so that it is seen from the other row.

const TILE: usize = 16;
/// Enough lines at a time that the stores fill whole cache lines.
const BAND: usize = 256;

/// `turned[column][line] = stones - plane[line][column]`: what one player banks, the other does not.
#[inline(always)]
pub(super) fn turn(plane: &[u8], turned: &mut [u8], lines: usize, columns: usize, stones: u8) {
    if lines < TILE || columns < TILE {
        for (line, values) in plane.chunks_exact(columns).take(lines).enumerate() {
            for (column, value) in values.iter().enumerate() {
                turned[column * lines + line] = stones - value;
            }
        }
        return;
    }
    // The last tile in each direction overlaps the one before it.
    for band in (0..lines).step_by(BAND) {
        for column in (0..columns).step_by(TILE).map(|column| column.min(columns - TILE)) {
            for line in (band..lines.min(band + BAND)).step_by(TILE) {
                let line = line.min(lines - TILE);
                let mut tile = [[0; TILE]; TILE];
                for (i, values) in tile.iter_mut().enumerate() {
                    values.copy_from_slice(&plane[(line + i) * columns + column..][..TILE]);
                }
                let tile = shuffle(shuffle(shuffle(shuffle(tile))));
                for (i, values) in tile.iter().enumerate() {
                    let values = values.map(|value| stones.wrapping_sub(value));
                    turned[(column + i) * lines + line..][..TILE].copy_from_slice(&values);
                }
            }
        }
    }
}

/// A perfect shuffle; four of them transpose a tile. Compilers know it as one instruction a line.
#[inline(always)]
fn shuffle(tile: [[u8; TILE]; TILE]) -> [[u8; TILE]; TILE] {
    let mut shuffled = [[0; TILE]; TILE];
    let (first, second) = tile.as_flattened().split_at(TILE * TILE / 2);
    let pairs = shuffled.as_flattened_mut().as_chunks_mut::<2>().0;
    for (pair, (&a, &b)) in pairs.iter_mut().zip(first.iter().zip(second)) {
        *pair = [a, b];
    }
    shuffled
}
