//! A board that candidates are tried on.

use castle_defense::Board;

use crate::follow::record::{RightGames, right_games};

#[derive(Clone)]
pub struct Test {
    pub board: Board,
    /// How many a candidate may take.
    pub steps: u64,
    /// Whether the budget is the point: it is less than a program known to be too slow needs.
    pub is_timed: bool,
    pub right: RightGames,
}

impl Test {
    pub fn new(board: Board) -> Self {
        Self { steps: 16 * work(&board), right: right_games(&board), board, is_timed: false }
    }

    /// Whether a run on it costs as much as a great many on the usual boards.
    pub fn is_large(&self) -> bool {
        work(&self.board) > 50_000
    }
}

/// The steps of a plain solution, in which every archer looks at every cell on every turn.
pub fn work(board: &Board) -> u64 {
    let (rows, columns) = (board.rows() as u64, board.columns() as u64);
    let placements = columns * columns.saturating_sub(1) * columns.saturating_sub(2) / 6;
    placements * rows * 3 * rows * columns
}
