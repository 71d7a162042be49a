//! `check --watch`.
//!
//! The file is read a few times a second. That follows its path and not the file itself, so it sees
//! an editor that saves by renaming, and it works on drives that send no notice of a change.

use std::cell::Cell;
use std::io::{IsTerminal, stdout};
use std::path::Path;
use std::time::{Duration, Instant, SystemTime};

use castle_defense_tutor::report::Outcome;
use castle_defense_tutor::say;
use crossterm::cursor::MoveTo;
use crossterm::terminal::{Clear, ClearType};

use super::checker::Checker;
use crate::error::{self, Error, Result, Status};
use crate::{files, interrupt};

const POLL: Duration = Duration::from_millis(100);

/// The time tells a save with no change, and the text tells two saves within the clock's step.
#[derive(PartialEq)]
struct Saved {
    time: SystemTime,
    text: Option<String>,
}

/// `None` in the moment between an editor's removing the file and its writing the new one.
fn saved(path: &Path) -> Option<Saved> {
    let time = path.metadata().and_then(|it| it.modified()).ok()?;
    Some(Saved { time, text: files::read_source(path).ok().map(|source| source.text) })
}

/// It ends only by Ctrl-C, or by an error that saving again cannot mend.
pub fn watch(mut checker: Checker, path: &Path) -> Result<Status> {
    let console = checker.console;
    loop {
        let checked = saved(path);
        let has_changed = || saved(path).is_some_and(|now| Some(now) != checked);
        let last_look = Cell::new(Instant::now());
        let is_outdated = || {
            last_look.get().elapsed() > POLL && {
                last_look.set(Instant::now());
                has_changed()
            }
        };
        match checker.check_file(path, &is_outdated) {
            Ok(report) => {
                if stdout().is_terminal() {
                    crossterm::execute!(stdout(), Clear(ClearType::All), MoveTo(0, 0))?;
                }
                // A save that does not compile must not lose the board.
                if report.compile_errors.is_none() {
                    checker.options.previous =
                        report.counterexample.as_ref().map(|it| it.run.board.clone());
                }
                checker.print(&Outcome::Judged(Box::new(report)))?;
            }
            Err(Error::Interrupted) if !interrupt::was_asked() => continue,
            Err(
                error @ (Error::CannotRead { .. }
                | Error::NotANotebook(_)
                | Error::SourceTooLarge(_)),
            ) => {
                console.complain(&error.sentence(&console.words));
            }
            Err(error) => return Err(error),
        }
        console.tell(&say!(console.words, "watching", file = error::name(&console.words, path)));

        let _deferred = interrupt::defer();
        while !has_changed() {
            if interrupt::was_asked() {
                return Err(Error::Interrupted);
            }
            std::thread::sleep(POLL);
        }
        // An editor may still be writing.
        std::thread::sleep(POLL / 2);
    }
}
