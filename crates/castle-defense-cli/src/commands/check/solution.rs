//! Reads a solution, with the other files of its own that it needs.

use std::path::{Path, PathBuf};

use castle_defense_tutor::language::Language;
use castle_defense_tutor::source::Source;
use castle_defense_tutor::submission::Submission;

use crate::error::{Error, Result};
use crate::files::{Skip, is_standard_input, read_source};

/// Files that an IDE or a starter puts beside a solution.
const OF_THE_TOOLS: &str = "module-info.java package-info.java pch.cpp stdafx.cpp pch.c stdafx.c __init__.py setup.py conftest.py";
const ARCHIVES: &str = "zip 7z rar tar gz tgz egg alz";
/// Extensions of files that may quote code, and are never a solution.
const QUOTE_CODE: &str = "html htm xml json diff patch csv yml yaml gradle";

#[derive(Clone)]
pub struct SolutionReader {
    pub language: Option<&'static Language>,
    /// Folders in which a file may be anybody's, and so may a folder.
    pub shared: Vec<PathBuf>,
}

impl SolutionReader {
    pub fn read(&self, path: &Path) -> Result<Submission> {
        let source = read_source(path)?;
        let submission = match self.language {
            Some(language) => Submission::new(source, language),
            None if Submission::is_foreign(&source) => {
                return Err(Error::ForeignLanguage(path.into()));
            }
            None => Submission::guess(source).ok_or_else(|| Error::UnknownLanguage(path.into()))?,
        };
        let Some(folder) = path.parent().filter(|_| !is_standard_input(path)) else {
            return Ok(submission);
        };
        let is_shared = self.shared.iter().any(|it| it == folder);
        Ok(submission.with_helpers(&|name| {
            let (helper, own) =
                (folder.join(name), folder.join(".").canonicalize().ok()?.join(name));
            let is_plain = helper.is_file() && helper.canonicalize().is_ok_and(|real| real == own);
            let source = read_source(is_plain.then_some(&helper)?).ok()?;
            (!is_shared || !name.contains('/') && !is_whole(&source)).then_some(source)
        }))
    }

    /// The files that these solutions need.
    pub fn helpers(&self, solutions: &[PathBuf]) -> Vec<PathBuf> {
        let of = |path: &PathBuf| {
            // A pipe can be read only once.
            let solution = self.read(path.is_file().then_some(path)?).ok()?;
            Some(Vec::from_iter(
                solution.source.helpers().iter().map(|it| path.with_file_name(&it.name)),
            ))
        };
        solutions.iter().filter_map(of).flatten().collect()
    }
}

/// `names` lead to the file from its student's folder.
pub fn why_no_solution(path: &Path, names: &[String]) -> Option<Skip> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let (stem, extension) = name.rsplit_once('.').unwrap_or((&name, ""));
    let is_among =
        |names: &str, name: &str| names.split(' ').any(|it| it.eq_ignore_ascii_case(name));
    let is_test = names.iter().rev().skip(1).any(|it| is_among("test tests __tests__", it))
        || stem.starts_with("test_")
        || ["_test", ".test", ".spec", "Test", "Tests"]
            .iter()
            .any(|it| stem.len() > it.len() && stem.ends_with(it));
    let holds_program = || read_source(path).is_ok_and(|it| Submission::guess(it).is_some());
    match extension {
        _ if is_among(OF_THE_TOOLS, &name) => Some(Skip::MadeByTools),
        _ if Language::of_file(&name).is_some() => is_test.then_some(Skip::Test),
        _ if is_among(ARCHIVES, extension) => Some(Skip::Archive),
        _ if is_among("txt", extension) => (!holds_program()).then_some(Skip::NoProgram),
        _ if is_among("h hpp", extension) => Some(Skip::Part),
        _ => (is_among(QUOTE_CODE, extension) || !holds_program()).then_some(Skip::OtherKind),
    }
}

/// Whether it has a `main`, reads input or prints, as no mere part of a solution does.
pub fn starts_a_program(path: &Path) -> bool {
    let marks = [
        " main(",
        " main (",
        "\nmain(",
        "input()",
        "stdin",
        "readFileSync",
        "readline",
        "open(0)",
        "\nprint(",
        "\nconsole.log(",
    ];
    read_source(path).is_ok_and(|it| marks.iter().any(|mark| it.text.contains(mark)))
}

/// Whether it is a solution by itself, and so no part of another.
fn is_whole(Source { text, .. }: &Source) -> bool {
    let has = |marks: &[&str]| marks.iter().any(|mark| text.contains(mark));
    has(&["void main(", "int main("])
        || has(&["input()", "stdin", "readFileSync"]) && has(&["print(", "console.log", "stdout"])
}
