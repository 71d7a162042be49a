//! Undefined behaviour in C and C++, from sanitizers, the library's assertions and warnings.

use std::ops::ControlFlow;

use castle_defense::Board;
use castle_defense_syntax::probe::Outline;

use super::crash::{self, Cause, Failure};
use super::findings::{Finding, What};
use super::luck;
use super::watch::run_each;
use crate::host::{Build, Built, Mode, Result};
use crate::language::traceback::lines_named;
use crate::language::{Prepared, c};
use crate::observation::Observation;
use crate::run::Limits;
use crate::runner::Runner;
use crate::suite::edge_boards;

/// What comes just before the cause, in a report of something that is surely undefined.
const UNDEFINED: &[&str] =
    &["runtime error: ", "ERROR: AddressSanitizer: ", "Assertion '", "Hardening assertion "];
const THROWN: &str = "terminate called after throwing an instance of ";
/// A report may follow a good deal of the program's own words.
const REPORT_BYTES: usize = 2 << 20;

/// What a checked build has shown.
#[derive(Default)]
pub struct Checked {
    pub alarm: Option<Alarm>,
    /// The compiler's.
    warnings: String,
}

pub struct Alarm {
    pub board: Board,
    /// The line and the cause. `None` if all that was seen is a wrong answer.
    report: Option<(usize, Failure)>,
}

/// A program with no `failure` has its unset variables spoilt, in case it passes by their luck.
pub fn build(
    prepared: &Prepared,
    Limits { time, memory }: Limits,
    failure: Option<&Observation>,
) -> Build {
    // Sanitizers take time and memory of their own.
    let limits = Limits { time: time.saturating_mul(4), memory: memory.saturating_mul(2) };
    let unset = if failure.is_some() { Vec::new() } else { luck::unset(prepared) };
    Build { prepared: luck::spoilt(prepared, &unset), mode: Mode::Checked, limits }
}

pub async fn run(
    runner: &Runner<'_>,
    prepared: &Prepared,
    boards: &[Board],
    failure: Option<&Observation>,
) -> Result<Checked> {
    let build = build(prepared, runner.limits, failure);
    let limits = build.limits;
    let Built::Ready { program, warnings } = runner.host.build(build).await? else {
        return Ok(Checked::default());
    };
    let crashes = failure.is_some_and(|run| run.crash.is_some());
    let mut alarm = None;
    run_each(runner, &*program, limits, REPORT_BYTES, boards, |board, run| {
        let ends = [&run.stderr.head, &run.stderr.tail];
        let report = ends.into_iter().find_map(|text| reported(text, prepared.file, crashes));
        if report.is_none() && (failure.is_some() || !luck::is_wrong(runner, board, run)) {
            return ControlFlow::Continue(());
        }
        alarm = Some(Alarm { board: board.clone(), report });
        ControlFlow::Break(())
    })
    .await?;
    Ok(Checked { alarm, warnings })
}

pub async fn find(
    runner: &Runner<'_>,
    prepared: &Prepared,
    outline: &Outline,
    failure: Option<&Observation>,
) -> Result<Option<Finding>> {
    let boards = failure.map_or_else(edge_boards, |run| vec![run.board.clone()]);
    let Checked { alarm, warnings } = run(runner, prepared, &boards, failure).await?;
    let found = match alarm {
        Some(Alarm { board, report: None }) => return luck::find(runner, prepared, &board).await,
        Some(alarm) => alarm.report,
        None => warned(&warnings, prepared, outline, failure.is_some()),
    };
    let crashes = failure.is_some_and(|run| run.crash.is_some());
    let is_in_file =
        |found: &(usize, Failure)| (1..=prepared.text.lines().count()).contains(&found.0);
    Ok(found.filter(is_in_file).map(|(line, cause)| {
        // Beside a wrong answer, most of the room is kept for the wrong step.
        let room = match cause.cause {
            Cause::MissingReturn => 2,
            _ if crashes => crash::ROOM,
            _ => 7,
        };
        let is_defined = matches!(cause.cause, Cause::Recursion) || cause.said.contains("std::");
        let what = if crashes && is_defined { What::Crash(cause) } else { What::Undefined(cause) };
        crash::around(outline, what, line, room)
    }))
}

/// The first report in a run's standard error, and the innermost line of `file` that it names.
fn reported(stderr: &str, file: &str, crashes: bool) -> Option<(usize, Failure)> {
    let marks = UNDEFINED.iter().chain(crashes.then_some(&THROWN));
    let (at, mark) = marks.filter_map(|mark| Some((stderr.find(mark)?, mark))).min()?;
    let said = stderr[at + mark.len()..].lines().next()?;
    // An address differs from run to run, and tells a learner nothing.
    let said = [" on address", " on unknown address", " 0x", "' failed"]
        .iter()
        .fold(said, |said, end| said.split(end).next().unwrap_or(said));
    // A sanitizer's own frames and heap are larger, so a sound program can run out of either.
    let is_of_room =
        ["stack-overflow", "ABRT", "alloc", "memory"].iter().any(|word| said.contains(word));
    let report = &stderr[stderr[..at].rfind('\n').unwrap_or(0)..];
    let line = *lines_named(report, file).first()?;
    (crashes || !is_of_room).then(|| (line, Failure::new(said)))
}

/// A warning that is certain, in a function that is used. A missing `return` does no harm until it
/// is reached, and none in C, so it counts only for C++ that fails.
fn warned(
    warnings: &str,
    prepared: &Prepared,
    outline: &Outline,
    fails: bool,
) -> Option<(usize, Failure)> {
    warnings.lines().find_map(|warning| {
        let (place, said) = warning.split_once(": warning: ")?;
        let line = *lines_named(place, prepared.file).first()?;
        let failure = Failure::new(said.split(" [-W").next()?);
        let is_sure = match failure.cause {
            Cause::Uninitialised => !said.contains("may be") && !said.contains("whenever"),
            Cause::MissingReturn => {
                fails && prepared.language == &c::CPP && !said.contains("all control paths")
            }
            _ => false,
        };
        let before =
            outline.statements.iter().rfind(|statement| *statement.lines.start() <= line)?;
        let function = before.function?;
        let is_used = outline.functions[function].name == "main"
            || outline.callers(function).next().is_some();
        (is_sure && is_used).then_some((line, failure))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_report_gives_the_learners_innermost_line() {
        let read = |stderr, crashes| {
            reported(stderr, "Main.cpp", crashes).map(|(line, it)| (line, it.cause, it.said))
        };
        let assertion = "Main.cpp:1 debug\nstl_vector.h:1123: f(): Assertion '__n < this->size()' failed.\n\
            ==1==ERROR: AddressSanitizer: ABRT on unknown address 0x1\n #3 in f() stl_vector.h:1123\n \
            #4 in play() Main.cpp:23\n #5 in main Main.cpp:42";
        assert_eq!(read(assertion, false), Some((23, Cause::Index, "__n < this->size()".into())));
        let deep =
            "==1==ERROR: AddressSanitizer: stack-overflow on address 0x7\n #0 in f() Main.cpp:9";
        assert_eq!(read(deep, true), Some((9, Cause::Recursion, "stack-overflow".into())));
        assert_eq!(read(deep, false), None);
    }
}
