use std::ops::Range;

/// Why the input could not be read, and where.
#[derive(Debug, thiserror::Error)]
#[error("line {line}: {fault}")]
#[non_exhaustive]
pub struct ReadError {
    /// What is wrong.
    pub fault: Fault,
    /// The line, counted from 1.
    pub line: usize,
    /// The line's text, cut down to the fault's surroundings. It may hold control characters.
    pub excerpt: String,
    /// The bytes of `excerpt` that are at fault.
    pub span: Range<usize>,
}

/// What is wrong with the input. `rows` and `columns` are what the header says.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's comment covers its fields")]
pub enum Fault {
    /// The source failed.
    #[error(transparent)]
    Io(#[from] std::io::Error),
    /// It holds NUL bytes and is not UTF-16.
    #[error("not text")]
    NotText,
    /// A line is longer than `limit` bytes.
    #[error("longer than {limit} bytes")]
    LineTooLong { limit: usize },
    /// It ends without any board.
    #[error("no board")]
    NoBoard,
    /// Cells come before any `N M D`.
    #[error("cells without a header")]
    NoHeader,
    /// The header has two numbers.
    #[error("header without a range")]
    ShortHeader,
    /// N, M or D is not a whole number from 1 up that fits in a `usize`.
    #[error("not a valid size or range")]
    BadHeader,
    /// The header is past the limits of [`Board`](crate::Board).
    #[error(transparent)]
    BadSize(crate::Error),
    /// A cell is not 0 or 1.
    #[error("not 0 or 1")]
    BadCell,
    /// Row `row`, counted from 1, has `found` cells.
    #[error("row {row} has {found} cells, not {columns}")]
    RowLength { row: usize, found: usize, columns: usize },
    /// All the rows agree with each other but not with the header.
    #[error("{found_rows} rows of {found_columns}, not {rows} of {columns}")]
    WrongShape { rows: usize, columns: usize, found_rows: usize, found_columns: usize },
    /// The board ends after `found` whole rows.
    #[error("{found} rows, not {rows}")]
    MissingRows { rows: usize, found: usize },
    /// More cells follow the last row.
    #[error("more than {rows} rows of {columns}")]
    ExtraCells { rows: usize, columns: usize },
    /// What follows the last row could be another row or a recorded answer.
    #[error("either an extra row or an answer")]
    RowOrAnswer,
    /// A number stands where neither a count of boards nor an answer can.
    #[error("a number outside any board")]
    StrayNumber,
    /// The count at the top says `declared` boards, and there are only `found`.
    #[error("{found} boards, not {declared}")]
    TooFewBoards { declared: usize, found: usize },
    /// The count at the top says `declared` boards, and another follows.
    #[error("more than {declared} boards")]
    TooManyBoards { declared: usize },
    /// One board was asked for, and another follows.
    #[error("more than one board")]
    SecondBoard,
}

/// A place in the input, kept in case it turns out to be at fault.
#[derive(Clone, Default)]
pub(super) struct Place {
    pub line: usize,
    excerpt: String,
    span: Range<usize>,
}

impl Place {
    pub fn new(line: usize, text: &str, span: Range<usize>) -> Self {
        const MARGIN: usize = 36;
        let start = text.floor_char_boundary(span.start.saturating_sub(MARGIN));
        let span_end = text.floor_char_boundary(span.end.min(span.start + 2 * MARGIN));
        let end =
            text.ceil_char_boundary((span_end + MARGIN).min(start + 3 * MARGIN).max(span_end));
        let (before, after) =
            (if start > 0 { "…" } else { "" }, if end < text.len() { "…" } else { "" });
        let shift = |at: usize| at - start + before.len();
        let excerpt = [before, &text[start..end], after].concat();
        Self { line, excerpt, span: shift(span.start)..shift(span_end) }
    }

    /// What stands before the span on its line, such as a comment mark.
    pub fn prefix(&self) -> &str {
        self.excerpt[..self.span.start].trim()
    }

    pub fn error(self, fault: Fault) -> ReadError {
        ReadError { fault, line: self.line, excerpt: self.excerpt, span: self.span }
    }
}
