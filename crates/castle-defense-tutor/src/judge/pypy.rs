//! Learners whose Python is too slow submit it as PyPy, so see whether that would help.

use castle_defense::{Board, Placement};

use super::options::Options;
use crate::host::{Build, Built, Mode, Pending, Progress, Result, Stage, Start, Stop};
use crate::language::Prepared;
use crate::observation::{Observation, Verdict};
use crate::report::Warning;
use crate::runner::Runner;
use crate::suite;

/// A try in the faster runtime. Its run may take a whole time limit, so it goes on beside other work.
pub(super) struct Try<'a> {
    board: Board,
    pub warning: Pending<'a, Warning>,
}

/// Begins the try beside the slowest board's own run, if that run has no hope. Otherwise the run
/// must have the machine to itself.
pub(super) async fn foresee<'a>(runner: &Runner<'a>, options: &Options) -> Result<Option<Try<'a>>> {
    let slowest = suite::fixed().slowest.swap_remove(0).board;
    // Its first three columns have one placement, and no more work for each.
    let one =
        runner.known(&suite::cut(&slowest, slowest.rows(), 3)).filter(|it| it.start == Start::Warm);
    let placements = Placement::count(&slowest, 3) as u32;
    match one.filter(|run| run.time.min(run.cpu_time) * placements > 2 * runner.limits.time) {
        Some(_) => begin(runner, slowest, options).await,
        None => Ok(None),
    }
}

/// The try that `failure` calls for, which may be the one that was begun `early`.
pub(super) async fn after<'a>(
    runner: &Runner<'a>,
    failure: &Observation,
    early: Option<Try<'a>>,
    options: &Options,
) -> Result<Option<Try<'a>>> {
    match early.filter(|it| it.board == failure.board) {
        _ if failure.verdict != Verdict::TimeLimit => Ok(None),
        None => begin(runner, failure.board.clone(), options).await,
        early => Ok(early),
    }
}

/// `None` if the language has no faster runtime.
async fn begin<'a>(
    runner: &Runner<'a>,
    board: Board,
    options: &Options,
) -> Result<Option<Try<'a>>> {
    let Some((own, language)) =
        runner.prepared.as_ref().and_then(|it| Some((it, it.language.faster?)))
    else {
        return Ok(None);
    };
    let (host, limits) = (runner.host, options.limits(Some(language)));
    let prepared = Prepared { language, ..own.clone() };
    let program = match host.build(Build { prepared, mode: Mode::Judge, limits }).await {
        Ok(Built::Ready { program, .. }) => program,
        Ok(Built::Errors(_)) | Err(Stop::Tools(_)) => {
            return Ok(Some(Try { board, warning: Box::pin(async { Ok(Warning::TryPypy) }) }));
        }
        Err(stop) => return Err(stop),
    };
    let run = program.run_meanwhile(runner.form.input(&board), limits, runner.form.has_local_file);
    let tried = board.clone();
    let warning = Box::pin(async move {
        host.tell(Progress::Stage(Stage::Pypy))?;
        let run = Observation::new(tried, run.await?, Start::Cold, Some(language));
        Ok(if run.fails() { Warning::PypyTooSlow } else { Warning::PypyPasses(run.time) })
    });
    Ok(Some(Try { board, warning }))
}
