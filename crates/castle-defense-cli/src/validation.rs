//! Whether some bytes are exactly what the judge would supply.

use std::io::{self, Read};
use std::ops::RangeInclusive;

use castle_defense::Board;
use castle_defense::read::{Fault, ReadError, Reader, decode};
use castle_defense_tutor::render::errors::fault;
use castle_defense_tutor::safe::Safe;
use castle_defense_tutor::say;
use castle_defense_tutor::words::Words;

/// Far more than the judge's largest input, so any difference lies within it.
const HEAD_BYTES: u64 = 4096;

pub enum Flaw {
    Unreadable(ReadError),
    OutOfLimits { name: char, value: usize, limits: RangeInclusive<usize> },
    Encoding,
    CarriageReturn,
    TrailingSpace,
    NoFinalNewline,
    Surplus,
    Layout { expected: String },
}

impl Flaw {
    pub fn id(&self) -> &'static str {
        match self {
            Self::Unreadable(_) => "unreadable",
            Self::OutOfLimits { .. } => "out-of-limits",
            Self::Encoding => "encoding",
            Self::CarriageReturn => "carriage-return",
            Self::TrailingSpace => "trailing-space",
            Self::NoFinalNewline => "no-final-newline",
            Self::Surplus => "surplus",
            Self::Layout { .. } => "layout",
        }
    }

    pub fn sentence(&self, words: &Words) -> Safe {
        match self {
            Self::Unreadable(error) => fault(words, &error.fault),
            Self::OutOfLimits { name, value, limits } => {
                say!(
                    words,
                    "flaw-out-of-limits",
                    name = name,
                    value = value,
                    least = limits.start(),
                    most = limits.end()
                )
            }
            Self::Encoding => say!(words, "flaw-encoding"),
            Self::CarriageReturn => say!(words, "flaw-carriage-return"),
            Self::TrailingSpace => say!(words, "flaw-trailing-space"),
            Self::NoFinalNewline => say!(words, "flaw-no-final-newline"),
            Self::Surplus => say!(words, "flaw-surplus"),
            Self::Layout { expected } => say!(words, "flaw-layout", expected = Safe::new(expected)),
        }
    }
}

/// The first flaw and its line. One in the board itself comes before any in its spelling.
pub fn first_flaw(mut source: impl Read) -> io::Result<Option<(usize, Flaw)>> {
    let mut head = Vec::new();
    source.by_ref().take(HEAD_BYTES).read_to_end(&mut head)?;
    let record = match Reader::new(head.as_slice().chain(source)).single() {
        Ok(record) => record,
        Err(ReadError { fault: Fault::Io(error), .. }) => return Err(error),
        Err(error) => return Ok(Some((error.line, Flaw::Unreadable(error)))),
    };
    let board = &record.board;
    for (name, value, limits) in [
        ('N', board.rows(), Board::JUDGE_SIDES),
        ('M', board.columns(), Board::JUDGE_SIDES),
        ('D', board.range(), Board::JUDGE_RANGES),
    ] {
        if !limits.contains(&value) {
            return Ok(Some((record.line, Flaw::OutOfLimits { name, value, limits })));
        }
    }
    let exact = board.to_string();
    let mut expected = exact.split_inclusive('\n');
    let mut lines = head.split_inclusive(|&byte| byte == b'\n').zip(1..);
    Ok(lines.find_map(|(line, number)| Some((number, compare(line, expected.next())?))))
}

fn compare(line: &[u8], expected: Option<&str>) -> Option<Flaw> {
    let Some(expected) = expected else { return Some(Flaw::Surplus) };
    let text = expected.trim_end();
    Some(match line {
        _ if line == expected.as_bytes() => return None,
        // Decoding drops a byte-order mark, and UTF-16 without one has NULs.
        _ if line.contains(&0) || decode(line).text.len() < line.len() => Flaw::Encoding,
        _ if line.contains(&b'\r') => Flaw::CarriageReturn,
        _ if line == text.as_bytes() => Flaw::NoFinalNewline,
        _ if line.trim_ascii_end() == text.as_bytes() => Flaw::TrailingSpace,
        _ => Flaw::Layout { expected: text.to_owned() },
    })
}
