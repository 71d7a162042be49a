//! The folder that a check works in.

use std::fs::{self, File};
use std::io;
use std::path::Path;

use tempfile::TempDir;

use crate::error::{Error, Result};
use crate::process::platform;

const PREFIX: &str = "castle-defense-";
/// A check keeps this file locked, and the system unlocks it however the check ends. So a folder
/// with an unlocked one was left by a check that was killed.
const LOCK: &str = "castle-defense.lock";

/// It is removed on every way out, after whatever still runs in it.
pub struct Scratch {
    _lock: File,
    root: TempDir,
}

impl Scratch {
    pub fn new() -> Result<Self> {
        platform::reset_peak_memory();
        let parent = std::path::absolute(std::env::temp_dir())?;
        remove_stale_folders(&parent);
        let make = || {
            let root = tempfile::Builder::new().prefix(PREFIX).tempdir_in(&parent)?;
            // It gets its name only once it is locked, or another check could take it for stale.
            let unnamed = root.path().join("new");
            let lock = File::create_new(&unnamed)?;
            if lock.lock().is_ok() {
                fs::rename(unnamed, root.path().join(LOCK))?;
            }
            io::Result::Ok(Self { _lock: lock, root })
        };
        make().map_err(|error| Error::CannotWrite { path: parent.clone(), error })
    }

    /// A new folder within, for one build.
    pub fn folder(&self) -> Result<TempDir> {
        let folder = tempfile::Builder::new().prefix("build-").tempdir_in(self.root.path());
        folder.map_err(|error| Error::CannotWrite { path: self.root.path().to_owned(), error })
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        platform::sweep();
    }
}

fn remove_stale_folders(parent: &Path) {
    for entry in fs::read_dir(parent).into_iter().flatten().flatten() {
        let is_ours = entry.file_name().to_string_lossy().starts_with(PREFIX)
            && entry.file_type().is_ok_and(|kind| kind.is_dir());
        let lock = entry.path().join(LOCK);
        if is_ours && lock.is_file() && File::open(lock).is_ok_and(|lock| lock.try_lock().is_ok()) {
            let _ = fs::remove_dir_all(entry.path());
        }
    }
}
