//! The enemies by diagonal, so that an archer's order of preference can be read off them.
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
//! Each diagonal is a word with one bit a column, so a ring's enemies are the ones of two masked
//! words, already in order. Wider boards are cut into strips of 64 columns.

use crate::Board;

#[derive(Clone)]
pub(crate) struct Diagonals {
    /// `[rising, falling]`, indexed within a strip by `row + bit` and by `height + bit`. A strip's
    /// last pair is empty, and stands in for all the diagonals that lie off the board.
    words: Vec<[u64; 2]>,
    per_strip: usize,
    pub rows: usize,
}

impl Diagonals {
    #[inline(always)]
    pub fn new(board: &Board) -> Self {
        let (rows, width) = (board.rows(), board.columns().min(64));
        let per_strip = rows + width;
        let mut words = vec![[0; 2]; per_strip * board.columns().div_ceil(64)];
        for (strip, words) in words.chunks_exact_mut(per_strip).enumerate() {
            for row in 0..rows {
                let cells = board.row_words(row)[strip];
                (words[row][0], words[rows - 1 - row][1]) = (cells, cells);
            }
            skew(words, rows, width);
        }
        Self { words, per_strip, rows }
    }

    /// A copy of the first `columns` columns, with only the enemies left of `end`.
    pub fn left_of(&self, end: usize, columns: usize) -> Self {
        let mut words = self.words[..self.per_strip * columns.div_ceil(64)].to_vec();
        for (strip, words) in words.chunks_exact_mut(self.per_strip).enumerate().skip(end / 64) {
            let kept = !from(end as isize - 64 * strip as isize);
            words.as_flattened_mut().iter_mut().for_each(|word| *word &= kept);
        }
        Self { words, ..*self }
    }

    /// How many diagonals there are, counted in each strip.
    pub fn len(&self) -> usize {
        self.words.len()
    }

    /// Gives, for a ring, its bits in `strip` up to the archer's column and past it. The archer is
    /// counted from the strip's first column, and so may lie outside it.
    #[inline(always)]
    pub fn rings(&self, strip: usize, archer: isize) -> impl Fn(usize) -> u64 {
        let words = &self.words[strip * self.per_strip..][..self.per_strip];
        let last = words.len().checked_sub(1).expect("a strip has diagonals");
        let (right, top) = (from(archer + 1), self.rows as isize - 1 + archer);
        move |ring| {
            let diagonal = |at: isize| words[(at as usize).min(last)];
            diagonal(top - ring as isize)[0] & !right | diagonal(ring as isize + archer)[1] & right
        }
    }

    /// Whether the enemy was there.
    #[inline(always)]
    pub fn remove(&mut self, height: usize, column: usize) -> bool {
        let (start, bit) = (column / 64 * self.per_strip + column % 64, 1 << (column % 64));
        self.words[start + self.rows - 1 - height][0] &= !bit;
        let falling = &mut self.words[start + height][1];
        std::mem::replace(falling, *falling & !bit) & bit != 0
    }
}

/// Moves bit i of the first `used` pairs i places on: by 1 if i is odd, then by 2 if i has a 2 in
/// it, and so on.
#[inline(always)]
fn skew(words: &mut [[u64; 2]], mut used: usize, width: usize) {
    const MOVED: [u64; 6] = [
        0xaaaa_aaaa_aaaa_aaaa,
        0xcccc_cccc_cccc_cccc,
        0xf0f0_f0f0_f0f0_f0f0,
        0xff00_ff00_ff00_ff00,
        0xffff_0000_ffff_0000,
        0xffff_ffff_0000_0000,
    ];
    for (power, moved) in MOVED.into_iter().enumerate() {
        let step = 1 << power;
        if step >= width {
            return;
        }
        used = words.len().min(used + step);
        let words = &mut words[..used];
        for at in (step..used).rev() {
            let (here, there) = (words[at], words[at - step]);
            words[at] = [0, 1].map(|kind| here[kind] & !moved | there[kind] & moved);
        }
        words[..step].as_flattened_mut().iter_mut().for_each(|word| *word &= !moved);
    }
}

#[inline(always)]
fn from(bit: isize) -> u64 {
    u64::MAX.unbounded_shl(bit.max(0) as u32)
}

/// The bits at most `side` from `middle`.
#[inline(always)]
pub(super) fn within(middle: isize, side: usize) -> u64 {
    from(middle - side as isize) & !from(middle + side as isize + 1)
}
