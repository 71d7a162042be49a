//! What one archer scores alone, for every column.
//!
//! Alone, an archer takes its queue in order, one enemy a turn. Its whole state is its *backlog*:
//! how many turns after a ring comes in range it is free to shoot at that ring. An enemy `k` columns
//! to the side stays in range for `range − k` turns, so it dies if the backlog is less than that,
//! and adds one to the backlog. Each new ring takes one off. With range 2:
//!
//! ```text
//!   ring holds    left  ahead  right
//!   stays for      1      2      1
//!   backlog        0      1      2
//!                 dies   dies  escapes
//! ```
//!
//! There is no branch in this, so 512 neighbouring columns go through it side by side, one in each
//! bit of a word. Their numbers are stored in planes: plane i holds bit i of them all.

use fearless_simd::{Level, dispatch, prelude::*, u64x8};

use super::threads::Threads;
use crate::Board;
use crate::board::bits_from;
use crate::monitor::Monitor;

const LANES: usize = 512;
/// Enough planes for any number of turns, or any range that is of use.
const MOST_PLANES: usize = 18;
/// Past this many (cell, archer) pairs, each counted once for every bit of the range, one kill a turn
/// is the bound instead. It is under a second's work.
const MAX_WORK: u64 = 100_000_000_000;

/// For each column, a number that no archer there can outscore, alone or in company.
///
/// In company an archer's shots are a subsequence of its queue; alone it makes its k-th shot no
/// later and no further along, so it makes at least as many.
pub(super) fn bounds(board: &Board, threads: &Threads, monitor: &Monitor) -> Vec<usize> {
    let (rows, columns) = (board.rows(), board.columns());
    let mut solo = vec![rows; columns];
    let pairs = (rows * columns) as u64 * (2 * board.range().min(columns)) as u64;
    if pairs * u64::from(board.useful_range().ilog2() + 1) <= MAX_WORK {
        threads.for_each(solo.chunks_mut(LANES).enumerate().collect(), |(part, solo)| {
            if !monitor.should_stop() {
                scores(Level::new(), board, LANES * part, solo);
            }
        });
    }
    solo
}

/// Fills `solo` with the scores of up to 512 columns, from `first` on.
fn scores(level: Level, board: &Board, first: usize, solo: &mut [usize]) {
    match board.useful_range() {
        ..16 => dispatch!(level, simd => play::<4>(simd, board, first, solo)),
        16..256 => dispatch!(level, simd => play::<8>(simd, board, first, solo)),
        _ => dispatch!(level, simd => play::<MOST_PLANES>(simd, board, first, solo)),
    }
}

#[inline(always)]
fn play<const PLANES: usize>(simd: impl Simd, board: &Board, first: usize, solo: &mut [usize]) {
    let (rows, range) = (board.rows(), board.useful_range());
    let side = range.min(board.columns()) - 1;
    // Each row from `side` columns left of `first`, so that no read goes past an edge.
    let width = 2 * side / 64 + 9;
    let mut padded = Vec::with_capacity(rows * width);
    for row in (0..rows).rev().map(|row| board.row_words(row)) {
        let start = first as isize - side as isize;
        padded.extend((0..width as isize).map(|word| bits_from(row, start + 64 * word)));
    }

    // Ring 0 would have come in range `range − 1` turns before the game began.
    let mut backlog = Numbers::<_, PLANES>::new(simd, range - 1);
    let mut busy_turns = Numbers::<_, MOST_PLANES>::new(simd, 0);
    for ring in 0..rows + side {
        let (nearest, farthest) = ((ring + 1).saturating_sub(rows), ring.min(side));
        for columns in
            [side - farthest..side + 1 - nearest, side + nearest.max(1)..side + farthest + 1]
        {
            for column in columns {
                let (apart, shift) = (column.abs_diff(side), column as u32 % 64);
                let words = &padded[(ring - apart) * width + column / 64..][..9];
                let (low, high) =
                    (u64x8::from_slice(simd, &words[..8]), u64x8::from_slice(simd, &words[1..]));
                let enemies = low >> shift | (high << 1) << (63 - shift);
                backlog.add_one(enemies & backlog.below(range - apart));
            }
        }
        let busy = !backlog.below(1);
        backlog.subtract_one(busy);
        busy_turns.add_one(busy);
    }
    for (lane, solo) in solo.iter_mut().enumerate() {
        *solo = busy_turns.get(lane) + backlog.get(lane) - (range - 1);
    }
}

/// A number for each of 512 lanes, lowest plane first.
struct Numbers<S: Simd, const PLANES: usize>([u64x8<S>; PLANES]);

impl<S: Simd, const PLANES: usize> Numbers<S, PLANES> {
    #[inline(always)]
    fn new(simd: S, number: usize) -> Self {
        let mut planes = [u64x8::splat(simd, 0); PLANES];
        for (i, plane) in planes.iter_mut().enumerate() {
            *plane = u64x8::splat(simd, (number as u64 >> i & 1).wrapping_neg());
        }
        Self(planes)
    }

    #[inline(always)]
    fn get(&self, lane: usize) -> usize {
        let bit = |plane: &u64x8<S>| (plane[lane / 64] >> (lane % 64) & 1) as usize;
        self.0.iter().rev().fold(0, |number, plane| 2 * number + bit(plane))
    }

    /// The lanes whose number is less than `limit`: those where subtracting it would borrow.
    #[inline(always)]
    fn below(&self, limit: usize) -> u64x8<S> {
        let simd = self.0[0].simd;
        let mut borrow = u64x8::splat(simd, 0);
        for (plane, limit) in self.0.into_iter().zip(Self::new(simd, limit).0) {
            borrow = !plane & limit | (!plane | limit) & borrow;
        }
        borrow
    }

    #[inline(always)]
    fn add_one(&mut self, mut lanes: u64x8<S>) {
        for plane in &mut self.0 {
            (*plane, lanes) = (*plane ^ lanes, *plane & lanes);
        }
    }

    #[inline(always)]
    fn subtract_one(&mut self, mut lanes: u64x8<S>) {
        for plane in &mut self.0 {
            (*plane, lanes) = (*plane ^ lanes, !*plane & lanes);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Placement;
    use crate::testing::{levels, literal, some_boards};

    #[test]
    fn every_back_end_gives_the_literal_solo_scores() {
        for board in some_boards(5, 100, 20, 140).chain(some_boards(6, 20, 4, 1100)) {
            let expected = |column| literal(&board, &Placement(vec![column]));
            let expected: Vec<usize> = (0..board.columns()).step_by(7).map(expected).collect();
            for level in levels() {
                let mut solo = vec![0; board.columns()];
                for (part, solo) in solo.chunks_mut(LANES).enumerate() {
                    scores(level, &board, LANES * part, solo);
                }
                assert_eq!(solo.into_iter().step_by(7).collect::<Vec<_>>(), expected, "{board:?}");
            }
        }
    }
}
