//! A game of the program's own, told as turns.

use castle_defense::{Board, Turn};
use castle_defense_syntax::model::Outline;

use super::fault::{Fault, SeenGame, WrongStep};
use super::miss::Miss;
use super::shot::WrongShot;
use crate::follow::record::{Archers, Cells, Recording};
use crate::follow::roles::Roles;
use crate::replay::{Contrast, Parting};

/// The first wrong step of one of the program's games.
pub struct Played {
    pub board: Board,
    pub archers: Archers,
    /// Counted from 0.
    pub turn: usize,
    /// The variable in which it shows.
    pub variable: String,
    pub wrong: WrongStep,
    /// That turn by the rules. It is empty if the right game is over by then.
    pub right: Turn,
    /// What the rules give these archers.
    pub right_score: i32,
    pub miss: Option<Miss>,
    pub shot: Option<WrongShot>,
    /// What the program printed for the board.
    pub answer: Option<i64>,
    pub contrast: Option<Contrast>,
}

/// Enough of a wrong step to look for it in a later version of the program.
#[derive(Clone, Debug)]
pub struct StepPlace {
    pub board: Board,
    pub archers: Archers,
    pub order: (usize, usize),
}

/// A game that was seen from start to end.
pub struct Scored {
    pub board: Board,
    pub archers: Vec<usize>,
    /// After each turn.
    pub scores: Vec<i32>,
}

impl Scored {
    pub fn of(roles: &Roles, run: &Recording, game: &SeenGame) -> Option<Self> {
        let (counter, archers) =
            (roles.counter?, game.archers.filter(|it| run.right.contains_key(it))?);
        let is_whole = game.fault.as_ref().is_none_or(|fault| fault.wrong != WrongStep::EndsEarly);
        is_whole.then(|| Self {
            board: run.board.clone(),
            archers: archers.map(|column| column as usize).into(),
            scores: game.pass.times[1..].iter().map(|&time| counter.at(run, time)).collect(),
        })
    }
}

impl Played {
    pub fn place(&self) -> StepPlace {
        StepPlace {
            board: self.board.clone(),
            archers: self.archers,
            order: self.wrong.order(self.turn),
        }
    }

    pub fn new(
        outline: &Outline,
        roles: &Roles,
        run: &Recording,
        fault: &Fault,
        shot: Option<WrongShot>,
    ) -> Self {
        let [enemies, counter] = roles.variables();
        let variable = match fault.wrong {
            WrongStep::StartScore { .. } | WrongStep::Score { .. } | WrongStep::Answer => {
                counter.or(enemies)
            }
            WrongStep::NeverTried | WrongStep::Unlawful => {
                roles.placements.variables().first().copied()
            }
            _ => enemies.or(counter),
        };
        let game = run.right.get(&fault.archers);
        let right = game.and_then(|game| game.turns.get(fault.turn)).cloned().unwrap_or_default();
        let miss = match fault.wrong {
            WrongStep::Volley { victims } => {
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
            shot,
            answer: run.answer,
            contrast: contrast(roles, run, fault),
        }
    }
}

/// The game as it was seen. `None` if its enemies or its victims were not.
fn contrast(roles: &Roles, run: &Recording, fault: &Fault) -> Option<Contrast> {
    let (board, game, right) = (&run.board, &fault.game, run.right.get(&fault.archers)?);
    let archers: Vec<usize> = fault.archers.map(|column| column as usize).into();
    let (mut mistaken, mut parting) = (Vec::<Turn>::new(), Parting::Turn(fault.turn));
    let rounds = match fault.wrong {
        WrongStep::Answer | WrongStep::NeverTried => return None,
        WrongStep::EndsEarly => fault.turn,
        // A game that never ends has shown all that it will by then.
        _ => game.rounds().min(board.rows() + 1),
    };
    for turn in 0..rounds {
        let seen = roles.enemies?.watch_turn(run, game, right, turn);
        let (enemies, victims) = (seen.before.above(board.rows()), roles.victims(&seen)?);
        // No frame can show the death of an enemy that has left the board.
        if victims.above(board.rows()) != victims {
            return None;
        }
        let before = mistaken.last().map_or(0, |turn| turn.score);
        let counted = roles.counter.map(|counter| counter.at(run, game.times[turn + 1]));
        let score =
            counted.map_or(victims.len() + before, |score| score.max(0) as usize).max(before);
        // A kill that is counted where nobody is seen would be drawn as an empty board beside "+1".
        if enemies.is_empty() && score > before {
            return None;
        }
        if turn <= fault.turn + 1 || !(enemies | victims).is_empty() {
            mistaken.push(as_turn(board, enemies, victims, score));
        }
    }
    if matches!(fault.wrong, WrongStep::Move { .. })
        && fault.turn + 1 < mistaken.len().max(right.turns.len())
    {
        parting = Parting::Turn(fault.turn + 1);
    }
    Some(Contrast { archers, right: right.turns.clone(), mistaken, parting })
}

/// A trace shows who died, but seldom by whose arrow, so the turn has no shots.
fn as_turn(board: &Board, enemies: Cells, victims: Cells, score: usize) -> Turn {
    let mut turn = Turn::default();
    turn.enemies = enemies.iter().collect();
    turn.killed = victims.iter().collect();
    turn.escaped = (enemies - victims).iter().filter(|cell| cell.row + 1 == board.rows()).collect();
    turn.score = score;
    turn
}
