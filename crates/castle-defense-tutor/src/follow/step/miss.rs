//! How a wrong volley differs from the right one.

use crate::follow::record::{Archers, Cells};
use castle_defense::{Board, Cell, Turn};

/// Archers are known by their columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Miss {
    /// It kills one that has already reached the wall, and started in this cell.
    Escaped {
        start: Cell,
    },
    OutOfRange {
        cell: Cell,
        distance: usize,
    },
    /// It kills `cell`, which is as near as the archer's target and further right.
    Tie {
        archer: usize,
        cell: Cell,
        target: Cell,
        distance: usize,
    },
    /// It kills `cell`, and spares the archer's target.
    Other {
        archer: usize,
        cell: Cell,
        target: Cell,
        distance: usize,
    },
    Spared {
        archer: usize,
        target: Cell,
        distance: usize,
    },
    /// It kills every target and `cell` too. Several archers aim at `shared`.
    Extra {
        cell: Cell,
        shared: Option<Cell>,
    },
}

impl Miss {
    pub fn of(
        board: &Board,
        archers: Archers,
        right: &Turn,
        turn: usize,
        victims: Cells,
    ) -> Option<Self> {
        let extra = victims - Cells::of(&right.killed);
        if let Some(cell) = extra.iter().find(|cell| cell.row >= board.rows()) {
            return Some(Self::Escaped {
                start: Cell { row: cell.row.checked_sub(turn)?, ..cell },
            });
        }
        let distance = |cell: Cell| {
            let across =
                archers.map(|archer| (archer - cell.column as i32).unsigned_abs() as usize);
            board.rows() - cell.row + across.into_iter().min().unwrap_or(0)
        };
        if let Some(cell) = extra.iter().find(|&cell| distance(cell) > board.range()) {
            return Some(Self::OutOfRange { cell, distance: distance(cell) });
        }
        let aimed = || right.shots.iter().filter_map(|shot| Some((shot, shot.target?)));
        let mut spared = aimed().filter(|&(_, target)| !victims.has(target));
        let tie = spared.clone().find_map(|(shot, target)| {
            let cell = *shot.tied.iter().find(|&&cell| extra.has(cell))?;
            Some(Self::Tie { archer: shot.archer, cell, target, distance: shot.distance })
        });
        tie.or(match (spared.next(), extra.iter().next()) {
            (Some((shot, target)), Some(cell)) => {
                Some(Self::Other { archer: shot.archer, cell, target, distance: shot.distance })
            }
            (Some((shot, target)), None) => {
                Some(Self::Spared { archer: shot.archer, target, distance: shot.distance })
            }
            (None, Some(cell)) => {
                let is_shared =
                    |&target: &Cell| aimed().filter(|&(_, other)| other == target).count() > 1;
                Some(Self::Extra {
                    cell,
                    shared: aimed().map(|(_, target)| target).find(is_shared),
                })
            }
            (None, None) => None,
        })
    }
}
