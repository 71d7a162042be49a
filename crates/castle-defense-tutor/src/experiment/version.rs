//! The learner's program, or an edited one that is nearer to right, with its untried candidates.

use std::collections::VecDeque;

use castle_defense::Board;
use castle_defense_syntax::instrument::Batch;
use castle_defense_syntax::model::{Model, Tree};
use castle_defense_syntax::operators::{Aim, Candidate, Operator, candidates};

use super::diff;
use super::grade::Grade;
use super::leads::Leads;
use super::setting::Setting;
use crate::follow::Mended;
use crate::follow::record::Archers;
use crate::host::Mode;

/// The bytes of code that a batch may add. Java allows a method 64 KB of bytecode.
const MOST_WEIGHT: usize = 48_000;

pub struct Version {
    pub text: String,
    pub changes: Vec<Change>,
    /// What the first of them did.
    pub first: Option<Mending>,
    /// `Checked` if only a sanitizer shows its fault.
    pub mode: Mode,
    /// The search works on the version for which this is least. It counts the candidates tried so
    /// far, and starts higher for a version that is less promising.
    pub cost: usize,
    /// A board on which it is too slow, until a test has been made of that.
    pub slow_on: Option<Board>,
    /// On each test, as far as they are known.
    pub grades: Vec<Grade>,
    /// How many times its candidates have been listed. Each time another failing test leads.
    pub sweeps: usize,
    /// The edits that have brought it nearer to right.
    pub helpful: Vec<Candidate>,
    /// Those that helped the version before it at other lines. They may mend its other faults, so
    /// their like get a short round of their own.
    pub promising: Vec<Candidate>,
    untried: VecDeque<(Candidate, Option<usize>)>,
}

/// One operator's share of a fix.
#[derive(Clone)]
pub struct Change {
    pub operator: &'static Operator,
    /// The file that it is in, unless that is the one that was named.
    pub file: Option<String>,
    /// In the file as it was saved.
    pub line: usize,
}

/// An edit of the learner's own text, and what it has mended.
#[derive(Clone)]
pub struct Mending {
    pub candidate: Candidate,
    pub mended: Mended,
    /// The boards with a wrong answer, each with the games on it that got further. `None` if no
    /// steps were read.
    pub games: Option<Vec<(Board, Vec<Archers>)>>,
}

/// What one build tries.
pub enum Round {
    Batch(Vec<Candidate>),
    Alone(Candidate),
}

impl Version {
    pub fn new(text: String, mode: Mode) -> Self {
        let (changes, grades, helpful, promising, untried) = Default::default();
        Self {
            text,
            changes,
            first: None,
            mode,
            cost: 0,
            slow_on: None,
            grades,
            sweeps: 0,
            helpful,
            promising,
            untried,
        }
    }

    /// This version with one more edit. `saved` is the learner's text.
    pub fn edited(&self, mending: Mending, saved: &str) -> Self {
        let candidate = &mending.candidate;
        // A statement says more than a gap, and is what the mark is on.
        let lines = candidate.lines(&self.text).min_by_key(|lines| lines.clone().count());
        let line = lines.map_or(1, |lines| *lines.end());
        let change = Change {
            operator: candidate.operator,
            file: None,
            line: diff::old_lines(saved, &self.text)(line),
        };
        Self {
            changes: [&self.changes[..], &[change]].concat(),
            first: self.first.clone().or(Some(mending.clone())),
            ..Self::new(candidate.apply(&self.text), self.mode)
        }
    }

    pub fn start_again(&mut self, mode: Mode) {
        (self.mode, self.sweeps, self.grades, self.untried) =
            (mode, 0, Vec::new(), VecDeque::new());
    }

    pub fn has_untried(&self) -> bool {
        !self.untried.is_empty()
    }

    /// Lists its candidates, the likeliest first, and says how many of them are promising.
    pub fn sweep(&mut self, setting: &Setting, leads: &Leads, aim: Aim) -> usize {
        let promising = std::mem::take(&mut self.promising);
        let is_promising = |candidate: &Candidate| promising.iter().any(|it| it.is_like(candidate));
        let tree = Tree::parse(setting.dialect, &self.text);
        let model = Model::new(&tree);
        let mut all: Vec<_> =
            candidates(&model).into_iter().map(|it| (Batch::weight(&model, &it), it)).collect();
        all.sort_by_cached_key(|(weight, candidate)| {
            let is_aimed = aim != Aim::Any && candidate.operator.aim == aim;
            // The lines of the first wrong step say nothing of the next.
            let rank = leads
                .rank(candidate, !self.changes.is_empty() || leads.suspects(candidate, &self.text));
            // A build for one candidate costs as much as a hundred runs.
            (!is_promising(candidate), !is_aimed, rank + if weight.is_some() { 0 } else { 6 })
        });
        self.untried = all.into_iter().map(|(weight, candidate)| (candidate, weight)).collect();
        self.sweeps += 1;
        self.untried.iter().take_while(|(it, _)| is_promising(it)).count()
    }

    pub fn next_round(&mut self, most: usize) -> Option<Round> {
        if let (_, None) = self.untried.front()? {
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

    /// Has a candidate tried again in the next round.
    pub fn put_back(&mut self, candidate: Candidate) {
        self.untried.push_front((candidate, Some(0)));
    }
}
