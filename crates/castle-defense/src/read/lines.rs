//! Bytes to lines, whatever the encoding and the line endings.

use std::borrow::Cow;
use std::io::{self, Chain, Cursor, Read};

use encoding_rs::{EUC_KR, Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use super::Fault;

/// Room for the largest board on one line.
const MAX_LINE: usize = 256 << 20;
const FIRST_READ: usize = 4 << 10;
const LONG_READ: usize = 256 << 10;

enum Source<R> {
    Unseen(Option<R>),
    Bytes(R),
    Utf16(DecodeReaderBytes<Chain<Cursor<Vec<u8>>, R>, Vec<u8>>),
}

pub(super) struct Lines<R> {
    source: Source<R>,
    buffer: Vec<u8>,
    /// `buffer[start..end]` is unread.
    start: usize,
    end: usize,
    ended: bool,
    /// The last line ended in CR, so an LF may still belong to it.
    after_cr: bool,
    /// Of the last line returned, counted from 1.
    pub number: usize,
}

impl<R: Read> Lines<R> {
    pub fn new(source: R) -> Self {
        let (source, buffer) = (Source::Unseen(Some(source)), vec![0; FIRST_READ]);
        Self { source, buffer, start: 0, end: 0, ended: false, after_cr: false, number: 0 }
    }

    /// Passes over the next line if it is at hand, has `length` bytes, and `take` takes it. This
    /// saves searching for its end, so `take` must refuse any line break or NUL.
    #[inline]
    pub fn skip_if(&mut self, length: usize, take: impl FnOnce(&[u8]) -> bool) -> bool {
        let unread = &self.buffer[self.start..self.end];
        let is_taken =
            !self.after_cr && unread.get(length) == Some(&b'\n') && take(&unread[..length]);
        if is_taken {
            self.start += length + 1;
            self.number += 1;
        }
        is_taken
    }

    /// The next line, without its ending. It never waits for more input than that line.
    #[inline]
    pub fn next(&mut self) -> Result<Option<&[u8]>, Fault> {
        let mut searched = 0;
        let length = loop {
            if self.after_cr && self.start < self.end {
                self.start += usize::from(self.buffer[self.start] == b'\n');
                self.after_cr = false;
            }
            let unread = &self.buffer[self.start..self.end];
            match memchr::memchr3(b'\n', b'\r', 0, &unread[searched..]) {
                Some(at) if unread[searched + at] == 0 => return Err(Fault::NotText),
                Some(at) => {
                    self.after_cr = unread[searched + at] == b'\r';
                    break searched + at;
                }
                None if self.ended && unread.is_empty() => return Ok(None),
                None if self.ended => break unread.len(),
                None => searched = unread.len(),
            }
            self.fill()?;
        };
        let line = self.start..self.start + length;
        self.start = self.end.min(line.end + 1);
        self.number += 1;
        Ok(Some(&self.buffer[line]))
    }

    #[cold]
    fn fill(&mut self) -> Result<(), Fault> {
        let was_full = self.end == self.buffer.len();
        if self.start > 0 {
            self.buffer.copy_within(self.start..self.end, 0);
            (self.start, self.end) = (0, self.end - self.start);
        }
        if self.end >= MAX_LINE {
            return Err(Fault::LineTooLong { limit: MAX_LINE });
        }
        if was_full && self.buffer.len() < self.end + LONG_READ / 2 {
            self.buffer.resize(self.end + LONG_READ, 0);
        }
        let room = &mut self.buffer[self.end..];
        let count = match &mut self.source {
            Source::Bytes(source) => read(source, room)?,
            Source::Utf16(source) => read(source, room)?,
            Source::Unseen(source) => match source.take() {
                Some(source) => return Ok(self.sniff(source)?),
                None => 0,
            },
        };
        self.end += count;
        self.ended = count == 0;
        Ok(())
    }

    /// Decides between UTF-16 and the encodings that extend ASCII.
    fn sniff(&mut self, mut source: R) -> io::Result<()> {
        while self.end < 2 && !self.ended {
            let count = read(&mut source, &mut self.buffer[self.end..])?;
            self.end += count;
            self.ended = count == 0;
        }
        let head = &self.buffer[..self.end];
        self.source = match utf16(head) {
            None => Source::Bytes(source),
            Some(encoding) => {
                let whole = Cursor::new(head.to_vec()).chain(source);
                (self.end, self.ended) = (0, false);
                Source::Utf16(DecodeReaderBytesBuilder::new().encoding(Some(encoding)).build(whole))
            }
        };
        Ok(())
    }
}

fn read(source: &mut impl Read, room: &mut [u8]) -> io::Result<usize> {
    loop {
        match source.read(room) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            result => return result,
        }
    }
}

/// Without a byte-order mark, UTF-16 shows as ASCII with a NUL on one side of each character.
fn utf16(head: &[u8]) -> Option<&'static Encoding> {
    if let Some((encoding, 2)) = Encoding::for_bom(head) {
        return Some(encoding);
    }
    let nuls = |side: usize| head.iter().skip(side).step_by(2).filter(|&&byte| byte == 0).count();
    match (nuls(0), nuls(1)) {
        (even, odd) if odd > 4 * even => Some(UTF_16LE),
        (even, odd) if even > 4 * odd => Some(UTF_16BE),
        _ => None,
    }
}

/// One line as UTF-8, else CP949, else Windows-1252. Deciding by the line keeps the input a stream.
pub(super) fn decode(line: &[u8]) -> Cow<'_, str> {
    match std::str::from_utf8(line) {
        Ok(text) => text.into(),
        Err(_) => EUC_KR
            .decode_without_bom_handling_and_without_replacement(line)
            .unwrap_or_else(|| WINDOWS_1252.decode_without_bom_handling(line).0),
    }
}
