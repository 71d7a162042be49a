//! A program's own game, held against the right one; and the lines of its crashes and slowness.
//!
//! | Files | Job |
//! | --- | --- |
//! | `bounds`, `watch`, `trace`, `recording` | Run the probed program, and keep what it did |
//! | `archers`, `enemies`, `layout`, `counter` | The ways in which programs keep their games |
//! | `reading`, `candidates`, `trust` | Find out which way is this program's |
//! | `fault`, `volley`, `played` | Find the first wrong step |
//! | `strays` | Check every game of a large board, turn by turn |
//! | `suspects`, `aiming`, `slice`, `lines` | Choose the lines to show |
//! | `crash`, `checked`, `luck`, `slow` | Tracebacks, sanitizers, variables with no value, and counts |
//!
//! `docs/following.md` gives the method and its limits.

mod aiming;
mod archers;
mod bounds;
mod candidates;
mod cells;
mod checked;
mod counter;
mod crash;
mod enemies;
mod fault;
mod findings;
mod layout;
mod lines;
mod luck;
mod played;
mod reading;
mod recording;
mod slice;
mod slow;
mod strays;
mod suspects;
mod trace;
mod trust;
mod volley;
mod watch;

use castle_defense::Board;
use castle_defense_syntax::probe::{self, Detail};

pub use bounds::{DEEPEST_SOURCE, LONGEST_SOURCE, is_too_large};
pub use cells::Cells;
pub use crash::{Cause, Failure};
pub use fault::Wrong;
pub use findings::{Finding, Findings, Scored, What};
pub use luck::SPOILER;
pub use played::Played;
pub use slow::Slowness;
pub use strays::{Stray, Straying, find_strays};
pub use volley::Miss;

use self::reading::Reading;
use self::watch::Watcher;
use crate::host::{Host, Progress, Result, Stage};
use crate::language::{Prepared, Toolchain};
use crate::observation::{Observation, Verdict};
use crate::run::Limits;
use crate::runner::Runner;
use crate::suite;

