//! What earlier checks found, so that a later one adds to it. `docs/class.md` has the format.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use castle_defense_tutor::render::page::Lesson;
use castle_defense_tutor::render::table::Summary;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::error::{Error, Result};
use crate::files::Output;

const VERSION: u64 = 1;

/// One row of the class.
#[derive(Clone, Serialize, Deserialize)]
pub struct Entry {
    pub summary: Summary,
    /// What `--json` prints for it.
    pub json: Value,
    pub lessons: Vec<Lesson>,
    /// The course site's number for the student, or nothing.
    pub id: String,
    /// The roster's cells, for a student who has handed in nothing.
    pub absent: Option<Vec<String>>,
    /// A hash of the solution and the options, if it was judged.
    pub fingerprint: Option<String>,
    /// The name of its page, without the extension.
    pub page: Option<String>,
}

#[derive(Default)]
pub struct Record {
    path: Option<PathBuf>,
    pub entries: Vec<Entry>,
}

impl Entry {
    /// Its student and its file.
    pub fn key(&self) -> (String, String) {
        (self.summary.student.clone(), self.summary.file.clone())
    }

    pub fn is_row(&self, student: &str, file: &str) -> bool {
        self.summary.student == student && self.summary.file == file
    }
}

impl Record {
    /// It lies among the pages, or else beside the sheet. With neither, nothing is kept.
    pub fn open(sheet: Option<&Path>, pages: Option<&Path>) -> Result<Self> {
        let beside = |sheet: &Path| {
            sheet.with_file_name(format!(
                ".{}.record",
                sheet.file_name().unwrap_or_default().display()
            ))
        };
        let is_file = |sheet: &&Path| {
            sheet.metadata().map_or(true, |it| it.is_file()) && !sheet.starts_with("/dev")
        };
        let path =
            pages.map(|it| it.join(".castle-defense.record")).or(sheet.filter(is_file).map(beside));
        let mut record = Self { path: path.clone(), entries: Vec::new() };
        let Some(path) = path.filter(|it| it.is_file()) else { return Ok(record) };
        let text =
            fs::read(&path).map_err(|error| Error::CannotRead { path: path.clone(), error })?;
        // A check that was killed may have left its last line unfinished.
        let mut lines =
            text.split_inclusive(|&it| it == b'\n').filter(|line| line.ends_with(b"\n"));
        let version = lines
            .next()
            .and_then(|it| serde_json::from_slice::<Value>(it).ok()?["version"].as_u64());
        let entries: serde_json::Result<Vec<Entry>> = lines.map(serde_json::from_slice).collect();
        let entries = entries
            .ok()
            .filter(|_| version == Some(VERSION))
            .ok_or(Error::UnreadableRecord(path))?;
        entries.into_iter().for_each(|it| record.put(it));
        Ok(record)
    }

    /// Whether a later check will read it.
    pub fn is_kept(&self) -> bool {
        self.path.is_some()
    }

    /// Those who have handed something in.
    pub fn students(&self) -> BTreeSet<String> {
        self.entries
            .iter()
            .filter(|it| it.absent.is_none())
            .map(|it| it.summary.student.clone())
            .collect()
    }

    fn put(&mut self, entry: Entry) {
        self.entries.retain(|it| !it.is_row(&entry.summary.student, &entry.summary.file));
        self.entries.push(entry);
    }

    /// It is written at once, so that even a check that is killed goes on from here.
    pub fn add(&mut self, entry: Entry) -> Result<()> {
        let line = format!("{}\n", json!(entry));
        self.put(entry);
        let Some(path) = &self.path else { return Ok(()) };
        let append = || -> io::Result<()> {
            File::options().append(true).open(path)?.write_all(line.as_bytes())
        };
        append().map_err(|error| Error::CannotWrite { path: path.clone(), error })
    }

    /// Writes it whole, with each row once.
    pub fn save(&self) -> Result<()> {
        let lines = [json!({ "version": VERSION })]
            .into_iter()
            .chain(self.entries.iter().map(|it| json!(it)));
        let Some(path) = &self.path else { return Ok(()) };
        Output::new(path, true, &[])?.write(lines.map(|it| format!("{it}\n")).collect::<String>())
    }
}
