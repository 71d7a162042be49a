//! Gathers what was handed in, student by student.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use castle_defense_tutor::language::Language;
use castle_defense_tutor::safe::Safe;
use castle_defense_tutor::say;

use super::archive::{below, is_zip};
use super::owners::{Owned, owned, owner_of, stem, strip_wrappers};
use super::sites::Label;
use super::solutions::works;
use super::uploads::{Unpacker, Upload, readable};
use super::work::{Content, Work};
use crate::commands::check::solution::SolutionReader;
use crate::console::Console;
use crate::error::{Error, Result};
use crate::files::Skip;

pub struct Class {
    pub works: Vec<Work>,
    /// Every file that was handed in and must not be overwritten.
    pub inputs: Vec<PathBuf>,
    pub reader: SolutionReader,
    /// Whether a folder, an archive or several files were given.
    pub is_group: bool,
    unpacker: Unpacker,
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
            strip_wrappers(&mut uploads, &mut folder, known);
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
