use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use same_file::Handle;
use tempfile::NamedTempFile;

use super::is_standard_input;
use crate::error::{Error, Result};

/// A file that the user has asked for. It is checked before the work, and written after.
pub struct Output {
    /// As it was given.
    pub path: PathBuf,
    /// With links followed, so that a link is written through and not replaced.
    target: PathBuf,
    force: bool,
}

impl Output {
    /// Refuses a file that cannot be written; one that exists, unless `force`; and one of `inputs`
    /// under any of its names, even then.
    pub fn new(path: &Path, force: bool, inputs: &[&Path]) -> Result<Self> {
        let cannot_write = |error| Error::CannotWrite { path: path.to_owned(), error };
        if inputs.iter().any(|input| is_same_file(path, input)) {
            return Err(Error::OutputIsInput(path.to_owned()));
        } else if path.is_dir() {
            return Err(cannot_write(io::ErrorKind::IsADirectory.into()));
        } else if !force && path.symlink_metadata().is_ok() {
            return Err(Error::FileExists(path.to_owned()));
        }
        let output =
            Self { path: path.to_owned(), target: resolve(path).map_err(cannot_write)?, force };
        if path.is_file() {
            File::options().write(true).open(path).map_err(cannot_write)?;
        }
        if !output.is_device() {
            output.beside().map_err(cannot_write)?;
        }
        Ok(output)
    }

    /// Refuses two outputs that are one file.
    pub fn check_distinct<'a>(outputs: impl IntoIterator<Item = &'a Self>) -> Result<()> {
        let outputs: Vec<&Self> = outputs.into_iter().collect();
        for (at, output) in outputs.iter().enumerate() {
            // Windows and macOS take `a` and `A` for one name.
            let folded = |it: &Self| it.target.as_os_str().to_ascii_lowercase();
            let is_same = |other: &&Self| {
                other.target == output.target
                    || !cfg!(target_os = "linux") && folded(other) == folded(output)
                    || is_same_file(&other.target, &output.target)
            };
            if outputs[..at].iter().any(is_same) {
                return Err(Error::SameOutput(output.path.clone()));
            }
        }
        Ok(())
    }

    /// Writes beside the file and renames, so that a write that fails leaves the old file whole.
    pub fn write(&self, contents: impl AsRef<[u8]>) -> Result<()> {
        let write = || {
            if self.is_device() {
                return fs::write(&self.path, contents);
            }
            let mut file = self.beside()?;
            file.as_file_mut().write_all(contents.as_ref())?;
            if let Ok(old) = self.target.metadata() {
                file.as_file().set_permissions(old.permissions())?;
                file.as_file().sync_all()?;
            }
            let kept = if self.force {
                file.persist(&self.target)
            } else {
                file.persist_noclobber(&self.target)
            };
            kept.map(drop).map_err(|refusal| refusal.error)
        };
        write().map_err(|error| Error::CannotWrite { path: self.path.clone(), error })
    }

    /// Such as `/dev/stdout`, which must not be replaced by a file.
    fn is_device(&self) -> bool {
        self.path.metadata().is_ok_and(|it| !it.is_file()) || self.path.starts_with("/dev/stdout")
    }

    fn beside(&self) -> io::Result<NamedTempFile> {
        let folder = self.target.parent().unwrap_or(&self.target);
        // Made as any file is, since tempfile's own would be readable by its owner alone.
        tempfile::Builder::new()
            .prefix(".castle-defense-")
            .make_in(folder, |path| File::create_new(path))
    }
}

/// The full path of a file that may not exist yet, with its links followed.
fn resolve(path: &Path) -> io::Result<PathBuf> {
    let mut path = std::path::absolute(path)?;
    // As many as Linux follows.
    for _ in 0..40 {
        let (Some(folder), Some(name)) = (path.parent(), path.file_name()) else { break };
        match fs::read_link(&path) {
            Ok(link) => path = folder.join(link),
            Err(_) => return Ok(folder.canonicalize()?.join(name)),
        }
    }
    Err(io::ErrorKind::InvalidFilename.into())
}

/// Only plain files are opened to compare, as opening a pipe could wait for ever.
fn is_same_file(output: &Path, input: &Path) -> bool {
    let of = |path: &Path| path.is_file().then(|| Handle::from_path(path).ok()).flatten();
    let input = if is_standard_input(input) { Handle::stdin().ok() } else { of(input) };
    input.is_some() && input == of(output)
}

pub fn make_folder(path: &Path) -> Result<()> {
    fs::create_dir_all(path).map_err(|error| Error::CannotWrite { path: path.to_owned(), error })
}
