//! From a learner's file to a report: build it, find out how it reads, run the suite, explain.

mod explain;
mod faster;
mod locate;
mod reading;
#[cfg(test)]
mod tests;

use std::time::Duration;

use castle_defense::Board;

use crate::audit::{Audit, audit};
use crate::diagnose::Diagnosis;
use crate::follow;
use crate::habit::{self, Habit, HabitKind};
use crate::host::{Host, Program, Progress, Result, Stage, Start};
use crate::language::traceback::tells_of_denial;
use crate::language::{Language, Toolchain, c};
use crate::observation::{Observation, Verdict};
use crate::repair;
use crate::report::{Report, Warning};
use crate::run::Limits;
use crate::runner::Runner;
use crate::submission::{Submission, check_toolchain};
use crate::verdict::{Plan, first_failure};

#[derive(Clone, Debug, Default)]
pub struct Options {
    /// In place of the judge's limits for the language.
    pub time_limit: Option<Duration>,
    pub memory_limit: Option<u64>,
    pub plan: Plan,
    /// The counterexample of the check before, which is tried first.
    pub previous: Option<Board>,
    /// How long to search for a fix, if one is wanted.
    pub fix: Option<Duration>,
}

impl Options {
    /// A command in no known language gets the limits of C++.
    fn limits(&self, language: Option<&Language>) -> Limits {
        let judge = language.unwrap_or(&c::CPP).limits;
        Limits {
            time: self.time_limit.unwrap_or(judge.time),
            memory: self.memory_limit.unwrap_or(judge.memory),
        }
    }

    fn report(&self, host: &dyn Host, file: &str, language: Option<&'static Language>) -> Report {
        Report {
            file: file.to_owned(),
            verdict: Verdict::Accepted,
            submittable: false,
            confined: host.is_confined(),
            seed: self.plan.seed,
            boards_run: 0,
            worst_time: Duration::ZERO,
            worst_memory: Default::default(),
            warnings: Vec::new(),
            compile_errors: None,
            counterexample: None,
            diagnosis: None,
            findings: Default::default(),
            fix: None,
            passes_previous: false,
            language,
            limits: self.limits(language),
            source: None,
        }
    }
}

