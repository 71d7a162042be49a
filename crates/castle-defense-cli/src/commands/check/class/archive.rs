//! Unpacks a zip into a scratch folder, and nowhere else.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use castle_defense::read::decode;
use castle_defense_tutor::safe::is_command;
use castle_defense_tutor::source::Source;
use unicode_normalization::UnicodeNormalization;

use crate::error::{ArchiveLimit, Error, Result};

/// For all the archives of one check.
pub const MOST_FILES: u64 = 100_000;
pub const MOST_BYTES: u64 = 2 << 30;
/// A download, a student's zip in it, and one more in that.
pub const MOST_DEPTH: usize = 3;

/// What is left of the limits.
pub struct Room {
    files: u64,
    bytes: u64,
}

impl Default for Room {
    fn default() -> Self {
        Self { files: MOST_FILES, bytes: MOST_BYTES }
    }
}

pub fn is_zip(name: &str) -> bool {
    name.to_lowercase().ends_with(".zip")
}

/// A file's name as people read it. Korean Windows writes CP949, and macOS takes Hangul apart.
pub fn readable(name: &[u8]) -> String {
    decode(name).text.nfc().collect()
}

/// `shown` is what an error calls the archive, and `depth` counts those around it.
pub fn unpack(path: &Path, shown: &str, depth: usize, into: &Path, room: &mut Room) -> Result<()> {
    let too_large = |limit| Error::ArchiveOverLimit { path: shown.into(), limit };
    let unreadable = |error: io::Error| Error::CannotRead { path: shown.into(), error };
    if depth >= MOST_DEPTH {
        return Err(too_large(ArchiveLimit::Depth(MOST_DEPTH)));
    }
    let mut zip = File::open(path)
        .and_then(|it| Ok(zip::ZipArchive::new(io::BufReader::new(it))?))
        .map_err(unreadable)?;
    let files = room
        .files
        .checked_sub(zip.len() as u64)
        .ok_or(too_large(ArchiveLimit::Files(MOST_FILES)))?;
    let mut sizes = (0..zip.len()).map(|at| zip.by_index_raw(at).map_or(0, |it| it.size()));
    let bytes = sizes
        .try_fold(room.bytes, u64::checked_sub)
        .ok_or(too_large(ArchiveLimit::Bytes(MOST_BYTES)))?;
    *room = Room { files, bytes };

    let count = zip.len();
    let write = |at| {
        let entry = zip.by_index(at)?;
        let name = readable(entry.name_raw());
        let target = into.join(below(&name));
        if name.ends_with(['/', '\\']) {
            return fs::create_dir_all(target);
        } else if entry.is_symlink() || target == into {
            return Ok(());
        }
        fs::create_dir_all(target.parent().unwrap_or(into))?;
        // An entry may hold more than it declares. Of a larger file, only the name matters.
        let most =
            if is_zip(&name) { entry.size() } else { entry.size().min(Source::MAX_BYTES + 1) };
        io::copy(&mut entry.take(most), &mut File::create_new(free(target))?).map(drop)
    };
    (0..count).try_for_each(write).map_err(unreadable)
}

/// A name that every system allows.
pub fn plain(name: &str) -> String {
    name.replace(|c| is_command(c) || r#"/\:*?"<>|"#.contains(c), "_")
}

/// The parts of a name that lead down, each one that any system allows.
pub fn below(name: &str) -> PathBuf {
    let parts = name.split(['/', '\\']).filter(|part| !part.trim_matches(['.', ' ']).is_empty());
    let short = |part: &str| {
        let part = plain(part);
        // Its end has the extension.
        part[part.ceil_char_boundary(part.len().saturating_sub(240))..].to_owned()
    };
    parts.map(short).collect()
}

/// Two names may be one on this system, and neither file may be lost.
fn free(mut path: PathBuf) -> PathBuf {
    while path.symlink_metadata().is_ok() {
        path.set_file_name(format!("_{}", path.file_name().unwrap_or_default().display()));
    }
    path
}

#[test]
fn no_name_leads_out_of_the_folder() {
    for name in ["../../a/b.py", "/a/b.py", "a\\..\\b.py", "a/./ .. /b.py"] {
        assert_eq!(below(name), Path::new("a").join("b.py"));
    }
    assert_eq!(below("C:\\b.py"), Path::new("C_").join("b.py"));
}

#[test]
fn short_korean_names_are_read_from_windows_and_from_macos() {
    for name in "김민준 이서연 박 최지우 정하윤 강도현 조은 윤서 장예준 임수아 한결 오시우 황보람"
        .split(' ')
    {
        let name = format!("{name}/Main.java");
        assert_eq!(readable(&encoding_rs::EUC_KR.encode(&name).0), name);
        assert_eq!(readable(name.nfd().collect::<String>().as_bytes()), name);
    }
}
