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
//! There is no branch in this, so 64 neighbouring columns go through it side by side.

use fearless_simd::{Level, dispatch, i16x32, mask16x32, prelude::*};

use super::threads::Threads;
use crate::Board;
use crate::kernel::Field;
use crate::monitor::Monitor;

/// Past this many (cell, archer) pairs, about a second's work, one kill a turn is the bound instead.
const MAX_WORK: u64 = 20_000_000_000;

/// For each column, a number that no archer there can outscore, alone or in company.
///
/// In company an archer's shots are a subsequence of its queue; alone it makes its k-th shot no
/// later and no further along, so it makes at least as many.
pub(super) fn bounds(field: &Field, threads: &Threads, monitor: &Monitor) -> Vec<usize> {
    let (board, columns) = (field.board, field.board.columns());
    let mut solo = vec![board.rows(); columns];
    let work = (board.rows() * columns) as u64 * (2 * field.range.min(columns)) as u64;
    if work <= MAX_WORK && field.range < i16::MAX as usize {
        let level = Level::new();
        threads.for_each(solo.chunks_mut(64).enumerate().collect(), |(strip, solo)| {
            if !monitor.should_stop() {
                let scores = dispatch!(level, simd => play_strip(simd, board, 64 * strip));
                for (solo, kills) in solo.iter_mut().zip(scores) {
                    *solo = kills as usize;
                }
            }
        });
    }
    solo
}

/// The solo scores of columns `first..first + 64`.
#[inline(always)]
fn play_strip<S: Simd>(simd: S, board: &Board, first: usize) -> [i32; 64] {
    let (rows, range) = (board.rows() as isize, board.useful_range() as isize);
    let side = range.min(board.columns() as isize) - 1;
    // Ring 0 would have come in range `range − 1` turns before the game began.
    let mut backlog = [i16x32::splat(simd, range as i16 - 1); 2];
    let mut busy_turns = [[1 - range as i32; 32]; 2];
    for ring in 0..rows + side {
        let (nearest, farthest) = ((ring + 1 - rows).max(0), ring.min(side));
        for offsets in [-farthest..1 - nearest, nearest.max(1)..farthest + 1] {
            for offset in offsets {
                let row = board.row_words((rows - 1 - ring + offset.abs()) as usize);
                let enemies = bits_from(row, first as isize + offset);
                let stays = i16x32::splat(simd, (range - offset.abs()) as i16);
                for (half, backlog) in backlog.iter_mut().enumerate() {
                    let dies = mask16x32::from_bitmask(simd, enemies >> (32 * half))
                        & backlog.simd_lt(stays);
                    // A true lane is −1.
                    *backlog -= dies.to_vector();
                }
            }
        }
        for (backlog, turns) in backlog.iter_mut().zip(&mut busy_turns) {
            let busy = backlog.simd_gt(0).to_vector();
            *backlog += busy;
            for (turns, busy) in turns.iter_mut().zip(busy.to_array()) {
                *turns -= i32::from(busy);
            }
        }
    }
    std::array::from_fn(|lane| {
        busy_turns[lane / 32][lane % 32] + i32::from(backlog[lane / 32][lane % 32])
    })
}

/// 64 cells of a row from `column` on, empty past either edge.
#[inline(always)]
fn bits_from(row: &[u64], column: isize) -> u64 {
    let word = |index: isize| u128::from(row.get(index as usize).copied().unwrap_or(0));
    ((word((column >> 6) + 1) << 64 | word(column >> 6)) >> (column & 63)) as u64
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Placement;
    use crate::testing::{levels, literal, some_boards};

    #[test]
    fn every_back_end_gives_the_literal_solo_scores() {
        for board in some_boards(5, 150, 20, 140) {
            for column in (0..board.columns()).step_by(3) {
                let expected = literal(&board, &Placement(vec![column]));
                for level in levels() {
                    let scores =
                        dispatch!(level, simd => play_strip(simd, &board, column / 64 * 64));
                    assert_eq!(scores[column % 64] as usize, expected, "{column} of {board:?}");
                }
            }
        }
    }
}
