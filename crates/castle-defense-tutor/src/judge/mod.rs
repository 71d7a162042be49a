//! From a learner's file to a report: build it, find out how it reads, run the suite, explain.

mod explain;
mod habits;
mod input_form;
mod locate;
mod naming;
mod options;
mod pypy;
mod saved;
#[cfg(test)]
mod tests;

pub use options::Options;

use crate::audit::{Audit, audit};
use crate::diagnose::Clue;
use crate::follow::{Findings, Slowness, record, sanitizers};
use crate::host::{Host, Program, Progress, Result, Stage, Start};
use crate::language::traceback::tells_of_denial;
use crate::language::{Language, Toolchain};
use crate::observation::{Observation, Verdict};
use crate::parsed::Parsed;
use crate::report::{Counterexample, Report, Warning};
use crate::runner::Runner;
use crate::submission::{Submission, check_toolchain};
use crate::verdict::first_failure;
use explain::Explanation;

/// Judges and explains a source file. `file` is what the report calls it.
pub async fn check(
    host: &dyn Host,
    file: &str,
    mut submission: Submission,
    options: &Options,
) -> Result<Report> {
    let limits = options.limits(Some(submission.language));
    host.tell(Progress::Stage(Stage::Building))?;
    // Two runs of GCC can share the wait. One `javac` stays alive, and should start on the file itself.
    if submission.language.toolchain == Toolchain::Gcc {
        let prepared = submission.prepared();
        Parsed::of(&prepared).inspect(|parsed| record::foresee(host, &prepared, parsed, limits));
    }
    loop {
        let program = match submission.build(host, limits).await? {
            Ok(program) => program,
            Err(errors) => {
                let mut warnings = habits::warnings(submission.habits());
                warnings.extend(
                    (host.is_confined() && tells_of_denial(&errors)).then_some(Warning::Denied),
                );
                warnings.extend(submission.source.text.trim().is_empty().then_some(Warning::Empty));
                let about =
                    options.about(host, file, Some(submission.language), Some(submission.source));
                return Ok(saved::in_saved_files(Report {
                    warnings,
                    compile_errors: Some(errors),
                    ..Report::new(Verdict::CompileError, about)
                }));
            }
        };
        let mut runner = Runner::of_submission(host, program, submission.clone(), limits);
        // Again, since the build may have had to make up for a habit.
        if let Some((prepared, parsed)) = runner.prepared.as_ref().zip(runner.parsed.as_ref()) {
            record::foresee(host, prepared, parsed, limits);
        }
        let trial = input_form::discover(&mut runner).await?;
        if let Some(crash) = &trial.crash {
            // A script's imports fail only as it runs.
            if submission.drop_import(&crash.traceback) {
                continue;
            }
            // The program's own crash names its file; a broken runtime's does not.
            if !crash.traceback.contains("Main.") {
                check_toolchain(host, submission.language, limits).await?;
            }
        }
        return judge(runner, &trial, file, options).await.map(saved::in_saved_files);
    }
}

/// As [`check`], for a program that the host has without a source.
pub async fn check_program<'a>(
    host: &'a dyn Host,
    name: &str,
    program: Box<dyn Program + 'a>,
    language: Option<&'static Language>,
    options: &Options,
) -> Result<Report> {
    let mut runner = Runner::new(host, program, language, options.limits(language));
    let trial = input_form::discover(&mut runner).await?;
    judge(runner, &trial, name, options).await
}

fn cold_runs<'r>(runner: &'r Runner) -> impl Iterator<Item = &'r Observation> {
    runner.log().iter().filter(|run| run.start == Start::Cold)
}

async fn judge(
    mut runner: Runner<'_>,
    trial: &Observation,
    file: &str,
    options: &Options,
) -> Result<Report> {
    let mut plan = options.plan.clone();
    plan.first.splice(..0, options.previous.clone());
    let mut early = None;
    let mut failure = first_failure(&mut runner, &plan, async |runner| {
        early = pypy::foresee(runner, options).await?;
        Ok(())
    })
    .await?;
    // Before the audit, whose traces swell our own memory, which some systems charge to a child.
    let worst_memory = cold_runs(&runner).map(|run| run.memory).max().unwrap_or_default();
    let (mut stray, mut waste) = (None, None);
    if failure.is_none() {
        sanitizers::foresee(&runner, None);
        match audit(&mut runner, &plan).await? {
            Audit::Clean(seen) => waste = seen,
            Audit::Fails(run) => failure = Some(run),
            Audit::Strays(seen) => stray = Some(Warning::WrongGame(seen)),
        }
    }

    let previous =
        options.previous.as_ref().filter(|it| runner.known(it).is_some_and(|run| !run.fails()));
    let source = runner.submission.as_ref().map(|it| it.source.clone());
    let of_the_suite = Report {
        boards_run: runner.log().len(),
        worst_time: cold_runs(&runner).map(|run| run.time).max().unwrap_or_default(),
        slowest: cold_runs(&runner).max_by_key(|run| run.time).map(|run| run.board.clone()),
        worst_memory,
        passes_previous: match previous {
            Some(board) => !runner.cold(board).await?.fails(),
            None => false,
        },
        ..Report::new(Verdict::Accepted, options.about(runner.host, file, runner.language, source))
    };
    let mut warnings = habits::of_runs(&runner).await?;
    let Some(first) = failure else {
        let found = Vec::from_iter(sanitizers::find(&runner, None).await?);
        // With undefined behaviour, a game of the build with probes may be no game of the real one.
        warnings.extend(stray.filter(|_| found.is_empty()));
        return Ok(Report {
            warnings,
            findings: Findings { found, waste, ..Findings::default() },
            ..of_the_suite
        });
    };

    sanitizers::foresee(&runner, Some(&first));
    let advice = pypy::after(&runner, &first, early, options).await?;
    let Explanation { mut run, cause, mut diagnosis, counted } =
        explain::explain(&mut runner, &first, trial, plan.seed).await?;
    runner.host.preview(&run.board, run.expected);
    let (findings, fix) = match cause.as_ref().is_some_and(Warning::hides_logic) {
        true => Default::default(),
        false => {
            let known = locate::Known {
                run: &run,
                cause: cause.as_ref(),
                diagnosis: &mut diagnosis,
                counted,
            };
            locate::locate(&runner, known, options).await?
        }
    };
    // One board serves the whole report.
    if let Some(played) = findings.played().filter(|it| it.board != run.board) {
        run = runner.cold(&played.board).await?;
        diagnosis.clues.retain(|clue| !matches!(clue, Clue::Passes(_)));
    }
    diagnosis.is_cut_short |= findings.is_cut_short && !diagnosis.sleeps();
    warnings.extend(cause);
    let has_dialect = runner.prepared.as_ref().is_some_and(|it| it.language.dialect().is_some());
    warnings.extend((has_dialect && runner.parsed.is_none()).then_some(Warning::TooLargeToFollow));
    // No runtime is fast enough for a loop that never ends.
    if let Some(advice) =
        advice.filter(|_| !matches!(findings.slowness(), Some(Slowness::Endless { .. })))
    {
        warnings.push(advice.warning.await?);
    }
    if let Some((crash, submission)) = run.crash.as_mut().zip(runner.submission.as_ref()) {
        crash.traceback = submission.in_learners_terms(&crash.traceback);
    }
    Ok(Report {
        verdict: first.verdict,
        warnings,
        counterexample: Some(Counterexample::new(&runner, run, first.board, &diagnosis)),
        diagnosis: Some(diagnosis),
        findings,
        fix,
        ..of_the_suite
    })
}
