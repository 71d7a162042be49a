//! The readings of a program's variables that are worth trying, whatever the placements are.

use super::counter::Counter;
use super::enemies::Enemies;
use super::storage::Storage;
use crate::follow::record::{Pass, Recording, Runs};
use castle_defense_syntax::model::Outline;
use std::collections::HashSet;

/// The readings by which a variable is the input board as the first game starts. Of those that
/// show the same in the first games, only the plainest is kept.
pub fn enemies(outline: &Outline, runs: &Runs) -> Vec<Enemies> {
    let firsts: Vec<_> =
        runs.iter().filter_map(|(run, games)| Some((*run, games.first()?))).collect();
    let mut all = Vec::new();
    for variable in outline.variables.indices() {
        let changes = || {
            firsts.iter().flat_map(|(run, game)| {
                run.trace
                    .changes(variable, game.times[0]..game.end())
                    .iter()
                    .map(move |(_, value)| (*run, value))
            })
        };
        let Some((_, sample)) = changes().max_by_key(|(_, value)| value.items().len()) else {
            continue;
        };
        let (storages, mut shown) = (Storage::all_for(sample), HashSet::new());
        for (is_of_dead, &storage) in
            [false, true].into_iter().flat_map(|dead| storages.iter().map(move |one| (dead, one)))
        {
            let mut enemies = Enemies { variable, storage, is_of_dead, is_moving: false };
            let starts_wrong = |(run, game): &&(&Recording, &Pass)| {
                enemies.stored_at(run, game.times[0]) != run.enemies
            };
            let buries_nobody = |(run, game): &&(&Recording, &Pass)| {
                let dead = storage.read(run.trace.value(variable, game.end()), &run.board);
                dead.is_empty() || !(dead - run.enemies).is_empty()
            };
            let misfits = firsts
                .iter()
                .filter(|first| is_of_dead && buries_nobody(first) || starts_wrong(first));
            if misfits.into_iter().nth(firsts.len() / 2).is_some() {
                continue;
            }
            // If an enemy ever turns up in a new cell, they move. The dead never come back.
            enemies.is_moving = firsts.iter().any(|(run, game)| {
                let states: Vec<_> =
                    game.times.iter().map(|&time| enemies.stored_at(run, time)).collect();
                states[0] == run.enemies
                    && states.windows(2).any(|pair| !(pair[1] - pair[0]).is_empty())
            });
            let states = changes().map(|(run, value)| enemies.stored(value, run));
            if !(enemies.is_moving && is_of_dead) && shown.insert(states.collect::<Vec<_>>()) {
                all.push(enemies);
            }
        }
    }
    all
}

/// The readings that rise during a game, and never fall.
pub fn counters(outline: &Outline, runs: &Runs) -> Vec<Counter> {
    let all = [false, true].into_iter().flat_map(|is_length| {
        outline.variables.indices().map(move |variable| Counter { variable, is_length })
    });
    let rises = |counter: &Counter| {
        let games = runs.iter().flat_map(|(run, games)| games.iter().map(move |game| (*run, game)));
        let mut gains = games.flat_map(|(run, game)| {
            (0..game.rounds()).map(move |turn| counter.gain(run, game, turn))
        });
        gains.clone().all(|gain| gain >= 0) && gains.any(|gain| gain > 0)
    };
    all.filter(rises).collect()
}

/// Whether some variable comes to hold the input board in every run, always in the same way.
pub fn holds_board(outline: &Outline, runs: &[&Recording]) -> bool {
    let Some(fullest) = runs.iter().max_by_key(|run| run.enemies.len()).filter(|_| runs.len() > 3)
    else {
        return false;
    };
    outline.variables.indices().any(|variable| {
        let holds = |storage: Storage, run: &Recording| {
            // The board is read before anything else happens to it.
            let mut early =
                run.trace.changes(variable, 0..usize::MAX).iter().take(2 * run.enemies.len() + 40);
            early.any(|(_, it)| storage.read(it, &run.board) == run.enemies)
        };
        let values = fullest.trace.changes(variable, 0..usize::MAX).iter().map(|(_, it)| it);
        let sample = values.max_by_key(|it| it.items().len());
        // A flag for each enemy shows the board only to one who knows it already.
        let storages = sample
            .into_iter()
            .flat_map(Storage::all_for)
            .filter(|it| !matches!(it, Storage::Flags { .. }));
        storages
            .into_iter()
            .any(|storage| holds(storage, fullest) && runs.iter().all(|run| holds(storage, run)))
    })
}
