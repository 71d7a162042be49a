use std::fs::File;
use std::io::Read;
use std::path::Path;

use encoding_rs::{EUC_KR, Encoding, UTF_8};

use crate::files;
use crate::messages as say;
use crate::status::{Result, Stop};

const MAX_MEGABYTES: u64 = 4;

/// A learner's file, decoded.
pub(super) struct Source {
    pub text: String,
    pub encoding: SavedAs,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum SavedAs {
    Utf8,
    Utf8WithBom,
    Utf16,
    Cp949,
}

impl SavedAs {
    pub fn name(self) -> &'static str {
        match self {
            Self::Utf8 => "UTF-8",
            Self::Utf8WithBom => "UTF-8 (BOM)",
            Self::Utf16 => "UTF-16",
            Self::Cp949 => "CP949",
        }
    }
}

impl Source {
    pub fn read(path: &Path) -> Result<Self> {
        let mut bytes = Vec::new();
        File::open(path)
            .and_then(|file| file.take((MAX_MEGABYTES << 20) + 1).read_to_end(&mut bytes))
            .map_err(|error| files::cannot_read(path, &error))?;
        if bytes.len() as u64 > MAX_MEGABYTES << 20 {
            return Err(Stop::Error(say::source_too_large(files::name(path), MAX_MEGABYTES)));
        }
        let (decoder, encoding) = match Encoding::for_bom(&bytes) {
            Some((utf8, 3)) => (utf8, SavedAs::Utf8WithBom),
            Some((utf16, _)) => (utf16, SavedAs::Utf16),
            None if std::str::from_utf8(&bytes).is_ok() => (UTF_8, SavedAs::Utf8),
            None => (EUC_KR, SavedAs::Cp949),
        };
        Ok(Self { text: decoder.decode(&bytes).0.into_owned(), encoding })
    }
}
