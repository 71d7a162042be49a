//! Holds every game that a program plays on large boards against the right one.
//!
//! The small boards show where the program keeps its games. It is then built again, to tell only of
//! those few variables, once in each turn.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::ControlFlow;

use castle_defense::{Board, Cell};
use castle_defense_syntax::model::Outline;

use super::games::Games;
use crate::follow::record::{Archers, Cells, Pass, Recorder, Recording, RightGame};
use crate::follow::roles::Roles;
use crate::host::Result;
use crate::observation::Observation;
use crate::runner::Runner;
use crate::suite::study_boards;

/// A game that was not seen to go as it should. A right program may skip or cut games, and a
/// variable may be misread, so this is a lead and no verdict.
#[derive(Clone, Debug)]
pub struct Stray {
    pub board: Board,
    pub archers: Archers,
    /// Counted from 0.
    pub turn: usize,
    pub how: Straying,
    pub right_score: i32,
    /// What its counter held at the end, if it has one.
    pub score: Option<i32>,
    /// Whether its score is wrong, and both the enemies and the counter are right in most other games.
    pub is_trusted: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Straying {
    NeverTried,
    EndsEarly,
    /// The game starts without these enemies.
    Lacks(Vec<Cell>),
    /// Cells are where the enemies started. `gone` is unknown if only the counter is seen.
    Volley {
        right: Vec<Cell>,
        gone: Option<Vec<Cell>>,
        gain: i32,
    },
}

/// The games of a program that passes, on the small boards. `None` if it cannot be followed.
pub async fn study<'r>(runner: &'r Runner<'_>) -> Result<Option<Games<'r>>> {
    let Some(recorder) = Recorder::everywhere(runner).await? else { return Ok(None) };
    let (outline, runs) = (recorder.outline, recorder.record(study_boards()).await?);
    Ok(roles_that_never_stray(outline, &runs).map(|roles| Games { outline, roles, runs }))
}

/// Gives `each` the run and the stray games of every board, until it breaks.
pub async fn find_strays(
    runner: &Runner<'_>,
    Games { outline, roles, .. }: Games<'_>,
    boards: &[Board],
    mut each: impl FnMut(&Observation, Vec<Stray>) -> ControlFlow<()>,
) -> Result<()> {
    let (focus, roles) = roles.focused(outline);
    let Some(auditor) = Recorder::at_turns(runner, &focus).await? else { return Ok(()) };
    let each = |recording: Recording, run: &Observation| match recording.answer {
        Some(_) => each(run, roles.strays(&recording, recording.focused_games())),
        None => each(run, Vec::new()),
    };
    auditor.record_each(boards.iter().map(|board| (board.clone(), auditor.order)), each).await
}

/// The program passes every small board, so a variable that is often wrong on them is misread.
fn roles_that_never_stray(outline: &Outline, runs: &[Recording]) -> Option<Roles> {
    let both = Roles::learn(outline, runs)?;
    let alone = [Roles { enemies: None, ..both.clone() }, Roles { counter: None, ..both.clone() }];
    let is_sound = |roles: &Roles| {
        let is_wrong = |it: &Stray| !matches!(it.how, Straying::NeverTried | Straying::EndsEarly);
        roles.variables() != [None, None]
            && !runs
                .iter()
                .any(|run| roles.strays(run, run.passes(outline, roles.turns)).iter().any(is_wrong))
    };
    [both].into_iter().chain(alone).find(is_sound)
}

impl Roles {
    fn strays(&self, run: &Recording, games: Vec<Pass>) -> Vec<Stray> {
        let (mut strays, mut tried, mut has_all) = (Vec::new(), BTreeSet::new(), !run.trace.is_cut);
        let stray = |archers, turn, how, score| Stray {
            board: run.board.clone(),
            archers,
            turn,
            how,
            right_score: run.right[&archers].score(),
            score,
            is_trusted: false,
        };
        for game in games {
            let archers = self.placements.read(run, &game);
            has_all &= archers.is_some();
            let Some((&archers, right)) = archers.and_then(|it| run.right.get_key_value(&it))
            else {
                continue;
            };
            tried.insert(archers);
            if let Some((turn, how)) = self.first_straying(run, &game, right) {
                let score = self.counter.map(|counter| counter.at(run, game.end()));
                strays.push(stray(archers, turn, how, score));
            }
        }
        let are_few = 2 * strays.len() < tried.len();
        for it in &mut strays {
            let is_seen = matches!(&it.how, Straying::Volley { gone: Some(_), .. });
            it.is_trusted =
                are_few && is_seen && it.score.is_some_and(|score| score != it.right_score);
        }
        let untried = run.right.keys().filter(|&archers| has_all && !tried.contains(archers));
        strays.extend(untried.map(|&archers| stray(archers, 0, Straying::NeverTried, None)));
        strays
    }

