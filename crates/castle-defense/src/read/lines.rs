//! Bytes to lines, whatever the line endings.

use std::io::{self, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use super::Fault;

/// Room for the largest board on one line.
const MAX_LINE: usize = 256 << 20;
const FIRST_READ: usize = 4 << 10;
const LONG_READ: usize = 256 << 10;

pub(super) struct Lines<R> {
    /// UTF-16 with a byte-order mark comes out as UTF-8, and all else as it is.
    source: DecodeReaderBytes<R, Vec<u8>>,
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
        let source = DecodeReaderBytesBuilder::new().utf8_passthru(true).build(source);
        let buffer = vec![0; FIRST_READ];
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
            if self.after_cr && self.buffer[self.start..self.end].first() == Some(&0) {
                self.drop_nuls(self.start)?;
            }
            if self.after_cr && self.start < self.end {
                self.start += usize::from(self.buffer[self.start] == b'\n');
                self.after_cr = false;
            }
            let unread = &self.buffer[self.start..self.end];
            match memchr::memchr3(b'\n', b'\r', 0, &unread[searched..]) {
                Some(at) if unread[searched + at] == 0 => {
                    self.drop_nuls(self.start + searched + at)?;
                    continue;
                }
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
        let count = read(&mut self.source, &mut self.buffer[self.end..])?;
        self.end += count;
        self.ended = count == 0;
        Ok(())
    }

    /// UTF-16 with no byte-order mark is ASCII with a NUL beside each character, so NUL is passed
    /// over. Two together mean that the file is not text.
    #[cold]
    fn drop_nuls(&mut self, from: usize) -> Result<(), Fault> {
        let rest = &self.buffer[from..self.end];
        let binary = memchr::memmem::find(rest, &[0, 0]).unwrap_or(rest.len());
        if binary == 0 {
            return Err(Fault::NotText);
        }
        let text = rest[..binary].iter().filter(|&&byte| byte != 0);
        let kept: Vec<u8> = text.chain(&rest[binary..]).copied().collect();
        self.end = from + kept.len();
        self.buffer[from..self.end].copy_from_slice(&kept);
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
