//! Adds one check's rows to a class's record, its sheet and its pages.

use std::collections::BTreeSet;
use std::path::Path;

use castle_defense_tutor::render::json;
use castle_defense_tutor::render::page::{Ladder, Lesson};
use castle_defense_tutor::render::table::Summary;
use castle_defense_tutor::report::Outcome;
use castle_defense_tutor::safe::Safe;
use castle_defense_tutor::say;
use castle_defense_tutor::words::Words;

use super::pages::Pages;
use super::record::{Entry, Record};
use super::roster::{self, Roster};
use super::sheet::Sheet;
use super::work::{Content, Lack, Work};
use crate::commands::check::checker::Checker;
use crate::console::Console;
use crate::error::Result;
use crate::files::Output;

pub struct Gradebook {
    record: Record,
    sheet: Option<Sheet>,
    pages: Option<Pages>,
    /// The roster's rows of which nothing is known.
    absent: Vec<Vec<String>>,
    /// What a row of a student who was absent said, with the student's name now.
    arrived: Vec<(String, String)>,
    /// The student and the file of each row that this check has changed.
    changed: BTreeSet<(String, String)>,
}

impl Gradebook {
    /// Adds the roster's other students to `works`.
    pub fn new(mut record: Record, works: &mut Vec<Work>, roster: &Roster) -> Self {
        // A file keeps its student, however it is named this time.
        for work in works.iter_mut().filter(|it| !it.file.is_empty()) {
            let old = record.entries.iter().find(|it| it.summary.file == work.file);
            old.into_iter().for_each(|it| work.student.clone_from(&it.summary.student));
        }
        let old = record
            .entries
            .iter()
            .filter(|it| it.absent.is_none())
            .map(|it| (&*it.summary.student, &*it.id));
        let students = Vec::from_iter(
            works.iter().map(|it| (&*it.student, &*it.id)).chain(old).collect::<BTreeSet<_>>(),
        );
        let waited_for = Roster::of(record.entries.iter().filter_map(|it| it.absent.clone()));
        let known = record.students();
        let new = Vec::from_iter(
            students.iter().copied().filter(|(student, _)| !known.contains(*student)),
        );
        let arrived = waited_for
            .matched(&new)
            .into_iter()
            .filter_map(|(row, student)| Some((row.join(" "), student?.to_owned())));
        let arrived: Vec<_> = arrived.collect();
        let absent = roster.matched(&students).into_iter().filter(|(_, student)| student.is_none());
        let absent: Vec<Vec<String>> = absent.map(|(row, _)| row.to_vec()).collect();
        works.extend(absent.iter().map(|row| roster::absent(row)));
        record.entries.retain(|it| {
            it.absent.is_none() || arrived.iter().all(|(old, _)| *old != it.summary.student)
        });
        Self { record, sheet: None, pages: None, absent, arrived, changed: BTreeSet::new() }
    }

    /// Refuses, before any judging, to replace a file that is not of this class, unless `force`.
    pub fn prepare(
        &mut self,
        works: &[Work],
        sheet: Option<&Path>,
        pages: Option<(&Path, Ladder)>,
        force: bool,
        inputs: &[&Path],
    ) -> Result<Vec<&Output>> {
        // First, as it makes a folder that the other files may be put in.
        self.pages = pages
            .map(|(folder, ladder)| Pages::new(folder, ladder, works, &self.record, force, inputs))
            .transpose()?;
        self.sheet = sheet.map(|path| Sheet::open(path, force, inputs)).transpose()?;
        Ok(self
            .pages
            .iter()
            .flat_map(Pages::outputs)
            .chain(self.sheet.iter().map(|it| &it.output))
            .collect())
    }

    pub fn begin(&self) -> Result<()> {
        self.record.save()
    }

    /// It reads the solution once more, and so is taken only if there is a record to keep it in.
    pub fn fingerprint(&self, checker: &Checker, work: &Work) -> Option<String> {
        checker.fingerprint(work.path().filter(|_| self.record.is_kept())?)
    }

