//! What is slow to make and the same for every learner: a precompiled header, and the JVM's driver.
//! Anything here may be deleted at any time.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use directories::ProjectDirs;

use super::launch::Launch;
use crate::error::Result;

/// A file in each entry, which is written whenever the entry is used.
const USED: &str = "used";
/// Another, which holds the bytes that the entry had when it was made.
const SIZE: &str = "size";
/// An upgrade of a tool leaves its old entries behind, and these may take hundreds of megabytes.
const KEPT_UNUSED: Duration = Duration::from_secs(30 * 24 * 60 * 60);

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
    // A full disk or a crash can leave a file cut short.
    if fs::read_to_string(folder.join(SIZE)).ok() != Some(size(&folder)) {
        let _ = fs::remove_dir_all(&folder);
        remove_unused(dirs.cache_dir(), SystemTime::now() - KEPT_UNUSED);
        let new = fs::create_dir_all(dirs.cache_dir())
            .and_then(|()| tempfile::tempdir_in(dirs.cache_dir()));
        let Ok(new) = new else { return Ok(None) };
        // It appears whole or not at all. If another check was quicker, theirs stays.
        if make(new.path())? && fs::write(new.path().join(SIZE), size(new.path())).is_ok() {
            let _ = fs::rename(new.path(), &folder);
        }
    }
    let _ = fs::write(folder.join(USED), "yes");
    Ok(Some(folder).filter(|folder| folder.is_dir()))
}

fn size(entry: &Path) -> String {
    let files = walkdir::WalkDir::new(entry).into_iter().flatten();
    let made = files
        .filter(|it| it.file_type().is_file() && it.file_name() != USED && it.file_name() != SIZE);
    made.flat_map(|it| it.metadata()).map(|it| it.len()).sum::<u64>().to_string()
}

fn remove_unused(cache: &Path, since: SystemTime) {
    for entry in fs::read_dir(cache).into_iter().flatten().flatten() {
        let used = entry.path().join(USED).metadata().and_then(|file| file.modified());
        if used.is_ok_and(|used| used < since) {
            let _ = fs::remove_dir_all(entry.path());
        }
    }
}

#[test]
fn only_our_own_entries_that_have_lain_unused_are_removed() {
    let (cache, now) = (tempfile::tempdir().unwrap(), SystemTime::now());
    let entries = [
        ("old", USED, 2 * KEPT_UNUSED),
        ("new", USED, KEPT_UNUSED / 2),
        ("other", "notes", 2 * KEPT_UNUSED),
    ];
    for (name, file, age) in entries {
        fs::create_dir(cache.path().join(name)).unwrap();
        fs::File::create(cache.path().join(name).join(file))
            .unwrap()
            .set_modified(now - age)
            .unwrap();
    }
    remove_unused(cache.path(), now - KEPT_UNUSED);
    assert_eq!(entries.map(|(name, ..)| cache.path().join(name).exists()), [false, true, true]);
}
