//! The code that ran in a wrong step.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::{Range, RangeInclusive};

use castle_defense_syntax::model::{Outline, Role, StatementId};

use super::fault::{Fault, WrongStep};
use crate::follow::record::Recording;
use crate::follow::roles::Roles;

/// A function, or a loop.
pub struct Region {
    pub lines: RangeInclusive<usize>,
    pub function: Option<String>,
}

impl Fault {
    /// The part of the run in which a game's step was made. `None` for one between the games.
    pub fn times(&self, roles: &Roles, run: &Recording) -> Option<Range<usize>> {
        let round = || self.game.round(self.turn);
        let last_kill =
            || round().rfind(|&time| roles.killers.contains(&run.trace.statement_at(time)));
        Some(match self.wrong {
            WrongStep::Start { .. } | WrongStep::StartScore { .. } => {
                self.game.after..self.game.times[0]
            }
            WrongStep::Volley { .. } => {
                round().start..last_kill().map_or(round().end, |time| time + 1)
            }
            WrongStep::Move { .. } => last_kill().unwrap_or(round().start)..round().end,
            WrongStep::Score { .. } => round(),
            WrongStep::EndsEarly => self.game.after..self.game.end(),
            WrongStep::NeverTried | WrongStep::Unlawful | WrongStep::Answer => return None,
        })
    }

    /// The lines that ran in the step, and those that declare what they name.
    pub fn lines(&self, outline: &Outline, roles: &Roles, run: &Recording) -> BTreeSet<usize> {
        let ran: BTreeSet<StatementId> = match self.times(roles, run) {
            Some(times) => times.map(|time| run.trace.statement_at(time)).collect(),
            None => between_games(outline, roles).collect(),
        };
        // What a test has passed over may be what should have run.
        let near = outline.statements.iter_enumerated().filter(|(at, it)| {
            ran.contains(at)
                || it.parent.is_some_and(|up| {
                    ran.contains(&up) && outline.statements[up].role == Role::Branch
                })
        });
        let lines = near.flat_map(|(_, it)| {
            it.lines.clone().chain(it.variables.iter().map(|&it| outline.variables[it].line))
        });
        lines.collect()
    }
}

fn between_games(outline: &Outline, roles: &Roles) -> impl Iterator<Item = StatementId> {
    outline
        .outside(&[roles.turns])
        .into_iter_enumerated()
        .filter(|&(_, is_outside)| is_outside)
        .map(|(at, _)| at)
}

impl Region {
    fn of(outline: &Outline, at: StatementId) -> Self {
        let statement = &outline.statements[at];
        let function = statement.function.filter(|_| statement.role == Role::Entry);
        let function =
            function.map(|it| outline.functions[it].name.clone()).filter(|name| !name.is_empty());
        Self { lines: *statement.lines.start()..=statement.last_line, function }
    }

    /// The function or the loop that took most of a step.
    pub fn of_step(
        outline: &Outline,
        roles: &Roles,
        run: &Recording,
        fault: &Fault,
    ) -> Option<Self> {
        let times = match fault.wrong {
            WrongStep::EndsEarly => return Some(Self::of(outline, roles.turns)),
            WrongStep::Start { .. } | WrongStep::StartScore { .. } => None,
            _ => fault.times(roles, run),
        };
        let Some(times) = times else { return Self::of_placements(outline, roles, run) };
        // The volley was right, so only what changes the count is in question.
        let counted = roles.counter.filter(|_| matches!(fault.wrong, WrongStep::Score { .. }));
        let counted = counted.iter().flat_map(|it| run.trace.changes(it.variable, times.clone()));
        let counted: Vec<usize> = counted.map(|&(time, _)| time).collect();
        let times = if counted.is_empty() { times.collect() } else { counted };
        let mut shares = BTreeMap::<StatementId, usize>::new();
        for at in times.into_iter().map(|time| run.trace.statement_at(time)) {
            let around =
                [at].into_iter().chain(outline.ancestors(at)).take_while(|&it| it != roles.turns);
            let unit = around
                .filter(|&it| matches!(outline.statements[it].role, Role::Entry | Role::Loop))
                .last();
            *shares.entry(unit.unwrap_or(roles.turns)).or_default() += 1;
        }
        shares.into_iter().max_by_key(|&(_, share)| share).map(|(at, _)| Self::of(outline, at))
    }

    /// The outermost loop that leads to the games, or its function if that calls itself.
    pub fn of_placements(outline: &Outline, roles: &Roles, run: &Recording) -> Option<Self> {
        let passes = run.passes(outline, roles.turns);
        let (first, last) = (passes.first()?.end(), passes.last()?.times[0]);
        let outside = outline.outside(&[roles.turns]);
        let between =
            (first..last).map(|time| run.trace.statement_at(time)).filter(|&at| outside[at]);
        let repeats = |&at: &StatementId| match (
            outline.statements[at].role,
            outline.statements[at].function,
        ) {
            (Role::Entry, Some(function)) => outline.calls_itself(function),
            (role, _) => role == Role::Loop,
        };
        // That loop runs fewer times than any other that runs between two games.
        let loops = between
            .flat_map(|at| [at].into_iter().chain(outline.ancestors(at)).filter(repeats).last());
        let is_loop = |at: StatementId| outline.statements[at].role == Role::Loop;
        loops
            .min_by_key(|&at| (is_loop(at), run.trace.counts[at].runs))
            .map(|at| Self::of(outline, at))
    }
}
