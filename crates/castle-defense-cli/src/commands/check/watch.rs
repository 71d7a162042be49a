//! `check --watch`.
//!
//! The file is read a few times a second. That follows its path and not the file itself, so it sees
//! an editor that saves by renaming, and it works on drives that send no notice of a change.

use std::cell::Cell;
use std::io::{IsTerminal, stdin, stdout};
use std::path::Path;
use std::time::{Duration, Instant, SystemTime};

use castle_defense_tutor::follow::step::Played;
use castle_defense_tutor::render::telling::{Hint, Medium};
use castle_defense_tutor::report::Outcome;
use castle_defense_tutor::say;
use crossterm::cursor::MoveTo;
use crossterm::event::{KeyCode, KeyModifiers};
use crossterm::terminal::{self, Clear, ClearType};

use super::checker::Checker;
use super::solution::SolutionReader;
use crate::error::{self, Error, Result, Status};
use crate::interrupt;
use crate::keys::Keys;

const POLL: Duration = Duration::from_millis(100);
const FIX_TIME: Duration = Duration::from_secs(60);

/// The time tells a save with no change, and the text tells two saves within the clock's step.
#[derive(PartialEq)]
struct Saved {
    time: SystemTime,
    text: Option<String>,
}

/// `None` in the moment between an editor's removing the file and its writing the new one.
fn saved(reader: &SolutionReader, path: &Path) -> Option<Saved> {
    let time = path.metadata().and_then(|it| it.modified()).ok()?;
    Some(Saved { time, text: reader.read(path).ok().map(|it| it.source.text) })
}

enum Woken {
    Saved,
    /// By the key that asks for more help.
    Asked,
}

/// It ends only by Ctrl-C, or by an error that saving again cannot mend.
pub fn watch(mut checker: Checker, path: &Path) -> Result<Status> {
    let (console, reader) = (checker.console, checker.reader.clone());
    let has_keys = stdin().is_terminal() && stdout().is_terminal() && !checker.is_json;
    checker.telling.medium = if has_keys { Medium::Watch } else { Medium::Terminal };
    let keys = has_keys.then(Keys::listen);
    let (hint, fix) = (checker.telling.hint, checker.options.fix);
    loop {
        let checked = saved(&reader, path);
        let has_changed = || saved(&reader, path).is_some_and(|now| Some(now) != checked);
        let last_look = Cell::new(Instant::now());
        let is_outdated = || {
            last_look.get().elapsed() > POLL && {
                last_look.set(Instant::now());
                has_changed()
            }
        };
        let result = checker.check_file(path, &is_outdated);
        checker.options.fix = fix;
        let outcome = match result {
            Ok(report) => {
                // A save that does not compile must not lose the board.
                if report.compile_errors.is_none() {
                    checker.options.previous =
                        report.counterexample.as_ref().map(|it| it.run.board.clone());
                    checker.options.previous_step = report.findings.played().map(Played::place);
                }
                Some(Outcome::Judged(Box::new(report)))
            }
            Err(Error::Interrupted) if !interrupt::was_asked() => continue,
            Err(
                error @ (Error::CannotRead { .. }
                | Error::NotANotebook(_)
                | Error::SourceTooLarge(_)),
            ) => {
                console.complain(&error.sentence(&console.words));
                None
            }
            Err(error) => return Err(error),
        };
        loop {
            if let Some(outcome) = &outcome {
                if stdout().is_terminal() {
                    crossterm::execute!(stdout(), Clear(ClearType::All), MoveTo(0, 0))?;
                    // Below the report are the line that says that it is watching, and the cursor.
                    let rows = terminal::size().ok().map(|(_, rows)| usize::from(rows));
                    checker.telling.pane = rows.and_then(|rows| rows.checked_sub(2));
                }
                checker.print(outcome)?;
            }
            console.tell(&say!(
                console.words,
                "watching",
                file = error::name(&console.words, path)
            ));
            match (wait(&has_changed, keys.as_ref())?, outcome.as_ref().and_then(Outcome::report)) {
                (Woken::Saved, _) => {
                    checker.telling.hint = hint;
                    break;
                }
                (Woken::Asked, Some(report)) if report.fix.is_some() => {}
                (Woken::Asked, Some(report))
                    if let Some(higher) = report.next_hint(checker.telling.hint) =>
                {
                    checker.telling.hint = higher;
                }
                (Woken::Asked, Some(report)) if report.can_fix() => {
                    // The fix takes the room of the rungs below it, which have been read.
                    (checker.options.fix, checker.telling.hint) = (Some(FIX_TIME), Hint::Board);
                    break;
                }
                (Woken::Asked, _) => {}
            }
        }
    }
}

fn wait(has_changed: &dyn Fn() -> bool, keys: Option<&Keys>) -> Result<Woken> {
    let _deferred = interrupt::defer();
    let _raw = keys.and_then(|_| RawMode::enter());
    while !has_changed() {
        let key = match keys {
            Some(keys) => keys.poll()?.and_then(|it| it.as_key_press_event()),
            None => {
                std::thread::sleep(POLL);
                None
            }
        };
        match key.map(|key| (key.code, key.modifiers.contains(KeyModifiers::CONTROL))) {
            _ if interrupt::was_asked() => return Err(Error::Interrupted),
            Some((KeyCode::Char('c'), true)) => return Err(Error::Interrupted),
            // The last is the same key on a keyboard that is set to Korean.
            Some((KeyCode::Char('h' | 'H' | 'ㅗ'), false)) => return Ok(Woken::Asked),
            _ => {}
        }
    }
    // An editor may still be writing.
    std::thread::sleep(POLL / 2);
    Ok(Woken::Saved)
}

/// While it lives, each key is read as it is pressed.
struct RawMode;

impl RawMode {
    fn enter() -> Option<Self> {
        terminal::enable_raw_mode().ok().map(|()| Self)
    }
}

impl Drop for RawMode {
    fn drop(&mut self) {
        let _ = terminal::disable_raw_mode();
    }
}
