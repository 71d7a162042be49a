//! The learner's program, or an edited one that is nearer to right, with its untried candidates.

use std::collections::VecDeque;

use castle_defense_syntax::repair::batch::weights;
use castle_defense_syntax::repair::{Aim, Candidate, candidates};
use castle_defense_syntax::{Grammar, Syntax};

use super::{Change, diff};
use crate::host::Mode;

/// The bytes of code that a batch may add. Java allows a method 64 KB of bytecode.
const MOST_WEIGHT: usize = 56_000;

pub struct Version {
    pub text: String,
    pub changes: Vec<Change>,
    /// `Checked` if only a sanitizer shows its fault.
    pub mode: Mode,
    /// The search works on the version for which this is least. It counts the candidates tried so
    /// far, and starts higher for a version that is less promising.
    pub cost: usize,
    /// The tests that it fails, once they are known.
    pub failing: Option<Vec<usize>>,
    /// How many times its candidates have been listed. Each time another failing test leads.
    pub sweeps: usize,
    untried: VecDeque<(Candidate, Option<usize>)>,
}

/// What the report suggests.
pub struct Leads<'a> {
    /// Of the file as it was saved.
    pub lines: &'a [usize],
    pub operators: Vec<&'static str>,
}

/// What one build tries.
pub enum Round {
    Batch(Vec<Candidate>),
    Alone(Candidate),
}

impl Version {
    pub fn new(text: String, changes: Vec<Change>, mode: Mode, cost: usize) -> Self {
        Self { text, changes, mode, cost, failing: None, sweeps: 0, untried: VecDeque::new() }
    }

    /// This version with a candidate's edits made. `saved` is the learner's text.
    pub fn edited(&self, candidate: &Candidate, saved: &str, cost: usize) -> Self {
        let line = candidate.lines(&self.text).next().unwrap_or(1);
        let change =
            Change { operator: candidate.operator, line: diff::old_lines(saved, &self.text)(line) };
        Self::new(
            candidate.apply(&self.text),
            [&self.changes[..], &[change]].concat(),
            self.mode,
            cost,
        )
    }

    pub fn has_untried(&self) -> bool {
        !self.untried.is_empty()
    }

    /// Lists its candidates, the likeliest first.
    pub fn sweep(&mut self, grammar: Grammar, saved: &str, leads: &Leads, aim: Aim) {
        let syntax = Syntax::parse(grammar, &self.text);
        let all = candidates(&syntax);
        let weights = weights(&syntax, &all);
        let old_line = diff::old_lines(saved, &self.text);
        let mut all: Vec<_> = all.into_iter().zip(weights).collect();
        all.sort_by_cached_key(|(candidate, weight)| {
            let is_aimed = aim != Aim::Any && candidate.operator.aim == aim;
            let is_suspect =
                candidate.lines(&self.text).any(|line| leads.lines.contains(&old_line(line)));
            // A build for one candidate costs as much as a hundred runs.
            let rank = 2 * candidate.rank + if weight.is_some() { 0 } else { 6 };
            let is_usual = leads.operators.contains(&candidate.operator.id);
            (!is_aimed, rank + if is_suspect { 0 } else { 3 } + if is_usual { 0 } else { 4 })
        });
        self.untried = all.into();
        self.sweeps += 1;
    }

    pub fn next_round(&mut self, most: usize) -> Option<Round> {
        if self.untried.front()?.1.is_none() {
            return self.untried.pop_front().map(|(candidate, _)| Round::Alone(candidate));
        }
        let (mut batch, mut total, mut waiting) = (Vec::new(), 0, VecDeque::new());
        while let Some((candidate, weight)) =
            self.untried.pop_front_if(|_| batch.len() < most && total < MOST_WEIGHT)
        {
            match weight {
                Some(weight) => {
                    total += weight;
                    batch.push(candidate);
                }
                None => waiting.push_back((candidate, weight)),
            }
        }
        waiting.append(&mut self.untried);
        self.untried = waiting;
        Some(Round::Batch(batch))
    }
}
