//! The boards that a check is given.

use std::path::{Path, PathBuf};

use castle_defense::Board;
use castle_defense::read::Reader;
use castle_defense_tutor::replay::answer;
use castle_defense_tutor::say;

use crate::console::Console;
use crate::error::{self, Error, Result};
use crate::files::{self, Input, Skip};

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
