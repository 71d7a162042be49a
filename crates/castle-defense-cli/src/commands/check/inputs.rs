//! The solutions and the boards that a check is given.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use castle_defense::Board;
use castle_defense::read::Reader;
use castle_defense_tutor::language::Language;
use castle_defense_tutor::replay::answer;
use castle_defense_tutor::safe::Safe;
use castle_defense_tutor::say;
use castle_defense_tutor::submission::Submission;
use castle_defense_tutor::words::Words;

use super::solution::SolutionReader;
use crate::console::Console;
use crate::error::{self, Error, Result};
use crate::files::{self, Input, Skip};

/// Files that an IDE puts beside a solution.
const NOT_SOLUTIONS: [&str; 7] = [
    "module-info.java",
    "package-info.java",
    "pch.cpp",
    "stdafx.cpp",
    "pch.c",
    "stdafx.c",
    "__init__.py",
];

const ARCHIVES: [&str; 8] = ["zip", "7z", "rar", "tar", "gz", "tgz", "egg", "alz"];

/// The files to check. Whatever else their folders hold is named, so that no student goes missing.
pub fn solutions(console: &Console, reader: &SolutionReader) -> Result<Vec<PathBuf>> {
    let (words, mut found) = (&console.words, Vec::new());
    for path in &reader.given {
        let listing = files::list(path, why_no_solution)?;
        let mut skipped: BTreeMap<Skip, Vec<Safe>> = BTreeMap::new();
        for (file, why) in &listing.skipped {
            skipped.entry(*why).or_default().push(error::name(words, file));
        }
        for (why, names) in skipped {
            let (why, files) = (reason(words, why), Safe::join(names, ", "));
            console.note(&say!(words, "skipped", why = why, files = files));
        }
        found.extend(listing.into_files()?);
    }
    let helpers = helpers(reader, &found);
    // Two files that need each other must not both go.
    if found.iter().any(|it| !helpers.contains(it)) {
        found.retain(|it| !helpers.contains(it));
    }
    Ok(found)
}

/// The files that these solutions need.
pub fn helpers(reader: &SolutionReader, solutions: &[PathBuf]) -> Vec<PathBuf> {
    let of = |path: &PathBuf| {
        // A pipe can be read only once.
        let solution = reader.read(path.is_file().then_some(path)?).ok()?;
        Some(Vec::from_iter(
            solution.source.helpers().iter().map(|it| path.with_file_name(&it.name)),
        ))
    };
    solutions.iter().filter_map(of).flatten().collect()
}

/// A `.txt` is a solution if there is a program in it. So is a file of another kind, if it is all
/// that its folder has.
fn why_no_solution(path: &Path) -> Option<Skip> {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let holds_program = || files::read_source(path).is_ok_and(|it| Submission::guess(it).is_some());
    let is_alone = || {
        let mut beside = path.with_file_name(".").read_dir().into_iter().flatten().flatten();
        beside.all(|it| {
            Language::of_file(&it.file_name().to_string_lossy()).is_none() && !it.path().is_dir()
        })
    };
    match name.rsplit_once('.').unwrap_or_default().1 {
        _ if NOT_SOLUTIONS.contains(&name.as_str()) => Some(Skip::MadeByTools),
        _ if Language::of_file(&name).is_some() => None,
        "txt" => (!holds_program()).then_some(Skip::NoProgram),
        extension if ARCHIVES.contains(&extension) => Some(Skip::Archive),
        "h" | "hpp" | "html" | "htm" | "xml" | "json" | "diff" | "patch" => Some(Skip::OtherKind),
        _ => (!(is_alone() && holds_program())).then_some(Skip::OtherKind),
    }
}

fn reason(words: &Words, why: Skip) -> Safe {
    match why {
        Skip::Hidden => say!(words, "skipped-hidden"),
        Skip::MadeByTools => say!(words, "skipped-made-by-tools"),
        Skip::NotAFile => say!(words, "skipped-not-a-file"),
        Skip::NoProgram => say!(words, "skipped-no-program"),
        Skip::OtherKind => say!(words, "skipped-other-kind"),
        Skip::Archive => say!(words, "skipped-archive"),
        Skip::EmptyFolder => say!(words, "skipped-empty-folder"),
    }
}

pub fn case_files(paths: &[PathBuf]) -> Result<Vec<PathBuf>> {
    let why_not = |file: &Path| {
        file.extension().is_none_or(|end| end != "in" && end != "txt").then_some(Skip::OtherKind)
    };
    let files = paths.iter().map(|path| files::list(path, why_not)?.into_files());
    Ok(files.collect::<Result<Vec<_>>>()?.concat())
}

pub fn read_cases(console: &Console, paths: &[PathBuf]) -> Result<Vec<Board>> {
    let (words, mut boards) = (&console.words, Vec::new());
    for path in paths {
        for record in Reader::new(Input::open(path)?.source) {
            let record = record.map_err(|error| Error::bad_board(path, error))?;
            let place = error::place(words, path, record.line);
            if !record.board.fits_judge() {
                console.note(&say!(words, "case-skipped", place = place));
                continue;
            }
            let kills = answer(&record.board);
            if let Some(recorded) = record.recorded.filter(|&recorded| recorded != kills) {
                console.note(&say!(
                    words,
                    "recorded-differs",
                    place = place,
                    recorded = recorded,
                    kills = kills
                ));
            }
            boards.push(record.board);
        }
    }
    Ok(boards)
}
