//! Common faults that are not in the catalogue. Some theories come close to one of these, or even add
//! up to it, and must be told from them all before they are named.

use castle_defense::{Board, Solver};

use crate::replay::answer;
use crate::shrink::with_range;

pub(super) const DECOYS: &[fn(&Board) -> usize] = &[
    |_| 0,
    Board::enemy_count,
    |board| 3 * board.rows(),
    |board| board.enemy_count().min(3 * board.rows()),
    |board| answer(&with_range(board, 2)),
    |board| answer(&with_range(board, 3)),
    // Any longer range all but is `range-unlimited`.
    |board| answer(&with_range(board, 4)),
    // The first score that is not 0.
    |board| {
        Solver::new()
            .scores(board)
            .into_iter()
            .flatten()
            .map(|scored| scored.1)
            .find(|&kills| kills > 0)
            .unwrap_or(0)
    },
];
