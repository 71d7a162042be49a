//! After a failure: is it steady, which mistake is it, and how small a board shows it?
//!
//! Effort is counted in runs, so that a file and a seed give the same report on any machine. Time
//! is only a backstop, for programs that take seconds over the smallest board.

use std::time::Duration;

use castle_defense::Board;

use super::input_form::{idle_time, other_layout};
use crate::diagnose::{
    Clue, Diagnosis, clues, counted_revisits, explain_slowness, name_mistakes, nearest_pass,
};
use crate::follow::record::Recorder;
use crate::follow::{Findings, slow};
use crate::host::{Progress, Result, Stage, Start};
use crate::language::Speed;
use crate::observation::{Observation, Reply, Verdict};
use crate::report::Warning;
use crate::runner::Runner;
use crate::shrink::Shrinker;
use crate::suite;

const NAMING_BACKSTOP: Duration = Duration::from_secs(45);
const SHRINKING_BACKSTOP: Duration = Duration::from_secs(20);

/// Runs of the failing board, to see whether its reply varies.
const REPEATS: usize = 12;
/// Boards of every kind for the clues to compare, when no mistake is named.
const SURVEY_RUNS: usize = 150;
/// The survey ends at this many time-outs, since each costs a second.
const SURVEY_TIME_OUTS: usize = 2;

pub(super) struct Explanation {
    /// A cold run on the smallest board that was found.
    pub run: Observation,
    /// A cause that has nothing to do with the rules.
    pub cause: Option<Warning>,
    pub diagnosis: Diagnosis,
    /// What has been counted of that run, if a limit stopped it.
    pub counted: Option<Findings>,
}

pub(super) async fn explain(
    runner: &mut Runner<'_>,
    first: &Observation,
    trial: &Observation,
    seed: u64,
) -> Result<Explanation> {
    runner.host.tell(Progress::Stage(Stage::Diagnosing))?;
    let plain = |cause| Explanation {
        run: first.clone(),
        cause,
        diagnosis: Diagnosis::default(),
        counted: None,
    };
    let denial = (first.was_denied && runner.host.is_confined()).then_some(Warning::Denied);
    let is_empty = runner.parsed.as_ref().is_some_and(|it| it.outline.statements.is_empty())
        && first.crash.is_none();
    if let Some(warning) =
        first.quota.map(Warning::Over).or(denial).or(is_empty.then_some(Warning::Empty))
    {
        return Ok(plain(Some(warning)));
    }
    if first.reply() == Reply::Stopped {
        let counted = match Recorder::everywhere(runner).await? {
            Some(recorder) => slow::find(&recorder, first).await?,
            None => Findings::default(),
        };
        let (run, diagnosis) = match counted_revisits(runner, first, counted.slowness()).await? {
            Some(diagnosis) => (first.clone(), diagnosis),
            None => explain_limit(runner, first, trial, seed).await?,
        };
        return Ok(Explanation {
            counted: (run.board == first.board).then_some(counted),
            run,
            cause: None,
            diagnosis,
        });
    }
    if let Some(warning) = plain_cause(runner, first).await? {
        return Ok(plain(Some(warning)));
    }
    let mut found = explain_replies(runner, first, seed).await?;
    if found.is_none() {
        runner.distrust_warm_runs();
        found = explain_replies(runner, first, seed).await?;
    }
    Ok(found.map_or_else(
        || plain(None),
        |(run, diagnosis)| Explanation { run, diagnosis, ..plain(None) },
    ))
}

/// A cause that has nothing to do with the rules, and would mislead the diagnosis.
async fn plain_cause(runner: &mut Runner<'_>, first: &Observation) -> Result<Option<Warning>> {
    if first.crash.as_ref().is_some_and(|it| it.traceback.contains("ModuleNotFoundError")) {
        return Ok(Some(Warning::MissingPackage));
    }
    let differs = |run: &Observation| ![first.reply(), Reply::Stopped].contains(&run.reply());
    // Some causes, such as the order of a Python set, vary only from process to process.
    let cold_repeats = if runner.start == Start::Cold { REPEATS } else { 2 };
    let mut repeats = vec![first.board.clone(); cold_repeats];
    if runner.start == Start::Warm {
        let boards = vec![first.board.clone(); REPEATS];
        let warm = runner.batch(&boards, Start::Warm, runner.search_time, differs).await?;
        if warm.iter().any(differs) {
            runner.distrust_warm_runs();
            repeats = boards;
        }
    }
    let again = runner.batch(&repeats, Start::Cold, runner.search_time, differs).await?;
    if let Some(other) = again.into_iter().find(differs) {
        return Ok(Some(Warning::UnstableAnswers(Box::new([first.clone(), other]))));
    }

    let is_quiet =
        first.crash.as_ref().is_some_and(|it| it.signal.is_none() && it.traceback.is_empty());
    Ok(if is_quiet && first.number == Some(first.expected as i64) {
        Some(Warning::ExitStatus)
    } else if first.crash.is_none() && first.has_trailing_output {
        Some(Warning::TrailingOutput)
    } else {
        other_layout(runner, &first.board).await?.map(Warning::InputLayout)
    })
}

