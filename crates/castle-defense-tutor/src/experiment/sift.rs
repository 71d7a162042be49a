//! Narrows a batch down to the candidates that pass every test, and those that are a step forward.

use std::collections::HashMap;

use super::grade::{Gain, Grade};
use super::test::Test;
use super::trial::Trial;
use crate::host::Result;

/// How many tests of each sort a candidate is scored on: those on which something is wrong, and
/// those on which nothing is.
const SCORED: usize = 12;
/// How many candidates that have failed a test stay in the running.
const RUNNERS_UP: usize = 16;
/// A point that is broken outweighs this many that are mended.
const BREAKAGE: usize = 4;

pub struct Sifting<'t, 's, 'a> {
    trial: &'t Trial<'s, 'a>,
    picks: &'t [Option<usize>],
    /// In the order in which they run, each with the unedited program's grade.
    tests: Vec<(Test, Grade)>,
    /// By the places of the pick and the test.
    grades: HashMap<(usize, usize), Grade>,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Score {
    pub pick: usize,
    pub gain: Gain,
    pub wrong_answers: usize,
    pub wrong_games: usize,
    /// The boards on which it mends something and breaks nothing.
    pub boards: usize,
}

impl Score {
    pub fn worth(self) -> usize {
        self.gain.mended.saturating_sub(BREAKAGE * self.gain.broken)
    }
}

impl<'t, 's, 'a> Sifting<'t, 's, 'a> {
    /// Every candidate must do better on `failing[0]`, so that most cost one run.
    pub fn new(
        trial: &'t Trial<'s, 'a>,
        picks: &'t [Option<usize>],
        tests: &[Test],
        unedited: &[Grade],
        failing: &[usize],
    ) -> Self {
        let others = (0..unedited.len())
            .filter(|at| !failing.contains(at) && !tests[*at].is_timed && !tests[*at].is_large());
        let (astray, right): (Vec<_>, Vec<_>) = others.partition(|&at| unedited[at].room() > 0);
        let (mut wrong, mut right) = (failing.iter().copied().chain(astray), right.into_iter());
        let mut order: Vec<usize> =
            (0..SCORED).flat_map(|_| [wrong.next(), right.next()]).flatten().collect();
        order[1..].sort_by_key(|&at| tests[at].is_large());
        let tests = order.into_iter().map(|at| (tests[at].clone(), unedited[at].clone())).collect();
        Self { trial, picks, tests, grades: HashMap::new() }
    }

    /// How many picks have been run.
    pub fn tried(&self) -> usize {
        self.grades.keys().filter(|&&(_, test)| test == 0).count()
    }

    /// The points that a right program would gain.
    pub fn room(&self) -> usize {
        self.tests.iter().map(|(_, unedited)| unedited.room()).sum()
    }

    /// Each test with the unedited grade and a pick's, for a pick that has run them all.
    pub fn grades(&self, pick: usize) -> impl Iterator<Item = (&Test, &Grade, &Grade)> {
        self.tests
            .iter()
            .enumerate()
            .map(move |(at, (test, unedited))| (test, unedited, &self.grades[&(pick, at)]))
    }

    /// The picks that answer every test rightly.
    pub async fn finalists(&mut self) -> Result<Vec<Score>> {
        self.scores(0).await
    }

    /// The best of the rest. They take most of the runs, and are needed only if no finalist holds.
    pub async fn runners_up(&mut self) -> Result<Vec<Score>> {
        let scores = self.scores(RUNNERS_UP).await?;
        Ok(scores.into_iter().filter(|it| it.wrong_answers > 0 && it.worth() > 0).collect())
    }

    /// The best first.
    async fn scores(&mut self, runners_up: usize) -> Result<Vec<Score>> {
        let mut scores: Vec<Score> =
            (0..self.picks.len()).map(|pick| Score { pick, ..Score::default() }).collect();
        for (at, (test, unedited)) in self.tests.iter().enumerate() {
            let keys = scores.iter().map(|score| (score.pick, at));
            let new: Vec<_> = keys.filter(|key| !self.grades.contains_key(key)).collect();
            let runs: Vec<_> = new.iter().map(|&(pick, _)| (self.picks[pick], test)).collect();
            self.grades.extend(new.into_iter().zip(self.trial.run(&runs, |_| false).await?));
            scores.retain_mut(|score| {
                // With no grade, time ran out first.
                let Some(grade) = self.grades.get(&(score.pick, at)) else { return false };
                let gain = grade.over(unedited);
                score.gain = score.gain + gain;
                score.wrong_answers += usize::from(!grade.is_right);
                score.wrong_games += grade.wrong_games();
                score.boards += usize::from(gain.mended > 0 && gain.broken == 0);
                score.wrong_answers == 0 || score.gain.mended > score.gain.broken
            });
            scores.sort_by_key(|score| (score.wrong_answers > 0, std::cmp::Reverse(score.worth())));
            scores.truncate(scores.partition_point(|score| score.wrong_answers == 0) + runners_up);
        }
        Ok(scores)
    }
}
