//! A bound that ignores columns: match enemies to the arrows of the turns in which they can be hit.
//!
//! A row is in range for at most `range` turns, and a turn has one arrow an archer. Every real game
//! is such a matching, and serving the lowest row first gives the largest, since rows come in range
//! and escape in the same order. With range 2 and two archers:
//!
//! ```text
//!   enemies by height   1  0  5
//!   turn 0 sees         1  0        kills 1
//!   turn 1 sees            0  5     kills 2
//!   turn 2 sees               3     kills 2      bound 5, of 6 enemies and 6 arrows
//! ```

use fearless_simd::{Level, dispatch};

use crate::Board;

pub(super) fn matching_bound(board: &Board, archers: usize) -> usize {
    dispatch!(Level::new(), _ => match_rows(board, archers))
}

#[inline(always)]
fn match_rows(board: &Board, archers: usize) -> usize {
    let (rows, range) = (board.rows(), board.useful_range());
    let at =
        |height: usize| if height < rows { board.enemies_in_row(rows - 1 - height) } else { 0 };
    // Counted from the wall up, the enemies that have come in range, that have reached the wall,
    // and that are killed or have escaped.
    let (mut arrived, mut passed, mut gone) = ((0..range - 1).map(at).sum::<usize>(), 0, 0);
    let mut kills = 0;
    for turn in 0..rows {
        (arrived, passed) = (arrived + at(turn + range - 1), passed + at(turn));
        let killed = archers.min(arrived - gone);
        kills += killed;
        gone = passed.max(gone + killed);
    }
    kills
}