    /// For each placement, how far its game is right: one step each for the enemies and the counter
    /// as it starts, one each for a turn's enemies and its count, and `u8::MAX` if it ends right. `None` if no game was seen.
    pub fn reach(&self, run: &Recording, games: Vec<Pass>) -> Option<Vec<u8>> {
        let mut reach = BTreeMap::new();
        for game in games.iter().filter(|game| game.rounds() > 0) {
            let archers = self.placements.read(run, game);
            let Some((archers, right)) = archers.and_then(|it| run.right.get_key_value(&it)) else {
                continue;
            };
            let is_counted_from_zero = self.counter.is_none_or(|it| it.at(run, game.times[0]) == 0);
            let steps = match self.first_straying(run, game, right) {
                Some((_, Straying::Lacks(_))) => u8::from(is_counted_from_zero),
                _ if !is_counted_from_zero => 1,
                Some((turn, how)) => {
                    let is_miscounted = matches!(&how, Straying::Volley { right, gone, .. } if gone.as_ref() == Some(right));
                    2 + 2 * turn.min(100) as u8 + u8::from(is_miscounted)
                }
                None => u8::MAX,
            };
            reach
                .entry(archers)
                .and_modify(|least: &mut u8| *least = steps.min(*least))
                .or_insert(steps);
        }
        let unplayed = |right: &RightGame| if right.score() == 0 { u8::MAX } else { 0 };
        let all = run
            .right
            .iter()
            .map(|(archers, right)| reach.get(archers).copied().unwrap_or(unplayed(right)));
        (!reach.is_empty()).then(|| all.collect())
    }

    fn first_straying(
        &self,
        run: &Recording,
        game: &Pass,
        right: &RightGame,
    ) -> Option<(usize, Straying)> {
        let start = self.enemies.map(|enemies| enemies.stored_at(run, game.times[0]));
        if let Some(start) = start.filter(|&start| start != run.enemies && game.rounds() > 0) {
            return Some((0, Straying::Lacks((run.enemies - start).iter().collect())));
        }
        let watched = self.enemies.map(|it| it.watch(run, game, right)).unwrap_or_default();
        let misplayed = watched.iter().position(|turn| !turn.ends_right);
        let miscounted = self.counter.and_then(|it| it.first_wrong(run, game, right));
        let Some(turn) = misplayed.into_iter().chain(miscounted).min() else {
            // The last round may be left before its volley.
            let last = game.rounds().saturating_sub(1);
            let has_shot = match self.counter {
                Some(counter) => game.rounds() > 0 && counter.gain(run, game, last) > 0,
                None => watched.last().is_some_and(|turn| !turn.changes.is_empty()),
            };
            let played = last + usize::from(has_shot);
            return (right.score_before(played) < right.score())
                .then_some((played, Straying::EndsEarly));
        };

        // Whether an enemy of the last row died or escaped cannot be told, so it gets its due.
        let (killed, last_row) = (right.killed(turn), run.board.rows() - 1);
        let gone = watched.get(turn).map(|seen| {
            (right.enemies(turn).above(last_row) - seen.after.moved_up())
                | (killed - killed.above(last_row))
        });
        let gain = match self.counter {
            Some(counter) => counter.gain(run, game, turn),
            None => gone?.len().min(3) as i32,
        };
        let starts =
            |cells: Cells| cells.iter().map(|it| Cell { row: it.row - turn, ..it }).collect();
        Some((turn, Straying::Volley { right: starts(killed), gone: gone.map(starts), gain }))
    }
}
