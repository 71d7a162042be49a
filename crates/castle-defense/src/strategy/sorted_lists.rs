//! Each archer keeps its own list of the enemies, nearest first and then leftmost, and shoots the
//! head of it.

use crate::{Board, Cell};

/// The kills of each turn. O(archers × enemies × log enemies) a turn.
pub(super) fn play(board: &Board, archers: &[usize]) -> impl Iterator<Item = usize> {
    let wall = board.rows();
    let mut lists: Vec<Vec<Cell>> = vec![board.enemies().collect(); archers.len()];

    (0..wall).map(move |_| {
        let mut victims = Vec::new();
        for (list, &archer) in lists.iter_mut().zip(archers) {
            let distance = |enemy: &Cell| wall - enemy.row + enemy.column.abs_diff(archer);
            list.sort_by_key(|enemy| (distance(enemy), enemy.column));
            if let Some(&nearest) = list.first()
                && distance(&nearest) <= board.range()
                && !victims.contains(&nearest)
            {
                victims.push(nearest);
            }
        }

        // The dead leave every archer's list, not only their killer's.
        for list in &mut lists {
            list.retain(|enemy| !victims.contains(enemy) && enemy.row + 1 < wall);
            for enemy in list {
                enemy.row += 1;
            }
        }
        victims.len()
    })
}
