//! The order of things in a file: an optional count, then boards, each with an optional answer.

use std::io::Read;
use std::str::FromStr;

use super::between::{Header, Item};
use super::error::Place;
use super::grid::Grid;
use super::phrase::{Phrase, Phrases};
use super::prose::Label;
use super::{Fault, ReadError};
use crate::Board;

/// A board, and what the input says about it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// The board.
    pub board: Board,
    /// The line of its header, counted from 1.
    pub line: usize,
    /// The answer that was written after it, if any.
    pub recorded: Option<usize>,
}

/// A board whose rows are all read, but which what follows may yet add to or spoil.
struct Open {
    record: Record,
    is_packed: bool,
    header: Place,
}

/// An iterator over the boards of a stream, which holds one board and one line at a time. It ends
/// after its first error; an input with no board is an error.
///
/// It buffers for itself, and yields a board as soon as what follows is known to be no part of it.
pub struct Reader<R> {
    phrases: Phrases<R>,
    typing: bool,
    open: Option<Open>,
    /// What ended the last board, to be dealt with after that board is yielded.
    pending: Option<Result<Header, ReadError>>,
    /// The label that a bare number would belong to.
    label: Option<Label>,
    declared: Option<(usize, Place)>,
    found: usize,
    ended: bool,
}

impl<R: Read> Reader<R> {
    /// A reader of `source`.
    pub fn new(source: R) -> Self {
        Self {
            phrases: Phrases::new(source),
            typing: false,
            open: None,
            pending: None,
            label: None,
            declared: None,
            found: 0,
            ended: false,
        }
    }

    /// For a person at a terminal: yields each board at its last row, with no recorded answer.
    #[must_use]
    pub fn typing(self, typing: bool) -> Self {
        Self { typing, ..self }
    }

    /// The input's one board; a second is an error.
    pub fn single(mut self) -> Result<Record, ReadError> {
        let record = self.next_record()?.ok_or_else(Self::no_board)?;
        if !self.typing
            && let Some(second) = self.next_record()?
        {
            return Err(Place::new(second.line, "", 0..0).error(Fault::SecondBoard));
        }
        Ok(record)
    }

    fn no_board() -> ReadError {
        Place::new(1, "", 0..0).error(Fault::NoBoard)
    }

    fn next_record(&mut self) -> Result<Option<Record>, ReadError> {
        loop {
            if let Some(header) = self.pending.take() {
                self.read_board(header?)?;
                if self.typing {
                    return Ok(self.close());
                }
            }
            let Some(phrase) = self.phrases.next()? else {
                return self.close().map_or_else(|| self.at_end(), |record| Ok(Some(record)));
            };
            if self.take(&phrase)? && self.open.is_some() {
                return Ok(self.close());
            }
        }
    }

    fn close(&mut self) -> Option<Record> {
        self.open.take().map(|open| open.record)
    }

    fn at_end(&mut self) -> Result<Option<Record>, ReadError> {
        match self.declared.take() {
            Some((declared, place)) if self.found < declared => {
                Err(place.error(Fault::TooFewBoards { declared, found: self.found }))
            }
            _ if self.found == 0 => Err(Self::no_board()),
            _ => Ok(None),
        }
    }

    fn read_board(&mut self, Header { mut board, place }: Header) -> Result<(), ReadError> {
        if let Some((declared, _)) = self.declared
            && declared == self.found
        {
            return Err(place.error(Fault::TooManyBoards { declared }));
        }
        let is_packed = Grid::new(&mut self.phrases, &mut board, &place).read(self.typing)?;
        let record = Record { board, line: place.line, recorded: None };
        (self.open, self.label) = (Some(Open { record, is_packed, header: place }), None);
        self.found += 1;
        Ok(())
    }

    /// Takes a phrase that stands outside any board, and says whether it ends the open one.
    /// An error returned from here spoils the open board; one left in `pending` does not.
    fn take(&mut self, phrase: &Phrase) -> Result<bool, ReadError> {
        match self.phrases.classify(phrase) {
            Item::Title => {
                self.label = None;
                return Ok(false);
            }
            Item::Labels(labels) => {
                let mut is_final = false;
                for found in labels {
                    is_final |= found.value.is_some_and(|value| self.record(found.label, value))
                        && found.is_tied;
                    self.label =
                        Some(found.label).filter(|_| found.value.is_none() || !found.is_tied);
                }
                return Ok(is_final);
            }
            Item::Number(digits) => return self.take_number(phrase, &digits),
            Item::Row => return Err(self.stray_cells(self.phrases.place(phrase.whole.clone()))),
            Item::Faulty(span, fault) => self.pending = Some(Err(self.phrases.error(span, fault))),
            Item::Header(spans) => {
                let header = self.phrases.header(phrase, spans);
                self.refuse_row_as_header(phrase, header.as_ref().ok())?;
                self.pending = Some(header);
            }
        }
        Ok(true)
    }

