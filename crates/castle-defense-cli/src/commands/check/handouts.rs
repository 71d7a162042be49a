//! `check --reports`: a page and a counterexample for each student, and an index for the teacher.
//!
//! ```text
//!   class/kim/Main.java  →  kim_Main.java.html, kim_Main.java.txt
//!   class/lee/Main.java  →  lee_Main.java.html, lee_Main.java.txt
//! ```

use std::collections::HashSet;
use std::path::{Component, Path, PathBuf};

use castle_defense_tutor::render::page::{self, Ladder};
use castle_defense_tutor::report::Outcome;
use castle_defense_tutor::safe::is_command;
use castle_defense_tutor::say;

use crate::console::Console;
use crate::error::{self, Error, Result};
use crate::files::{self, Output};

/// File systems allow 255 bytes, and a number and an extension may follow.
const LONGEST_STEM: usize = 200;

pub struct Handouts {
    index: Output,
    each: Vec<Handout>,
}

struct Handout {
    /// What the page calls the solution.
    title: String,
    stem: String,
    page: Output,
    counterexample: Output,
}

impl Handouts {
    /// `output` checks a file that may be written, so that a refusal comes before any judging.
    pub fn new(
        folder: &Path,
        sources: &[PathBuf],
        output: impl Fn(&Path) -> Result<Output>,
    ) -> Result<Self> {
        files::make_folder(folder)?;
        let index = output(&folder.join("index.html"))?;
        let mut taken = HashSet::from(["index".to_owned()]);
        let handout = |title: String| {
            let stem = free_stem(&title, &mut taken);
            let file = |extension| output(&folder.join(format!("{stem}.{extension}")));
            Ok(Handout { page: file("html")?, counterexample: file("txt")?, title, stem })
        };
        Ok(Self { index, each: titles(sources).into_iter().map(handout).collect::<Result<_>>()? })
    }

    pub fn outputs(&self) -> impl Iterator<Item = &Output> {
        self.each.iter().flat_map(|it| [&it.page, &it.counterexample]).chain([&self.index])
    }

    /// The outcomes are in the order of the sources, and may stop short. They get the pages' titles.
    pub fn write(&self, console: &Console, outcomes: &mut [Outcome], ladder: Ladder) -> Result<()> {
        let (words, mut pages) = (&console.words, Vec::new());
        for (handout, outcome) in self.each.iter().zip(outcomes.iter_mut()) {
            match outcome {
                Outcome::Judged(report) => report.about.file.clone_from(&handout.title),
                Outcome::NotJudged { file, .. } => file.clone_from(&handout.title),
            }
            let report = outcome.report();
            let page = report.map(|_| page::reports(words, std::slice::from_ref(outcome), ladder));
            let board =
                report.and_then(|it| Some(it.counterexample.as_ref()?.run.board.to_string()));
            pages.push(report.map(|_| format!("{}.html", handout.stem)));
            write_or_remove(&handout.page, page)?;
            write_or_remove(&handout.counterexample, board)?;
        }
        self.index.write(page::index(words, outcomes, &pages))?;
        console.tell(&say!(words, "wrote-handouts", index = error::name(words, &self.index.path)));
        Ok(())
    }
}

/// Last week's counterexample must not stay beside a page that says "Accepted". An old file gets
/// this far only under `--force`.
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

/// A name that every system allows, and that differs from those `taken` by more than its case.
fn free_stem(title: &str, taken: &mut HashSet<String>) -> String {
    let mut plain = title.replace(|c| is_command(c) || r#"/\:*?"<>|"#.contains(c), "_");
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
