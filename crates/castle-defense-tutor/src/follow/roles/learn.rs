//! Finds out how a program keeps its game: which loop makes the turns, and which variables hold
//! the archers, the enemies and the kills. Every choice is tried, and the one that agrees most with
//! the right games is kept, if it has earned trust.

use super::archers::Placements;
use super::candidates;
use super::counter::Counter;
use super::enemies::{Enemies, Watched};
use super::trust::{self, Game, Games};
use crate::follow::record::{Cells, Pass, Recording};
use castle_defense_syntax::instrument::Focus;
use castle_defense_syntax::model::{Outline, Role, StatementId, VariableId};
use std::collections::{BTreeMap, BTreeSet};

/// How many volleys and moves a variable must show rightly before it is believed.
const ENOUGH: usize = 6;

#[derive(Clone, Debug)]
pub struct Roles {
    /// The statement whose every round is a turn.
    pub turns: StatementId,
    pub placements: Placements,
    /// At least one of these two is known.
    pub enemies: Option<Enemies>,
    pub counter: Option<Counter>,
    /// The statements that take the dead out of `enemies`, if others do the moving.
    pub killers: BTreeSet<StatementId>,
}

/// A reading, with the number of volleys and moves that it shows rightly.
struct Backed<T> {
    evidence: usize,
    reading: T,
}

impl Roles {
    pub fn learn(outline: &Outline, recordings: &[Recording]) -> Option<Self> {
        let mut best: Option<Backed<Self>> = None;
        // Outer loops are tried first. A loop that is entered far more often than one that shows
        // the game is inside it, and trying those would be most of the work.
        let repeated = outline.statements.indices().filter(|&at| repeats(outline, at));
        let mut loops: Vec<_> = repeated
            .map(|turns| {
                let runs: Vec<_> =
                    recordings.iter().map(|run| (run, run.passes(outline, turns))).collect();
                (runs.iter().map(|(_, games)| games.len()).sum::<usize>(), turns, runs)
            })
            .collect();
        loops.sort_by_key(|&(passes, ..)| passes);
        let mut most_passes = usize::MAX;
        for (passes, turns, runs) in loops {
            if passes > most_passes {
                break;
            }
            // Even with every order of the columns, there are no more games than this.
            let most_games =
                |run: &Recording| (run.board.columns().max(run.board.rows()) + 1).pow(3);
            if runs.iter().any(|(run, games)| games.len() > most_games(run)) {
                continue;
            }
            let likeliest = Placements::likeliest(outline, &runs);
            if likeliest.is_empty() {
                continue;
            }
            let (holders, counters) =
                (candidates::enemies(outline, &runs), candidates::counters(outline, &runs));
            // An alias agrees as well as the variable itself, but its name says less.
            let is_near = |variable: VariableId| {
                let home = outline.variables[variable].function;
                home.is_none() || home == outline.statements[turns].function
            };
            for placements in likeliest {
                let games: Vec<_> =
                    runs.iter().map(|(run, passes)| lawful(run, passes, placements)).collect();
                let enemies =
                    most(&holders, |it| trust::of_enemies(it, &games), |it| is_near(it.variable));
                let of_counter = |it| trust::of_counter(it, &games, &runs, enemies.is_none());
                let counter = most(&counters, of_counter, |it| is_near(it.variable));
                let counted = counter.as_ref().map_or(0, |it| it.evidence);
                let counter = counter.map(|it| it.reading);
                let enemies = enemies.filter(|it| !trust::is_misread(it.reading, counter, &games));
                let evidence = counted + enemies.as_ref().map_or(0, |it| it.evidence);
                if evidence > best.as_ref().map_or(0, |it| it.evidence) {
                    let enemies = enemies.map(|it| it.reading);
                    let killers = enemies.map(|it| killers(it, &games)).unwrap_or_default();
                    most_passes = 2 * passes;
                    best = Some(Backed {
                        evidence,
                        reading: Self { turns, placements, enemies, counter, killers },
                    });
                }
            }
        }
        best.map(|it| it.reading)
    }

