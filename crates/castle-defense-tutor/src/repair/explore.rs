//! Decides what to try next, and what to make of the results.

use std::collections::HashSet;

use castle_defense::Board;
use castle_defense_syntax::Grammar;
use castle_defense_syntax::repair::{Aim, Candidate, Operator, Size};

use super::boards::{self, Test};
use super::sift::Sifting;
use super::trial::{Setting, Trial};
use super::version::{Leads, Round, Version};
use super::{Fix, Reason, diff};
use crate::host::{Mode, Result};
use crate::observation::{Observation, Verdict};
use crate::verdict::Plan;

const MOST_CHANGES: usize = 3;
/// One fault of two may not show on a given board, so several boards take turns to lead.
const MOST_SWEEPS: usize = 4;
const SMALL_BOARDS: usize = 36;
const KNOWN_BOARDS: usize = 10;

pub struct Search<'s, 'a> {
    pub setting: &'s Setting<'s, 'a>,
    leads: Leads<'s>,
    /// For proofs: the check's own, with every board known to be hard.
    pub plan: Plan,
    pub tests: Vec<Test>,
    /// A board on which the learner's program is too slow, until a test has been made of it.
    slow_on: Option<Board>,
    pub versions: Vec<Version>,
    /// Every text that has become a version, or has been a finalist.
    pub seen: HashSet<String>,
    pub tried: usize,
}

impl<'s, 'a> Search<'s, 'a> {
    pub fn new(setting: &'s Setting<'s, 'a>, leads: Leads<'s>, plan: &Plan) -> Self {
        let is_slow = |run: &&Observation| {
            matches!(run.verdict, Verdict::TimeLimit | Verdict::MemoryLimit | Verdict::OutputLimit)
        };
        let failures = setting.runner.log().iter().filter(|run| run.fails());
        let (slow, mut wrong): (Vec<_>, Vec<_>) = failures.partition(is_slow);
        wrong.sort_by_key(|run| boards::work(&run.board));
        // The smallest, and some from all over the smaller half, which differ more.
        let known =
            wrong.iter().step_by((wrong.len() / 2 / KNOWN_BOARDS).max(1)).take(KNOWN_BOARDS);
        let known: Vec<Board> = known.map(|run| run.board.clone()).collect();
        let slow_on = slow.first().map(|run| run.board.clone());
        let first = plan.first.iter().chain(&known).chain(&slow_on).cloned().collect();
        let text = setting.macros.expanded.clone();
        Self {
            setting,
            leads,
            plan: Plan { first, ..plan.clone() },
            tests: boards::small(0).take(SMALL_BOARDS).chain(known).map(Test::new).collect(),
            slow_on,
            versions: vec![Version::new(text.clone(), Vec::new(), Mode::Quick, 0)],
            seen: HashSet::from([text]),
            tried: 0,
        }
    }

    pub async fn run(&mut self) -> Result<std::result::Result<Fix, Reason>> {
        while let Some(next) = (0..self.versions.len()).min_by_key(|&at| self.versions[at].cost) {
            if self.setting.is_over() {
                return Ok(Err(Reason::OutOfTime));
            }
            let mut version = self.versions.remove(next);
            match self.round(&mut version).await? {
                Step::Found(fix) => return Ok(Ok(fix)),
                Step::More => self.versions.push(version),
                Step::Done => {}
            }
        }
        Ok(Err(match self.tried {
            _ if self.setting.is_over() => Reason::OutOfTime,
            0 => Reason::Unsearchable,
            _ => Reason::Exhausted,
        }))
    }

