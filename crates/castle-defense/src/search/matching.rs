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

use crate::kernel::Field;

pub(super) fn matching_bound(field: &Field, archers: usize) -> usize {
    // Counted from the wall up, the enemies that are killed or have escaped.
    let (mut gone, mut kills) = (0, 0);
    for turn in 0..field.board.rows() {
        let killed = archers.min(field.enemies_below(turn + field.range) - gone);
        kills += killed;
        gone = field.enemies_below(turn + 1).max(gone + killed);
    }
    kills
}
