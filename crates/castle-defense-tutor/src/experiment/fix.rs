//! The search run to its end: to an edit that passes everything.

use std::time::Duration;

use super::diff;
use super::proof::{Proof, fresh_seed, prove};
use super::search::{FAILED_THE_PROOF, Search};
use super::version::{Change, Mending, Version};
use crate::follow::Mended;
use crate::host::{Progress, Result, Stage};
use crate::verdict::Plan;

/// One fault of two may not show on a given board, so several boards take turns to lead.
const MOST_SWEEPS: usize = 4;

pub struct FixSearch {
    pub fix: std::result::Result<Fix, NoFix>,
    /// How many candidates were run.
    pub tried: usize,
    pub time: Duration,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum NoFix {
    /// Every candidate was tried.
    Exhausted,
    OutOfTime,
    /// There is no source, it is too large, or its language has no dialect.
    Unsupported,
    /// The program does not build in a batch, or shows no fault there.
    Unsearchable,
}

pub struct Fix {
    pub diff: String,
    /// The diff in the file's own encoding, for `patch`.
    pub patch: Vec<u8>,
    /// The whole source with the fix made.
    pub text: String,
    pub boards_passed: usize,
    /// The fresh one, whose boards it passed after the suite's.
    pub seed: u64,
    pub edits: Vec<Change>,
    /// What the first of them did.
    pub first: Option<Mending>,
}

impl FixSearch {
    pub const UNSUPPORTED: Self =
        Self { fix: Err(NoFix::Unsupported), tried: 0, time: Duration::ZERO };
}

impl Search<'_, '_> {
    /// Goes on for about `time`. A proof that has begun is finished.
    pub async fn find_fix(&mut self, plan: &Plan, time: Duration) -> Result<FixSearch> {
        let (setting, mut plan) = (self.setting, plan.clone());
        let failed = setting.runner.log().iter().filter(|run| run.fails());
        plan.first.extend(failed.take(12).map(|run| run.board.clone()));
        setting.allow(time, Duration::MAX);
        let fix = loop {
            setting.runner.host.tell(Progress::Stage(Stage::Fixing))?;
            self.advance(u64::MAX, MOST_SWEEPS).await?;
            let Some(mut finalist) = self.finalist.take() else {
                break Err(match self.tried {
                    _ if setting.is_over() => NoFix::OutOfTime,
                    0 => NoFix::Unsearchable,
                    _ => NoFix::Exhausted,
                });
            };
            let board = match prove(setting, &finalist.text, &plan).await? {
                Proof::Passed(boards) => break Ok(self.fix(finalist, boards, &plan)),
                Proof::NotBuilt => continue,
                Proof::TooSlow(board) => {
                    finalist.slow_on = Some(board.clone());
                    board
                }
                Proof::Failed(board, mode) => {
                    (finalist.mode, finalist.cost) = (mode, FAILED_THE_PROOF);
                    self.add_test(board.clone());
                    board
                }
            };
            plan.first.insert(0, board);
            self.keep(finalist);
        };
        Ok(FixSearch { fix, tried: self.tried, time: setting.spent() })
    }

    fn fix(
        &self,
        Version { text, changes, first, .. }: Version,
        boards: usize,
        plan: &Plan,
    ) -> Fix {
        let text = self.setting.macros.restored(&text);
        let (diff, patch) = diff::unified(&self.setting.submission.source, &text);
        let mended = if let edits @ 2.. = changes.len() {
            Mended::WithOthers { boards, edits }
        } else {
            Mended::All { boards }
        };
        let first = first.map(|first| Mending { mended, ..first });
        Fix {
            diff,
            patch,
            text,
            boards_passed: boards,
            seed: fresh_seed(plan),
            edits: changes,
            first,
        }
    }
}
