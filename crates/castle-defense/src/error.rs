use crate::{Board, Placement, Strategy};

/// Why a board, a placement or a request to solve is not valid.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the fields repeat the caller's arguments")]
pub enum Error {
    /// The rows, the columns or the range is 0.
    #[error("rows, columns and range must be at least 1")]
    ZeroSize,
    /// The board is past [`Board::MAX_SIDE`] or [`Board::MAX_CELLS`].
    #[error("{rows}x{columns} is past {} a side or {} cells", Board::MAX_SIDE, Board::MAX_CELLS)]
    BoardTooLarge { rows: usize, columns: usize },
    /// There are no archers, or more than [`Placement::MAX_ARCHERS`].
    #[error("{archers} archers is outside 1..={}", Placement::MAX_ARCHERS)]
    ArcherCount { archers: usize },
    /// The wall has fewer columns than there are archers.
    #[error("{archers} archers do not fit on {columns} columns")]
    WallTooNarrow { archers: usize, columns: usize },
    /// An archer stands past the end of the wall.
    #[error("column {column} is outside 0..{columns}")]
    ColumnOffBoard { column: usize, columns: usize },
    /// Two archers stand in one column.
    #[error("column {column} holds two archers")]
    ColumnRepeated { column: usize },
    /// A textbook method was given more than [`Strategy::MAX_TEXTBOOK_CELLS`].
    #[error("{} takes at most {} cells", strategy.name(), Strategy::MAX_TEXTBOOK_CELLS)]
    TooLargeForStrategy { strategy: Strategy },
}