    fn saved(&self) -> &'s str {
        &self.setting.macros.expanded
    }

    /// What seems to be the matter with a version, before it has run in a batch.
    fn aim(&self, version: &Version) -> Aim {
        let log = self.setting.runner.log();
        let mut failures = log.iter().filter(|run| run.fails());
        match &version.failing {
            Some(failing) if failing.iter().all(|&at| self.tests[at].is_timed) => Aim::Speed,
            _ if version.mode == Mode::Checked => Aim::Crash,
            _ if !version.changes.is_empty() => Aim::Any,
            _ if self.slow_on.is_some() => Aim::Speed,
            _ if failures.all(|run| Test::new(run.board.clone()).is_large()) => Aim::Crash,
            _ => Aim::Any,
        }
    }

    /// Builds and tries a version's next candidates.
    async fn round(&mut self, version: &mut Version) -> Result<Step> {
        let setting = self.setting;
        let is_new = !version.has_untried();
        if is_new {
            if version.sweeps >= version.failing.as_ref().map_or(1, Vec::len).clamp(1, MOST_SWEEPS)
            {
                return Ok(Step::Done);
            }
            version.sweep(setting.grammar, self.saved(), &self.leads, self.aim(version));
        }
        // A small round ends sooner, but a compiler's start costs as much as hundreds of runs.
        let is_script = matches!(setting.grammar, Grammar::Python | Grammar::Javascript);
        let most = if is_script { 200 } else { 500 };
        let is_timed = self.aim(version) == Aim::Speed;
        let Some(round) = version.next_round(if is_new && is_timed { most / 4 } else { most })
        else {
            return Ok(Step::Done);
        };
        let (text, batch, alone) = match round {
            Round::Batch(batch) => (version.text.clone(), batch, None),
            Round::Alone(candidate) => {
                (candidate.apply(&version.text), Vec::new(), Some(candidate))
            }
        };
        version.cost += batch.len().max(100) * (1 + version.changes.len());
        let Some(trial) = Trial::build(setting, &text, batch, version.mode).await? else {
            return Ok(if alone.is_some() { Step::More } else { Step::Done });
        };
        if version.failing.is_none() {
            let own = match alone {
                Some(_) => Trial::build(setting, &version.text, Vec::new(), version.mode).await?,
                None => None,
            };
            version.failing = Some(self.failing(own.as_ref().unwrap_or(&trial)).await?);
        }
        let mut failing = version.failing.clone().unwrap_or_default();
        if failing.is_empty() {
            // Undefined behaviour may do no harm in an unoptimised build.
            if version.mode == Mode::Checked
                || !matches!(setting.grammar, Grammar::C | Grammar::Cpp)
            {
                return Ok(Step::Done);
            }
            *version =
                Version::new(version.text.clone(), version.changes.clone(), Mode::Checked, 0);
            return Ok(Step::More);
        }
        let lead = (version.sweeps - 1) % failing.len();
        failing.rotate_left(lead);

        let (picks, candidates) = match alone {
            Some(candidate) => (vec![None], vec![candidate]),
            None => ((0..trial.candidates.len()).map(Some).collect(), trial.candidates.clone()),
        };
        let mut sifting = Sifting::new(&trial, &picks, &self.tests, &failing);
        let mut finalists = sifting.finalists().await?;
        self.tried += if version.sweeps == 1 { sifting.tried() } else { 0 };
        finalists.sort_by_key(|&at| self.preference(version, &candidates[at]));
        for at in finalists {
            let edited = version.edited(&candidates[at], self.saved(), 0);
            if let Some(fix) = self.confirm(&trial, picks[at], edited).await? {
                return Ok(Step::Found(fix));
            }
        }
        for (at, left) in sifting.steps_forward().await? {
            let start = 300 * (1 + version.changes.len()) + (2000.0 * left) as usize;
            self.keep(version.edited(&candidates[at], self.saved(), start));
        }
        Ok(Step::More)
    }

    /// The tests that a batch's program fails with no edit, the cheapest first.
    async fn failing(&mut self, trial: &Trial<'_, '_>) -> Result<Vec<usize>> {
        if let Some(board) = self.slow_on.take() {
            self.tests.push(trial.timed(None, boards::corner(&board)).await?);
        }
        let mut failing = trial.failing(&mut self.tests).await?;
        // Speed comes after answers, and the proof will bring it up again.
        if failing.iter().any(|&at| !self.tests[at].is_timed) {
            failing.retain(|&at| !self.tests[at].is_timed);
        }
        failing.sort_by_key(|&at| boards::work(&self.tests[at].board));
        Ok(failing)
    }

    /// Of several that work, the one most likely to undo the slip, and not to make up for it.
    fn preference(&self, version: &Version, candidate: &Candidate) -> impl Ord + use<> {
        let old_line = diff::old_lines(self.saved(), &version.text);
        let is_suspect =
            candidate.lines(&version.text).any(|line| self.leads.lines.contains(&old_line(line)));
        let &Operator { id, size, .. } = candidate.operator;
        // If one token does what a template does, that token was the slip.
        let is_usual = size < Size::Template && self.leads.operators.contains(&id);
        (candidate.rank + u8::from(!is_suspect) + 2 * u8::from(!is_usual), size, candidate.bytes())
    }

    pub fn keep(&mut self, version: Version) {
        if self.seen.insert(version.text.clone()) && version.changes.len() < MOST_CHANGES {
            self.versions.push(version);
        }
    }
}

enum Step {
    Found(Fix),
    More,
    /// The version has nothing left to try.
    Done,
}
