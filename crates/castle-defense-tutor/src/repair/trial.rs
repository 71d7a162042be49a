//! Builds a batch of candidates, and runs them one board at a time.

use std::ops::ControlFlow;
use std::time::Duration;

use castle_defense_syntax::repair::Candidate;
use castle_defense_syntax::repair::batch::{Batch, OUT_OF_STEPS};
use castle_defense_syntax::{Grammar, LoopMacros, Syntax};

use super::boards::Test;
use crate::host::{self, Build, Built, Mode, Program, Progress, Result};
use crate::language::Prepared;
use crate::language::traceback::lines_named;
use crate::observation::Observation;
use crate::run::{Output, Run};
use crate::runner::Runner;
use crate::submission::Submission;

/// What stays the same all through a search.
pub struct Setting<'s, 'a> {
    pub runner: &'s Runner<'a>,
    pub submission: &'s Submission,
    pub grammar: Grammar,
    /// The search edits their expanded text.
    pub macros: LoopMacros,
    pub began: Duration,
    pub time: Duration,
}

impl Setting<'_, '_> {
    /// How much of the search's time has gone, from 0 to 1.
    pub fn share(&self) -> f64 {
        let spent = self.runner.host.now().saturating_sub(self.began);
        if spent >= self.time { 1.0 } else { spent.div_duration_f64(self.time) }
    }

    pub fn is_over(&self) -> bool {
        self.share() >= 1.0
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mark {
    Right,
    Wrong,
    OutOfSteps,
}

/// A batch that has been built.
pub struct Trial<'s, 'a> {
    setting: &'s Setting<'s, 'a>,
    batch: Batch,
    program: Box<dyn Program + 'a>,
    /// Those that compiled. A pick is a place in this list.
    pub candidates: Vec<Candidate>,
}

/// Whether a sanitizer spoke, which it may do without ending the run.
fn has_finding(run: &Run) -> bool {
    ["runtime error:", "Sanitizer"].iter().any(|words| run.stderr.head.contains(words))
}

impl<'s, 'a> Trial<'s, 'a> {
    /// Drops the candidates that do not compile. It gives `None` if `text` itself does not.
    pub async fn build(
        setting: &'s Setting<'s, 'a>,
        text: &str,
        mut candidates: Vec<Candidate>,
        mode: Mode,
    ) -> Result<Option<Self>> {
        let Setting { runner, submission, grammar, .. } = *setting;
        let prepare = |text: &str| submission.prepare(text);
        let syntax = Syntax::parse(grammar, text);
        let own = prepare(text);
        // No candidate brings in a habit, so if the program has none, hundreds of parses are spared.
        let prepare_script =
            |script: &str| if own.text == text { script.to_owned() } else { prepare(script).text };
        loop {
            let batch = Batch::new(&syntax, &candidates, &prepare_script);
            // A batch starts with its driver, so the headers come from the program itself.
            let prepared =
                Prepared { slow_headers: own.slow_headers.clone(), ..prepare(&batch.text) };
            let file = prepared.file;
            let errors =
                match runner.host.build(Build { prepared, mode, limits: runner.limits }).await? {
                    Built::Ready { program, .. } => {
                        return Ok(Some(Self { setting, batch, program, candidates }));
                    }
                    Built::Errors(_) if candidates.is_empty() || setting.is_over() => {
                        return Ok(None);
                    }
                    Built::Errors(errors) => errors,
                };
            runner.host.tell(Progress::Share(setting.share()))?;
            let blamed: Vec<usize> = lines_named(&errors, file)
                .into_iter()
                .filter_map(|line| batch.owner(line))
                .collect();
            // With nobody to blame, the less likely half goes.
            let kept = if blamed.is_empty() { candidates.len() / 2 } else { candidates.len() };
            let numbered = candidates.into_iter().enumerate().take(kept);
            candidates =
                numbered.filter(|(pick, _)| !blamed.contains(pick)).map(|(_, it)| it).collect();
        }
    }

    /// Runs each pick on its test, until one `ends` the runs or the time is over. A pick of `None`
    /// is the program with no edit.
    pub async fn run(
        &self,
        runs: &[(Option<usize>, &Test)],
        ends: impl Fn(Mark) -> bool,
    ) -> Result<Vec<Mark>> {
        let runner = self.setting.runner;
        let has_local_file = runner.form.has_local_file && !self.batch.replaces_files();
        let input = |&(pick, test): &(_, &Test)| {
            self.batch.input(pick, test.steps, &runner.form.input(&test.board), has_local_file)
        };
        let inputs: Vec<String> = runs.iter().map(input).collect();
        let (mut marks, mut told) = (Vec::new(), Ok(()));
        let mut each = |run: Run| {
            let (is_spent, is_faulty) = (run.stderr.head.contains(OUT_OF_STEPS), has_finding(&run));
            let board = runs[marks.len()].1.board.clone();
            let mark = match Observation::new(board, run, runner.start, runner.language) {
                _ if is_spent => Mark::OutOfSteps,
                seen if is_faulty || seen.fails() => Mark::Wrong,
                _ => Mark::Right,
            };
            marks.push(mark);
            told = runner
                .host
                .tell(Progress::Ran)
                .and(runner.host.tell(Progress::Share(self.setting.share())));
            let is_last = told.is_err() || ends(mark) || self.setting.is_over();
            if is_last { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        if !inputs.is_empty() && !self.setting.is_over() {
            let (start, limits) = (runner.start, runner.limits);
            let batch =
                host::Batch { inputs: &inputs, start, limits, has_local_file, kept: Output::KEPT };
            self.program.run(batch, &mut each).await?;
        }
        told.map(|()| marks)
    }

    /// The tests that the program with no edit fails. Where it only needs more steps than most,
    /// the test's budget grows.
    pub async fn failing(&self, tests: &mut [Test]) -> Result<Vec<usize>> {
        let runs: Vec<_> = tests.iter().map(|test| (None, test)).collect();
        let mut marks = self.run(&runs, |_| false).await?;
        let spent = |marks: &[Mark], tests: &[Test]| -> Vec<usize> {
            (0..marks.len())
                .filter(|&at| marks[at] == Mark::OutOfSteps && !tests[at].is_timed)
                .collect()
        };
        let places = spent(&marks, tests);
        let longer = |&at: &usize| Test { steps: 16 * tests[at].steps, ..tests[at].clone() };
        let longer: Vec<Test> = places.iter().map(longer).collect();
        let runs: Vec<_> = longer.iter().map(|test| (None, test)).collect();
        // One endless loop suggests that the others are endless too.
        let again = self.run(&runs, |mark| mark == Mark::OutOfSteps).await?;
        for ((at, mark), test) in places.into_iter().zip(again).zip(longer) {
            if mark != Mark::OutOfSteps {
                (marks[at], tests[at]) = (mark, test);
            }
        }
        Ok((0..marks.len()).filter(|&at| marks[at] != Mark::Right).collect())
    }

    /// A test that only what is clearly quicker than `pick` can pass.
    pub async fn timed(&self, pick: Option<usize>, board: castle_defense::Board) -> Result<Test> {
        let most = Test { is_timed: true, ..Test::new(board) };
        let halves =
            (0..10).map(|halvings| Test { steps: (2 * most.steps) >> halvings, ..most.clone() });
        let budgets: Vec<Test> = halves.collect();
        let runs: Vec<_> = budgets.iter().map(|test| (pick, test)).collect();
        let marks = self.run(&runs, |mark| mark == Mark::OutOfSteps).await?;
        let short = budgets[marks.len().saturating_sub(1)].steps;
        Ok(Test { steps: short - short / 4, ..most })
    }
}
