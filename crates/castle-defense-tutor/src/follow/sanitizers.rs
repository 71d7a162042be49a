//! Undefined behaviour in C and C++, from sanitizers, the library's assertions and warnings.

use std::ops::ControlFlow;

use castle_defense::Board;
use castle_defense_syntax::model::Outline;

use super::crash::{Cause, Failure};
use super::findings::{Finding, Trouble};
use super::luck;
use crate::host::{Batch, Build, Built, Mode, Result};
use crate::language::traceback::lines_named;
use crate::language::{Prepared, Toolchain, c};
use crate::observation::{Observation, Verdict};
use crate::run::Limits;
use crate::runner::Runner;
use crate::suite::{self, edge_boards};

/// What comes just before the cause, in a report of something that is surely undefined.
const UNDEFINED: &[&str] =
    &["runtime error: ", "ERROR: AddressSanitizer: ", "Assertion '", "Hardening assertion "];
/// The same for an exception that nothing caught, in GCC's library and in Clang's.
const THROWN: &[&str] =
    &["terminate called after throwing an instance of ", "uncaught exception of type "];
/// A report may follow a good deal of the program's own words.
const REPORT_BYTES: usize = 2 << 20;

/// What a checked build has shown.
#[derive(Default)]
struct Checked {
    alarm: Option<Alarm>,
    /// The compiler's.
    warnings: String,
}

struct Alarm {
    board: Board,
    /// The line and the cause. `None` if all that was seen is a wrong answer.
    report: Option<(usize, Failure)>,
}

/// Whether a sanitizer spoke, which it may do without ending the run.
pub fn has_report(stderr: &str) -> bool {
    UNDEFINED.iter().any(|mark| stderr.contains(mark))
}

/// `None` if there is nothing to check. A program with no `failure` has its unset variables spoilt,
/// in case it passes by their luck.
fn build(runner: &Runner, failure: Option<&Observation>) -> Option<Build> {
    let is_telling =
        failure.is_none_or(|run| run.crash.is_some() || run.verdict == Verdict::WrongAnswer);
    let prepared = runner
        .prepared
        .as_ref()
        .filter(|it| it.language.toolchain == Toolchain::Gcc && is_telling)?;
    // Sanitizers take time and memory of their own.
    let Limits { time, memory } = runner.limits;
    let limits = Limits { time: time.saturating_mul(4), memory: memory.saturating_mul(2) };
    let spoilt = runner
        .parsed
        .as_ref()
        .filter(|_| failure.is_none())
        .map(|it| luck::spoilt(prepared, it, &it.model().unset_locals()));
    Some(Build {
        prepared: spoilt.unwrap_or_else(|| prepared.clone()),
        mode: Mode::Checked,
        limits,
    })
}

/// Lets the host compile with the sanitizers while `failure` is explained, or a pass is audited.
pub fn foresee(runner: &Runner, failure: Option<&Observation>) {
    build(runner, failure).into_iter().for_each(|build| runner.host.foresee(build));
}

async fn run(
    runner: &Runner<'_>,
    boards: &[Board],
    failure: Option<&Observation>,
) -> Result<Checked> {
    let Some(build) = build(runner, failure) else { return Ok(Checked::default()) };
    let (limits, Prepared { file, text: source, .. }) = (build.limits, build.prepared.clone());
    let Built::Ready { program, warnings } = runner.host.build(build).await? else {
        return Ok(Checked::default());
    };
    let crashes = failure.is_some_and(|run| run.crash.is_some());
    let (inputs, mut alarm) = (runner.inputs(boards), None);
    let batch = Batch { limits, kept: REPORT_BYTES, ..runner.usual(&inputs) };
    let each = |place: usize, run: crate::run::Run| {
        let ends = [&run.stderr.head, &run.stderr.tail];
        let report = ends.into_iter().find_map(|text| reported(text, file, &source, crashes));
        if report.is_none() && (failure.is_some() || !luck::is_wrong(runner, &boards[place], run)) {
            return ControlFlow::Continue(());
        }
        alarm = Some(Alarm { board: boards[place].clone(), report });
        ControlFlow::Break(())
    };
    runner.feed(&*program, batch, each).await?;
    Ok(Checked { alarm, warnings })
}

