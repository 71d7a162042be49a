//! The sentence for each of the solver's and the reader's errors.

use std::io;

use castle_defense::read::Fault;
use castle_defense::{Board, Error, Placement, Strategy};

use crate::safe::Safe;
use crate::say;
use crate::words::Words;

pub fn io_error(words: &Words, error: &io::Error) -> Safe {
    match error.kind() {
        io::ErrorKind::NotFound => say!(words, "io-not-found"),
        io::ErrorKind::PermissionDenied => say!(words, "io-permission-denied"),
        io::ErrorKind::IsADirectory => say!(words, "io-is-a-folder"),
        io::ErrorKind::NotADirectory => say!(words, "io-not-a-folder"),
        io::ErrorKind::AlreadyExists => say!(words, "io-already-exists"),
        io::ErrorKind::StorageFull => say!(words, "io-disk-full"),
        _ => Safe::new(error),
    }
}

pub fn solver_error(words: &Words, error: &Error) -> Safe {
    match *error {
        Error::ZeroSize => say!(words, "solver-zero-size"),
        Error::BoardTooLarge { rows, columns } => {
            let (side, cells) = (Board::MAX_SIDE, Board::MAX_CELLS);
            say!(
                words,
                "solver-board-too-large",
                rows = rows,
                columns = columns,
                side = side,
                cells = cells
            )
        }
        Error::ArcherCount { archers } => {
            say!(words, "solver-archer-count", most = Placement::MAX_ARCHERS, archers = archers)
        }
        Error::WallTooNarrow { archers, columns } => {
            let width = say!(words, "count-columns", n = columns);
            say!(words, "solver-wall-too-narrow", archers = archers, width = width)
        }
        Error::ColumnOffBoard { column, columns } => {
            say!(words, "solver-column-off-board", column = column + 1, columns = columns)
        }
        Error::ColumnRepeated { column } => {
            say!(words, "solver-column-repeated", column = column + 1)
        }
        Error::TooLargeForStrategy { strategy } => {
            let (name, cells) = (strategy.name(), Strategy::MAX_TEXTBOOK_CELLS);
            say!(words, "solver-too-large-for-strategy", name = name, cells = cells)
        }
        _ => Safe::new(error),
    }
}

pub fn fault(words: &Words, fault: &Fault) -> Safe {
    let count_rows = |rows: usize| say!(words, "count-rows", n = rows);
    let count_boards = |boards: usize| say!(words, "count-boards", n = boards);
    match *fault {
        Fault::Io(ref error) => io_error(words, error),
        Fault::BadSize(ref error) => solver_error(words, error),
        Fault::NotText => say!(words, "fault-not-text"),
        Fault::LineTooLong { limit } => say!(words, "fault-line-too-long", limit = limit),
        Fault::NoBoard => say!(words, "fault-no-board"),
        Fault::NoHeader => say!(words, "fault-no-header"),
        Fault::ShortHeader => say!(words, "fault-short-header"),
        Fault::BadHeader => say!(words, "fault-bad-header", most = usize::MAX),
        Fault::BadCell => say!(words, "fault-bad-cell"),
        Fault::RowLength { row, found, columns } => {
            say!(words, "fault-row-length", columns = columns, row = row, found = found)
        }
        Fault::WrongShape { rows, columns, found_rows, found_columns } => {
            let is_swapped = (rows, columns) == (found_columns, found_rows);
            let hint = if is_swapped { say!(words, "fault-swapped") } else { Safe::default() };
            say!(
                words,
                "fault-wrong-shape",
                height = count_rows(rows),
                columns = columns,
                found_rows = count_rows(found_rows),
                found_columns = found_columns,
                hint = hint
            )
        }
        Fault::MissingRows { rows, found } => {
            say!(words, "fault-missing-rows", height = count_rows(rows), found = count_rows(found))
        }
        Fault::ExtraCells { rows, columns } => {
            say!(words, "fault-extra-cells", height = count_rows(rows), columns = columns)
        }
        Fault::RowOrAnswer => say!(words, "fault-row-or-answer"),
        Fault::StrayNumber => say!(words, "fault-stray-number"),
        Fault::TooFewBoards { declared, found } => say!(
            words,
            "fault-too-few-boards",
            declared = count_boards(declared),
            found = count_boards(found)
        ),
        Fault::TooManyBoards { declared } => {
            say!(words, "fault-too-many-boards", declared = count_boards(declared))
        }
        Fault::SecondBoard => say!(words, "fault-second-board"),
        _ => Safe::new(fault),
    }
}
