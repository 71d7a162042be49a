//! The board, indexed so that an archer's queue can be read off it.
//!
//! An enemy's *height* is the number of turns before it reaches the bottom row. Its *ring*, for one
//! archer, is its height plus its columns apart. The archer prefers low rings, and within a ring
//! the left, in every turn alike. A ring is two diagonals:
//!
//! ```text
//!   height 2    4 3 2 3 4        ring 2 = rising diagonal, up to the archer's column,
//!   height 1    3 2 1 2 3               + falling diagonal, past it
//!   height 0    2 1 0 1 2
//!                   A
//! ```
//!
//! Each diagonal is stored as a word with one bit a column, so a ring's enemies are the ones of
//! two masked words, already in order. Wider boards are cut into strips of 64 columns.

use std::ops::Range;

use super::word::{Wide, Word};
use crate::Board;
use crate::board::set_bits;

/// What one thread may spend on the enemies' words; past it, the words get narrower.
const WINDOW_BYTES: usize = 64 << 20;

pub(crate) struct Field<'a> {
    pub board: &'a Board,
    pub range: usize,
    strips: usize,
    /// Diagonals per strip.
    diagonals: usize,
    /// The last bit that a strip can use.
    last_bit: usize,
    /// `[rising, falling]`, indexed by `height − bit + last_bit` and by `height + bit`.
    words: Vec<[u64; 2]>,
    /// For each height and strip: the enemies before it, and its own. An enemy's id is its rank.
    ranks: Vec<(u32, u64)>,
    /// Enemies left of each column, and of the right edge.
    left_of: Vec<usize>,
    /// A power of two: ids that are this far apart are never in play together.
    pub window: usize,
}

impl<'a> Field<'a> {
    #[inline(always)]
    pub fn new(board: &'a Board) -> Self {
        let (rows, range) = (board.rows(), board.useful_range());
        let strips = board.columns().div_ceil(64);
        let last_bit = board.columns().min(64) - 1;
        let diagonals = rows + last_bit;
        let mut words = vec![[0; 2]; strips * diagonals];
        let mut ranks = Vec::with_capacity(rows * strips + 1);
        let mut left_of = vec![0; board.columns() + 1];
        let mut enemies = 0;
        for height in 0..rows {
            for (strip, &word) in board.row_words(rows - 1 - height).iter().enumerate() {
                ranks.push((enemies, word));
                let words = &mut words[strip * diagonals + height..];
                for bit in set_bits(word) {
                    words[last_bit - bit][0] |= 1 << bit;
                    words[bit][1] |= 1 << bit;
                    left_of[strip * 64 + bit + 1] += 1;
                    enemies += 1;
                }
            }
        }
        ranks.push((enemies, 0));
        for column in 0..board.columns() {
            left_of[column + 1] += left_of[column];
        }
        // An id is in play from the turn its row comes in range until its last ring is passed:
        // fewer than 2 × range turns.
        let below = |height: usize| ranks[height.min(rows) * strips].0 as usize;
        let busiest = (0..rows).map(|height| below(height + 2 * range) - below(height)).max();
        let window = busiest.unwrap_or(0).next_power_of_two();
        Self { board, range, strips, diagonals, last_bit, words, ranks, left_of, window }
    }

    /// How many placements one batch may hold.
    pub fn lanes(&self) -> usize {
        let fits = |&lanes: &usize| self.window * (2 * lanes / 8) <= WINDOW_BYTES;
        [Wide::LANES, u64::LANES].into_iter().find(fits).unwrap_or(u8::LANES)
    }

    /// The columns that an archer can hit.
    #[inline(always)]
    pub fn reach(&self, archer: usize) -> Range<usize> {
        (archer + 1).saturating_sub(self.range)..(archer + self.range).min(self.board.columns())
    }

    #[inline(always)]
    pub fn enemies_in(&self, columns: Range<usize>) -> usize {
        self.left_of[columns.end] - self.left_of[columns.start]
    }

    /// The ids of the enemies at `height` in `columns`.
    #[inline(always)]
    pub(super) fn ids(&self, height: usize, columns: &Range<usize>) -> Range<usize> {
        self.id(height, columns.start)..self.id(height, columns.end)
    }

    #[inline(always)]
    fn id(&self, height: usize, column: usize) -> usize {
        let (before, word) = self.ranks[height * self.strips + column / 64];
        (before + (word & !(u64::MAX << (column % 64))).count_ones()) as usize
    }

    /// Visits, left to right, the ids in `archer`'s `ring` that have not escaped before `turn`.
    #[inline(always)]
    pub(super) fn visit_ring(
        &self,
        archer: usize,
        ring: usize,
        turn: usize,
        mut visit: impl FnMut(usize),
    ) {
        let first = archer.saturating_sub(ring - turn);
        let last = (archer + ring - turn).min(self.board.columns() - 1);
        for strip in first / 64..last / 64 + 1 {
            let base = strip * 64;
            let from = |column: usize| u64::MAX.unbounded_shl(column.saturating_sub(base) as u32);
            let words = &self.words[strip * self.diagonals..][..self.diagonals];
            let diagonal = |index: usize, side: usize| words.get(index).map_or(0, |w| w[side]);
            let rising = diagonal((ring + base + self.last_bit).wrapping_sub(archer), 0);
            let falling = diagonal((ring + archer).wrapping_sub(base), 1);
            let right = from(archer + 1);
            for bit in set_bits((rising & !right | falling & right) & from(first) & !from(last + 1))
            {
                let column = base + bit;
                visit(self.id(ring - column.abs_diff(archer), column));
            }
        }
    }
}
