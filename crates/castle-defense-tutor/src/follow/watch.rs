//! Builds the probed program, and records its runs.

use std::ops::ControlFlow;
use std::time::Duration;

use castle_defense::Board;
use castle_defense_syntax::probe::{self, Detail, Outline};

use super::recording::Recording;
use super::trace::Trace;
use crate::host::{Batch, Build, Built, Mode, Program, Progress, Result};
use crate::language::Prepared;
use crate::observation::{Observation, Reply, Verdict};
use crate::run::{Limits, Run};
use crate::runner::Runner;

pub struct Watcher<'a, 'host> {
    runner: &'a Runner<'host>,
    program: Box<dyn Program + 'host>,
    pub outline: Outline,
    limits: Limits,
    /// How many bytes of a trace to keep.
    kept: usize,
}

/// The probes end a program by a count of steps, so the time is only a backstop.
fn limits(judge: Limits, detail: Detail) -> Limits {
    let time = if matches!(detail, Detail::Turns(_)) { judge.time } else { judge.time / 2 };
    Limits { time: time.max(Duration::from_secs(2)), ..judge }
}

/// `None` if the language has no probes.
pub fn probed(prepared: &Prepared, judge: Limits, detail: Detail) -> Option<(Build, Outline)> {
    let probed = probe::probe(prepared.language.grammar?, &prepared.text, detail)?;
    let prepared = Prepared { text: probed.text, ..prepared.clone() };
    Some((Build { prepared, mode: Mode::Quick, limits: limits(judge, detail) }, probed.outline))
}

/// Runs another build of the program, and hands each run to `each` until it breaks.
pub async fn run_each(
    runner: &Runner<'_>,
    program: &dyn Program,
    limits: Limits,
    kept: usize,
    boards: &[Board],
    mut each: impl FnMut(&Board, Run) -> ControlFlow<()>,
) -> Result<()> {
    let inputs: Vec<String> = boards.iter().map(|board| runner.form.input(board)).collect();
    let batch = Batch {
        inputs: &inputs,
        start: runner.start,
        limits,
        has_local_file: runner.form.has_local_file,
        kept,
    };
    let (mut boards, mut told) = (boards.iter(), Ok(()));
    let mut each = |run| {
        told = runner.host.tell(Progress::Ran);
        match boards.next() {
            Some(board) if told.is_ok() => each(board, run),
            _ => ControlFlow::Break(()),
        }
    };
    program.run(batch, &mut each).await?;
    told
}

impl<'a, 'host> Watcher<'a, 'host> {
    /// `None` if the language has no probes, or the program does not build with them.
    pub async fn build(
        runner: &'a Runner<'host>,
        prepared: &Prepared,
        detail: Detail<'_>,
    ) -> Result<Option<Self>> {
        let Some((build, outline)) = probed(prepared, runner.limits, detail) else {
            return Ok(None);
        };
        // The counts come after the trace, and the program's own words among it.
        let (limits, kept) = (build.limits, detail.room() + (1 << 20));
        Ok(match runner.host.build(build).await? {
            Built::Ready { program, .. } => Some(Self { runner, program, outline, limits, kept }),
            Built::Errors(_) => None,
        })
    }

    /// It gives up on a program that keeps running out of steps, since each such run takes a second.
    pub async fn record(&self, boards: impl IntoIterator<Item = Board>) -> Result<Vec<Recording>> {
        const MOST_ENDLESS: usize = 2;
        let boards: Vec<Board> = boards.into_iter().filter(Board::fits_judge).collect();
        let (mut recordings, mut endless) = (Vec::new(), 0);
        self.record_each(&boards, |recording, run| {
            let is_endless = recording.answer.is_none() && recording.trace.is_cut;
            endless += usize::from(is_endless || run.reply() == Reply::Stopped);
            recordings.push(recording);
            if endless < MOST_ENDLESS { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        })
        .await?;
        Ok(recordings)
    }

    /// Hands over each recording as it is made, since those of large boards take much memory.
    pub async fn record_each(
        &self,
        boards: &[Board],
        mut each: impl FnMut(Recording, &Observation) -> ControlFlow<()>,
    ) -> Result<()> {
        run_each(self.runner, &*self.program, self.limits, self.kept, boards, |board, mut run| {
            let stderr = std::mem::take(&mut run.stderr);
            let mut trace = Trace::parse(&stderr.head, &self.outline);
            trace.is_cut |= stderr.is_cut;
            let run = Observation::new(board.clone(), run, self.runner.start, self.runner.language);
            let answer = if let Reply::Number(number) = run.reply() { Some(number) } else { None };
            let has_timed_out = run.verdict == Verdict::TimeLimit;
            each(Recording::new(board.clone(), trace, answer, has_timed_out), &run)
        })
        .await
    }
}
