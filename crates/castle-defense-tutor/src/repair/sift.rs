//! Narrows a batch down to the candidates that pass every test, and those that are a step forward.

use std::collections::HashMap;

use super::boards::Test;
use super::trial::{Mark, Trial};
use crate::host::Result;

/// How many tests of each sort a candidate is scored on: those that the program fails, and those
/// that it passes.
const SCORED: usize = 12;
/// How many candidates that have failed a test stay in the running.
const RUNNERS_UP: usize = 24;

pub struct Sifting<'t, 's, 'a> {
    trial: &'t Trial<'s, 'a>,
    picks: &'t [Option<usize>],
    /// In the order in which they run, each with its place among those that the program fails.
    tests: Vec<(Test, Option<usize>)>,
    /// Whether a pick has passed a test, by their places.
    results: HashMap<(usize, usize), bool>,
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

impl<'t, 's, 'a> Sifting<'t, 's, 'a> {
    /// Every candidate must pass `failing[0]`, so that most cost one run.
    pub fn new(
        trial: &'t Trial<'s, 'a>,
        picks: &'t [Option<usize>],
        tests: &[Test],
        failing: &[usize],
    ) -> Self {
        let test = |at: usize| (tests[at].clone(), failing.iter().position(|&one| one == at));
        let tests = order(tests, failing).into_iter().map(test).collect();
        Self { trial, picks, tests, results: HashMap::new() }
    }

    /// How many picks have been run.
    pub fn tried(&self) -> usize {
        self.results.keys().filter(|&&(_, test)| test == 0).count()
    }

    /// The picks that pass everything.
    pub async fn finalists(&mut self) -> Result<Vec<usize>> {
        Ok(self.scores(0).await?.iter().map(|score| score.pick).collect())
    }

    /// The best of the rest, with the share of the program's failures that each leaves. They take
    /// most of the runs, and are needed only if no finalist is proved.
    pub async fn steps_forward(&mut self) -> Result<Vec<(usize, f64)>> {
        let failing = self.tests.iter().filter(|(_, place)| place.is_some()).count();
        let rest = self.scores(RUNNERS_UP).await?.into_iter().filter(|score| score.faults() > 0);
        let shares = rest.map(|score| (score.pick, score.faults() as f64 / failing as f64));
        Ok(shares.filter(|&(_, left)| left < 0.85).take(2).collect())
    }

    /// The best first.
    async fn scores(&mut self, runners_up: usize) -> Result<Vec<Score>> {
        let mut scores: Vec<Score> =
            (0..self.picks.len()).map(|pick| Score { pick, left: 0, broken: 0 }).collect();
        for (at, (test, failing)) in self.tests.iter().enumerate() {
            let keys = scores.iter().map(|score| (score.pick, at));
            let new: Vec<_> = keys.filter(|key| !self.results.contains_key(key)).collect();
            let runs: Vec<_> = new.iter().map(|&(pick, _)| (self.picks[pick], test)).collect();
            let marks = self.trial.run(&runs, |_| false).await?;
            self.results.extend(new.into_iter().zip(marks.iter().map(|&it| it == Mark::Right)));
            scores.retain_mut(|score| {
                match (self.results.get(&(score.pick, at)), failing) {
                    // With no result, time ran out first.
                    (None, _) | (Some(false), Some(0)) => return false,
                    (Some(false), Some(_)) => score.left += 1,
                    (Some(false), None) => score.broken += 1,
                    (Some(true), _) => {}
                }
                // Two faults can cancel on a board, so mending one may break a test, but seldom two.
                score.broken < 2
            });
            scores.sort_by_key(|score| score.faults());
            scores.truncate(scores.partition_point(|score| score.faults() == 0) + runners_up);
        }
        Ok(scores)
    }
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
