use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};

use castle_defense::read::decode;
use castle_defense_tutor::run::Output;

/// The first and the last `kept` bytes of what a program wrote to `file`.
pub fn capture(mut file: &File, kept: usize) -> io::Result<Output> {
    let (length, kept) = (file.metadata()?.len(), kept as u64);
    if length == 0 {
        return Ok(Output::default());
    }
    let mut read_from = |start| {
        let mut bytes = Vec::with_capacity(length.min(kept) as usize + 1);
        file.seek(SeekFrom::Start(start))?;
        file.take(kept).read_to_end(&mut bytes).map(|_| bytes)
    };
    let head = read_from(0)?;
    if length <= kept {
        return Ok(Output::whole(&decode(&head).text));
    }
    // Half a character would be taken for some other encoding, so the cuts move to a blank.
    let tail = read_from(length - kept)?;
    let head = &head[..head.iter().rposition(u8::is_ascii_whitespace).unwrap_or(head.len())];
    let tail = &tail[tail.trim_ascii_end().iter().position(u8::is_ascii_whitespace).unwrap_or(0)..];
    Ok(Output { head: decode(head).text.into(), tail: decode(tail).text.into(), is_cut: true })
}
