//! Judges an edited program as the learner's own was judged: by the suite, the audit and the
//! sanitizers.

use castle_defense::Board;

use super::setting::Setting;
use crate::audit::{Audit, audit};
use crate::follow::sanitizers;
use crate::host::{Build, Built, Mode, Result};
use crate::observation::Verdict;
use crate::verdict::{Plan, first_failure, random_failure};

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

pub async fn prove(setting: &Setting<'_, '_>, text: &str, plan: &Plan) -> Result<Proof> {
    let (runner, mut edited) = (setting.runner, setting.submission.clone());
    edited.source.text = setting.macros.restored(text);
    let build = Build { prepared: edited.prepared(), mode: Mode::Judge, limits: runner.limits };
    let Built::Ready { program, .. } = runner.host.build(build).await? else {
        return Ok(Proof::NotBuilt);
    };
    let mut judged = runner.with_program(program, edited);
    judged.search_time = runner.limits.time;
    sanitizers::foresee(&judged, None);
    let mut failure = first_failure(&mut judged, plan, async |_| Ok(())).await?;
    if failure.is_none() {
        failure = random_failure(&mut judged, fresh_seed(plan), FRESH_BOARDS, plan.budget).await?;
    }
    if failure.is_none() {
        match audit(&mut judged, plan).await? {
            Audit::Clean(_) => {}
            Audit::Fails(run) => failure = Some(run),
            Audit::Strays(stray) => return Ok(Proof::Failed(stray.board, Mode::Quick)),
        }
    }
    Ok(match failure {
        Some(run) if matches!(run.verdict, Verdict::WrongAnswer | Verdict::RuntimeError) => {
            Proof::Failed(run.board, Mode::Quick)
        }
        Some(run) => Proof::TooSlow(run.board),
        None => match sanitizers::undefined_on(&judged, &plan.first).await? {
            Some(board) => Proof::Failed(board, Mode::Checked),
            None => Proof::Passed(judged.log().len()),
        },
    })
}
