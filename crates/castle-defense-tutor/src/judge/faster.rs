//! Learners whose Python is too slow submit it as PyPy, so see whether that would help.

use super::Options;
use crate::host::{Build, Built, Mode, Pending, Progress, Result, Stage, Start, Stop};
use crate::language::Prepared;
use crate::observation::{Observation, Verdict};
use crate::report::Warning;
use crate::runner::Runner;

/// The advice to come, if there is a faster runtime to try. Its run may take a whole time limit, so
/// it goes on while the failure is explained.
pub(super) async fn begin<'a>(
    runner: &Runner<'a>,
    failure: &Observation,
    options: &Options,
) -> Result<Option<Pending<'a, Warning>>> {
    let slow = runner.submission.as_ref().filter(|_| failure.verdict == Verdict::TimeLimit);
    let Some((submission, language)) = slow.and_then(|it| Some((it, it.language.faster?))) else {
        return Ok(None);
    };
    let (host, limits) = (runner.host, options.limits(Some(language)));
    let prepared = Prepared { language, ..submission.prepared() };
    let program = match host.build(Build { prepared, mode: Mode::Judge, limits }).await {
        Ok(Built::Ready { program, .. }) => program,
        Ok(Built::Errors(_)) | Err(Stop::MissingTool { .. } | Stop::BrokenToolchain { .. }) => {
            return Ok(Some(Box::pin(async { Ok(Warning::TryPypy) })));
        }
        Err(stop) => return Err(stop),
    };
    let board = failure.board.clone();
    let run = program.run_meanwhile(runner.form.input(&board), limits, runner.form.has_local_file);
    Ok(Some(Box::pin(async move {
        host.tell(Progress::Stage(Stage::Pypy))?;
        let run = Observation::new(board, run.await?, Start::Cold, Some(language));
        Ok(if run.fails() { Warning::PypyTooSlow } else { Warning::PypyPasses(run.time) })
    })))
}
