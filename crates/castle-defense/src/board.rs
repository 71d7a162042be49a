use std::fmt::{self, Write};
use std::ops::{Range, RangeInclusive};

use crate::Error;

/// A place on the board. Row 0 is the farthest from the wall.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// Counted from 0 at the top.
    pub row: usize,
    /// Counted from 0 at the left.
    pub column: usize,
}

/// The enemies before the first turn, and the archers' range. It takes one bit a cell.
///
/// [`Display`](fmt::Display) writes the judge's format; [`str::parse`] reads that and every other
/// form that [`read`](crate::read) knows.
///
/// ```
/// use castle_defense::Board;
///
/// let board = Board::from_fn(2, 3, 1, |cell| cell.row == cell.column)?;
/// assert_eq!(board.to_string(), "2 3 1\n1 0 0\n0 1 0\n");
/// # Ok::<(), castle_defense::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Board {
    rows: usize,
    columns: usize,
    range: usize,
    /// Row after row, each padded with zeros to whole words; bit 0 is the leftmost column.
    words: Vec<u64>,
}

impl Board {
    /// The most rows, and the most columns.
    pub const MAX_SIDE: usize = 100_000;
    /// The most cells.
    pub const MAX_CELLS: usize = 100_000_000;
    /// The rows and columns that the judge's boards have.
    pub const JUDGE_SIDES: RangeInclusive<usize> = 3..=15;
    /// The ranges that the judge's boards have.
    pub const JUDGE_RANGES: RangeInclusive<usize> = 1..=10;

    /// A board with no enemies. A size past the limits is refused before anything is allocated.
    pub fn empty(rows: usize, columns: usize, range: usize) -> Result<Self, Error> {
        if rows == 0 || columns == 0 || range == 0 {
            return Err(Error::ZeroSize);
        }
        if rows.max(columns) > Self::MAX_SIDE || rows.saturating_mul(columns) > Self::MAX_CELLS {
            return Err(Error::BoardTooLarge { rows, columns });
        }
        Ok(Self { rows, columns, range, words: vec![0; rows * columns.div_ceil(64)] })
    }

    /// A board with an enemy wherever `is_enemy` says so. It is asked in reading order.
    pub fn from_fn(
        rows: usize,
        columns: usize,
        range: usize,
        mut is_enemy: impl FnMut(Cell) -> bool,
    ) -> Result<Self, Error> {
        let mut board = Self::empty(rows, columns, range)?;
        for row in 0..rows {
            let words = board.row_words_mut(row);
            for column in 0..columns {
                words[column / 64] |= u64::from(is_enemy(Cell { row, column })) << (column % 64);
            }
        }
        Ok(board)
    }

    /// N.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// M.
    pub fn columns(&self) -> usize {
        self.columns
    }

    /// D.
    pub fn range(&self) -> usize {
        self.range
    }

    /// Whether an enemy starts in `cell`; false off the board.
    pub fn has_enemy(&self, cell: Cell) -> bool {
        cell.row < self.rows
            && cell.column < self.columns
            && self.row_words(cell.row)[cell.column / 64] >> (cell.column % 64) & 1 == 1
    }

    /// The enemies, in reading order.
    pub fn enemies(&self) -> impl Iterator<Item = Cell> + '_ {
        (0..self.rows).flat_map(move |row| {
            self.row_words(row).iter().enumerate().flat_map(move |(strip, &word)| {
                set_bits(word).map(move |bit| Cell { row, column: strip * 64 + bit })
            })
        })
    }

    /// How many enemies there are.
    pub fn enemy_count(&self) -> usize {
        self.words.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Whether the size and the range are within the judge's limits.
    pub fn fits_judge(&self) -> bool {
        Self::JUDGE_SIDES.contains(&self.rows)
            && Self::JUDGE_SIDES.contains(&self.columns)
            && Self::JUDGE_RANGES.contains(&self.range)
    }

    /// The range, cut to the longest distance on the board so that sums with it cannot overflow.
    pub(crate) fn useful_range(&self) -> usize {
        self.range.min(self.rows + self.columns - 1)
    }

    /// The columns that an archer can hit.
    #[inline(always)]
    pub(crate) fn reach(&self, archer: usize) -> Range<usize> {
        let range = self.useful_range();
        (archer + 1).saturating_sub(range)..(archer + range).min(self.columns)
    }

    /// The least distance at which two archers share no enemy.
    pub(crate) fn gap(&self) -> usize {
        2 * self.useful_range() - 1
    }

    /// For each column, and for one past the last, how many enemies are left of it.
    pub(crate) fn enemies_left_of(&self) -> Vec<usize> {
        let strips = self.columns.div_ceil(64);
        let mut counts = vec![0; 64 * strips + 1];
        // Every eighth column is counted in the bytes of one word, which hold 255 rows' worth.
        let mut sums = vec![0u64; strips];
        for rows in self.words.chunks(255 * strips) {
            for bit in 0..8 {
                sums.fill(0);
                for row in rows.chunks_exact(strips) {
                    for (sum, word) in sums.iter_mut().zip(row) {
                        *sum += word >> bit & 0x0101_0101_0101_0101;
                    }
                }
                for (byte, count) in sums.iter().flat_map(|sum| sum.to_le_bytes()).enumerate() {
                    counts[1 + 8 * byte + bit] += usize::from(count);
                }
            }
        }
        counts.truncate(self.columns + 1);
        for column in 0..self.columns {
            counts[column + 1] += counts[column];
        }
        counts
    }

    /// The board of `columns` alone.
    pub(crate) fn cut(&self, columns: Range<usize>) -> Self {
        let mut words = Vec::with_capacity(self.rows * columns.len().div_ceil(64));
        for row in (0..self.rows).map(|row| self.row_words(row)) {
            words.extend(columns.clone().step_by(64).map(|first| {
                let past_the_end = u64::MAX.unbounded_shl((columns.end - first) as u32);
                bits_from(row, first as isize) & !past_the_end
            }));
        }
        Self { columns: columns.len(), words, ..*self }
    }

    #[inline(always)]
    pub(crate) fn enemies_in_row(&self, row: usize) -> usize {
        self.row_words(row).iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline]
    pub(crate) fn row_words(&self, row: usize) -> &[u64] {
        let strips = self.columns.div_ceil(64);
        &self.words[row * strips..][..strips]
    }

    #[inline]
    pub(crate) fn row_words_mut(&mut self, row: usize) -> &mut [u64] {
        let strips = self.columns.div_ceil(64);
        &mut self.words[row * strips..][..strips]
    }
}

/// 64 cells of a row from `column` on, empty past either edge.
#[inline(always)]
pub(crate) fn bits_from(row: &[u64], column: isize) -> u64 {
    let word = |index: isize| u128::from(row.get(index as usize).copied().unwrap_or(0));
    ((word((column >> 6) + 1) << 64 | word(column >> 6)) >> (column & 63)) as u64
}

/// The positions of the ones in `word`, lowest first.
#[inline(always)]
pub(crate) fn set_bits(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        (word != 0).then(|| {
            let bit = word.trailing_zeros() as usize;
            word &= word - 1;
            bit
        })
    })
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{} {} {}", self.rows, self.columns, self.range)?;
        let mut line = String::with_capacity(2 * self.columns);
        for row in 0..self.rows {
            line.clear();
            for column in 0..self.columns {
                line.push_str(if self.has_enemy(Cell { row, column }) { "1 " } else { "0 " });
            }
            f.write_str(line.trim_end())?;
            f.write_char('\n')?;
        }
        Ok(())
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board({:?})", self.to_string())
    }
}