/// The smallest board and the diagnosis of a wrong answer or a crash; `None` if a cold run does not
/// bear out what the search saw.
async fn explain_replies(
    runner: &mut Runner<'_>,
    first: &Observation,
    seed: u64,
) -> Result<Option<(Observation, Diagnosis)>> {
    runner.allow(NAMING_BACKSTOP);
    let mut theories = name_mistakes(runner, seed).await?;
    if theories.is_empty() {
        survey(runner, &first.board, seed).await?;
    }
    let is_cut_short = runner.is_out_of_time;
    theories.retain(|_| !is_cut_short);

    runner.host.tell(Progress::Stage(Stage::Shrinking))?;
    runner.allow(SHRINKING_BACKSTOP);
    let unshrunk = runner.log().len();
    let most_runs =
        if runner.speed() == Speed::Native || runner.start == Start::Warm { 600 } else { 110 };
    let found =
        Shrinker { theory: theories.first(), most_runs, seed }.shrink(runner, first).await?;
    let smallest = runner.cold(&found.board).await?;
    if smallest.reply() != found.reply() {
        return Ok(None);
    }

    let (before, shrinking) = runner.log().split_at(unshrunk);
    theories.retain(|theory| shrinking.iter().all(|run| theory.fits(&run.board, run.reply())));
    let boards = runner.log().iter().filter(|run| run.reply() != Reply::Stopped).count();
    let mut diagnosis = Diagnosis { theories, boards, clues: Vec::new(), is_cut_short };
    if diagnosis.theories.is_empty() && !is_cut_short {
        diagnosis.clues = clues(before, shrinking);
        diagnosis.clues.extend(nearest_pass(runner, &smallest.board).await?.map(Clue::Passes));
    }
    Ok(Some((smallest, diagnosis)))
}

async fn survey(runner: &mut Runner<'_>, failed: &Board, seed: u64) -> Result<()> {
    let boards = suite::empty_boards()
        .chain(suite::varied(!seed))
        .take(SURVEY_RUNS)
        .chain(suite::alike(failed, seed));
    let mut time_outs = 0;
    let has_too_many = |run: &Observation| {
        time_outs += usize::from(run.verdict == Verdict::TimeLimit);
        time_outs == SURVEY_TIME_OUTS
    };
    runner.search(boards, has_too_many).await.map(drop)
}

/// The smallest board and the diagnosis of a run that a limit stopped.
async fn explain_limit(
    runner: &mut Runner<'_>,
    first: &Observation,
    trial: &Observation,
    seed: u64,
) -> Result<(Observation, Diagnosis)> {
    let mut diagnosis = Diagnosis::default();
    if first.verdict != Verdict::OutputLimit {
        diagnosis = explain_slowness(runner, first).await?;
    }
    // A queue that explodes can exhaust memory first; the other clues speak of time.
    if first.verdict != Verdict::TimeLimit && diagnosis.theories.is_empty() {
        diagnosis = Diagnosis::default();
    }
    // A slow program needs a large board, and a smaller one would cost a whole limit to confirm.
    let is_merely_slow = suite::fixed().slowest.iter().any(|case| case.board == first.board);
    let is_small = first.board.rows() * first.board.columns() <= 16;
    if first.verdict == Verdict::TimeLimit
        && (is_merely_slow || is_small || !diagnosis.theories.is_empty())
    {
        return Ok((first.clone(), diagnosis));
    }

    runner.host.tell(Progress::Stage(Stage::Shrinking))?;
    runner.allow(SHRINKING_BACKSTOP);
    let search_time = runner.search_time;
    if first.verdict == Verdict::TimeLimit {
        runner.search_time = search_time.min(Duration::from_millis(200) + idle_time(trial));
    }
    let found = Shrinker { theory: None, most_runs: 60, seed }.shrink(runner, first).await?;
    runner.search_time = search_time;
    if found.board != first.board {
        let smallest = runner.cold(&found.board).await?;
        if smallest.verdict == first.verdict {
            return Ok((smallest, diagnosis));
        }
    }
    Ok((first.clone(), diagnosis))
}
