//! The user's files: finding them, reading them, and writing without loss.

mod input;
mod output;

use std::path::{Path, PathBuf};

use crate::error::{Error, Result};
pub use input::{Input, is_standard_input, read_source};
pub use output::{Output, make_folder};

/// `path` itself if it is no folder; otherwise the files below it that are `wanted`, by name.
pub fn expand(path: &Path, wanted: impl Fn(&Path) -> bool) -> Result<Vec<PathBuf>> {
    let cannot_read = |error| Error::CannotRead { path: path.to_owned(), error };
    if is_standard_input(path) || !path.metadata().map_err(cannot_read)?.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let is_ours = |entry: &walkdir::DirEntry| {
        let name = entry.file_name().to_string_lossy();
        entry.depth() == 0 || !name.starts_with('.') && name != "node_modules" && name != "target"
    };
    let mut files = Vec::new();
    for entry in walkdir::WalkDir::new(path).sort_by_file_name().into_iter().filter_entry(is_ours) {
        let entry = entry.map_err(|error| cannot_read(error.into()))?;
        if entry.path().is_file() && wanted(entry.path()) {
            files.push(entry.into_path());
        }
    }
    if files.is_empty() {
        return Err(Error::NothingInFolder(path.to_owned()));
    }
    Ok(files)
}
