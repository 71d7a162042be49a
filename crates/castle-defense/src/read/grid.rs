//! The cells that follow a header.

use std::io::Read;

use super::error::Place;
use super::phrase::{Phrase, Phrases, Row};
use super::prose::Prose;
use super::{Fault, ReadError};
use crate::Board;

pub(super) struct Grid<'a, R> {
    phrases: &'a mut Phrases<R>,
    board: &'a mut Board,
    header: &'a Place,
    /// Cells read so far.
    filled: usize,
    /// Whether any row was written without separators.
    is_packed: bool,
}

impl<'a, R: Read> Grid<'a, R> {
    pub fn new(phrases: &'a mut Phrases<R>, board: &'a mut Board, header: &'a Place) -> Self {
        Self { phrases, board, header, filled: 0, is_packed: false }
    }

    /// Fills the board, and says whether its rows were packed. A person who is `typing` hears of a
    /// wrong row at once.
    pub fn read(mut self, typing: bool) -> Result<bool, ReadError> {
        let (rows, columns) = (self.board.rows(), self.board.columns());
        // Cells that start on the header's line flow on regardless of lines.
        let flows = self.phrases.held().is_some();
        let mut row = 0;
        while row < rows {
            let next = if flows {
                self.phrases.next()?.map(Row::Other)
            } else {
                self.phrases.next_row(columns, self.board.row_words_mut(row))?
            };
            match next {
                None => return Err(self.missing_rows()),
                Some(Row::Plain) => (row, self.filled) = (row + 1, self.filled + columns),
                Some(Row::Other(phrase)) => {
                    if self.is_cells(&phrase)? {
                        if !flows {
                            self.check_length(&phrase, typing)?;
                        }
                        self.store(&phrase)?;
                        row = self.filled / columns;
                    }
                }
            }
        }
        match self.phrases.held() {
            Some(rest) if rest.count < 3 && self.is_binary(rest) || !flows => {
                Err(self.phrases.error(rest.numbers.clone(), Fault::ExtraCells { rows, columns }))
            }
            _ => Ok(self.is_packed),
        }
    }

    fn is_binary(&self, phrase: &Phrase) -> bool {
        self.phrases.numbers(phrase).any(|(digits, _)| matches!(digits, "0" | "1"))
    }

    /// False for a remark between rows. Skipping one is safe: the rows must still add up.
    fn is_cells(&self, phrase: &Phrase) -> Result<bool, ReadError> {
        if phrase.count > 1 {
            return Ok(true);
        }
        let prose = Prose::new(self.phrases.line(), phrase);
        if !prose.labels().is_empty() {
            Err(self.missing_rows())
        } else if phrase.count == 1 {
            Ok(true)
        } else if let Some(slip) = prose.slip_in_row() {
            Err(self.phrases.error(slip, Fault::BadCell))
        } else {
            Ok(false)
        }
    }

    fn missing_rows(&self) -> ReadError {
        let found = self.filled / self.board.columns();
        self.header.clone().error(Fault::MissingRows { rows: self.board.rows(), found })
    }

    /// How many cells a phrase holds, if it is spaced or is one packed row.
    fn width(&self, phrase: &Phrase) -> usize {
        match self.phrases.numbers(phrase).next() {
            Some((digits, _)) if phrase.count == 1 => digits.len(),
            _ => phrase.count,
        }
    }

    /// A line holds one row, some packed rows, or the whole board.
    fn check_length(&mut self, phrase: &Phrase, typing: bool) -> Result<(), ReadError> {
        let (rows, columns) = (self.board.rows(), self.board.columns());
        let found = self.width(phrase);
        let lengths = || self.phrases.numbers(phrase).map(|(digits, _)| digits.len());
        let is_whole_board = self.filled == 0 && found == rows * columns;
        let is_packed = columns > 1 && lengths().all(|length| length == columns);
        if found == columns || is_whole_board || is_packed {
            return Ok(());
        }
        let is_cell = |digits: &str| digits.bytes().all(|digit| digit <= b'1');
        if self.filled > 0
            && matches!(phrase.count, 1 | 3)
            && !self.phrases.numbers(phrase).all(|n| is_cell(n.0))
        {
            // An answer, or the next header.
            return Err(self.missing_rows());
        }
        let place = self.phrases.place(phrase.numbers.clone());
        if self.filled == 0 && !typing {
            let mut found_rows = 1;
            while self
                .phrases
                .next()?
                .is_some_and(|next| next.count > 0 && self.width(&next) == found)
            {
                found_rows += 1;
            }
            if found_rows > 1 {
                let fault = Fault::WrongShape { rows, columns, found_rows, found_columns: found };
                return Err(self.header.clone().error(fault));
            }
        }
        Err(place.error(Fault::RowLength { row: self.filled / columns + 1, found, columns }))
    }

    /// Stores the phrase's cells up to the end of the board, and holds the rest.
    fn store(&mut self, phrase: &Phrase) -> Result<(), ReadError> {
        let (columns, cells) = (self.board.columns(), self.board.rows() * self.board.columns());
        let (mut row, mut column) = (self.filled / columns, self.filled % columns);
        let (mut used, mut end) = (0, phrase.numbers.start);
        for (digits, span) in self.phrases.numbers(phrase) {
            if self.filled == cells {
                break;
            }
            let is_rows =
                column == 0 && digits.len() == columns || self.filled == 0 && digits.len() == cells;
            if digits.len() > 1 && !is_rows {
                return Err(self.phrases.error(span, Fault::BadCell));
            }
            self.is_packed |= digits.len() > 1;
            for (offset, digit) in digits.bytes().enumerate() {
                if digit > b'1' {
                    let at = span.start + offset;
                    return Err(self.phrases.error(at..at + 1, Fault::BadCell));
                }
                self.board.row_words_mut(row)[column / 64] |=
                    u64::from(digit - b'0') << (column % 64);
                column += 1;
                if column == columns {
                    (row, column) = (row + 1, 0);
                }
            }
            self.filled += digits.len();
            (used, end) = (used + 1, span.end);
        }
        self.phrases.hold_rest(phrase, used, end);
        Ok(())
    }
}
