use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};

const KEPT: u64 = 8 << 10;

/// The two ends of what a program wrote. They overlap unless it wrote much.
#[derive(Clone, Debug, Default)]
pub struct Capture {
    pub head: String,
    pub tail: String,
    pub is_cut: bool,
}

impl Capture {
    pub fn of(mut file: File) -> io::Result<Self> {
        let length = file.metadata()?.len();
        if length == 0 {
            return Ok(Self::default());
        }
        let mut read_from = |start| {
            let mut bytes = Vec::with_capacity(length.min(KEPT) as usize + 1);
            file.seek(SeekFrom::Start(start))?;
            (&file).take(KEPT).read_to_end(&mut bytes)?;
            io::Result::Ok(super::platform::decode_output(&bytes))
        };
        let (head, is_cut) = (read_from(0)?, length > KEPT);
        let tail = if is_cut { read_from(length - KEPT)? } else { head.clone() };
        Ok(Self { head, tail, is_cut })
    }
}
