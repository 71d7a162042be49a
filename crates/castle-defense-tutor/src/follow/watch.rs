//! Builds the probed program, and records its runs.

use std::ops::ControlFlow;
use std::time::Duration;

use castle_defense::Board;
use castle_defense_syntax::probe::{self, Detail, Outline, TRACE_BYTES};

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
}

/// The probes end a program by a count of steps, so the time is only a backstop.
fn limits(judge: Limits) -> Limits {
    Limits { time: (judge.time / 2).max(Duration::from_secs(2)), ..judge }
}

/// `None` if the language has no probes.
pub fn probed(prepared: &Prepared, judge: Limits, detail: Detail) -> Option<(Build, Outline)> {
    let probed = probe::probe(prepared.language.grammar?, &prepared.text, detail)?;
    let prepared = Prepared { text: probed.text, ..prepared.clone() };
    Some((Build { prepared, mode: Mode::Quick, limits: limits(judge) }, probed.outline))
}

/// Runs another build of the program, and hands each run to `each` until it breaks.
pub async fn run_each(
    runner: &Runner<'_>,
    program: &dyn Program,
    limits: Limits,
    boards: &[Board],
    mut each: impl FnMut(&Board, Run) -> ControlFlow<()>,
) -> Result<()> {
    let inputs: Vec<String> = boards.iter().map(|board| runner.form.input(board)).collect();
    let batch = Batch {
        inputs: &inputs,
        start: runner.start,
        limits,
        has_local_file: runner.form.has_local_file,
        kept: 2 * TRACE_BYTES,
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
        detail: Detail,
    ) -> Result<Option<Self>> {
        let Some((build, outline)) = probed(prepared, runner.limits, detail) else {
            return Ok(None);
        };
        Ok(match runner.host.build(build).await? {
            Built::Ready { program, .. } => Some(Self { runner, program, outline }),
            Built::Errors(_) => None,
        })
    }

    /// It gives up on a program that keeps running out of steps, since each such run takes a second.
    pub async fn record(&self, boards: impl IntoIterator<Item = Board>) -> Result<Vec<Recording>> {
        const MOST_ENDLESS: usize = 2;
        let boards: Vec<Board> = boards.into_iter().filter(Board::fits_judge).collect();
        let (mut recordings, mut endless) = (Vec::new(), 0);
        run_each(self.runner, &*self.program, limits(self.runner.limits), &boards, |board, run| {
            let mut trace = Trace::parse(&run.stderr.head, &self.outline);
            trace.is_cut |= run.stderr.is_cut;
            let run = Observation::new(board.clone(), run, self.runner.start, self.runner.language);
            let (reply, has_timed_out) = (run.reply(), run.verdict == Verdict::TimeLimit);
            let answer = if let Reply::Number(number) = reply { Some(number) } else { None };
            endless += usize::from(answer.is_none() && trace.is_cut || reply == Reply::Stopped);
            recordings.push(Recording::new(board.clone(), trace, answer, has_timed_out));
            if endless < MOST_ENDLESS { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        })
        .await?;
        Ok(recordings)
    }
}
