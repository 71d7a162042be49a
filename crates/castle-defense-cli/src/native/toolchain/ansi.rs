//! Keeps the user's name out of the paths that a compiler sees.
//!
//! On Windows the temporary folder and the cache are both under `C:\Users\홍길동`. MinGW's tools pass
//! paths to one another in the old code page, and fail if that lacks a letter or they disagree on it.

use std::env;
use std::path::{Component, Path, PathBuf};

use tempfile::TempDir;

fn is_troublesome(path: &Path) -> bool {
    cfg!(windows) && !path.as_os_str().is_ascii()
}

/// How a tool that runs in `folder` should name `path`.
pub fn path_from(folder: &Path, path: PathBuf) -> PathBuf {
    relative(folder, &path).filter(|_| is_troublesome(&path)).unwrap_or(path)
}

fn relative(folder: &Path, path: &Path) -> Option<PathBuf> {
    folder.ancestors().enumerate().find_map(|(steps, ancestor)| {
        let down = path.strip_prefix(ancestor).ok()?.components();
        Some(std::iter::repeat_n(Component::ParentDir, steps).chain(down).collect())
    })
}

/// A folder for a tool's temporary files, if `folder` will not do. `TMP=.` is no help, since Windows
/// makes it absolute. Any user may make a folder of their own in the system's temporary folder.
pub fn temporary_instead_of(folder: &Path) -> Option<TempDir> {
    let system = env::var_os("SystemRoot").filter(|_| is_troublesome(folder))?;
    tempfile::Builder::new()
        .prefix("castle-defense-")
        .tempdir_in(Path::new(&system).join("Temp"))
        .ok()
}

#[test]
fn the_way_to_the_cache_passes_no_name_that_the_two_share() {
    let way = relative("/홍길동/Temp/build".as_ref(), "/홍길동/cache/header".as_ref());
    assert_eq!(way.unwrap(), Path::new("../../cache/header"));
}