/// What the judge has found.
#[derive(Clone, Copy)]
pub enum Symptom<'a> {
    None,
    Fails(&'a Observation),
    /// A named mistake foretells its every answer, so the sanitizers are not worth the wait.
    Named(&'a Observation),
    /// It is right when the input is laid out in another way.
    Misreads,
    /// It fails for a reason that has nothing to do with its game.
    Other(&'a Observation),
}

/// Lets the host compile the probed program ahead of its use.
pub fn foresee_probes(host: &dyn Host, prepared: &Prepared, limits: Limits) {
    if is_compiled(prepared)
        && !is_too_large(prepared)
        && let Some((build, _)) = watch::probed(prepared, limits, Detail::Steps)
    {
        host.foresee(build);
    }
}

/// Lets the host compile with the sanitizers while `failure` is explained, or a pass is audited.
pub fn foresee_checks(runner: &Runner, failure: Option<&Observation>) {
    if let Some(prepared) = runner.prepared.as_ref().filter(|it| wants_checks(it, failure)) {
        runner.host.foresee(checked::build(prepared, runner.limits, failure));
    }
}

/// A board on which a program that passes does something undefined, or is right only by luck.
pub async fn undefined_on(runner: &Runner<'_>, boards: &[Board]) -> Result<Option<Board>> {
    let Some(prepared) = runner.prepared.as_ref().filter(|it| wants_checks(it, None)) else {
        return Ok(None);
    };
    let fixed = suite::fixed().all().map(|case| case.board);
    let boards: Vec<Board> =
        boards.iter().cloned().chain(suite::edge_boards()).chain(fixed).collect();
    Ok(checked::run(runner, prepared, &boards, None).await?.alarm.map(|alarm| alarm.board))
}

fn is_compiled(prepared: &Prepared) -> bool {
    matches!(prepared.language.toolchain, Toolchain::Gcc | Toolchain::Javac)
}

fn wants_checks(prepared: &Prepared, failure: Option<&Observation>) -> bool {
    prepared.language.toolchain == Toolchain::Gcc
        && failure.is_none_or(|run| run.crash.is_some() || run.verdict == Verdict::WrongAnswer)
}

pub async fn find(runner: &Runner<'_>, symptom: Symptom<'_>) -> Result<Findings> {
    let mut findings = Findings::default();
    let Some(prepared) = &runner.prepared else {
        return Ok(findings);
    };
    let is_c = prepared.language.toolchain == Toolchain::Gcc;
    let Some(grammar) = prepared.language.grammar else { return Ok(findings) };
    if matches!(symptom, Symptom::None) && !is_c || is_too_large(prepared) {
        return Ok(findings);
    }
    runner.host.tell(Progress::Stage(Stage::Following))?;
    let outline = probe::outline(grammar, &prepared.text);
    let failure = match symptom {
        Symptom::Fails(run) | Symptom::Named(run) | Symptom::Other(run) => Some(run),
        Symptom::None | Symptom::Misreads => None,
    };
    if wants_checks(prepared, failure) && !matches!(symptom, Symptom::Named(_)) {
        findings.found.extend(checked::find(runner, prepared, &outline, failure).await?);
    }
    match symptom {
        Symptom::Misreads => findings.add(What::Input, &outline, &suspects::input(&outline), None),
        Symptom::Fails(run) | Symptom::Named(run) => match &run.crash {
            Some(_) if !findings.found.is_empty() => {}
            Some(crash) if !is_c => {
                findings.found.extend(crash::in_traceback(&outline, prepared, &crash.traceback));
            }
            Some(_) => watch_crash(runner, prepared, run, &mut findings).await?,
            None if run.verdict == Verdict::WrongAnswer => {
                watch_games(runner, prepared, run, &mut findings).await?;
            }
            None => count_steps(runner, prepared, run, &mut findings).await?,
        },
        Symptom::None | Symptom::Other(_) => {}
    }
    Ok(findings)
}

async fn watch_crash(
    runner: &Runner<'_>,
    prepared: &Prepared,
    failure: &Observation,
    findings: &mut Findings,
) -> Result<()> {
    if let Some(watcher) = Watcher::build(runner, prepared, Detail::Unbuffered).await?
        && let Some(failing) = watcher.record([failure.board.clone()]).await?.pop()
    {
        findings.found.extend(crash::at_end_of(&watcher.outline, &failing));
    }
    Ok(())
}

async fn watch_games(
    runner: &Runner<'_>,
    prepared: &Prepared,
    failure: &Observation,
    findings: &mut Findings,
) -> Result<()> {
    let Some(watcher) = Watcher::build(runner, prepared, Detail::Steps).await? else {
        return Ok(());
    };
    let boards = [failure.board.clone()].into_iter().chain(suite::study_boards());
    let mut runs = watcher.record(boards).await?;
    // Probes can change what a program with undefined behaviour does.
    runs.retain(|run| run.board != failure.board || run.answer == failure.number);
    if let Some(reading) = Reading::learn(&watcher.outline, &runs) {
        played::find(runner, &watcher.outline, &reading, &runs, findings).await?;
    }
    Ok(())
}

async fn count_steps(
    runner: &Runner<'_>,
    prepared: &Prepared,
    failure: &Observation,
    findings: &mut Findings,
) -> Result<()> {
    let record = async |detail| -> Result<_> {
        let Some(watcher) = Watcher::build(runner, prepared, detail).await? else {
            return Ok(None);
        };
        let failing = watcher.record([failure.board.clone()]).await?.pop();
        Ok(failing.map(|failing| (watcher, failing)))
    };
    // Tracing a large board takes seconds, so it is only counted. But C and C++ mostly trace it
    // sooner than they compile again, and a trace that ends in time has the same counts.
    let traced = match prepared.language.toolchain {
        Toolchain::Gcc => record(Detail::Steps).await?.filter(|(_, run)| !run.has_timed_out),
        _ => None,
    };
    let is_traced = traced.is_some();
    let counted = if is_traced { traced } else { record(Detail::Counts).await? };
    let Some((counter, failing)) = counted else { return Ok(()) };
    findings.is_cut_short = failing.has_timed_out;
    let outline = &counter.outline;
    let mut found = slow::in_one_loop(outline, &failing, failure.verdict);
    if found.is_none() {
        let tracer =
            if is_traced { None } else { Watcher::build(runner, prepared, Detail::Steps).await? };
        let runs = tracer.as_ref().unwrap_or(&counter).record(suite::study_boards()).await?;
        found = slow::repeated_games(outline, &runs);
    }
    if let Some((slowness, suspects)) = found.or_else(|| slow::hottest(outline, &failing)) {
        findings.add(What::Slow(slowness), outline, &suspects, suspects.first().copied());
    }
    Ok(())
}
