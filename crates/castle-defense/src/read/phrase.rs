//! Lines cut into phrases, each of which is a run of numbers or some prose.
//!
//! ```text
//!   String s = "4 5 2\n" + "1 0 1 1 0\n";  // first row
//!               └───┘       └───────┘         └───────┘
//!              numbers       numbers            prose
//! ```

use std::io::Read;
use std::ops::Range;

use super::decode;
use super::error::Place;
use super::lines::Lines;
use super::tokens::{Kind, Token, digits, narrow_digit, tokens};
use super::{Fault, ReadError, plain};

#[derive(Clone, Debug)]
pub(super) struct Phrase {
    /// Everything up to the next phrase.
    pub whole: Range<usize>,
    /// Its numbers, less any label before and remark after. Prose has none.
    pub numbers: Range<usize>,
    pub count: usize,
}

/// The phrase that starts at `start`, or `None` if that stretch is blank; and where it ends.
fn cut(text: &str, start: usize) -> (Option<Phrase>, usize) {
    let mut phrase = Phrase { whole: start..text.len(), numbers: start..start, count: 0 };
    let (mut has_words, mut led_in, mut in_remark, mut seen) = (false, true, false, false);
    let (mut end, mut named) = (text.len(), 0);
    for Token { kind, span } in tokens(text, start..text.len()) {
        match kind {
            Kind::Break => {
                (phrase.whole.end, end) = (span.start, span.end);
                break;
            }
            _ if in_remark => {}
            // One number in brackets after a name is a size, as in `map[4][5]`.
            Kind::Close
                if phrase.count == 1
                    && has_words
                    && text[span.end..].trim_start().starts_with(['[', '=', ';']) =>
            {
                phrase.count = 0;
            }
            Kind::Close if phrase.count >= 2 => {
                (phrase.whole.end, end) = (span.end, span.end);
                break;
            }
            Kind::Remark => in_remark = phrase.count > 0,
            Kind::LeadIn if phrase.count >= 3 && &text[span.clone()] == "(" => {
                in_remark = text[span.end..].starts_with(char::is_alphabetic);
            }
            // `n: 3, m: 4, d: 2` is a phrase of its own, even if the rows follow on its line.
            Kind::Word if phrase.count == 1 && named == 2 => {
                (phrase.whole.end, end) = (span.start, span.start);
                break;
            }
            Kind::Word => {
                named += usize::from(phrase.count == 1);
                let is_input = matches!(&text[span], "입력" | "input" | "Input");
                (has_words, led_in, phrase.count) = (true, is_input, 0);
            }
            Kind::LeadIn if has_words && phrase.count == 0 => led_in = true,
            Kind::Number if led_in => {
                let first = if phrase.count == 0 { span.start } else { phrase.numbers.start };
                phrase.numbers = first..span.end;
                phrase.count += 1;
            }
            _ => {}
        }
        seen |= matches!(kind, Kind::Word | Kind::Number);
    }
    (seen.then_some(phrase), end)
}

pub(super) enum Row {
    /// A row in the judge's format, already stored.
    Plain,
    Other(Phrase),
}

/// The input as a stream of phrases. A phrase refers to the current line.
pub(super) struct Phrases<R> {
    lines: Lines<R>,
    text: String,
    at: usize,
    held: Option<Phrase>,
}

impl<R: Read> Phrases<R> {
    pub fn new(source: R) -> Self {
        Self { lines: Lines::new(source), text: String::new(), at: 0, held: None }
    }

    pub fn next(&mut self) -> Result<Option<Phrase>, ReadError> {
        Ok(match self.advance(|_| false)? {
            Some(Row::Other(phrase)) => Some(phrase),
            _ => None,
        })
    }

    /// As [`next`](Self::next), but a plain row of `columns` goes straight into `words`.
    #[inline]
    pub fn next_row(
        &mut self,
        columns: usize,
        words: &mut [u64],
    ) -> Result<Option<Row>, ReadError> {
        let mut take = |line: &[u8]| plain::read_row(line, columns, words);
        let is_between_lines = self.held.is_none() && self.at >= self.text.len();
        if is_between_lines && self.lines.skip_if(2 * columns - 1, &mut take) {
            return Ok(Some(Row::Plain));
        }
        self.advance(take)
    }

    #[inline]
    fn advance(&mut self, mut take: impl FnMut(&[u8]) -> bool) -> Result<Option<Row>, ReadError> {
        if let Some(phrase) = self.held.take() {
            return Ok(Some(Row::Other(phrase)));
        }
        loop {
            while self.at < self.text.len() {
                let phrase;
                (phrase, self.at) = cut(&self.text, self.at);
                if let Some(phrase) = phrase {
                    return Ok(Some(Row::Other(phrase)));
                }
            }
            match self.lines.next() {
                Err(fault) => return Err(Place::new(self.lines.number + 1, "", 0..0).error(fault)),
                Ok(None) => return Ok(None),
                Ok(Some(line)) if take(line) => return Ok(Some(Row::Plain)),
                Ok(Some(line)) => {
                    self.text.clear();
                    // Each line is decoded by itself, which keeps the input a stream.
                    self.text.extend(decode(line).text.chars().map(narrow_digit));
                    self.at = 0;
                }
            }
        }
    }

    /// Makes `phrase`, which is on the current line, the next one again.
    pub fn hold(&mut self, phrase: Phrase) {
        self.held = Some(phrase);
    }

    /// Holds what is left of `phrase` after its first `used` numbers, which end at byte `end`.
    pub fn hold_rest(&mut self, phrase: &Phrase, used: usize, end: usize) {
        if used < phrase.count {
            let rest = end..phrase.numbers.end;
            let start = tokens(&self.text, rest.clone()).find(|token| token.kind == Kind::Number);
            let numbers = start.map_or(end, |token| token.span.start)..rest.end;
            self.hold(Phrase { whole: numbers.clone(), numbers, count: phrase.count - used });
        }
    }

    /// What is left of a phrase that was only partly used.
    pub fn held(&self) -> Option<&Phrase> {
        self.held.as_ref()
    }

    /// The digits of each of the phrase's numbers, and where the number stands.
    pub fn numbers(&self, phrase: &Phrase) -> impl Iterator<Item = (&str, Range<usize>)> + Clone {
        let numbers = tokens(&self.text, phrase.numbers.clone()).filter(|t| t.kind == Kind::Number);
        numbers.take(phrase.count).map(|token| (digits(&self.text[token.span.clone()]), token.span))
    }

    pub fn line(&self) -> &str {
        &self.text
    }

    pub fn place(&self, span: Range<usize>) -> Place {
        Place::new(self.lines.number, &self.text, span)
    }

    pub fn error(&self, span: Range<usize>, fault: Fault) -> ReadError {
        self.place(span).error(fault)
    }
}
