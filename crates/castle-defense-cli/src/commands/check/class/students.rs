//! Whose each upload is, and which of a student's files are solutions.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use castle_defense_tutor::language::Language;
use castle_defense_tutor::safe::Safe;
use castle_defense_tutor::say;

use super::archive::{below, is_zip};
use super::sites::Label;
use super::uploads::{Unpacker, Upload, readable};
use super::work::{Content, Lack, Work};
use crate::commands::check::solution::{SolutionReader, starts_a_program, why_no_solution};
use crate::console::Console;
use crate::error::{Error, Result};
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
/// One of these directly in a class's folder is somebody's work, as an archive is.
const DOCUMENTS: &str =
    "hwp hwpx pdf doc docx ppt pptx odt pages png jpg jpeg heic cs go rb swift ts";

pub struct Class {
    pub works: Vec<Work>,
    /// Every file that was handed in and must not be overwritten.
    pub inputs: Vec<PathBuf>,
    pub reader: SolutionReader,
    /// Whether a folder, an archive or several files were given.
    pub is_group: bool,
    unpacker: Unpacker,
}

/// An upload with its owner. The label's `original` is its path among the owner's files.
struct Owned {
    upload: Upload,
    label: Label,
    /// Whether the owner is known only by the file's own name.
    is_loose: bool,
}

