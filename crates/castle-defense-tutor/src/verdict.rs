//! Runs the suite up to the first failure, and makes sure of that failure.

use std::time::Duration;

use castle_defense::Board;

use crate::host::{Progress, Result, Stage, Start};
use crate::language::Speed;
use crate::observation::{Observation, Verdict};
use crate::runner::Runner;
use crate::suite::{self, Case};

/// Backstops for the random boards, for a program that is slow but within the limit. The first is
/// of processor time, so that a busy machine runs as many boards as an idle one.
const MOST_WORK: Duration = Duration::from_secs(16);
const MOST_WAIT: Duration = Duration::from_secs(90);

/// Random boards between two looks at the backstops.
const ROUND: usize = 100;

#[derive(Clone, Debug, Default)]
pub struct Plan {
    /// Boards to run before the suite's own.
    pub first: Vec<Board>,
    pub seed: u64,
    /// The time for the whole suite, in place of a count of random boards. The fixed boards run
    /// even if they take longer.
    pub budget: Option<Duration>,
}

/// The first board that the program fails in a cold run. `before_slowest` is called once the narrow
/// boards have passed.
pub async fn first_failure<'a>(
    runner: &mut Runner<'a>,
    plan: &Plan,
    before_slowest: impl AsyncFnOnce(&Runner<'a>) -> Result<()>,
) -> Result<Option<Observation>> {
    let began = runner.host.now();
    if let Some(failure) = fixed_failure(runner, plan, before_slowest).await? {
        return Ok(Some(failure));
    }
    let spent = runner.host.now().saturating_sub(began);
    let left = plan.budget.map(|budget| budget.saturating_sub(spent));
    random_failure(runner, plan.seed, suite::random_count(runner.speed()), left).await
}

/// The same among `count` random boards, or as many as there is `budget` for.
pub async fn random_failure(
    runner: &mut Runner<'_>,
    seed: u64,
    count: usize,
    budget: Option<Duration>,
) -> Result<Option<Observation>> {
    runner.host.tell(Progress::Stage(Stage::Random))?;
    let began = runner.host.now();
    runner.allow(budget.unwrap_or(MOST_WAIT));
    let mut boards = suite::random(seed, runner.speed()).map(|case| case.board);
    let before = runner.log().len();
    for done in (0..).step_by(ROUND) {
        let work: Duration = runner.log().iter().skip(before).map(|run| run.cpu_time).sum();
        let share = match budget {
            Some(Duration::ZERO) => 1.0,
            Some(budget) => runner.host.now().saturating_sub(began).div_duration_f64(budget),
            None => work.div_duration_f64(MOST_WORK).max(done as f64 / count as f64),
        };
        if share >= 1.0 || runner.is_out_of_time {
            break;
        }
        runner.host.tell(Progress::Share(share))?;
        let round: Vec<Board> = boards.by_ref().take(ROUND).collect();
        if let Some(failure) = failure_among(runner, &round).await? {
            return Ok(Some(failure));
        }
    }
    Ok(None)
}

async fn fixed_failure<'a>(
    runner: &mut Runner<'a>,
    plan: &Plan,
    before_slowest: impl AsyncFnOnce(&Runner<'a>) -> Result<()>,
) -> Result<Option<Observation>> {
    runner.host.tell(Progress::Stage(Stage::Fixed))?;
    runner.allow(Duration::MAX);
    let fixed = suite::fixed();
    let boards = |cases: Vec<Case>| cases.into_iter().map(|case| case.board).collect::<Vec<_>>();
    let first = [plan.first.clone(), boards(fixed.narrow)].concat();
    if let Some(failure) = failure_among(runner, &first).await? {
        return Ok(Some(failure));
    }
    runner.host.tell(Progress::Share(0.4))?;
    before_slowest(runner).await?;
    for board in boards(fixed.slowest) {
        let mut run = runner.cold(&board).await?;
        // A run that stood idle may have been held up by the machine.
        if run.verdict == Verdict::TimeLimit && run.cpu_time < run.time / 2 {
            run = runner.cold(&board).await?;
        }
        runner.record(run.clone());
        if run.fails() {
            return Ok(Some(run));
        }
    }
    runner.host.tell(Progress::Share(0.7))?;
    let mut rest = boards([fixed.wide, fixed.bred].concat());
    // The sanitizers will see these, and a wrong answer there must not be the first that is seen.
    if runner.speed() == Speed::Native {
        rest.extend(suite::edge_boards());
    }
    failure_among(runner, &rest).await
}

/// The first of `boards` that the program fails in a cold run.
pub async fn failure_among(
    runner: &mut Runner<'_>,
    boards: &[Board],
) -> Result<Option<Observation>> {
    // After a false alarm the search goes on where it was, as the boards before are known.
    while let Some(suspect) = runner.search(boards.iter().cloned(), Observation::fails).await? {
        let is_time_out = suspect.verdict == Verdict::TimeLimit;
        if suspect.start == Start::Cold && !is_time_out {
            return Ok(Some(suspect));
        }
        let run = runner.cold(&suspect.board).await?;
        if !is_time_out && run.reply() != suspect.reply() {
            runner.distrust_warm_runs();
        }
        runner.record(run.clone());
        if run.fails() {
            return Ok(Some(run));
        }
    }
    Ok(None)
}
