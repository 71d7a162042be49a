use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use castle_defense::read::{ReadError, Reader, Record};
use castle_defense_tutor::source::Source;

use crate::error::{Error, Result};
use crate::process::platform::open_without_waiting;

pub fn is_standard_input(path: &Path) -> bool {
    path == Path::new("-")
}

/// Windows says "access is denied" of a folder, and "bad syntax" of a wildcard that matched nothing.
pub(super) fn plain(path: &Path, error: io::Error) -> io::Error {
    match error.kind() {
        io::ErrorKind::PermissionDenied if path.is_dir() => io::ErrorKind::IsADirectory.into(),
        io::ErrorKind::InvalidFilename if cfg!(windows) => io::ErrorKind::NotFound.into(),
        _ => error,
    }
}

/// A file of boards, or standard input for `-`.
pub struct Input {
    pub path: PathBuf,
    pub source: Box<dyn Read>,
    /// Whether a person is typing it.
    pub is_typed: bool,
}

impl Input {
    pub fn open(path: &Path) -> Result<Self> {
        let is_typed = is_standard_input(path) && io::stdin().is_terminal();
        let source =
            Self::source(path).map_err(|error| Error::CannotRead { path: path.into(), error })?;
        Ok(Self { path: path.to_owned(), source, is_typed })
    }

    pub fn source(path: &Path) -> io::Result<Box<dyn Read>> {
        Ok(if is_standard_input(path) {
            Box::new(io::stdin().lock())
        } else {
            Box::new(File::open(path).map_err(|error| plain(path, error))?)
        })
    }

    pub fn one_board(self) -> Result<Record> {
        let record = Reader::new(self.source).typing(self.is_typed).single();
        record.map_err(|error| Error::bad_board(&self.path, error))
    }
}

impl Error {
    pub fn bad_board(path: &Path, error: ReadError) -> Self {
        Self::BadBoard { path: path.to_owned(), error: Box::new(error) }
    }
}

/// A solution's file, or standard input for `-`.
pub fn read_source(path: &Path) -> Result<Source> {
    let cannot_read = |error| Error::CannotRead { path: path.to_owned(), error };
    let (source, name): (Box<dyn Read>, _) = if is_standard_input(path) {
        (Box::new(io::stdin().lock()), "stdin".into())
    } else {
        let file = open_without_waiting(path).map_err(|error| cannot_read(plain(path, error)))?;
        let file = file.ok_or_else(|| Error::EmptyPipe(path.to_owned()))?;
        (Box::new(file), path.file_name().unwrap_or_default().to_string_lossy())
    };
    let mut bytes = Vec::new();
    source.take(Source::MAX_BYTES + 1).read_to_end(&mut bytes).map_err(cannot_read)?;
    if bytes.len() as u64 > Source::MAX_BYTES {
        return Err(Error::SourceTooLarge(path.to_owned()));
    }
    Source::new(&name, &bytes).map_err(|_| Error::NotANotebook(path.to_owned()))
}
