//! One placement on a small board, for a first guess. Each archer keeps its own rings, finds the
//! first that is not empty with one vector comparison, and has the dead struck from them.

use std::hint::select_unpredictable;

use fearless_simd::{prelude::*, u16x32};

use super::field::{COLUMNS, RINGS, SmallField};

/// For each archer, at place `15 + ring − turn`: the columns of the ring that have not escaped.
const ON_BOARD: [[u16; 15 + RINGS]; COLUMNS] = {
    let (mut table, mut i) = ([[0u16; _]; _], 0);
    while i < COLUMNS * RINGS {
        let (archer, side) = (i / RINGS, i % RINGS);
        let nearer = table[archer][14 + side];
        table[archer][15 + side] = 1 << archer | nearer << 1 | nearer >> 1 | nearer;
        i += 1;
    }
    table
};

/// What `archers` kill.
#[inline(always)]
pub(in crate::kernel) fn score(simd: impl Simd, field: &SmallField, archers: &[usize]) -> usize {
    let mut rings = [[0; RINGS]; COLUMNS];
    for (rings, &archer) in rings.iter_mut().zip(archers) {
        *rings = field.rings(simd, archer);
    }
    // A ring and a column's bit, which is 0 for no target.
    let (mut targets, mut kills) = ([(0, 0u16); COLUMNS], 0);
    for turn in 0..field.rows {
        let in_range = (1 << (turn + field.range)) - 1;
        for ((target, rings), &archer) in targets.iter_mut().zip(&rings).zip(archers) {
            let on_board = &ON_BOARD[archer][15 - turn..][..RINGS];
            let seen = u16x32::from_slice(simd, rings) & u16x32::from_slice(simd, on_board);
            let occupied = seen.simd_ne(0).to_bitmask() & in_range;
            let ring = occupied.trailing_zeros() as usize % RINGS;
            let enemies = select_unpredictable(occupied != 0, rings[ring] & on_board[ring], 0);
            *target = (ring, enemies & enemies.wrapping_neg());
        }
        for (i, (&(ring, bit), archer)) in targets.iter().zip(archers).enumerate() {
            kills += usize::from(rings[i][ring] & bit != 0);
            let column = bit.trailing_zeros() as usize;
            let height = ring.wrapping_sub(archer.abs_diff(column));
            for (rings, other) in rings.iter_mut().zip(archers) {
                rings[height.wrapping_add(other.abs_diff(column)) % RINGS] &= !bit;
            }
        }
    }
    kills
}
