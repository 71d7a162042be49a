//! Chooses the game to show, and tells it as turns.

use castle_defense::{Board, Turn};
use castle_defense_syntax::probe::Outline;

use super::aiming::range_variables;
use super::cells::Cells;
use super::fault::{Fault, Seen, Wrong};
use super::findings::{Findings, Scored, What};
use super::reading::Reading;
use super::recording::{Archers, Recording};
use super::suspects::Case;
use super::volley::Miss;
use crate::host::Result;
use crate::replay::{Contrast, Parting};
use crate::runner::Runner;

/// The first wrong step of one of the program's games.
pub struct Played {
    pub board: Board,
    pub archers: Archers,
    /// Counted from 0.
    pub turn: usize,
    /// The variable in which it shows.
    pub variable: String,
    pub wrong: Wrong,
    /// That turn by the rules. It is empty if the right game is over by then.
    pub right: Turn,
    /// What the rules give these archers.
    pub right_score: i32,
    pub miss: Option<Miss>,
    /// What the program printed for the board.
    pub answer: Option<i64>,
    pub contrast: Option<Contrast>,
}

/// Adds the step that makes an answer wrong, or else one that makes a game's score wrong.
pub async fn find(
    runner: &Runner<'_>,
    outline: &Outline,
    reading: &Reading,
    runs: &[Recording],
    findings: &mut Findings,
) -> Result<()> {
    let seen: Vec<(&Recording, Vec<Seen>)> =
        runs.iter().map(|run| (run, reading.games(outline, run))).collect();
    findings.games = seen
        .iter()
        .flat_map(|(run, games)| games.iter().filter_map(|game| scored(reading, run, game)))
        .collect();
    let causes = seen.iter().filter_map(|(run, games)| Some((*run, reading.cause(run, games)?)));
    let costly = seen.iter().filter_map(|(run, games)| {
        Some((*run, games.iter().find_map(|game| game.costly_fault(run))?.clone()))
    });
    let Some((run, fault)) = causes.chain(costly).next() else { return Ok(()) };
    // Nothing is reported unless the program does the same without probes.
    if runner.cold(&run.board).await?.number == run.answer {
        let case =
            Case { outline, reading, run, fault: &fault, ranges: &range_variables(outline, runs) };
        let played = Played::new(outline, reading, run, &fault);
        findings.add(What::Step(Box::new(played)), outline, &case.suspects(), case.marked());
    }
    Ok(())
}

fn scored(reading: &Reading, run: &Recording, game: &Seen) -> Option<Scored> {
    let (counter, archers) =
        (reading.counter?, game.archers.filter(|it| run.right.contains_key(it))?);
    let is_whole = game.fault.as_ref().is_none_or(|fault| fault.wrong != Wrong::EndsEarly);
    is_whole.then(|| Scored {
        board: run.board.clone(),
        archers: archers.map(|column| column as usize).into(),
        scores: game.pass.times[1..].iter().map(|&time| counter.at(run, time)).collect(),
    })
}

impl Played {
    fn new(outline: &Outline, reading: &Reading, run: &Recording, fault: &Fault) -> Self {
        let [enemies, counter] = reading.variables();
        let variable = match fault.wrong {
            Wrong::StartScore { .. } | Wrong::Score { .. } | Wrong::Answer => counter.or(enemies),
            Wrong::NeverTried | Wrong::Unlawful => reading.placements.variables().first().copied(),
            _ => enemies.or(counter),
        };
        let game = run.right.get(&fault.archers);
        let right = game.and_then(|game| game.turns.get(fault.turn)).cloned().unwrap_or_default();
        let miss = match fault.wrong {
            Wrong::Volley { victims } => {
                Miss::of(&run.board, fault.archers, &right, fault.turn, victims)
            }
            _ => None,
        };
        Self {
            board: run.board.clone(),
            archers: fault.archers,
            turn: fault.turn,
            variable: variable.map(|at| outline.variables[at].name.clone()).unwrap_or_default(),
            wrong: fault.wrong.clone(),
            right,
            right_score: game.map_or(0, |game| game.score()),
            miss,
            answer: run.answer,
            contrast: contrast(reading, run, fault),
        }
    }
}

/// The game as it was seen. `None` if its enemies or its victims were not.
fn contrast(reading: &Reading, run: &Recording, fault: &Fault) -> Option<Contrast> {
    let (board, game, right) = (&run.board, &fault.game, run.right.get(&fault.archers)?);
    let archers: Vec<usize> = fault.archers.map(|column| column as usize).into();
    let (mut mistaken, mut parting) = (Vec::<Turn>::new(), Parting::Turn(fault.turn));
    let rounds = match fault.wrong {
        Wrong::Answer | Wrong::NeverTried => return None,
        Wrong::EndsEarly => fault.turn,
        // A game that never ends has shown all that it will by then.
        _ => game.rounds().min(board.rows() + 1),
    };
    for turn in 0..rounds {
        let seen = reading.enemies?.watch_turn(run, game, right, turn);
        let (enemies, victims) = (seen.before.above(board.rows()), reading.victims(&seen)?);
        let before = mistaken.last().map_or(0, |turn| turn.score);
        let counted = reading.counter.map(|counter| counter.at(run, game.times[turn + 1]));
        let score =
            counted.map_or(victims.len() + before, |score| score.max(0) as usize).max(before);
        if turn <= fault.turn + 1 || !(enemies | victims).is_empty() {
            mistaken.push(as_turn(board, enemies, victims, score));
        }
    }
    if matches!(fault.wrong, Wrong::Move { .. })
        && fault.turn + 1 < mistaken.len().max(right.turns.len())
    {
        parting = Parting::Turn(fault.turn + 1);
    }
    Some(Contrast { archers, right: right.turns.clone(), mistaken, parting })
}

/// A trace shows who died, but not by whose arrow, so the turn has no shots.
fn as_turn(board: &Board, enemies: Cells, victims: Cells, score: usize) -> Turn {
    let mut turn = Turn::default();
    turn.enemies = enemies.iter().collect();
    turn.killed = victims.iter().collect();
    turn.escaped = (enemies - victims).iter().filter(|cell| cell.row + 1 == board.rows()).collect();
    turn.score = score;
    turn
}
