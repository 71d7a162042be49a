//! What stays the same all through a search, and how much of it is left.

use std::cell::Cell;
use std::time::Duration;

use castle_defense_syntax::LoopMacros;
use castle_defense_syntax::dialect::Dialect;
use castle_defense_syntax::instrument::Focus;
use castle_defense_syntax::model::Outline;

use super::test::{Test, work};
use crate::follow::roles::Roles;
use crate::follow::step::Games;
use crate::host::Mode;
use crate::language::{Speed, Toolchain};
use crate::runner::Runner;
use crate::submission::Submission;

pub struct Setting<'s, 'a> {
    pub runner: &'s Runner<'a>,
    pub submission: &'s Submission,
    pub dialect: &'static Dialect,
    pub outline: &'s Outline,
    /// The search edits their expanded text.
    pub macros: LoopMacros,
    pub(super) steps: Option<Steps>,
    /// The work so far, in runs on a small board. It is the same on every machine.
    pub(super) effort: Cell<u64>,
    /// When the search began, and how long it may take.
    clock: Cell<(Duration, Duration)>,
    /// The processor time that is left for runs. Effort does not see the time spent in a library.
    pub(super) processor_time: Cell<Duration>,
}

/// How to see a run's steps.
pub(super) struct Steps {
    pub focus: Focus,
    pub roles: Roles,
    /// A board, and how far its games were right when every statement was watched. A batch that
    /// shows otherwise is not read.
    pub witness: (Test, Option<Vec<u8>>),
    pub are_read: Cell<bool>,
}

impl<'s, 'a> Setting<'s, 'a> {
    /// `None` if the program has no model.
    pub fn new(runner: &'s Runner<'a>, games: Option<&Games>) -> Option<Self> {
        let (submission, parsed) = (runner.submission.as_ref()?, runner.parsed.as_ref()?);
        let (dialect, outline) = (parsed.tree.dialect, &parsed.outline);
        let steps = games.and_then(|games @ Games { outline, runs, .. }| {
            let roles = games.roles_to_grade();
            let run = runs.iter().rfind(|run| !run.trace.is_cut && run.answer.is_some())?;
            let reach = roles.reach(run, run.passes(outline, roles.turns));
            let (focus, roles) = roles.focused(outline);
            let test = Test { steps: 256 * work(&run.board), ..Test::new(run.board.clone()) };
            Some(Steps { focus, roles, witness: (test, reach), are_read: Cell::new(true) })
        });
        let macros = LoopMacros::of(dialect, &submission.source.text);
        Some(Self {
            runner,
            submission,
            dialect,
            outline,
            macros,
            steps,
            effort: Cell::new(0),
            clock: Cell::default(),
            processor_time: Cell::default(),
        })
    }

    pub(super) fn roles(&self) -> Option<&Roles> {
        self.steps.as_ref().filter(|it| it.are_read.get()).map(|it| &it.roles)
    }

    pub(super) fn allow(&self, time: Duration, processor_time: Duration) {
        self.processor_time.set(processor_time);
        self.clock.set((self.runner.host.now(), time));
    }

    pub(super) fn spent(&self) -> Duration {
        self.runner.host.now().saturating_sub(self.clock.get().0)
    }

    /// How much of the search's time has gone, from 0 to 1.
    pub(super) fn share(&self) -> f64 {
        let (spent, (_, time)) = (self.spent(), self.clock.get());
        if spent >= time { 1.0 } else { spent.div_duration_f64(time) }
    }

    pub(super) fn is_over(&self) -> bool {
        self.share() >= 1.0 || self.processor_time.get().is_zero()
    }

    /// The effort of one build. Java's compiler stays alive between them.
    pub(super) fn build_cost(&self, mode: Mode) -> u64 {
        let language = self.submission.language;
        match (language.toolchain, mode) {
            (Toolchain::Gcc, Mode::Checked) => 1600,
            (Toolchain::Gcc, _) => 400,
            _ if language.is_compiled() => 120,
            _ => 0,
        }
    }

    /// The effort of one run.
    pub(super) fn cost(&self, test: &Test) -> u64 {
        let steps = if test.is_timed { test.steps } else { work(&test.board) };
        1 + steps
            / match self.runner.speed() {
                Speed::Native => 200_000,
                Speed::Jit => 50_000,
                Speed::Interpreted => 8_000,
            }
    }
}
