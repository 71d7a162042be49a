//! A board of the judge's size, indexed so that any archer's rings are two vector loads.

use fearless_simd::{prelude::*, u16x32};

use crate::Board;
use crate::kernel::diagonals::within;

const ROWS: usize = 15;
pub(super) const COLUMNS: usize = 16;
/// More than any archer has.
pub(super) const RINGS: usize = 32;

/// The board's [diagonals](crate::kernel::diagonals), one bit a column.
pub(crate) struct SmallField {
    /// Indexed by `15 + height − column`.
    rising: [u16; RINGS + COLUMNS],
    /// Indexed by `height + column`.
    falling: [u16; RINGS + COLUMNS],
    pub(super) rows: usize,
    pub(super) range: usize,
}

impl SmallField {
    /// `None` if the board has more than 15 rows or 16 columns.
    pub fn new(board: &Board) -> Option<Self> {
        let (rows, range) = (board.rows(), board.useful_range());
        if rows > ROWS || board.columns() > COLUMNS {
            return None;
        }
        let mut padded = [0; RINGS + COLUMNS];
        for height in 0..rows {
            padded[15 + height] = board.row_words(rows - 1 - height)[0] as u16;
        }
        let (mut rising, mut falling) = ([0; _], [0; _]);
        for column in 0..COLUMNS {
            for diagonal in 0..RINGS {
                rising[diagonal] |= padded[diagonal + column] & 1 << column;
                falling[diagonal] |= padded[diagonal + 15 - column] & 1 << column;
            }
        }
        Some(Self { rising, falling, rows, range })
    }

    /// For each ring of `archer`, the columns of its enemies in reach.
    #[inline(always)]
    pub(super) fn rings(&self, simd: impl Simd, archer: usize) -> [u16; RINGS] {
        let rising = u16x32::from_slice(simd, &self.rising[15 - archer..][..RINGS]);
        let falling = u16x32::from_slice(simd, &self.falling[archer..][..RINGS]);
        let (left, reach) = (u16::MAX >> (15 - archer), within(archer as isize, self.range - 1));
        ((rising & left | falling & !left) & reach as u16).into()
    }
}
