//! Leave the enemies where they are and let the archers advance a row a turn. Every enemy then
//! comes one step nearer each turn, so its distance is the starting distance less the turn number.

use crate::{Board, Cell};

/// The kills of each turn. O(archers × enemies) a turn.
pub(super) fn play(board: &Board, archers: &[usize]) -> impl Iterator<Item = usize> {
    let wall = board.rows();
    let enemies: Vec<Cell> = board.enemies().collect();
    let distances: Vec<Vec<usize>> = archers
        .iter()
        .map(|&archer| enemies.iter().map(|e| wall - e.row + e.column.abs_diff(archer)).collect())
        .collect();
    let mut alive = vec![true; enemies.len()];

    (0..wall).map(move |turn| {
        let archers_row = wall - turn;
        // Everyone aims before anyone dies.
        let targets: Vec<usize> = distances
            .iter()
            .filter_map(|distance| {
                (0..enemies.len())
                    .filter(|&i| alive[i] && enemies[i].row < archers_row)
                    .filter(|&i| distance[i] - turn <= board.range())
                    .min_by_key(|&i| (distance[i], enemies[i].column))
            })
            .collect();

        let mut kills = 0;
        for target in targets {
            if alive[target] {
                alive[target] = false;
                kills += 1;
            }
        }
        kills
    })
}