/// Judges and explains a source file. `file` is what the report calls it.
pub async fn check(
    host: &dyn Host,
    file: &str,
    mut submission: Submission,
    options: &Options,
) -> Result<Report> {
    let limits = options.limits(Some(submission.language));
    let mut report = options.report(host, file, Some(submission.language));
    report.source = Some(submission.source.clone());
    host.tell(Progress::Stage(Stage::Building))?;
    // Two runs of GCC can share the wait. One `javac` stays alive, and should start on the file itself.
    if submission.language.toolchain == Toolchain::Gcc {
        follow::foresee_probes(host, &submission.prepared(), limits);
    }
    loop {
        let program = match submission.build(host, limits).await? {
            Ok(program) => program,
            Err(errors) => {
                report.warnings = warnings(submission.habits());
                let was_denied = report.confined && tells_of_denial(&errors);
                report.warnings.extend(was_denied.then_some(Warning::Denied));
                return Ok(Report {
                    verdict: Verdict::CompileError,
                    compile_errors: Some(errors),
                    ..report
                });
            }
        };
        let prepared = submission.prepared();
        // Again, since the build may have had to make up for a habit.
        follow::foresee_probes(host, &prepared, limits);
        report.language = Some(prepared.language);
        let mut runner =
            Runner::new(host, program, Some(submission.clone()), report.language, limits);
        let trial = reading::discover(&mut runner).await?;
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
        return judge(runner, &trial, report, options).await;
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
    let mut runner = Runner::new(host, program, None, language, options.limits(language));
    let trial = reading::discover(&mut runner).await?;
    judge(runner, &trial, options.report(host, name, language), options).await
}

async fn judge(
    mut runner: Runner<'_>,
    trial: &Observation,
    mut report: Report,
    options: &Options,
) -> Result<Report> {
    let mut plan = options.plan.clone();
    plan.first.splice(..0, options.previous.clone());
    let mut early = None;
    let mut failure = first_failure(&mut runner, &plan, async |runner| {
        early = faster::foresee(runner, options).await?;
        Ok(())
    })
    .await?;
    let mut stray = None;
    if failure.is_none() {
        follow::foresee_checks(&runner, None);
        match audit(&mut runner, &plan).await? {
            Audit::Clean => {}
            Audit::Fails(run) => failure = Some(run),
            Audit::Strays(seen) => stray = Some(Warning::WrongGame(seen)),
        }
    }

    let cold = || runner.log().iter().filter(|run| run.start == Start::Cold);
    report.boards_run = runner.log().len();
    report.worst_time = cold().map(|run| run.time).max().unwrap_or_default();
    report.worst_memory = cold().map(|run| run.memory).max().unwrap_or_default();
    report.warnings = warnings(habits(&runner));
    report.warnings.extend(stray);
    let previous =
        options.previous.as_ref().filter(|it| runner.known(it).is_some_and(|run| !run.fails()));
    if let Some(board) = previous {
        report.passes_previous = !runner.cold(board).await?.fails();
    }

    let mut advice = None;
    match failure {
        None => {
            let is_rejected = report.habits().any(Habit::is_rejected);
            report.submittable = !is_rejected;
        }
        Some(first) => {
            report.verdict = first.verdict;
            follow::foresee_checks(&runner, Some(&first));
            advice = faster::after(&runner, &first, early, options).await?;
            explain::explain(&mut runner, first, trial, &mut report).await?;
        }
    }
    if !report.was_held_back() {
        locate::locate(&mut runner, &mut report).await?;
    }
    if let Some(time) =
        options.fix.filter(|_| report.counterexample.is_some() && !report.was_held_back())
    {
        let lines = report.findings.suspect_lines();
        let mistakes = report.diagnosis.as_ref().map(Diagnosis::certain).unwrap_or_default();
        report.fix =
            Some(repair::search(&mut runner, &lines, &mistakes, &options.plan, time).await?);
    }
    let is_too_large = report.counterexample.is_some()
        && runner.prepared.as_ref().is_some_and(follow::is_too_large);
    report.warnings.extend(is_too_large.then_some(Warning::TooLargeToFollow));
    if let Some(advice) = advice {
        report.warnings.push(advice.warning.await?);
    }
    let crash = report.counterexample.as_mut().and_then(|it| it.run.crash.as_mut());
    if let Some((crash, submission)) = crash.zip(runner.submission) {
        crash.traceback = submission.in_learners_terms(&crash.traceback);
    }
    Ok(report)
}

fn warnings(mut habits: Vec<Habit>) -> Vec<Warning> {
    habit::merge(&mut habits);
    habits.into_iter().map(Warning::Habit).collect()
}

/// Those of the file, and those that its runs have shown.
fn habits(runner: &Runner) -> Vec<Habit> {
    let has_answered =
        |run: &&Observation| matches!(run.verdict, Verdict::Accepted | Verdict::WrongAnswer);
    let answered = || runner.log().iter().filter(has_answered);
    let opens_at = runner.prepared.as_ref().map(|it| (it.reads_at.clone(), it.writes_at.clone()));
    let (reads_at, writes_at) = opens_at.unwrap_or_default();
    let is_chatty = answered().any(|run| run.is_chatty && !run.has_trailing_output);
    let shown = [
        runner.form.has_local_file.then(|| HabitKind::ReadsLocalFile.at(reads_at)),
        runner.form.has_count.then(|| HabitKind::ExpectsCaseCount.at(None)),
        answered().any(|run| run.wrote_file).then(|| HabitKind::WritesLocalFile.at(writes_at)),
        is_chatty.then(|| HabitKind::DebugOutput.at(None)),
    ];
    runner
        .submission
        .iter()
        .flat_map(Submission::habits)
        .chain(shown.into_iter().flatten())
        .collect()
}
