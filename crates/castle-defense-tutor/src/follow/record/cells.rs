//! A set of cells on a board that fits the judge's limits, or below it.

use std::ops::{BitOr, Sub};

use castle_defense::Cell;

const ROWS: usize = 32;

/// One word a row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Cells([u16; ROWS]);

impl Cells {
    pub fn of<'a>(cells: impl IntoIterator<Item = &'a Cell>) -> Self {
        cells.into_iter().copied().collect()
    }

    pub fn is_empty(self) -> bool {
        self == Self::default()
    }

    pub fn len(self) -> usize {
        self.0.iter().map(|row| row.count_ones() as usize).sum()
    }

    pub fn has(self, cell: Cell) -> bool {
        self.0[cell.row] >> cell.column & 1 == 1
    }

    /// In reading order.
    pub fn iter(self) -> impl Iterator<Item = Cell> {
        let rows = (0..ROWS).filter(move |&row| self.0[row] != 0);
        let all = rows.flat_map(|row| (0..16).map(move |column| Cell { row, column }));
        all.filter(move |&cell| self.has(cell))
    }

    pub fn moved_down(self, rows: usize) -> Self {
        Self(std::array::from_fn(|row| row.checked_sub(rows).map_or(0, |from| self.0[from])))
    }

    pub fn moved_up(self) -> Self {
        Self(std::array::from_fn(|row| self.0.get(row + 1).copied().unwrap_or(0)))
    }

    /// Those above row `wall`.
    pub fn above(mut self, wall: usize) -> Self {
        self.0[wall..].fill(0);
        self
    }

    fn zip(self, other: Self, join: fn(u16, u16) -> u16) -> Self {
        Self(std::array::from_fn(|row| join(self.0[row], other.0[row])))
    }
}

impl FromIterator<Cell> for Cells {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::default();
        cells.into_iter().for_each(|cell| set.0[cell.row] |= 1 << cell.column);
        set
    }
}

impl Sub for Cells {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.zip(other, |a, b| a & !b)
    }
}

impl BitOr for Cells {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.zip(other, |a, b| a | b)
    }
}
