//! Each archer searches outward from the cell in front of it. Trying left, then up, then right
//! visits the cells of each distance from left to right, so the first enemy met is the target:
//!
//! ```text
//!         7
//!      6  3  8
//!   5  2  1  4  9
//!         A
//! ```

use std::collections::VecDeque;

use crate::{Board, Cell};

/// The kills of each turn. O(archers × cells) a turn.
pub(super) fn play(board: &Board, archers: &[usize]) -> impl Iterator<Item = usize> {
    let mut grid = vec![vec![false; board.columns()]; board.rows()];
    for enemy in board.enemies() {
        grid[enemy.row][enemy.column] = true;
    }

    (0..board.rows()).map(move |_| {
        let targets: Vec<Cell> =
            archers.iter().filter_map(|&archer| search(&grid, archer, board.range())).collect();
        let mut kills = 0;
        for Cell { row, column } in targets {
            if grid[row][column] {
                grid[row][column] = false;
                kills += 1;
            }
        }
        // The bottom row escapes, which brings every other row one nearer the wall.
        grid.pop();
        kills
    })
}

fn search(grid: &[Vec<bool>], archer: usize, range: usize) -> Option<Cell> {
    let columns = grid[0].len();
    let mut visited = vec![false; grid.len() * columns];
    let mut queue = VecDeque::from([(grid.len() - 1, archer, 1)]);
    while let Some((row, column, distance)) = queue.pop_front() {
        // Without the visited mark the queue triples at every step.
        if distance > range || std::mem::replace(&mut visited[row * columns + column], true) {
            continue;
        }
        if grid[row][column] {
            return Some(Cell { row, column });
        }
        if column > 0 {
            queue.push_back((row, column - 1, distance + 1));
        }
        if row > 0 {
            queue.push_back((row - 1, column, distance + 1));
        }
        if column + 1 < columns {
            queue.push_back((row, column + 1, distance + 1));
        }
    }
    None
}
