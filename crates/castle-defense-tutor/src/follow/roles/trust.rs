//! How much the right games speak for a reading. A reading with no evidence is never used.

use super::counter::Counter;
use super::enemies::{Enemies, Watched};
use crate::follow::record::{Archers, Pass, Recording, RightGame, Runs};
use std::collections::BTreeSet;

/// A game with a lawful placement.
pub struct Game<'a> {
    pub run: &'a Recording,
    pub pass: &'a Pass,
    pub archers: Archers,
    pub right: &'a RightGame,
}

/// Each run's lawful games.
pub type Games<'a> = [Vec<Game<'a>>];

impl Game<'_> {
    /// Whether it lasts until the last kill.
    fn is_complete(&self) -> bool {
        self.right.score_before(self.pass.rounds()) == self.right.score()
    }
}

/// The different volleys and moves that it shows rightly. It is 0 unless it shows every game on
/// some board from start to end, and the first volleys show that the archers are read rightly.
pub fn of_enemies(enemies: Enemies, games: &Games) -> usize {
    const OPENINGS: usize = 3;
    let (mut evidence, mut has_whole_board, mut openings) = (0, false, 0);
    for games in games.iter().filter(|games| !games.is_empty()) {
        let (mut shown, mut is_whole, mut opened) = (BTreeSet::new(), true, Vec::new());
        for game in games {
            let turns = enemies.watch(game.run, game.pass, game.right);
            for (at, turn) in turns.iter().enumerate().filter(|(_, turn)| !turn.changes.is_empty())
            {
                let shows_volley = turn.volley.is_some_and(|changes| changes > 0);
                let shows_move = turn.ends_right && !game.right.enemies(at + 1).is_empty();
                shown.extend(shows_volley.then_some((game.archers, at, "volley")));
                shown.extend(shows_move.then_some((game.archers, at, "move")));
            }
            is_whole &= game.is_complete() && turns.last().is_some_and(|turn| turn.ends_right);
            let is_right = |turn: &Watched| {
                !turn.changes.is_empty() && (turn.volley.is_some() || turn.ends_right)
            };
            opened.extend(turns.first().map(is_right));
        }
        evidence += shown.len();
        has_whole_board |= is_whole && !shown.is_empty();
        // What one game leaves behind may spoil the next, so first games count too.
        if games[0].run.right.len() > 1 && opened.first() == Some(&true) {
            openings += if opened.iter().all(|&is_right| is_right) { OPENINGS } else { 1 };
        }
    }
    if has_whole_board && openings >= OPENINGS { evidence } else { 0 }
}

/// The different volleys that it counts rightly. It is 0 unless its best is what the program
/// prints, or it is right nearly always. If it `is_alone`, with no enemies to show that these are
/// games, it must also count every game on some board.
pub fn of_counter(counter: Counter, games: &Games, runs: &Runs, is_alone: bool) -> usize {
    let (mut evidence, mut misses, mut has_whole_board) = (0, 0, false);
    for games in games.iter().filter(|games| !games.is_empty()) {
        let (mut counted, mut is_whole) = (BTreeSet::new(), true);
        for game in games {
            let wrong = counter.first_wrong(game.run, game.pass, game.right);
            let right_turns = 0..wrong.unwrap_or(game.pass.rounds());
            let volleys = right_turns.filter(|&turn| counter.gain(game.run, game.pass, turn) > 0);
            counted.extend(volleys.map(|turn| (game.archers, turn)));
            misses += usize::from(wrong.is_some());
            is_whole &= wrong.is_none() && game.is_complete();
        }
        evidence += counted.len();
        has_whole_board |= is_whole && !counted.is_empty();
    }
    let ended = runs
        .iter()
        .filter(|(run, games)| run.answer.is_some() && !run.trace.is_cut && !games.is_empty());
    let is_printed = |(run, games): &&(&Recording, Vec<Pass>)| {
        games.iter().map(|game| counter.at(run, game.end()).into()).max() == run.answer
    };
    let is_answer = 5 * ended.clone().filter(is_printed).count() > 4 * ended.count();
    if (has_whole_board || !is_alone) && (is_answer || 20 * misses < evidence) {
        evidence
    } else {
        0
    }
}

/// Whether the enemies seem to go wrong in many games whose kills are right in every turn. Then it
/// is the reading that is wrong: the dead may be marked with the game's number, say.
pub fn is_misread(enemies: Enemies, counter: Option<Counter>, games: &Games) -> bool {
    let all = games.iter().flatten();
    let strays = |game: &&Game| {
        enemies.watch(game.run, game.pass, game.right).last().is_none_or(|turn| !turn.ends_right)
    };
    let astray: Vec<&Game> =
        all.clone().filter(|game| game.pass.rounds() > 0).filter(strays).collect();
    let is_harmless = |game: &&&Game| match counter {
        Some(counter) => counter.first_wrong(game.run, game.pass, game.right).is_none(),
        None => game.run.is_right(),
    };
    4 * astray.len() > all.count()
        && 10 * astray.iter().filter(is_harmless).count() >= 9 * astray.len()
}