fn stem(name: &str) -> &str {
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
fn owner_of(folder: &Path) -> String {
    let folder = std::path::absolute(folder.join(".")).unwrap_or_default();
    let name = folder.iter().rev().map(readable).find(|it| !is_nobodys(it)).unwrap_or_default();
    let name = if is_zip(&name) { stem(&name).to_owned() } else { name };
    Label::of(&name).map_or(name, |it| it.student)
}

/// `folder` is the name of the class's folder, and `owner` is whose it is if it is no class's.
fn owned(upload: Upload, folder: &str, owner: &str) -> Owned {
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
fn unwrap(uploads: &mut Vec<Upload>, folder: &mut String, known: &BTreeSet<String>) {
    let is_work = |it: &&Upload| !matches!(it.skip, Some(Skip::Hidden | Skip::MadeByTools));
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

impl Class {
    /// `known` are the students of earlier checks.
    pub fn gather(
        console: &Console,
        given: &[PathBuf],
        language: Option<&'static Language>,
        known: &BTreeSet<String>,
    ) -> Result<Self> {
        let holds_many = |path: &Path| path.is_dir() || is_zip(&path.to_string_lossy());
        let folders =
            given.iter().filter(|_| given.len() > 1).flat_map(|it| it.parent()).map(Path::to_owned);
        let mut class = Self {
            works: Vec::new(),
            inputs: given.to_vec(),
            reader: SolutionReader { language, shared: folders.collect() },
            is_group: given.len() > 1 || given.iter().any(|it| holds_many(it)),
            unpacker: Unpacker::default(),
        };
        for path in given {
            if holds_many(path) {
                class.add_folder(console, path, known)?
            } else {
                class.add_file(path)?
            }
        }
        let solutions: Vec<PathBuf> = class.works.iter().filter_map(Work::path).cloned().collect();
        let helpers = class.reader.helpers(&solutions);
        // Two files that need each other must not both go.
        if solutions.iter().any(|it| !helpers.contains(it)) {
            class.works.retain(|work| work.path().is_none_or(|it| !helpers.contains(it)));
        }
        class.inputs.extend(solutions.into_iter().chain(helpers));
        Ok(class)
    }

    fn add_file(&mut self, path: &Path) -> Result<()> {
        crate::files::list(path, |_| None)?;
        let name = readable(path.file_name().unwrap_or_default());
        let upload = Upload {
            names: vec![name],
            shown: path.to_string_lossy().into(),
            path: path.into(),
            skip: None,
        };
        self.works.push(
            owned(upload, ".", &owner_of(path.parent().unwrap_or(path)))
                .work(Content::Solution(path.into())),
        );
        Ok(())
    }

    fn add_folder(
        &mut self,
        console: &Console,
        path: &Path,
        known: &BTreeSet<String>,
    ) -> Result<()> {
        let (mut uploads, owner) = (self.unpacker.list(path)?, owner_of(path));
        // A student's own folder has no other students in it.
        let is_other = |name: &str| name != owner && known.contains(name);
        let has_others =
            uploads.iter().any(|it| is_other(&it.names[0]) || is_other(stem(&it.names[0])));
        let is_labelled = Label::of(&readable(path.file_name().unwrap_or_default())).is_some();
        let is_own = known.contains(&owner) && !has_others || is_labelled;
        let mut folder = if is_own { String::new() } else { owner.clone() };
        if !is_own {
            unwrap(&mut uploads, &mut folder, known);
            self.reader.shared.extend(
                uploads
                    .iter()
                    .filter(|it| it.names.len() == 1)
                    .flat_map(|it| it.path.parent())
                    .map(Path::to_owned),
            );
        }
        let mut students = BTreeMap::<(String, String), Vec<Owned>>::new();
        for it in uploads.into_iter().map(|it| owned(it, &folder, &owner)) {
            students.entry((it.label.student.clone(), it.label.id.clone())).or_default().push(it);
        }
        let (names, before) =
            (Vec::from_iter(students.keys().map(|(name, _)| name.clone())), self.works.len());
        let mut skipped = BTreeMap::<Skip, Vec<Safe>>::new();
        for ((name, id), mut files) in students {
            let with_id = format!("{name} ({id})");
            if !id.is_empty()
                && (known.contains(&with_id) || names.iter().filter(|it| **it == name).count() > 1)
            {
                files.iter_mut().for_each(|it| it.label.student.clone_from(&with_id));
            }
            self.keep_latest(&mut files)?;
            self.works.extend(works(&self.reader, &mut files));
            for Upload { shown, skip, .. } in files.into_iter().map(|it| it.upload) {
                skip.into_iter()
                    .for_each(|why| skipped.entry(why).or_default().push(Safe::new(&shown)));
            }
        }
        for (why, names) in skipped {
            let words = &console.words;
            console.note(&say!(
                words,
                "skipped",
                why = words.get(why.into()),
                files = Safe::join(names, ", ")
            ));
        }
        match self.works[before..].iter().any(|it| it.path().is_some()) || !known.is_empty() {
            true => Ok(()),
            false => Err(Error::NothingInFolder(path.into())),
        }
    }

    /// Where a site has renamed a student's files, the latest of each are copied into one folder
    /// under their own names, by which they need each other.
    fn keep_latest(&mut self, files: &mut [Owned]) -> Result<()> {
        let last_attempt =
            files.iter().map(|it| it.label.attempt.clone()).max().unwrap_or_default();
        let numbers: Vec<(String, u64)> =
            files.iter().map(|it| (it.label.original.clone(), it.label.number)).collect();
        let mut folder = None;
        for Owned { upload, label, is_loose } in
            files.iter_mut().filter(|it| it.upload.skip.is_none())
        {
            if label.attempt < last_attempt
                || numbers
                    .iter()
                    .any(|(name, number)| *name == label.original && *number > label.number)
            {
                upload.skip = Some(Skip::Replaced);
            } else if upload.names.len() == 1 && label.original.is_empty() {
                upload.skip = Some(Skip::OfTheSite);
            } else if upload.names.len() == 1 && !*is_loose {
                let folder = match &mut folder {
                    Some(folder) => folder,
                    none => none.insert(self.unpacker.folder()?),
                };
                let copy = folder.join(below(&label.original));
                let copied = std::fs::copy(&upload.path, &copy);
                copied.map_err(|error| Error::CannotRead {
                    path: upload.shown.clone().into(),
                    error,
                })?;
                self.inputs.push(std::mem::replace(&mut upload.path, copy));
            }
        }
        Ok(())
    }
}

impl Owned {
    fn work(&self, content: Content) -> Work {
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

/// One student's rows. Whatever gets none is marked as skipped.
fn works(reader: &SolutionReader, files: &mut [Owned]) -> Vec<Work> {
    for Owned { upload, is_loose, .. } in files.iter_mut() {
        upload.skip = upload.skip.or_else(|| {
            why_no_solution(
                &upload.path,
                &upload.names[usize::from(!*is_loose).min(upload.names.len() - 1)..],
            )
        });
    }
    let sources =
        files.iter().filter(|it| it.upload.skip.is_none()).map(|it| it.upload.path.clone());
    let helpers = reader.helpers(&Vec::from_iter(sources));
    // Source files that start a program go before other files that hold one, and those before the rest.
    let rank = |Owned { upload: Upload { path, shown, .. }, .. }: &Owned| {
        let starts =
            starts_a_program(path) || !reader.helpers(std::slice::from_ref(path)).is_empty();
        (starts && !helpers.contains(path), Language::of_file(shown).is_some())
    };
    let ranks: Vec<_> = files.iter().map(|it| it.upload.skip.is_none().then(|| rank(it))).collect();
    let best = ranks.iter().copied().max().flatten();
    for (file, rank) in
        files.iter_mut().zip(ranks).filter(|(_, rank)| rank.is_some() && *rank < best)
    {
        file.upload.skip =
            Some(if rank.is_some_and(|(starts, _)| starts) { Skip::OtherKind } else { Skip::Part });
    }
    let solutions = files.iter().filter(|it| it.upload.skip.is_none());
    let solutions =
        Vec::from_iter(solutions.map(|it| it.work(Content::Solution(it.upload.path.clone()))));
    let lack = |it: &Owned| {
        let extension = it.upload.shown.rsplit('.').next().unwrap_or_default().to_lowercase();
        let is_clutter = matches!(it.upload.skip, Some(Skip::Hidden | Skip::MadeByTools));
        Some(match it.upload.skip? {
            Skip::Archive => Lack::Archive,
            _ if it.is_loose && (is_clutter || !DOCUMENTS.split(' ').any(|it| it == extension)) => {
                return None;
            }
            Skip::Replaced => return None,
            Skip::EmptyFolder | Skip::Hidden | Skip::MadeByTools => Lack::Files,
            _ => Lack::Program,
        })
    };
    let lacking = files
        .iter()
        .filter_map(|it| Some((lack(it)?, it)))
        .min_by_key(|&(lack, it)| (lack, it.upload.skip == Some(Skip::OfTheSite)));
    if solutions.is_empty() {
        Vec::from_iter(lacking.map(|(lack, it)| it.work(Content::Lacks(lack))))
    } else {
        solutions
    }
}