    /// The row of an earlier check, if nothing has changed since and its page is still there.
    pub fn unchanged(&self, work: &Work, fingerprint: &str) -> Option<Entry> {
        let is_same = |it: &&Entry| {
            it.summary.student == work.student && it.fingerprint.as_deref() == Some(fingerprint)
        };
        let mut entry = self
            .record
            .entries
            .iter()
            .find(is_same)
            .filter(|it| self.pages.as_ref().is_none_or(|pages| pages.has(it)))?
            .clone();
        entry.summary.file.clone_from(&work.file);
        entry.json["file"] = work.file.clone().into();
        Some(entry)
    }

    pub fn keep(&mut self, entry: Entry) -> Result<()> {
        self.record.add(entry)
    }

    pub fn add(
        &mut self,
        words: &Words,
        work: &Work,
        outcome: &mut Outcome,
        fingerprint: Option<String>,
    ) -> Result<Entry> {
        let (mut summary, mut json) =
            (Summary::of(words, &work.student, outcome), json::outcome(words, outcome));
        json["student"] = work.student.clone().into();
        summary.remarks.extend(work.is_late.then(|| say!(words, "table-late")));
        summary.sentences.extend(work.is_late.then(|| say!(words, "remark-late")));
        let lessons = outcome
            .report()
            .filter(|_| self.pages.is_some())
            .map(|it| Lesson::of(words, it))
            .unwrap_or_default();
        let page =
            self.pages.as_ref().map(|it| it.write(words, work, outcome)).transpose()?.flatten();
        let fingerprint = fingerprint.filter(|_| outcome.report().is_some());
        self.change(Entry {
            summary,
            json,
            lessons,
            id: work.id.clone(),
            absent: None,
            fingerprint,
            page,
        })
    }

    pub fn add_lack(&mut self, words: &Words, work: &Work, lack: Lack) -> Result<Entry> {
        let (key, file) = (<&str>::from(lack), work.file.clone());
        let reason: Safe = words.get(&format!("{key}-reason"));
        let summary = Summary::unjudged(&work.student, &work.file, words.get(key), reason.clone());
        let json = json::outcome(words, &Outcome::NotJudged { file, reason });
        let absent = self
            .absent
            .iter()
            .find(|row| {
                work.content == Content::Lacks(Lack::Upload) && row.join(" ") == work.student
            })
            .cloned();
        let entry = Entry {
            summary,
            json,
            lessons: Vec::new(),
            id: work.id.clone(),
            absent,
            fingerprint: None,
            page: None,
        };
        // An empty folder, or a check that was stopped, must not take a verdict's place.
        let has_verdict = self.record.entries.iter().any(|it| {
            it.summary.student == work.student
                && it.fingerprint.is_some()
                && !self.changed.contains(&it.key())
        });
        if has_verdict && lack >= Lack::Files { Ok(entry) } else { self.change(entry) }
    }

    fn change(&mut self, entry: Entry) -> Result<Entry> {
        self.changed.insert(entry.key());
        self.record.add(entry.clone())?;
        Ok(entry)
    }

    /// A student's rows become those of `works`, once all of them are in. Every other row stays.
    pub fn finish(mut self, console: &Console, works: &[Work]) -> Result<()> {
        let has_row =
            |work: &Work| self.record.entries.iter().any(|it| it.is_row(&work.student, &work.file));
        let waiting: BTreeSet<&str> =
            works.iter().filter(|it| !has_row(it)).map(|it| &*it.student).collect();
        let is_replaced = |entry: &Entry| {
            let mut own = works.iter().filter(|it| it.student == entry.summary.student).peekable();
            !waiting.contains(&*entry.summary.student)
                && own.peek().is_some()
                && own.all(|it| it.file != entry.summary.file)
        };
        self.record.entries.retain(|it| !is_replaced(it));
        self.record.entries.sort_by_cached_key(Entry::key);
        self.record.save()?;
        if let Some(sheet) = self.sheet {
            let place =
                |entry: &Entry| works.iter().position(|it| entry.is_row(&it.student, &it.file));
            let mut entries = Vec::from_iter(&self.record.entries);
            entries.sort_by_key(|it| place(it));
            let is_changed = |it: &Entry| self.changed.contains(&it.key());
            sheet.write(console, &entries, &is_changed, &self.arrived)?;
        }
        self.pages.map_or(Ok(()), |pages| pages.finish(console, &self.record))
    }
}