    /// Those of the enemies and of the counter.
    pub fn variables(&self) -> [Option<VariableId>; 2] {
        [self.enemies.map(|it| it.variable), self.counter.map(|it| it.variable)]
    }

    /// What a build must show at each turn, and these roles by the numbers of its trace.
    pub fn focused(&self, outline: &Outline) -> (Focus, Self) {
        let mut variables = self.placements.variables();
        variables.extend(self.variables().into_iter().flatten());
        let focus = Focus::new(outline, self.turns, &variables);
        let number =
            |variable| VariableId::new(focus.number(outline, variable).unwrap_or_default());
        let roles = Self {
            turns: StatementId::new(0),
            placements: self.placements.renumbered(number),
            enemies: self.enemies.map(|it| Enemies { variable: number(it.variable), ..it }),
            counter: self.counter.map(|it| Counter { variable: number(it.variable), ..it }),
            killers: BTreeSet::new(),
        };
        (focus, roles)
    }

    /// Whom the program killed in a turn, if that can be seen.
    pub fn victims(&self, turn: &Watched) -> Option<Cells> {
        (!self.killers.is_empty()).then(|| victims(&self.killers, turn))
    }
}

fn repeats(outline: &Outline, at: StatementId) -> bool {
    let statement = &outline.statements[at];
    statement.role == Role::Loop
        || statement.role == Role::Entry
            && statement.function.is_some_and(|it| outline.calls_itself(it))
}

fn lawful<'a>(run: &'a Recording, passes: &'a [Pass], placements: Placements) -> Vec<Game<'a>> {
    let game = |pass| {
        let archers = placements.read(run, pass)?;
        Some(Game { run, pass, archers, right: run.right.get(&archers)? })
    };
    passes.iter().filter_map(game).collect()
}

/// The first with the most evidence, if that is enough.
fn most<T: Copy>(
    all: &[T],
    evidence: impl Fn(T) -> usize,
    is_near: impl Fn(T) -> bool,
) -> Option<Backed<T>> {
    let backed = all.iter().rev().map(|&reading| Backed { evidence: evidence(reading), reading });
    backed.max_by_key(|it| (it.evidence, is_near(it.reading))).filter(|it| it.evidence >= ENOUGH)
}

fn victims(killers: &BTreeSet<StatementId>, turn: &Watched) -> Cells {
    let kills = turn.edits().filter(|(statement, ..)| killers.contains(statement));
    kills.fold(Cells::default(), |all, (_, cleared, _)| all | cleared)
}

/// The statements that clear cells more often on the way to a right volley than after it. There
/// are none if those do not account for the kills of the turns that end right.
fn killers(enemies: Enemies, games: &Games) -> BTreeSet<StatementId> {
    let watch = |game: &Game| {
        let turns = enemies.watch(game.run, game.pass, game.right).into_iter().enumerate();
        turns.map(|(at, turn)| (turn, game.right.killed(at))).collect::<Vec<_>>()
    };
    let turns: Vec<_> = games.iter().flatten().flat_map(watch).collect();
    let (mut votes, mut movers) = (BTreeMap::<StatementId, i32>::new(), BTreeSet::new());
    for (turn, _) in &turns {
        for (at, (statement, _, filled)) in turn.edits().enumerate() {
            movers.extend((!filled.is_empty()).then_some(statement));
            if let Some(volley) = turn.volley {
                *votes.entry(statement).or_default() += if at < volley { 1 } else { -1 };
            }
        }
    }
    votes.retain(|statement, votes| *votes > 0 && !movers.contains(statement));
    let killers: BTreeSet<StatementId> = votes.into_keys().collect();
    let right = turns.iter().filter(|(turn, _)| turn.ends_right && !turn.changes.is_empty());
    let explained = right.clone().filter(|(turn, killed)| victims(&killers, turn) == *killed);
    if 2 * explained.count() > right.count() { killers } else { BTreeSet::new() }
}
