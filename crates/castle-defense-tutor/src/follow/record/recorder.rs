//! Builds the probed program, and records its runs.

use std::ops::ControlFlow;
use std::time::Duration;

use castle_defense::Board;
use castle_defense_syntax::instrument::{self, Focus, Order};
use castle_defense_syntax::model::Outline;

use super::recording::{Recording, right_games};
use super::trace::Trace;
use crate::host::{Batch, Build, Built, Host, Input, Mode, Program, Result};
use crate::language::Prepared;
use crate::observation::{Observation, Reply};
use crate::parsed::Parsed;
use crate::run::Limits;
use crate::runner::Runner;

pub struct Recorder<'r, 'a> {
    runner: &'r Runner<'a>,
    program: Box<dyn Program + 'a>,
    pub outline: &'r Outline,
    /// What a run is usually told.
    pub order: Order,
    /// With the number of its variables, if it has a focus.
    batch: Option<(instrument::Batch, usize)>,
    limits: Limits,
}

/// The probes end a program by a count of steps, so the time is only a backstop.
fn build(prepared: &Prepared, text: String, limits: Limits) -> Build {
    let limits = Limits { time: limits.time.max(Duration::from_secs(2)), ..limits };
    Build { prepared: Prepared { text, ..prepared.clone() }, mode: Mode::Quick, limits }
}

fn traced(prepared: &Prepared, parsed: &Parsed, judge: Limits) -> Build {
    build(
        prepared,
        instrument::traced(&parsed.model(), &parsed.outline),
        Limits { time: judge.time / 2, ..judge },
    )
}

/// Lets the host compile the probed program ahead of its use.
pub fn foresee(host: &dyn Host, prepared: &Prepared, parsed: &Parsed, limits: Limits) {
    if prepared.language.is_compiled() {
        host.foresee(traced(prepared, parsed, limits));
    }
}

impl<'r, 'a> Recorder<'r, 'a> {
    /// Every statement reports. `None` if the program has no model, or does not build with probes.
    pub async fn everywhere(runner: &'r Runner<'a>) -> Result<Option<Self>> {
        let Some((prepared, parsed)) = runner.prepared.as_ref().zip(runner.parsed.as_ref()) else {
            return Ok(None);
        };
        let steps = parsed.tree.dialect.harness.most_steps;
        let order = Order { steps, room: 1 << 20, items: 64, flip: None, is_eager: false };
        Self::new(runner, traced(prepared, parsed, runner.limits), &parsed.outline, order, None)
            .await
    }

    /// Only `focus` is shown, which is cheap enough for the largest boards and their 225 enemies.
    pub async fn at_turns(runner: &'r Runner<'a>, focus: &Focus) -> Result<Option<Self>> {
        let Some((prepared, parsed)) = runner.prepared.as_ref().zip(runner.parsed.as_ref()) else {
            return Ok(None);
        };
        let batch = instrument::Batch::new(&parsed.model(), Some(focus), &[], &str::to_owned);
        let order =
            Order { steps: 1 << 40, room: 12 << 20, items: 256, flip: None, is_eager: false };
        let build = build(prepared, batch.text.clone(), runner.limits);
        Self::new(runner, build, &parsed.outline, order, Some((batch, focus.variable_count())))
            .await
    }

    async fn new(
        runner: &'r Runner<'a>,
        build: Build,
        outline: &'r Outline,
        order: Order,
        batch: Option<(instrument::Batch, usize)>,
    ) -> Result<Option<Self>> {
        let limits = build.limits;
        Ok(match runner.host.build(build).await? {
            Built::Ready { program, .. } => {
                Some(Self { runner, program, outline, order, batch, limits })
            }
            Built::Errors(_) => None,
        })
    }

    /// It gives up on a program that keeps running out of steps, since each such run takes a second.
    pub async fn record(&self, boards: impl IntoIterator<Item = Board>) -> Result<Vec<Recording>> {
        const MOST_ENDLESS: usize = 2;
        let runs = boards.into_iter().filter(Board::fits_judge).map(|board| (board, self.order));
        let (mut recordings, mut endless) = (Vec::new(), 0);
        self.record_each(runs, |recording, run| {
            endless +=
                usize::from(recording.trace.is_out_of_steps || run.reply() == Reply::Stopped);
            recordings.push(recording);
            if endless < MOST_ENDLESS { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        })
        .await?;
        Ok(recordings)
    }

    pub async fn record_one(&self, board: &Board, order: Order) -> Result<Option<Recording>> {
        let mut last = None;
        let run = board.fits_judge().then(|| (board.clone(), order));
        self.record_each(run, |recording, _| {
            last = Some(recording);
            ControlFlow::Continue(())
        })
        .await?;
        Ok(last)
    }

    /// Hands over each recording as it is made, since those of large boards take much memory.
    pub async fn record_each(
        &self,
        runs: impl IntoIterator<Item = (Board, Order)>,
        mut each: impl FnMut(Recording, &Observation) -> ControlFlow<()>,
    ) -> Result<()> {
        let (runner, runs) = (self.runner, Vec::from_iter(runs));
        let input = |(board, order): &(Board, Order)| Input {
            text: runner.form.input(board),
            order: Some(
                self.batch
                    .as_ref()
                    .map_or_else(|| order.text(self.outline), |(it, _)| it.order(None, *order)),
            ),
        };
        let inputs: Vec<Input> = runs.iter().map(input).collect();
        let (statements, variables) = match self.batch {
            Some((_, variables)) => (2, variables),
            None => (self.outline.statements.len(), self.outline.variables.len()),
        };
        // The counts come after the trace, and the program's own words among it.
        let batch = Batch {
            limits: self.limits,
            kept: self.order.room + (1 << 20),
            ..runner.usual(&inputs)
        };
        runner
            .feed(&*self.program, batch, |place, mut run| {
                let (stderr, (board, _)) = (std::mem::take(&mut run.stderr), &runs[place]);
                let mut trace = Trace::parse(&stderr.head, statements, variables);
                trace.is_cut |= stderr.is_cut;
                let run = Observation::new(board.clone(), run, runner.start, runner.language);
                each(Recording::new(&run, trace, right_games(board)), &run)
            })
            .await
    }
}
