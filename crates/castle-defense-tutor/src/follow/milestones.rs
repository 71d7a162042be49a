//! What a failing program is seen to do rightly. The author of a draft needs the next step, and not
//! a diagnosis.

use std::collections::BTreeSet;

use castle_defense_syntax::model::{Outline, VariableId};

use super::record::{Archers, Recording, Value};
use super::roles::{Roles, holds_board};
use super::step::WrongStep;

/// In the order in which a solution is usually written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Milestone {
    /// Some variable holds the board.
    Input,
    /// Every placement is played, or at least listed.
    Placements,
    /// Wherever a volley is right, the enemies then move rightly.
    Moves,
}

impl Milestone {
    pub fn reached(outline: &Outline, roles: Option<&Roles>, runs: &[Recording]) -> Vec<Self> {
        let runs: Vec<&Recording> = runs.iter().filter(|run| !run.trace.is_cut).collect();
        let on_every_board = |holds: &dyn Fn(VariableId, &Recording) -> bool| {
            runs.len() > 3
                && outline
                    .variables
                    .indices()
                    .any(|variable| runs.iter().all(|run| holds(variable, run)))
        };
        let games = |run: &Recording| roles.map(|it| it.games(outline, run)).unwrap_or_default();
        let plays_all = |run: &&Recording| {
            games(run)
                .iter()
                .flat_map(|it| it.archers)
                .collect::<BTreeSet<_>>()
                .iter()
                .eq(run.right.keys())
        };
        let is_moved_wrongly = |run: &&Recording| {
            games(run)
                .iter()
                .flat_map(|it| &it.fault)
                .any(|it| matches!(it.wrong, WrongStep::Move { .. }))
        };
        // Only where the kills are told from the moves can a wrong move not hide in a wrong volley.
        let sees_moves = roles
            .is_some_and(|it| it.enemies.is_some_and(|it| it.is_moving) && !it.killers.is_empty());
        let is_placed = if roles.is_some() {
            !runs.is_empty() && runs.iter().all(plays_all)
        } else {
            on_every_board(&lists_placements)
        };
        let all = [
            (Self::Input, holds_board(outline, &runs)),
            (Self::Placements, is_placed),
            (Self::Moves, sees_moves && !runs.iter().any(is_moved_wrongly)),
        ];
        all.into_iter().filter(|&(_, is_reached)| is_reached).map(|(it, _)| it).collect()
    }
}

/// Whether the variable goes through all the placements, or holds them all at once.
fn lists_placements(variable: VariableId, run: &Recording) -> bool {
    let values = run
        .trace
        .changes(variable, 0..usize::MAX)
        .iter()
        .flat_map(|(_, value)| [value].into_iter().chain(value.items()));
    let triple = |value: &Value| {
        Archers::try_from(value.numbers()).ok().filter(|_| value.items().len() == 3)
    };
    let triples: BTreeSet<Archers> = values.filter_map(triple).collect();
    [0, 1].into_iter().any(|first| {
        run.right.keys().all(|archers| triples.contains(&archers.map(|column| column + first)))
    })
}
