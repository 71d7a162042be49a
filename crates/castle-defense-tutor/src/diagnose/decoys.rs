//! Common faults that are not in the catalogue. Some theories come close to one of these, or even add
//! up to it, and must be told from them all before they are named.

use castle_defense::{Board, Cell, Solver};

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
    nearest_row_only,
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
/// The answer of archers who see only the row next to the wall, as when a search never steps up.
/// Shooting the lowest row first and then shooting the dead again kills exactly the same enemies,
/// so no board tells this one fault from that pair.
pub(super) fn nearest_row_only(board: &Board) -> usize {
    let row_alone = |row| {
        Board::from_fn(1, board.columns(), board.range(), |cell| {
            board.has_enemy(Cell { row, ..cell })
        })
    };
    let mut totals = Vec::new();
    for row in (0..board.rows()).flat_map(row_alone) {
        let scores: Vec<usize> =
            Solver::new().scores(&row).into_iter().flatten().map(|it| it.1).collect();
        totals.resize(scores.len(), 0);
        totals.iter_mut().zip(scores).for_each(|(total, kills)| *total += kills);
    }
    totals.into_iter().max().unwrap_or(0)
}
