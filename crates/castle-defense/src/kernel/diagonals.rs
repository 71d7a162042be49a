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
pub(super) struct Diagonals {
    /// `[rising, falling]`, indexed within a strip by `height − bit + last_bit` and `height + bit`.
    words: Vec<[u64; 2]>,
    per_strip: usize,
    last_bit: usize,
}

impl Diagonals {
    #[inline(always)]
    pub fn new(board: &Board) -> Self {
        let (rows, last_bit) = (board.rows(), board.columns().min(64) - 1);
        let per_strip = rows + last_bit + 1;
        let mut words = Vec::with_capacity(per_strip * board.columns().div_ceil(64));
        let mut skewed = vec![0; 2 * per_strip];
        for strip in 0..board.columns().div_ceil(64) {
            // The rising diagonals are built upside down, so that both kinds shift the same way.
            let (rising, falling) = skewed.split_at_mut(per_strip);
            for row in 0..rows {
                rising[row] = board.row_words(row)[strip];
                falling[rows - 1 - row] = rising[row];
            }
            for words in [&mut *rising, &mut *falling] {
                words[rows..].fill(0);
                skew(words, last_bit);
            }
            let rising = rising.iter().rev().skip(1).chain([&0]);
            words.extend(rising.zip(&*falling).map(|(&up, &down)| [up, down]));
        }
        Self { words, per_strip, last_bit }
    }

    /// What `archer` sees of `strip`.
    #[inline(always)]
    pub fn view(&self, archer: usize, strip: usize, range: usize) -> View {
        let (archer, side) = (archer as isize - 64 * strip as isize, range as isize - 1);
        View {
            first_column: 64 * strip,
            start: strip * self.per_strip,
            archer,
            side,
            left: within(archer, side) & !from(archer + 1),
            right: within(archer, side) & from(archer + 1),
        }
    }

    /// The bits of the enemies of `ring` that are in view and do not escape before `turn`.
    #[inline(always)]
    pub fn arc(&self, view: &View, ring: usize, turn: usize) -> u64 {
        // The last diagonal of a strip is empty, and stands in for all that lie off the board.
        let diagonal = |at: isize| self.words[view.start + (at as usize).min(self.per_strip - 1)];
        let enemies = diagonal((ring + self.last_bit) as isize - view.archer)[0] & view.left
            | diagonal(ring as isize + view.archer)[1] & view.right;
        let side = (ring - turn) as isize;
        if side >= view.side { enemies } else { enemies & within(view.archer, side) }
    }

    /// Whether the enemy was there.
    #[inline(always)]
    pub fn remove(&mut self, height: usize, column: usize) -> bool {
        let (words, bit) = (&mut self.words[column / 64 * self.per_strip + height..], column % 64);
        let was_there = words[bit][1] >> bit & 1 == 1;
        words[self.last_bit - bit][0] &= !(1 << bit);
        words[bit][1] &= !(1 << bit);
        was_there
    }
}

/// Moves bit i of every word i words on: by 1 if i is odd, then by 2 if i has a 2 in it, and so on.
#[inline(always)]
fn skew(words: &mut [u64], last_bit: usize) {
    let mut step = 1;
    while step <= last_bit {
        let moved = !(u64::MAX / ((1 << step) + 1));
        for at in (step..words.len()).rev() {
            words[at] = words[at] & !moved | words[at - step] & moved;
        }
        words[..step].iter_mut().for_each(|word| *word &= !moved);
        step *= 2;
    }
}

/// One archer's sight of one strip.
#[derive(Default)]
pub(super) struct View {
    pub first_column: usize,
    /// Where the strip's diagonals begin.
    start: usize,
    /// Counted from the strip's first column, so it may lie outside 0..64.
    archer: isize,
    /// How many columns the archer reaches to each side.
    side: isize,
    /// The bits in reach, up to the archer's own and past it.
    left: u64,
    right: u64,
}

#[inline(always)]
fn from(bit: isize) -> u64 {
    u64::MAX.unbounded_shl(bit.max(0) as u32)
}

#[inline(always)]
fn within(middle: isize, side: isize) -> u64 {
    from(middle - side) & !from(middle + side + 1)
}
