//! Finds out how a program keeps its game: which loop makes the turns, and which variables hold
//! the archers, the enemies and the kills. Every choice is tried, and the one that agrees most with
//! the right games is kept, if it has earned trust.

use std::collections::{BTreeMap, BTreeSet};

use castle_defense_syntax::probe::{Kind, Outline};

use super::archers::Placements;
use super::candidates;
use super::cells::Cells;
use super::counter::Counter;
use super::enemies::{Enemies, Watched};
use super::recording::{Pass, Recording};
use super::trust::{self, Game, Games};

/// How many volleys and moves a variable must show rightly before it is believed.
const ENOUGH: usize = 6;

#[derive(Clone, Debug)]
pub struct Reading {
    /// The statement whose every round is a turn.
    pub turns: usize,
    pub placements: Placements,
    /// At least one of these two is known.
    pub enemies: Option<Enemies>,
    pub counter: Option<Counter>,
    /// The statements that take the dead out of `enemies`, if others do the moving.
    pub killers: BTreeSet<usize>,
}

impl Reading {
    pub fn learn(outline: &Outline, recordings: &[Recording]) -> Option<Self> {
        let mut best: Option<(usize, Self)> = None;
        // Outer loops are tried first. A loop that is entered far more often than one that shows
        // the game is inside it, and trying those would be most of the work.
        let mut loops: Vec<_> = (0..outline.statements.len())
            .filter(|&at| repeats(outline, at))
            .map(|turns| {
                let runs: Vec<_> =
                    recordings.iter().map(|run| (run, run.passes(outline, turns))).collect();
                (runs.iter().map(|run| run.1.len()).sum::<usize>(), turns, runs)
            })
            .collect();
        loops.sort_by_key(|one| one.0);
        let mut most_passes = usize::MAX;
        for (passes, turns, runs) in loops {
            if passes > most_passes {
                break;
            }
            // Even with every order of the columns, there are no more games than this.
            if runs.iter().any(|(run, games)| {
                games.len() > (run.board.columns().max(run.board.rows()) + 1).pow(3)
            }) {
                continue;
            }
            let variables = outline.variables.len();
            let likeliest = Placements::likeliest(variables, &runs);
            if likeliest.is_empty() {
                continue;
            }
            let holders = candidates::enemies(variables, &runs);
            let counters = candidates::counters(variables, &runs);
            for placements in likeliest {
                let games: Vec<_> =
                    runs.iter().map(|(run, passes)| lawful(run, passes, placements)).collect();
                // An alias agrees as well as the variable itself, but its name says less.
                let is_near = |variable: usize| {
                    let home = outline.variables[variable].function;
                    home.is_none() || home == outline.statements[turns].function
                };
                let enemies = most(
                    holders
                        .iter()
                        .map(|&one| (trust::of_enemies(one, &games), is_near(one.variable), one)),
                );
                let counter = most(counters.iter().map(|&one| {
                    (
                        trust::of_counter(one, &games, &runs, enemies.is_none()),
                        is_near(one.variable),
                        one,
                    )
                }));
                let enemies = enemies
                    .filter(|one| !trust::is_belied(one.1, counter.map(|one| one.1), &games));
                let evidence = enemies.map_or(0, |one| one.0) + counter.map_or(0, |one| one.0);
                if evidence > best.as_ref().map_or(0, |best| best.0) {
                    let (enemies, counter) = (enemies.map(|one| one.1), counter.map(|one| one.1));
                    let killers =
                        enemies.map(|enemies| killers(enemies, &games)).unwrap_or_default();
                    most_passes = 2 * passes;
                    best = Some((evidence, Self { turns, placements, enemies, counter, killers }));
                }
            }
        }
        best.map(|best| best.1)
    }

    /// Those of the enemies and of the counter.
    pub fn variables(&self) -> [Option<usize>; 2] {
        [self.enemies.map(|it| it.variable), self.counter.map(|it| it.variable)]
    }

    /// Whom the program killed in a turn, if that can be seen.
    pub fn victims(&self, turn: &Watched) -> Option<Cells> {
        (!self.killers.is_empty()).then(|| victims(&self.killers, turn))
    }
}

fn repeats(outline: &Outline, at: usize) -> bool {
    let statement = &outline.statements[at];
    let calls_itself = |function| outline.callers(function).any(|call| outline.is_within(call, at));
    statement.kind == Kind::Loop
        || statement.kind == Kind::Entry && statement.function.is_some_and(calls_itself)
}

fn lawful<'a>(run: &'a Recording, passes: &'a [Pass], placements: Placements) -> Vec<Game<'a>> {
    let game = |pass| {
        let archers = placements.read(run, pass)?;
        Some(Game { run, pass, archers, right: run.right.get(&archers)? })
    };
    passes.iter().filter_map(game).collect()
}

/// The first with the most evidence, if that is enough.
fn most<T>(all: impl DoubleEndedIterator<Item = (usize, bool, T)>) -> Option<(usize, T)> {
    let best = all.rev().max_by_key(|one| (one.0, one.1))?;
    (best.0 >= ENOUGH).then_some((best.0, best.2))
}

fn victims(killers: &BTreeSet<usize>, turn: &Watched) -> Cells {
    let kills = turn.edits().filter(|edit| killers.contains(&edit.0));
    kills.fold(Cells::default(), |all, edit| all | edit.1)
}

/// The statements that clear cells more often on the way to a right volley than after it. There
/// are none if those do not account for the kills of the turns that end right.
fn killers(enemies: Enemies, games: &Games) -> BTreeSet<usize> {
    let watch = |game: &Game| {
        let turns = enemies.watch(game.run, game.pass, game.right).into_iter().enumerate();
        turns.map(|(at, turn)| (turn, game.right.killed(at))).collect::<Vec<_>>()
    };
    let turns: Vec<_> = games.iter().flatten().flat_map(watch).collect();
    let (mut votes, mut movers) = (BTreeMap::<usize, i32>::new(), BTreeSet::new());
    for (turn, _) in &turns {
        for (at, (statement, _, filled)) in turn.edits().enumerate() {
            movers.extend((!filled.is_empty()).then_some(statement));
            if let Some(volley) = turn.volley {
                *votes.entry(statement).or_default() += if at < volley { 1 } else { -1 };
            }
        }
    }
    votes.retain(|statement, votes| *votes > 0 && !movers.contains(statement));
    let killers: BTreeSet<usize> = votes.into_keys().collect();
    let right = turns.iter().filter(|(turn, _)| turn.ends_right && !turn.changes.is_empty());
    let explained = right.clone().filter(|(turn, killed)| victims(&killers, turn) == *killed);
    if 2 * explained.count() > right.count() { killers } else { BTreeSet::new() }
}
