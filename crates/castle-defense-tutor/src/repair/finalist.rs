//! Puts a candidate that passed its sifting through more boards, and then the proof.

use super::boards::{self, Test};
use super::explore::Search;
use super::proof::{Proof, build, fresh_seed, prove};
use super::trial::{Mark, Trial};
use super::version::Version;
use super::{Fix, diff};
use crate::host::{Mode, Progress, Result, Stage};

/// What a finalist must pass in its batch before it gets a build of its own.
const FINAL_BOARDS: usize = 60;

/// The [cost](Version::cost) that a finalist starts from as a version, by how far it got.
const ONLY_SLOW: usize = 0;
const FAILED_THE_PROOF: usize = 300;
const FAILED_A_NEW_BOARD: usize = 600;
const FAILED_A_KNOWN_BOARD: usize = 1200;
/// Of many finalists that fail alike, the first is enough to search on from.
const FOR_EACH_PEER: usize = 400;

impl Search<'_, '_> {
    /// `edited` is what `pick` gives. Whatever stops it becomes a test, and it becomes a version.
    pub async fn confirm(
        &mut self,
        trial: &Trial<'_, '_>,
        pick: Option<usize>,
        mut edited: Version,
    ) -> Result<Option<Fix>> {
        if self.seen.contains(&edited.text) || self.setting.is_over() {
            return Ok(None);
        }
        self.setting.runner.host.foresee(build(self.setting, &edited.text, Mode::Judge));
        // The newest tests have stopped other finalists, so they go first. Speed goes last.
        let mut tests: Vec<(Test, bool)> =
            self.tests.iter().rev().map(|test| (test.clone(), true)).collect();
        let more = boards::small(1).take(FINAL_BOARDS).map(Test::new);
        tests.extend(more.map(|test| (Test { steps: 16 * test.steps, ..test }, false)));
        tests.sort_by_key(|(test, _)| test.is_timed);
        let runs: Vec<_> = tests.iter().map(|(test, _)| (pick, test)).collect();
        let marks = trial.run(&runs, |mark| mark != Mark::Right).await?;
        edited.cost = match marks.iter().position(|&mark| mark != Mark::Right).map(|at| &tests[at])
        {
            Some((test, _)) if test.is_timed => ONLY_SLOW,
            Some((_, true)) => FAILED_A_KNOWN_BOARD,
            Some((test, false)) => {
                self.tests.push(Test::new(test.board.clone()));
                FAILED_A_NEW_BOARD
            }
            None if self.setting.is_over() => return Ok(None),
            None => match self.prove(&edited.text).await? {
                Proof::Passed(boards_passed) => return Ok(Some(self.fix(edited, boards_passed))),
                Proof::NotBuilt => return Ok(None),
                Proof::TooSlow(board) => {
                    self.tests.push(trial.timed(pick, boards::corner(&board)).await?);
                    self.plan.first.insert(0, board);
                    ONLY_SLOW
                }
                Proof::Failed(board, mode) => {
                    self.tests.push(Test::new(board.clone()));
                    self.plan.first.insert(0, board);
                    edited.mode = mode;
                    FAILED_THE_PROOF
                }
            },
        };
        let peers =
            self.versions.iter().filter(|other| other.changes.len() == edited.changes.len());
        edited.cost += FOR_EACH_PEER
            * peers.filter(|other| other.cost <= edited.cost + 2 * FOR_EACH_PEER).count();
        self.keep(edited);
        Ok(None)
    }

    async fn prove(&self, text: &str) -> Result<Proof> {
        let proof = prove(self.setting, text, &self.plan).await?;
        self.setting.runner.host.tell(Progress::Stage(Stage::Fixing))?;
        Ok(proof)
    }

    fn fix(&self, Version { text, changes, .. }: Version, boards_passed: usize) -> Fix {
        let text = self.setting.macros.restored(&text);
        let (diff, patch) = diff::unified(&self.setting.submission.source, &text);
        Fix { diff, patch, text, boards_passed, seed: fresh_seed(&self.plan), edits: changes }
    }
}
