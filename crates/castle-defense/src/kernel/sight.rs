//! What one archer sees of the diagonals.

use std::ops::Range;

use super::diagonals::{Diagonals, within};
use crate::Board;

#[derive(Default)]
pub(super) struct Sight {
    pub archer: usize,
    /// How many columns it reaches to each side.
    side: usize,
    /// The strips in reach. Most archers reach only one.
    pub strips: Range<usize>,
    /// The bits in reach, if so.
    reach: u64,
}

impl Sight {
    #[inline(always)]
    pub fn new(board: &Board, archer: usize) -> Self {
        let (columns, side) = (board.reach(archer), board.useful_range() - 1);
        let strips = columns.start / 64..columns.end.div_ceil(64);
        Self { archer, side, strips, reach: within((archer % 64) as isize, side) }
    }

    /// Shows `take` the enemies of `rings` that do not escape before `turn`, in order of preference:
    /// a ring, a strip, and its bits there. It ends after a ring for which `take` returns true, and
    /// gives the first ring that was not shown.
    #[inline(always)]
    pub fn scan(
        &self,
        diagonals: &Diagonals,
        rings: Range<usize>,
        turn: usize,
        mut take: impl FnMut(usize, usize, u64) -> bool,
    ) -> usize {
        if self.strips.len() == 1 {
            let archer = (self.archer % 64) as isize;
            let bits = diagonals.rings(self.strips.start, archer);
            // Each further ring has one more column a side that is still on the board.
            let mut on_board = within(archer, rings.start - turn);
            for ring in rings.clone() {
                if take(ring, self.strips.start, bits(ring) & on_board & self.reach) {
                    return ring + 1;
                }
                on_board |= on_board << 1 | on_board >> 1;
            }
            return rings.end;
        }
        let strip_of = |column: usize| (column / 64).clamp(self.strips.start, self.strips.end - 1);
        for ring in rings.clone() {
            // On a wide, low board a far ring is two short pieces, a long way apart.
            let (nearest, farthest) =
                ((ring + 1).saturating_sub(diagonals.rows), self.side.min(ring - turn));
            let (left_end, right_start) =
                (strip_of(self.archer.saturating_sub(nearest)), strip_of(self.archer + nearest));
            let (mut strip, mut is_enough) =
                (strip_of(self.archer.saturating_sub(farthest)), false);
            while strip <= strip_of(self.archer + farthest) {
                let archer = self.archer as isize - 64 * strip as isize;
                is_enough |= take(
                    ring,
                    strip,
                    diagonals.rings(strip, archer)(ring) & within(archer, farthest),
                );
                strip = if strip == left_end { right_start.max(strip + 1) } else { strip + 1 };
            }
            if is_enough {
                return ring + 1;
            }
        }
        rings.end
    }
}
