//! Builds a batch of candidates, and grades their runs.

use std::ops::ControlFlow;

use castle_defense::Board;
use castle_defense_syntax::instrument::{Batch, Order};
use castle_defense_syntax::model::{Model, Tree};
use castle_defense_syntax::operators::Candidate;

use super::diff;
use super::grade::Grade;
use super::setting::Setting;
use super::test::Test;
use crate::follow::record::{Recording, Trace};
use crate::follow::sanitizers;
use crate::host::{self, Build, Built, Input, Mode, Program, Progress, Result};
use crate::language::Prepared;
use crate::language::traceback::lines_named;
use crate::observation::Observation;
use crate::run::Run;
use crate::suite;

/// The bytes of a run's trace.
const ROOM: usize = 1 << 18;

/// A batch that has been built.
pub struct Trial<'s, 'a> {
    setting: &'s Setting<'s, 'a>,
    batch: Batch,
    program: Box<dyn Program + 'a>,
    /// Those that compiled. A pick is a place in this list.
    pub candidates: Vec<Candidate>,
}

impl<'s, 'a> Trial<'s, 'a> {
    /// Drops the candidates that do not compile. It gives `None` if `text` itself does not.
    pub async fn build(
        setting: &'s Setting<'s, 'a>,
        text: &str,
        mut candidates: Vec<Candidate>,
        mode: Mode,
    ) -> Result<Option<Self>> {
        let Setting { runner, submission, .. } = *setting;
        let tree = Tree::parse(setting.dialect, text);
        let (model, own) = (Model::new(&tree), submission.prepare(text));
        // No candidate brings in a habit, so if the program has none, hundreds of parses are spared.
        let prepare = |edited: &str| {
            if own.text == text { edited.to_owned() } else { submission.prepare(edited).text }
        };
        let focus = setting.steps.as_ref().map(|steps| {
            let old_line = diff::old_lines(&setting.macros.expanded, text);
            let mut focus = steps.focus.clone();
            focus.line =
                (1..=text.lines().count()).rfind(|&line| old_line(line) == focus.line).unwrap_or(0);
            focus
        });
        loop {
            let batch = Batch::new(&model, focus.as_ref(), &candidates, &prepare);
            let prepared = Prepared { text: batch.text.clone(), ..own.clone() };
            setting.effort.update(|it| it + setting.build_cost(mode));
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
            let blamed: Vec<usize> = lines_named(&errors, own.file)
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
        ends: impl Fn(&Grade) -> bool,
    ) -> Result<Vec<Grade>> {
        let (setting, runner) = (self.setting, self.setting.runner);
        let input = |&(pick, test): &(_, &Test)| {
            let room = if setting.roles().is_some() && !test.is_large() { ROOM } else { 0 };
            let order = Order { steps: test.steps, room, items: 256, flip: None, is_eager: false };
            Input {
                text: runner.form.input(&test.board),
                order: Some(self.batch.order(pick, order)),
            }
        };
        let (inputs, mut grades) = (Vec::from_iter(runs.iter().map(input)), Vec::new());
        let each = |place: usize, run: Run| {
            let (_, test) = runs[place];
            setting.effort.update(|it| it + setting.cost(test));
            setting.processor_time.update(|it| it.saturating_sub(run.cpu_time));
            grades.push(self.grade(test, run));
            let is_last = ends(&grades[place]) || setting.is_over();
            if is_last { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        if !inputs.is_empty() && !setting.is_over() {
            runner
                .feed(&*self.program, host::Batch { kept: 2 * ROOM, ..runner.usual(&inputs) }, each)
                .await?;
        }
        runner.host.tell(Progress::Share(setting.share()))?;
        Ok(grades)
    }

    fn grade(&self, test: &Test, mut run: Run) -> Grade {
        let (runner, stderr) = (self.setting.runner, std::mem::take(&mut run.stderr));
        let variables = self.setting.steps.as_ref().map_or(0, |it| it.focus.variable_count());
        let run = Observation::new(test.board.clone(), run, runner.start, runner.language);
        let recording =
            Recording::new(&run, Trace::parse(&stderr.head, 2, variables), test.right.clone());
        let is_defined = !sanitizers::has_report(&stderr.head);
        Grade {
            is_right: !run.fails() && !recording.trace.has_failed && is_defined,
            kills_nobody: run.fails() && run.number == Some(0),
            is_out_of_steps: recording.trace.is_out_of_steps,
            reach: self
                .setting
                .roles()
                .and_then(|roles| roles.reach(&recording, recording.focused_games())),
        }
    }

    /// Stops reading steps if this build shows other ones than the first did.
    pub async fn check_steps(&self) -> Result<()> {
        if let Some(steps) = &self.setting.steps {
            let (test, reach) = &steps.witness;
            let grade = self.run(&[(None, test)], |_| false).await?.pop();
            steps.are_read.set(grade.is_some_and(|it| it.reach == *reach));
        }
        Ok(())
    }

    /// The grades of the program with no edit. Where it only needs more steps than most, the test's
    /// budget grows.
    pub async fn unedited(&self, tests: &mut [Test]) -> Result<Vec<Grade>> {
        let runs: Vec<_> = tests.iter().map(|test| (None, test)).collect();
        let mut grades = self.run(&runs, |_| false).await?;
        let spent: Vec<usize> = (0..grades.len())
            .filter(|&at| grades[at].is_out_of_steps && !tests[at].is_timed)
            .collect();
        let longer: Vec<Test> = spent
            .iter()
            .map(|&at| Test { steps: 16 * tests[at].steps, ..tests[at].clone() })
            .collect();
        let runs: Vec<_> = longer.iter().map(|test| (None, test)).collect();
        // One endless loop suggests that the others are endless too.
        let again = self.run(&runs, |grade| grade.is_out_of_steps).await?;
        for ((at, grade), test) in spent.into_iter().zip(again).zip(longer) {
            if !grade.is_out_of_steps {
                (grades[at], tests[at]) = (grade, test);
            }
        }
        Ok(grades)
    }

    /// Whether an edit makes a quick search slow. To switch off the marks of visited cells hides
    /// many a fault on small boards.
    pub async fn slows_down(&self, pick: usize) -> Result<bool> {
        let usual = Test::new(suite::long_search());
        let generous = Test { steps: 4 * usual.steps, ..usual.clone() };
        let runs = [(None, &usual), (Some(pick), &generous)];
        let grades = self.run(&runs, |grade| grade.is_out_of_steps).await?;
        Ok(grades.get(1).is_some_and(|grade| grade.is_out_of_steps))
    }

    /// A test that only what is clearly quicker than the program with no edit can pass.
    pub async fn timed(&self, board: Board) -> Result<Test> {
        let most = Test { is_timed: true, ..Test::new(board) };
        let halves =
            (0..10).map(|halvings| Test { steps: (2 * most.steps) >> halvings, ..most.clone() });
        let budgets: Vec<Test> = halves.collect();
        let runs: Vec<_> = budgets.iter().map(|test| (None, test)).collect();
        let grades = self.run(&runs, |grade| grade.is_out_of_steps).await?;
        let short = budgets[grades.len().saturating_sub(1)].steps;
        Ok(Test { steps: short - short / 4, ..most })
    }
}
