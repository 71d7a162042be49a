//! The enemies that have come in range of one column, in order of preference.
//!
//! A cell's name is a byte, `0xRC` for row R from the wall and column C, so 32 places of a queue fit
//! in one vector. Rows escape in the order of their names, and an enemy that is dead in all the
//! column's lanes is renamed 0. One comparison then finds the enemies that are worth a visit:
//!
//! ```text
//!   queue             0x13  0x00  0x23  0x15  0x33
//!   turn 1: ≥ 0x20      ·     ·     ✓     ·     ✓
//! ```

use fearless_simd::{mask8x16, prelude::*, u8x16, u8x32};

use super::field::{COLUMNS, RINGS, SmallField};

/// How many names there are.
pub(super) const CELLS: usize = 256;
/// The name of no cell.
pub(super) const GONE: u8 = 0;
/// How many places are compared at once.
const STRETCH: usize = 32;

/// For each archer and column, the name of the cell in ring 0. It wraps around, as all but one lie
/// behind the wall.
const RING_ZERO: [[u8; COLUMNS]; COLUMNS] = {
    let (mut names, mut i) = ([[0; _]; _], 0);
    while i < COLUMNS * COLUMNS {
        let (archer, column) = (i / COLUMNS, i % COLUMNS);
        names[archer][column] = (16 + column).wrapping_sub(16 * column.abs_diff(archer)) as u8;
        i += 1;
    }
    names
};

#[derive(Clone)]
pub(super) struct Queue {
    pub cells: [u8; CELLS + STRETCH],
    pub len: u8,
    rings: [u16; RINGS],
    ring_zero: [u8; COLUMNS],
}

impl Queue {
    pub const EMPTY: Self = Self { cells: [GONE; _], len: 0, rings: [0; _], ring_zero: [0; _] };

    #[inline(always)]
    pub fn start(&mut self, simd: impl Simd, field: &SmallField, archer: usize) {
        (self.len, self.rings, self.ring_zero) = (0, field.rings(simd, archer), RING_ZERO[archer]);
    }

    #[inline(always)]
    pub fn append(&mut self, simd: impl Simd, ring: usize) {
        let names = u8x16::from_slice(simd, &self.ring_zero) + (16 * ring) as u8;
        let enemies = names.compress(mask8x16::from_bitmask(simd, self.rings[ring].into()));
        enemies.store_slice(&mut self.cells[self.len.into()..][..COLUMNS]);
        self.len += self.rings[ring].count_ones() as u8;
    }

    /// Skips the places from `place` on whose names are below `lowest`, but no more than 32 of them
    /// and not past the end.
    #[inline(always)]
    pub fn skip(&self, simd: impl Simd, place: u8, lowest: u8) -> u8 {
        let stretch = u8x32::from_slice(simd, &self.cells[place.into()..][..STRETCH]);
        let skipped = (stretch.simd_ge(lowest).to_bitmask() as u32).trailing_zeros();
        let next = u32::from(place) + skipped;
        std::hint::select_unpredictable(next < self.len.into(), next as u8, self.len)
    }
}
