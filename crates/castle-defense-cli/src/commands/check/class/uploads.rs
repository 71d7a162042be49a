//! Every file in a folder or a zip, with the zips in it unpacked.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use super::archive::{self, Room, is_zip};
use crate::error::{Error, Result};
use crate::files::{self, Skip};
use crate::native::Scratch;

/// A file, or something that was passed over.
#[derive(Clone)]
pub struct Upload {
    /// The names that lead to it from the class's folder. A zip counts as a folder.
    pub names: Vec<String>,
    pub shown: String,
    pub path: PathBuf,
    pub skip: Option<Skip>,
}

impl Upload {
    /// Whether it is hidden or made by a tool, and so is nobody's work.
    pub fn is_clutter(&self) -> bool {
        matches!(self.skip, Some(Skip::Hidden | Skip::MadeByTools))
    }
}

/// The unpacked files last as long as this does.
#[derive(Default)]
pub struct Unpacker {
    room: Room,
    folders: Vec<TempDir>,
    scratch: Option<Scratch>,
}

pub fn readable(name: &OsStr) -> String {
    archive::readable(name.as_encoded_bytes())
}

impl Unpacker {
    pub fn folder(&mut self) -> Result<PathBuf> {
        let scratch = match &mut self.scratch {
            Some(scratch) => scratch,
            none => none.insert(Scratch::new()?),
        };
        let folder = scratch.folder()?;
        let path = folder.path().to_owned();
        self.folders.push(folder);
        Ok(path)
    }

    /// `given` is a folder or a zip.
    pub fn list(&mut self, given: &Path) -> Result<Vec<Upload>> {
        let root = Upload {
            names: Vec::new(),
            shown: readable(given.as_os_str()),
            path: given.into(),
            skip: None,
        };
        self.within(&root, 0)
    }

    fn within(&mut self, outer: &Upload, mut depth: usize) -> Result<Vec<Upload>> {
        let mut folder = outer.path.clone();
        if !folder.is_dir() {
            folder = self.folder()?;
            archive::unpack(&outer.path, &outer.shown, depth, &folder, &mut self.room)?;
            depth += 1;
        }
        let listing = files::list(&folder, |_| None)?;
        let files = listing.files.into_iter().map(|it| (it, None));
        let mut uploads = Vec::new();
        for (path, skip) in
            files.chain(listing.skipped.into_iter().map(|(path, why)| (path, Some(why))))
        {
            let inner =
                Vec::from_iter(path.strip_prefix(&folder).unwrap_or(&path).iter().map(readable));
            let shown =
                inner.iter().fold(PathBuf::from(&outer.shown), |path, name| path.join(name));
            let upload = Upload {
                names: [outer.names.clone(), inner].concat(),
                shown: shown.display().to_string(),
                path,
                skip,
            };
            if skip.is_some() || !is_zip(&upload.shown) {
                uploads.push(upload);
                continue;
            }
            match self.within(&upload, depth) {
                Ok(inner) if inner.is_empty() => {
                    uploads.push(Upload { skip: Some(Skip::EmptyFolder), ..upload })
                }
                Ok(inner) => uploads.extend(inner),
                // One student's archive does not stop the class.
                Err(Error::CannotRead { .. } | Error::ArchiveOverLimit { .. }) => {
                    uploads.push(Upload { skip: Some(Skip::Archive), ..upload })
                }
                Err(error) => return Err(error),
            }
        }
        Ok(uploads)
    }
}
