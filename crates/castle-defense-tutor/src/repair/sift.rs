//! Narrows a batch down to the candidates that pass every test, and those that are a step forward.

use super::boards::Test;
use super::trial::{Mark, Trial};
use crate::host::Result;

/// How many tests of each sort a candidate is scored on: those that the program fails, and those
/// that it passes.
const SCORED: usize = 12;
/// How many candidates that have failed a test stay in the running.
const RUNNERS_UP: usize = 24;

#[derive(Default)]
pub struct Sifted {
    /// The picks that passed everything.
    pub finalists: Vec<usize>,
    /// The best of the rest, with the share of the program's failures that each leaves.
    pub steps_forward: Vec<(usize, f64)>,
    pub tried: usize,
}

#[derive(Clone, Copy)]
struct Score {
    pick: usize,
    /// Tests that the program fails, and the candidate too.
    left: usize,
    /// Tests that the program passes, and the candidate does not.
    broken: usize,
}

impl Score {
    fn faults(self) -> usize {
        self.left + 2 * self.broken
    }
}

/// Every candidate must pass `failing[0]`, so that most cost one run.
pub async fn sift(
    trial: &Trial<'_, '_>,
    picks: &[Option<usize>],
    tests: &[Test],
    failing: &[usize],
) -> Result<Sifted> {
    let mut scores: Vec<Score> =
        (0..picks.len()).map(|pick| Score { pick, left: 0, broken: 0 }).collect();
    let mut tried = None;
    for at in order(tests, failing) {
        let runs: Vec<_> = scores.iter().map(|score| (picks[score.pick], &tests[at])).collect();
        let marks = trial.run(&runs, |_| false).await?;
        tried = tried.or(Some(marks.len()));
        scores.truncate(marks.len());
        for (score, _) in scores.iter_mut().zip(marks).filter(|(_, mark)| *mark != Mark::Right) {
            match failing.iter().position(|&one| one == at) {
                Some(0) => score.broken = usize::MAX / 4,
                Some(_) => score.left += 1,
                None => score.broken += 1,
            }
        }
        // Two faults can cancel on a board, so mending one may break a test, but seldom two.
        scores.retain(|score| score.broken < 2);
        scores.sort_by_key(|score| score.faults());
        scores.truncate(scores.partition_point(|score| score.faults() == 0) + RUNNERS_UP);
    }
    let (perfect, rest) = scores.split_at(scores.partition_point(|score| score.faults() == 0));
    let share =
        |score: &Score| (score.pick, score.faults() as f64 / failing.len().min(SCORED) as f64);
    Ok(Sifted {
        finalists: perfect.iter().map(|score| score.pick).collect(),
        steps_forward: rest.iter().map(share).filter(|&(_, left)| left < 0.85).take(2).collect(),
        tried: tried.unwrap_or_default(),
    })
}

/// Failing and passing tests by turns, the large ones last.
fn order(tests: &[Test], failing: &[usize]) -> Vec<usize> {
    let is_plain = |test: &Test| !test.is_timed && !test.is_large();
    let mut passing = (0..tests.len()).filter(|at| !failing.contains(at) && is_plain(&tests[*at]));
    let mut order = Vec::new();
    for turn in 0..SCORED {
        order.extend(failing.get(turn).copied().into_iter().chain(passing.next()));
    }
    order.sort_by_key(|&at| tests[at].is_large());
    order
}
