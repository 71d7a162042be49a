//! Judges an edited program as the learner's own was judged, and with the sanitizers.

use std::ops::ControlFlow;

use castle_defense::Board;
use castle_defense_syntax::Grammar;

use super::trial::{Setting, has_finding};
use crate::host::{Batch, Build, Built, Mode, Program, Progress, Result, Start};
use crate::observation::{Observation, Verdict};
use crate::run::{Limits, Run};
use crate::suite;
use crate::verdict::{Plan, first_failure, random_failure};

/// The random boards that the sanitizers see, besides the fixed ones.
const CHECKED_BOARDS: usize = 60;

/// The boards of a fresh seed, after the whole suite.
const FRESH_BOARDS: usize = 300;

/// A seed that nothing was chosen by.
pub fn fresh_seed(plan: &Plan) -> u64 {
    plan.seed.wrapping_add(1)
}

pub enum Proof {
    /// On this many boards.
    Passed(usize),
    NotBuilt,
    TooSlow(Board),
    /// The mode is `Checked` if only the sanitizers showed the fault.
    Failed(Board, Mode),
}

/// The build of a version's text, as the learner would have it.
pub fn build(setting: &Setting, text: &str, mode: Mode) -> Build {
    let prepared = setting.submission.prepare(&setting.macros.restored(text));
    Build { prepared, mode, limits: setting.runner.limits }
}

pub async fn prove(setting: &Setting<'_, '_>, text: &str, plan: &Plan) -> Result<Proof> {
    let runner = setting.runner;
    let is_c = matches!(setting.grammar, Grammar::C | Grammar::Cpp);
    let build = |mode| build(setting, text, mode);
    let Built::Ready { program, .. } = runner.host.build(build(Mode::Judge)).await? else {
        return Ok(Proof::NotBuilt);
    };
    let mut judged = runner.with_program(program);
    judged.search_time = runner.limits.time;
    if is_c {
        runner.host.foresee(build(Mode::Checked));
    }
    let mut failure = first_failure(&mut judged, plan, async |_| Ok(())).await?;
    if failure.is_none() {
        failure = random_failure(&mut judged, fresh_seed(plan), FRESH_BOARDS, plan.budget).await?;
    }
    if let Some(failure) = failure {
        return Ok(match failure.verdict {
            Verdict::TimeLimit | Verdict::MemoryLimit | Verdict::OutputLimit => {
                Proof::TooSlow(failure.board)
            }
            _ => Proof::Failed(failure.board, Mode::Quick),
        });
    }
    if is_c {
        let Built::Ready { program, .. } = runner.host.build(build(Mode::Checked)).await? else {
            return Ok(Proof::NotBuilt);
        };
        if let Some(board) = first_finding(setting, &*program, plan).await? {
            return Ok(Proof::Failed(board, Mode::Checked));
        }
    }
    Ok(Proof::Passed(judged.log().len()))
}

/// A board on which a checked build fails. Its time does not count, since checks are slow.
async fn first_finding(
    setting: &Setting<'_, '_>,
    program: &dyn Program,
    plan: &Plan,
) -> Result<Option<Board>> {
    let runner = setting.runner;
    let cases =
        suite::fixed().all().chain(suite::random(plan.seed, runner.speed()).take(CHECKED_BOARDS));
    let boards: Vec<Board> =
        plan.first.iter().cloned().chain(cases.map(|case| case.board)).collect();
    let inputs: Vec<String> = boards.iter().map(|board| runner.form.input(board)).collect();
    let limits = Limits { time: 10 * runner.limits.time, memory: 4 * runner.limits.memory };
    let batch = Batch::cold(&inputs, limits, runner.form.has_local_file);
    let (mut boards, mut found, mut told) = (boards.into_iter(), None, Ok(()));
    let mut each = |run: Run| {
        let Some(board) = boards.next() else { return ControlFlow::Break(()) };
        let is_faulty = has_finding(&run);
        let seen = Observation::new(board, run, Start::Cold, runner.language);
        let has_failed = matches!(seen.verdict, Verdict::WrongAnswer | Verdict::RuntimeError);
        found = (is_faulty || has_failed).then_some(seen.board);
        told = runner.host.tell(Progress::Ran);
        if found.is_some() || told.is_err() {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    };
    program.run(batch, &mut each).await?;
    told.map(|()| found)
}
