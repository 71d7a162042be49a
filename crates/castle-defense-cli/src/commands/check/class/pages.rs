//! `check --reports`: a page and a counterexample for each student, and an index for the teacher.
//!
//! ```text
//!   class/kim/Main.java  →  kim_Main.java.html, kim_Main.java.txt
//!   class/lee/Main.java  →  lee_Main.java.html, lee_Main.java.txt
//! ```

use std::collections::{BTreeMap, HashSet};
use std::path::{Component, Path, PathBuf};

use castle_defense_tutor::render::page::{self, Ladder};
use castle_defense_tutor::report::Outcome;
use castle_defense_tutor::say;
use castle_defense_tutor::words::Words;

use super::archive::plain;
use super::record::{Entry, Record};
use super::work::Work;
use crate::console::Console;
use crate::error::{self, Error, Result};
use crate::files::{self, Output};

/// File systems allow 255 bytes, and a number and an extension may follow.
const LONGEST_STEM: usize = 200;

pub struct Pages {
    folder: PathBuf,
    ladder: Ladder,
    index: Output,
    /// By the solution's file.
    each: BTreeMap<String, Handout>,
    /// The stems that earlier checks wrote.
    old: Vec<String>,
}

struct Handout {
    /// What the page calls the solution.
    title: String,
    stem: String,
    page: Output,
    counterexample: Output,
}

impl Pages {
    pub fn new(
        folder: &Path,
        ladder: Ladder,
        works: &[Work],
        record: &Record,
        force: bool,
        inputs: &[&Path],
    ) -> Result<Self> {
        files::make_folder(folder)?;
        let is_known = !record.entries.is_empty();
        let index = Output::new(&folder.join("index.html"), force || is_known, inputs)?;
        // A stem is used in a path, and the record is only a file.
        let old = Vec::from_iter(
            record.entries.iter().filter_map(|it| it.page.clone()).filter(|it| *it == plain(it)),
        );
        let mut taken: HashSet<String> =
            old.iter().map(|it| it.to_lowercase()).chain(["index".into()]).collect();
        let works = Vec::from_iter(works.iter().filter(|it| !it.is_lacking()));
        let files = Vec::from_iter(works.iter().map(|it| PathBuf::from(&it.file)));
        let mut each = BTreeMap::new();
        for (work, mut title) in works.into_iter().zip(titles(&files)) {
            if is_known && !title.contains(&work.student) {
                title = format!("{}/{title}", work.student);
            }
            // The page of a student's earlier try at this file is written anew.
            let name = |file: &str| Path::new(file).file_name().map(ToOwned::to_owned);
            let earlier = record.entries.iter().filter(|it| {
                it.summary.student == work.student && name(&it.summary.file) == name(&work.file)
            });
            let is_free = |stem: &String| {
                old.contains(stem) && each.values().all(|it: &Handout| it.stem != *stem)
            };
            let earlier = earlier
                .filter_map(|it| {
                    Some((it.summary.file != work.file, it.page.clone().filter(is_free)?))
                })
                .min();
            let force = force || earlier.is_some();
            let stem = earlier.map_or_else(|| free_stem(&title, &mut taken), |(_, stem)| stem);
            let file =
                |extension| Output::new(&folder.join(format!("{stem}.{extension}")), force, inputs);
            each.insert(
                work.file.clone(),
                Handout { page: file("html")?, counterexample: file("txt")?, title, stem },
            );
        }
        Ok(Self { folder: folder.to_owned(), ladder, index, each, old })
    }

    pub fn outputs(&self) -> impl Iterator<Item = &Output> {
        self.each.values().flat_map(|it| [&it.page, &it.counterexample]).chain([&self.index])
    }

    pub fn has(&self, entry: &Entry) -> bool {
        entry.page.as_ref().is_some_and(|stem| self.folder.join(format!("{stem}.html")).is_file())
    }

    /// Gives the stem of the page, if there is one.
    pub fn write(
        &self,
        words: &Words,
        work: &Work,
        outcome: &mut Outcome,
    ) -> Result<Option<String>> {
        let handout = &self.each[&work.file];
        let (mut page, mut board) = (None, None);
        if let Outcome::Judged(report) = outcome {
            let file = std::mem::replace(&mut report.about.file, handout.title.clone());
            page = Some(page::report(words, report, self.ladder));
            board = report.counterexample.as_ref().map(|it| it.run.board.to_string());
            report.about.file = file;
        }
        let stem = page.is_some().then(|| handout.stem.clone());
        write_or_remove(&handout.page, page)?;
        write_or_remove(&handout.counterexample, board)?;
        Ok(stem)
    }

    /// Writes the index, and removes the pages of rows that are gone.
    pub fn finish(&self, console: &Console, Record { entries, .. }: &Record) -> Result<()> {
        for stem in
            self.old.iter().filter(|&stem| entries.iter().all(|it| it.page.as_ref() != Some(stem)))
        {
            for extension in ["html", "txt"] {
                write_or_remove(
                    &Output::new(&self.folder.join(format!("{stem}.{extension}")), true, &[])?,
                    None,
                )?;
            }
        }
        let rows = entries.iter().map(|it| {
            (&it.summary, &it.lessons[..], it.page.as_ref().map(|stem| format!("{stem}.html")))
        });
        let words = &console.words;
        self.index.write(page::index(words, &Vec::from_iter(rows)))?;
        console.tell(&say!(words, "wrote-handouts", index = error::name(words, &self.index.path)));
        Ok(())
    }
}

/// Last week's counterexample must not stay beside a page that says "Accepted".
fn write_or_remove(output: &Output, contents: Option<String>) -> Result<()> {
    match contents {
        Some(contents) => output.write(contents),
        None if output.path.is_file() => std::fs::remove_file(&output.path)
            .map_err(|error| Error::CannotWrite { path: output.path.clone(), error }),
        None => Ok(()),
    }
}

/// Each path without the folders that all of them share, which may name the teacher.
fn titles(sources: &[PathBuf]) -> Vec<String> {
    let is_shared = |folder: &&Path| sources.iter().all(|path| path.starts_with(folder));
    let shared = sources.first().and_then(|path| path.ancestors().skip(1).find(is_shared));
    let title = |path: &PathBuf| {
        let rest = shared.and_then(|folder| path.strip_prefix(folder).ok()).unwrap_or(path);
        let names = rest.components().filter(|part| matches!(part, Component::Normal(_)));
        names.map(|name| name.as_os_str().to_string_lossy()).collect::<Vec<_>>().join("/")
    };
    sources.iter().map(title).collect()
}

/// One that differs from those `taken` by more than its case.
fn free_stem(title: &str, taken: &mut HashSet<String>) -> String {
    let mut plain = plain(title);
    plain.truncate(plain.floor_char_boundary(LONGEST_STEM));
    let (mut stem, mut number) = (plain.clone(), 1);
    while !taken.insert(stem.to_lowercase()) {
        number += 1;
        stem = format!("{plain}-{number}");
    }
    stem
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_keep_the_student_and_never_collide() {
        let paths = ["kim/Main.java", "lee/Main.java", "Kim_main.java", "index", "a\n?.py"];
        let sources = paths.map(|path| Path::new("/home/teacher/class").join(path));
        assert_eq!(titles(&sources), paths);
        let mut taken = HashSet::from(["index".to_owned()]);
        assert_eq!(
            paths.map(|title| free_stem(title, &mut taken)),
            ["kim_Main.java", "lee_Main.java", "Kim_main.java-2", "index-2", "a__.py"]
        );
        assert_eq!(free_stem(&"김".repeat(100), &mut taken), "김".repeat(66));
    }
}
