//! Whose an upload is, by the names on the way to it.

use std::collections::BTreeSet;
use std::path::Path;

use super::archive::is_zip;
use super::sites::Label;
use super::uploads::{Upload, readable};
use super::work::{Content, Work};
use crate::commands::check::solution::starts_a_program;
use crate::files::Skip;

/// Names that say what a file or a folder is, and not whose.
const NOBODYS: [&str; 10] = [
    "main",
    "solution",
    "src",
    "java",
    "python",
    "index",
    "app",
    "castle",
    "castledefense",
    "캐슬디펜스",
];

/// An upload with its owner. The label's `original` is its path among the owner's files.
pub struct Owned {
    pub upload: Upload,
    pub label: Label,
    /// Whether the owner is known only by the file's own name.
    pub is_loose: bool,
}

impl Owned {
    pub fn work(&self, content: Content) -> Work {
        let Label { student, id, is_late, .. } = &self.label;
        Work {
            student: student.clone(),
            id: id.clone(),
            file: self.upload.shown.clone(),
            is_late: *is_late,
            content,
        }
    }
}

pub fn stem(name: &str) -> &str {
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}

fn is_nobodys(name: &str) -> bool {
    let letters = name
        .to_lowercase()
        .replace("17135", "")
        .replace("boj", "")
        .replace(|c: char| !c.is_alphanumeric(), "");
    letters.is_empty() || NOBODYS.contains(&&*letters)
}

/// The nearest name on the way to a folder that may be somebody's.
pub fn owner_of(folder: &Path) -> String {
    let folder = std::path::absolute(folder.join(".")).unwrap_or_default();
    let name = folder.iter().rev().map(readable).find(|it| !is_nobodys(it)).unwrap_or_default();
    let name = if is_zip(&name) { stem(&name).to_owned() } else { name };
    Label::of(&name).map_or(name, |it| it.student)
}

/// `folder` is the name of the class's folder, and `owner` is whose it is if it is no class's.
pub fn owned(upload: Upload, folder: &str, owner: &str) -> Owned {
    let (first, rest) =
        upload.names.split_first().map_or(("", &[][..]), |(first, rest)| (first, rest));
    let is_file = rest.is_empty() && upload.skip != Some(Skip::EmptyFolder);
    let (label, is_loose) = match Label::of(first) {
        Some(label) => (label, false),
        None => {
            let name = if is_file || is_zip(first) { stem(first) } else { first };
            // GitHub Classroom has `hw1-submissions/hw1-kim`.
            let prefix = folder.strip_suffix("submissions").filter(|it| it.ends_with('-'));
            let name = prefix.and_then(|it| name.strip_prefix(it)).unwrap_or(name);
            let student = if is_nobodys(name) || folder.is_empty() { owner } else { name };
            (
                Label {
                    student: student.to_owned(),
                    original: first.to_owned(),
                    ..Label::default()
                },
                is_file,
            )
        }
    };
    Owned { upload, label, is_loose }
}

/// Takes away the folders that wrap a whole class, as `hw1/` in `download.zip/hw1/kim`.
pub fn strip_wrappers(uploads: &mut Vec<Upload>, folder: &mut String, known: &BTreeSet<String>) {
    let is_work = |it: &&Upload| !it.is_clutter();
    while let Some(first) = uploads.iter().find(is_work).and_then(|it| it.names.first()).cloned() {
        let is_within = |it: &Upload| it.names.len() > 1 && it.names[0] == first;
        let is_somebodys = |it: &&Upload| {
            it.names.len() > 2
                || it.path.is_dir()
                || Label::of(&it.names[1]).is_some()
                || starts_a_program(&it.path)
        };
        if !uploads.iter().filter(is_work).all(is_within)
            || known.contains(&first)
            || Label::of(&first).is_some()
        {
            return;
        }
        let inner =
            uploads.iter().filter(is_work).filter(is_somebodys).map(|it| stem(&it.names[1]));
        let inner: BTreeSet<&str> =
            inner.filter(|it| !is_nobodys(it) && !it.starts_with("test")).collect();
        if inner.len() < 2 && !first.ends_with("-submissions") {
            return;
        }
        uploads.retain(is_within);
        uploads.iter_mut().for_each(|it| drop(it.names.remove(0)));
        *folder = first;
    }
}
