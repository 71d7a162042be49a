//! What is slow to make and the same for every learner: a precompiled header, and the JVM's driver.
//! Anything here may be deleted at any time.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use directories::ProjectDirs;

use super::launch::Launch;
use crate::error::Result;

/// The folder that `make` has filled for this tool and `key`, now or in an earlier run. `None` if
/// there is no cache to write to, or `make` says that it failed.
pub fn cached(
    name: &str,
    tool: &Launch,
    key: impl Hash,
    make: impl FnOnce(&Path) -> Result<bool>,
) -> Result<Option<PathBuf>> {
    let Some(dirs) = ProjectDirs::from("", "", "castle-defense") else { return Ok(None) };
    let mut hasher = DefaultHasher::new();
    // An upgrade changes the tool's time, and so is not given what the old one made.
    let modified = tool.executable.metadata().and_then(|it| it.modified()).ok();
    (tool, modified, key).hash(&mut hasher);
    let folder = dirs.cache_dir().join(format!("{name}-{:016x}", hasher.finish()));
    if !folder.is_dir() {
        let new = fs::create_dir_all(dirs.cache_dir())
            .and_then(|()| tempfile::tempdir_in(dirs.cache_dir()));
        let Ok(new) = new else { return Ok(None) };
        // It appears whole or not at all. If another check was quicker, theirs stays.
        if make(new.path())? {
            let _ = fs::rename(new.path(), &folder);
        }
    }
    Ok(Some(folder).filter(|folder| folder.is_dir()))
}
