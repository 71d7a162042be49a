//! The habits of a file, and those that only its runs show.

use crate::follow::record::Recorder;
use crate::follow::streams;
use crate::habit::{self, Habit, HabitKind};
use crate::host::Result;
use crate::observation::{Observation, Verdict};
use crate::report::Warning;
use crate::runner::Runner;
use crate::submission::Submission;

pub(super) fn warnings(mut habits: Vec<Habit>) -> Vec<Warning> {
    habit::merge(&mut habits);
    habits.into_iter().map(Warning::Habit).collect()
}

pub(super) async fn of_runs(runner: &Runner<'_>) -> Result<Vec<Warning>> {
    let has_answered =
        |run: &&Observation| matches!(run.verdict, Verdict::Accepted | Verdict::WrongAnswer);
    let answered = || runner.log().iter().filter(has_answered);
    let opens_at = runner.prepared.as_ref().map(|it| (it.reads_at.clone(), it.writes_at.clone()));
    let (reads_at, writes_at) = opens_at.unwrap_or_default();
    let chatty = answered().filter(|run| run.is_chatty && !run.has_trailing_output);
    // The early boards are small, and the fullest of them runs the most lines.
    let chatty = chatty.take(20).max_by_key(|run| run.board.enemy_count());

    let (mut prints_at, mut counts_at) = (Vec::new(), None);
    if let Some(run) = chatty.or(answered().next().filter(|_| runner.form.has_count))
        && let Some(recorder) = Recorder::everywhere(runner).await?
        && let Some(traced) = recorder.record_one(&run.board, recorder.order).await?
    {
        prints_at = streams::early_prints(recorder.outline, &traced);
        counts_at = streams::first_read(recorder.outline, &traced);
    }
    let shown = [
        runner.form.has_local_file.then(|| HabitKind::ReadsLocalFile.at(reads_at)),
        runner.form.has_count.then(|| HabitKind::ExpectsCaseCount.at(counts_at)),
        answered().any(|run| run.wrote_file).then(|| HabitKind::WritesLocalFile.at(writes_at)),
        chatty.map(|_| HabitKind::DebugOutput.at(prints_at)),
    ];
    let of_the_file = runner.submission.iter().flat_map(Submission::habits);
    Ok(warnings(of_the_file.chain(shown.into_iter().flatten()).collect()))
}
