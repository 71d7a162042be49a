//! The user's files: finding them, reading them, and writing without loss.

mod input;
mod output;

use std::path::{Path, PathBuf};

use crate::error::{Error, Result};
pub use input::{Input, is_standard_input, read_source};
pub use output::{Output, make_folder};

/// Why something in a folder was passed over. Those that may be a student's work come last.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case", prefix = "skipped-")]
pub enum Skip {
    Hidden,
    MadeByTools,
    /// A course site's receipt, or its page for a typed answer.
    OfTheSite,
    /// By a later upload.
    Replaced,
    Test,
    /// Source that starts no program.
    Part,
    NotAFile,
    EmptyFolder,
    NoProgram,
    OtherKind,
    Archive,
}

pub struct Listing {
    root: PathBuf,
    pub files: Vec<PathBuf>,
    pub skipped: Vec<(PathBuf, Skip)>,
}

impl Listing {
    /// At least one.
    pub fn into_files(self) -> Result<Vec<PathBuf>> {
        if self.files.is_empty() { Err(Error::NothingInFolder(self.root)) } else { Ok(self.files) }
    }
}

/// `path` itself if it is no folder; otherwise the files below it, by name, but for those that
/// `why_not` objects to.
pub fn list(path: &Path, why_not: impl Fn(&Path) -> Option<Skip>) -> Result<Listing> {
    let cannot_read = |path: &Path, error| Error::CannotRead {
        path: path.to_owned(),
        error: input::plain(path, error),
    };
    let mut listing = Listing { root: path.to_owned(), files: Vec::new(), skipped: Vec::new() };
    if is_standard_input(path) || !path.metadata().map_err(|it| cannot_read(path, it))?.is_dir() {
        listing.files.push(path.to_owned());
        return Ok(listing);
    }
    let mut walk = walkdir::WalkDir::new(path).min_depth(1).sort_by_file_name().into_iter();
    while let Some(entry) = walk.next() {
        let entry = entry.map_err(|error| {
            let place = error.path().unwrap_or(path).to_owned();
            cannot_read(&place, error.into())
        })?;
        let (name, is_folder) = (entry.file_name().to_string_lossy(), entry.file_type().is_dir());
        let is_empty = || entry.path().read_dir().is_ok_and(|mut it| it.next().is_none());
        let skip = match &*name {
            _ if name.starts_with('.') => Some(Skip::Hidden),
            "node_modules" | "target" | "__pycache__" | "__MACOSX" => Some(Skip::MadeByTools),
            _ if is_folder && is_empty() => Some(Skip::EmptyFolder),
            _ if is_folder => continue,
            _ if entry.path().is_file() => why_not(entry.path()),
            _ => Some(Skip::NotAFile),
        };
        if is_folder {
            walk.skip_current_dir();
        }
        match skip {
            Some(why) => listing.skipped.push((entry.into_path(), why)),
            None => listing.files.push(entry.into_path()),
        }
    }
    Ok(listing)
}
