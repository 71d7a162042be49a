//! What can stand between boards, and which of those a phrase is.

use std::io::Read;
use std::ops::Range;

use super::phrase::{Phrase, Phrases};
use super::prose::{Labelled, Prose};
use super::tokens::digits;
use super::{Fault, ReadError};
use crate::Board;

/// `N M D`, as an empty board.
pub(super) struct Header {
    pub board: Board,
    pub place: super::error::Place,
}

pub(super) enum Item {
    /// A title, or anything else that says nothing about the boards.
    Title,
    Labels(Vec<Labelled>),
    /// A number on its own: a count of boards, an answer, or a packed row.
    Number(String),
    /// Where N, M and D stand.
    Header([Range<usize>; 3]),
    /// A header with something wrong in it.
    Faulty(Range<usize>, Fault),
    /// Cells, perhaps with a slip among them.
    Row,
}

impl<R: Read> Phrases<R> {
    pub(super) fn classify(&self, phrase: &Phrase) -> Item {
        let mut numbers = self.numbers(phrase);
        if phrase.count >= 3 {
            let first = [(); 3].map(|()| numbers.next().unwrap_or_default());
            // Only `1 1 1` is both cells and a header; the reader looks at what follows it.
            let is_cell = |digits: &str| matches!(digits, "0" | "1");
            let is_row = match first.each_ref().map(|number| number.0) {
                ["1", "1", "1"] => phrase.count > 4 && numbers.all(|number| is_cell(number.0)),
                [n, m, d] => is_cell(n) && is_cell(m) && is_cell(d),
            };
            return if is_row { Item::Row } else { Item::Header(first.map(|number| number.1)) };
        }
        let prose = Prose::new(self.line(), phrase);
        let labels = prose.labels();
        if !labels.is_empty() {
            Item::Labels(labels)
        } else if let Some(spans) = prose.named_header() {
            Item::Header(spans)
        } else if let Some(slip) = prose.slip_in_header() {
            if prose.slip_in_row().is_some()
                && self.line()[phrase.whole.clone()].chars().all(|c| !matches!(c, '2'..='9'))
            {
                return Item::Row;
            }
            Item::Faulty(slip, Fault::BadHeader)
        } else if phrase.count == 2 && numbers.clone().all(|number| matches!(number.0, "0" | "1")) {
            Item::Row
        } else if phrase.count == 2 && !prose.is_numbering() {
            Item::Faulty(phrase.numbers.clone(), Fault::ShortHeader)
        } else if let Some((digits, _)) = numbers.next().filter(|_| !prose.is_numbering()) {
            Item::Number(digits.to_owned())
        } else if phrase.count == 0 && prose.slip_in_row().is_some() {
            Item::Row
        } else {
            Item::Title
        }
    }

    /// Takes the header at `spans`, and holds the cells that follow it in `phrase`.
    pub(super) fn header(
        &mut self,
        phrase: &Phrase,
        spans: [Range<usize>; 3],
    ) -> Result<Header, ReadError> {
        let value = |span: &Range<usize>| {
            let text = &self.line()[span.clone()];
            let whole = Some(digits(text)).filter(|_| super::tokens::is_number(text));
            let value =
                whole.and_then(|digits| digits.parse().ok()).filter(|&value: &usize| value > 0);
            value.ok_or_else(|| self.error(span.clone(), Fault::BadHeader))
        };
        let (rows, columns, range) = (value(&spans[0])?, value(&spans[1])?, value(&spans[2])?);
        let start = spans.iter().map(|span| span.start).min().unwrap_or(0);
        let end = spans.iter().map(|span| span.end).max().unwrap_or(0);
        let place = self.place(start..end);
        match Board::empty(rows, columns, range) {
            Err(error) => Err(place.error(Fault::BadSize(error))),
            Ok(board) => {
                self.hold_rest(phrase, 3, end);
                Ok(Header { board, place })
            }
        }
    }
}