/// A board on which a program that passes does something undefined, or is right only by luck.
pub async fn undefined_on(runner: &Runner<'_>, boards: &[Board]) -> Result<Option<Board>> {
    let fixed = suite::fixed().all().map(|case| case.board);
    let boards: Vec<Board> = boards.iter().cloned().chain(edge_boards()).chain(fixed).collect();
    Ok(run(runner, &boards, None).await?.alarm.map(|alarm| alarm.board))
}

pub async fn find(runner: &Runner<'_>, failure: Option<&Observation>) -> Result<Option<Finding>> {
    let Some((prepared, parsed)) = runner.prepared.as_ref().zip(runner.parsed.as_ref()) else {
        return Ok(None);
    };
    let boards = failure.map_or_else(edge_boards, |run| vec![run.board.clone()]);
    let Checked { alarm, warnings } = run(runner, &boards, failure).await?;
    let found = match alarm {
        Some(Alarm { board, report: None }) => {
            return luck::find(runner, prepared, parsed, &board).await.map(Some);
        }
        Some(alarm) => alarm.report,
        None => warned(&warnings, prepared, &parsed.outline, failure.is_some()),
    };
    let crashes = failure.is_some_and(|run| run.crash.is_some());
    let found = found.filter(|(line, _)| (1..=prepared.text.lines().count()).contains(line));
    Ok(found.map(|(line, cause)| {
        let is_defined = matches!(cause.cause, Cause::Recursion) || cause.said.contains("std::");
        let trouble =
            if crashes && is_defined { Trouble::Crash(cause) } else { Trouble::Undefined(cause) };
        Finding::observed(trouble, line)
    }))
}

/// The first report in a run's standard error, and the innermost line of `file` that it names.
fn reported(stderr: &str, file: &str, source: &str, crashes: bool) -> Option<(usize, Failure)> {
    let marks = UNDEFINED.iter().chain(THROWN.iter().filter(|_| crashes));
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
    // `fill(&grid[0][0], &grid[N][0], 0)` only takes the address of the end.
    let is_of_end = said.starts_with("index ")
        && source.lines().nth(line.checked_sub(1)?).is_some_and(|it| it.contains("fill(&"));
    if is_of_end {
        return reported(&stderr[at + mark.len()..], file, source, crashes);
    }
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
            reported(stderr, "Main.cpp", "\nfill(&a[0][0], &a[4][0], 0);", crashes)
                .map(|(line, it)| (line, it.cause, it.said))
        };
        let assertion = "Main.cpp:1 debug\nstl_vector.h:1123: f(): Assertion '__n < this->size()' failed.\n\
            ==1==ERROR: AddressSanitizer: ABRT on unknown address 0x1\n #3 in f() stl_vector.h:1123\n \
            #4 in play() Main.cpp:23\n #5 in main Main.cpp:42";
        assert_eq!(read(assertion, false), Some((23, Cause::Index, "__n < this->size()".into())));
        let thrown = "libc++abi: terminating due to uncaught exception of type std::out_of_range: vector\n\
            ==1==ERROR: AddressSanitizer: ABRT on unknown address 0x1\n #4 in play() Main.cpp:23";
        assert_eq!(
            read(thrown, true),
            Some((23, Cause::Index, "std::out_of_range: vector".into()))
        );
        let deep =
            "==1==ERROR: AddressSanitizer: stack-overflow on address 0x7\n #0 in f() Main.cpp:9";
        assert_eq!(read(deep, true), Some((9, Cause::Recursion, "stack-overflow".into())));
        assert_eq!(read(deep, false), None);
        let end = "Main.cpp:2:20: runtime error: index 4 out of bounds for type 'int [4][4]'\n";
        assert_eq!(read(end, false), None);
        let later = format!("{end}{}", end.replace(":2:", ":3:"));
        assert_eq!(read(&later, false).map(|(line, ..)| line), Some(3));
    }
}
