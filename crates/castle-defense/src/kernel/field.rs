//! The board, indexed for the kernel: enemies by diagonal and by rank.

use std::ops::Range;

use fearless_simd::{Level, dispatch};

use super::diagonals::Diagonals;
use super::queue::KeptQueues;
use super::word::{Wide, Word};
use crate::Board;

/// What one thread may spend on the enemies' words; past it, the words get narrower.
const WINDOW_BYTES: usize = 64 << 20;

pub(crate) struct Field<'a> {
    pub board: &'a Board,
    pub range: usize,
    strips: usize,
    pub(super) diagonals: Diagonals,
    /// For each height and strip: the enemies before it, and its own. An enemy's id is its rank.
    ranks: Vec<(u32, u64)>,
    /// A power of two: ids that are this far apart are never in play together.
    pub window: usize,
    left_of: Vec<usize>,
    pub(super) kept: KeptQueues,
}

impl<'a> Field<'a> {
    pub fn new(board: &'a Board) -> Self {
        dispatch!(Level::new(), _ => Self::index(board))
    }

    #[inline(always)]
    fn index(board: &'a Board) -> Self {
        let (rows, range) = (board.rows(), board.useful_range());
        let strips = board.columns().div_ceil(64);
        let mut ranks = Vec::with_capacity(rows * strips + 1);
        let mut enemies = 0;
        for height in 0..rows {
            for &word in board.row_words(rows - 1 - height) {
                ranks.push((enemies, word));
                enemies += word.count_ones();
            }
        }
        ranks.push((enemies, 0));
        // An id is in play from the turn its row comes in range until its last ring is passed:
        // fewer than 2 × range turns.
        let below = |height: usize| ranks[height.min(rows) * strips].0 as usize;
        let busiest = (0..rows).map(|height| below(height + 2 * range) - below(height)).max();
        let window = busiest.unwrap_or(0).next_power_of_two();
        let (diagonals, kept) = (Diagonals::new(board), KeptQueues::new(board.columns()));
        Self {
            board,
            range,
            strips,
            diagonals,
            ranks,
            window,
            left_of: board.enemies_left_of(),
            kept,
        }
    }

    /// How many placements one batch may hold.
    pub fn lanes(&self) -> usize {
        let fits = |&lanes: &usize| self.window * (2 * lanes / 8) <= WINDOW_BYTES;
        [Wide::LANES, u64::LANES].into_iter().find(fits).unwrap_or(u8::LANES)
    }

    #[inline(always)]
    pub fn enemies_in(&self, columns: &Range<usize>) -> usize {
        self.left_of[columns.end] - self.left_of[columns.start]
    }

    /// The ids of the enemies at `height` in `columns`.
    #[inline(always)]
    pub(super) fn ids(&self, height: usize, columns: &Range<usize>) -> Range<usize> {
        self.id(height, columns.start)..self.id(height, columns.end)
    }

    #[inline(always)]
    fn id(&self, height: usize, column: usize) -> usize {
        self.ranks()(height, column / 64, !(u64::MAX << (column % 64)))
    }

    /// Gives the id of the enemy that follows some bits of a height and strip.
    #[inline(always)]
    pub(super) fn ranks(&self) -> impl Fn(usize, usize, u64) -> usize {
        let (ranks, strips) = (&self.ranks[..], self.strips);
        move |height, strip, bits| {
            let (before, word) = ranks[height * strips + strip];
            (before + (word & bits).count_ones()) as usize
        }
    }
}
