//! An enemy that is removed while other archers have yet to aim.
//!
//! It is the commonest second bug, and its cure is too large for most operators. But it can be seen:
//! in every turn in which it would matter the program kills too many, and between two of those kills
//! it looks at the range again.

use castle_defense::{Cell, Turn};
use castle_defense_syntax::model::VariableId;

use super::fault::WrongStep;
use super::games::{Games, Step};
use crate::follow::record::{Cells, Recording};

/// How many turns must show it.
const ENOUGH: usize = 3;

pub struct EarlyKill<'g> {
    pub step: Step<'g>,
    /// The one that removes the enemy.
    pub line: usize,
}

/// Whether more would die if the archers shot one after another, from either side.
fn order_matters(run: &Recording, turn: &Turn) -> bool {
    let kills = |archers: &mut dyn Iterator<Item = usize>| {
        let mut left = turn.enemies.clone();
        for archer in archers {
            let distance = |it: &Cell| run.board.rows() - it.row + it.column.abs_diff(archer);
            let target = left.iter().copied().filter(|it| distance(it) <= run.board.range());
            let target = target.min_by_key(|it| (distance(it), it.column));
            left.retain(|&it| Some(it) != target);
        }
        turn.enemies.len() - left.len()
    };
    let archers = turn.shots.iter().map(|shot| shot.archer);
    kills(&mut archers.clone()).min(kills(&mut archers.rev())) > turn.killed.len()
}

impl Games<'_> {
    pub fn early_kill(&self) -> Option<EarlyKill<'_>> {
        let (mut showing, mut against) = (Vec::new(), 0);
        for run in &self.runs {
            for game in self.roles.games(self.outline, run) {
                let Some(right) = game.archers.and_then(|it| run.right.get(&it)) else { continue };
                let first_wrong = game.fault.as_ref().map_or(right.turns.len(), |it| it.turn);
                let is_after_volley = game
                    .fault
                    .as_ref()
                    .is_some_and(|it| matches!(it.wrong, WrongStep::Move { .. }));
                against += right
                    .turns
                    .iter()
                    .take(first_wrong + usize::from(is_after_volley))
                    .filter(|it| order_matters(run, it))
                    .count();
                if let Some((fault, turn)) = game.fault.zip(right.turns.get(first_wrong))
                    && let WrongStep::Volley { victims } = fault.wrong
                    && (Cells::of(&turn.killed) - victims).is_empty()
                    && order_matters(run, turn)
                {
                    showing.push(Step { run, fault });
                }
            }
        }
        if showing.len() < ENOUGH || 10 * against > showing.len() {
            return None;
        }
        showing.sort_by_key(|step| step.run.is_right());
        showing
            .into_iter()
            .find_map(|step| Some(EarlyKill { line: self.kill_before_aim(&step)?, step }))
    }

    fn kill_before_aim(&self, Step { run, fault }: &Step) -> Option<usize> {
        let is_range = |&variable: &VariableId| {
            self.runs.iter().all(|run| {
                run.trace.value(variable, usize::MAX).number() == Some(run.board.range() as i32)
            })
        };
        let enemies = self.roles.enemies?.variable;
        let changes = run.trace.changes(enemies, fault.game.round(fault.turn));
        let mut kills = changes
            .iter()
            .map(|&(time, _)| time)
            .filter(|&time| self.roles.killers.contains(&run.trace.statement_at(time)));
        let (first, last) = (kills.next()?, kills.next_back()?);
        let statement = |time| &self.outline.statements[run.trace.statement_at(time)];
        let aims = (first..last).any(|time| statement(time).variables.iter().any(is_range));
        // A grid that nobody looks at only mirrors the enemies, and to clear it does no harm.
        let is_of_enemies = |&it: &VariableId| {
            let is_container = !run.trace.value(it, first).items().is_empty();
            it == enemies || is_container && statement(first).variables.contains(&it)
        };
        let mut others =
            (first..last).map(statement).filter(|it| it.lines != statement(first).lines);
        let looks = others.any(|it| it.variables.iter().any(is_of_enemies));
        (aims && looks).then(|| *statement(first).lines.start())
    }
}