    /// Notes a number under a label, and says whether nothing later can replace it.
    fn record(&mut self, label: Label, value: usize) -> bool {
        if let Some(open) = self.open.as_mut().filter(|_| label != Label::Wrong)
            && (label == Label::Answer
                || open.record.recorded.is_none()
                || self.label == Some(label))
        {
            open.record.recorded = Some(value);
        }
        label == Label::Answer
    }

    fn take_number(&mut self, phrase: &Phrase, digits: &str) -> Result<bool, ReadError> {
        let place = self.phrases.place(phrase.numbers.clone());
        let value = digits.parse().ok().filter(|_| digits == "0" || !digits.starts_with('0'));
        if let (Some(label), Some(value)) = (self.label, value) {
            let is_final = self.record(label, value);
            self.label = None;
            return Ok(is_final);
        }
        let is_cells = digits.bytes().all(|digit| digit <= b'1');
        // `## 2` and `[2]` number the next board, unless the last one stood behind the same mark.
        let is_marked = place.prefix().ends_with(['#', '[', '<', '/', '-', '=']);
        let is_as_header =
            self.open.as_ref().is_some_and(|open| open.header.prefix() == place.prefix());
        if is_marked && !is_as_header && digits.len() <= 2 {
            return Ok(false);
        }
        match (&self.open, value) {
            (Some(Open { record, is_packed, .. }), _) => {
                let (board, is_row) =
                    (&record.board, is_cells && digits.len() == record.board.columns());
                let is_answer = value.is_some_and(|kills| kills <= board.rows() * board.columns());
                if is_row && is_answer && (*is_packed || board.columns() == 1) {
                    return Err(place.error(Fault::RowOrAnswer));
                }
                match value {
                    Some(kills) if is_answer || !is_cells || !is_row && !is_packed => {
                        Ok(self.record(Label::Answer, kills))
                    }
                    _ => Err(self.stray_cells(place)),
                }
            }
            (None, _) if is_cells && digits.len() > 2 && value.is_none() => {
                Err(self.stray_cells(place))
            }
            (None, Some(count)) if self.found == 0 && self.declared.is_none() => {
                self.declared = Some((count, place));
                Ok(false)
            }
            (None, _) if is_cells && digits.len() > 2 => Err(self.stray_cells(place)),
            (None, _) => Err(place.error(Fault::StrayNumber)),
        }
    }

    /// A row can begin like the header of a board with one row: `1 1 1`, or `1 1 2 0 1` with a slip.
    /// It counts as one only if it holds that whole board, or the next line does.
    fn refuse_row_as_header(
        &mut self,
        phrase: &Phrase,
        header: Option<&Header>,
    ) -> Result<(), ReadError> {
        if header.is_some_and(|header| header.board.rows() > 1) {
            return Ok(());
        }
        let starts_as_row =
            self.phrases.numbers(phrase).take(2).all(|number| matches!(number.0, "0" | "1"));
        if !starts_as_row {
            return Ok(());
        }
        let place = self.phrases.place(phrase.numbers.clone());
        let width = self.open.as_ref().map(|open| open.record.board.columns());
        let could_be_row = width.is_none_or(|width| width == phrase.count);
        let is_header = match header {
            None => phrase.count == 3 && width != Some(3),
            Some(header) if phrase.count > 3 => {
                !could_be_row || width.is_none() && (phrase.count == 4 || header.board.range() > 1)
            }
            Some(header) if !could_be_row || header.board.range() > 1 || self.typing => true,
            Some(_) => self.phrases.next()?.is_some_and(|next| {
                let is_one_cell = next.count == 1;
                self.phrases.hold(next);
                is_one_cell
            }),
        };
        if is_header { Ok(()) } else { Err(self.stray_cells(place)) }
    }

    fn stray_cells(&self, place: Place) -> ReadError {
        place.error(self.open.as_ref().map_or(Fault::NoHeader, |Open { record, .. }| {
            Fault::ExtraCells { rows: record.board.rows(), columns: record.board.columns() }
        }))
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Record, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.ended {
            return None;
        }
        let next = self.next_record().transpose();
        self.ended = !matches!(next, Some(Ok(_)));
        next
    }
}

impl FromStr for Board {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Reader::new(text.as_bytes()).single().map(|record| record.board)
    }
}
