//! How a program expects its input. This is found by trial, so that a line which is commented out
//! or guarded by `ONLINE_JUDGE` counts for nothing.

use std::time::Duration;

use castle_defense::Board;
use strum::VariantArray;

use crate::host::{Result, Start};
use crate::input::{InputForm, Layout};
use crate::observation::{Observation, Verdict};
use crate::run::LOCAL_INPUT;
use crate::runner::Runner;
use crate::suite;

/// The boards are tiny, and a program that hangs will meet the whole limit soon enough.
const TRIAL_TIME: Duration = Duration::from_millis(1500);

/// How strongly a run suggests that the program saw the board, the weakest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Sign {
    /// It complained of the missing file, or its answers do not follow the input.
    None,
    NoNumber,
    /// A failed `freopen` prints 0.
    Zero,
    Number,
    Right,
}

fn sign(run: &Observation) -> Sign {
    match (run.verdict, run.number) {
        (Verdict::Accepted, _) => Sign::Right,
        (Verdict::WrongAnswer, Some(1..)) => Sign::Number,
        (Verdict::WrongAnswer, Some(_)) => Sign::Zero,
        _ if run.crash.iter().any(|crash| crash.traceback.contains(LOCAL_INPUT)) => Sign::None,
        _ => Sign::NoNumber,
    }
}

/// Sets the runner's form to the plainest one that works best, and gives the run in that form.
pub(super) async fn discover(runner: &mut Runner<'_>) -> Result<Observation> {
    let [first, second] = suite::first_tries();
    let time = runner.limits.time.min(TRIAL_TIME);
    runner.form = InputForm::default();
    let plain = runner.cold_within(&first, time).await?;
    let may_read_file = sign(&plain) == Sign::None
        || runner.prepared.as_ref().is_none_or(|it| !it.reads_at.is_empty());

    let (mut best_form, mut best_sign, mut best) = (runner.form, sign(&plain), plain.clone());
    for (has_local_file, has_count) in [(true, false), (false, true), (true, true)] {
        if best_sign == Sign::Right || has_local_file && !may_read_file {
            continue;
        }
        runner.form = InputForm { has_local_file, has_count, layout: None };
        let run = runner.cold_within(&first, time).await?;
        let mut found = sign(&run);
        if has_count && found > best_sign {
            found = found.min(sign_on_second_board(runner, &run, &second, time).await?);
        }
        if found > best_sign {
            (best_form, best_sign, best) = (runner.form, found, run);
        }
    }
    // A program whose answers vary can seem to prefer a form by chance.
    if best_form != InputForm::default() && sign(&plain) >= Sign::Zero {
        for (form, does_well) in [(InputForm::default(), false), (best_form, true)] {
            runner.form = form;
            let is_odd = |run: &Observation| (sign(run) >= best_sign) != does_well;
            let again = runner.batch(&vec![first.clone(); 6], Start::Cold, time, is_odd).await?;
            if again.iter().any(is_odd) {
                (best_form, best) = (InputForm::default(), plain);
                break;
            }
        }
    }
    runner.form = best_form;
    runner.search_time = runner.limits.time.min(Duration::from_secs(1) + idle_time(&best));
    Ok(best)
}

/// Twice what a tiny board takes, unless it was cut off.
pub(super) fn idle_time(trial: &Observation) -> Duration {
    if trial.verdict == Verdict::TimeLimit { Duration::ZERO } else { 2 * trial.time }
}

/// In case the first answer was a lucky misreading of the count.
async fn sign_on_second_board(
    runner: &Runner<'_>,
    first: &Observation,
    second: &Board,
    time: Duration,
) -> Result<Sign> {
    let run = runner.cold_within(second, time).await?;
    let mut follows_input = run.number != first.number;
    // A wrong program may print something whatever it reads; one that counts reads two boards.
    if sign(first).min(sign(&run)) < Sign::Right {
        let both = format!("2\n{}{second}", first.board);
        follows_input &= runner.one(second, both, Start::Cold, time).await?.number == run.number;
    }
    Ok(if follows_input { sign(&run) } else { Sign::None })
}

/// A way to write the boards in which the program passes `failed`, and the small fixed boards too.
pub(super) async fn other_layout(
    runner: &mut Runner<'_>,
    failed: &Board,
) -> Result<Option<Layout>> {
    let small = suite::fixed().narrow.into_iter().map(|case| case.board);
    let boards: Vec<Board> = [failed.clone()].into_iter().chain(small).collect();
    let mut found = None;
    for &layout in Layout::VARIANTS {
        runner.form.layout = Some(layout);
        let mut passes = true;
        // The first by itself, as it nearly always fails.
        for part in [&boards[..1], &boards[1..]] {
            passes = passes && {
                let runs = runner
                    .batch(part, runner.start, runner.search_time, Observation::fails)
                    .await?;
                !runs.iter().any(Observation::fails)
            };
        }
        if passes && !runner.cold(failed).await?.fails() {
            found = Some(layout);
            break;
        }
    }
    runner.form.layout = None;
    Ok(found)
}
