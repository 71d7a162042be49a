//! One turn as the terminal and the page both show it: a mark for each cell, and some sentences.

use std::ops::Range;

use castle_defense::{Board, Cell, Shot, Turn};

use crate::replay::{Contrast, Parting, Replay};
use crate::safe::Safe;
use crate::say;
use crate::words::Words;

const NAMES: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789@$";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CellState {
    Empty,
    Enemy,
    /// As near as a target, and passed over.
    Tied,
    Shot,
    Shared,
    /// Shot at, though nobody is there. Only a mistaken game does that.
    Wasted,
}

#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub words: &'a Words,
    pub board: &'a Board,
    pub archers: &'a [usize],
    pub turn: &'a Turn,
    score_before: usize,
}

/// A cell as users count: `(row,column)`, from 1.
pub fn place(cell: Cell) -> Safe {
    Safe::new(format_args!("({},{})", cell.row + 1, cell.column + 1))
}

pub fn summary(words: &Words, replay: &Replay) -> Safe {
    let (board, archers) = (&replay.board, words.archers(replay.placement.columns()));
    say!(
        words,
        "board-summary",
        rows = board.rows(),
        columns = board.columns(),
        range = board.range(),
        archers = archers,
        kills = say!(words, "count-kills", n = replay.kills())
    )
}

/// The right game and a mistaken one, to be shown side by side.
#[derive(Clone, Copy)]
pub struct Comparison<'a> {
    pub board: &'a Board,
    pub contrast: &'a Contrast,
    /// Whether the mistaken game was seen in the learner's program, and is not the catalogue's.
    pub is_own: bool,
}

/// One of the two games in one turn.
pub struct Side<'a> {
    pub title: Safe,
    /// Or the reason that it has no such turn.
    pub scene: Result<Scene<'a>, Safe>,
}

impl<'a> Comparison<'a> {
    /// Where the two games part, in words.
    pub fn heading(self, words: &Words) -> Safe {
        let archers = words.archers(&self.contrast.archers);
        match self.contrast.parting {
            Parting::Turn(_) if self.is_own => say!(words, "both-games", archers = archers),
            Parting::Turn(turn) => say!(words, "games-part", turn = turn + 1, archers = archers),
            Parting::NeverTried => say!(words, "never-tried", archers = archers),
            Parting::OffBoard => say!(words, "off-board", archers = archers),
        }
    }

    /// The turn that shows the difference best.
    pub fn turn(self) -> usize {
        let first_kill = |turns: &[Turn]| turns.iter().position(|turn| turn.score > 0).unwrap_or(0);
        match self.contrast.parting {
            Parting::Turn(turn) => turn,
            Parting::NeverTried => first_kill(&self.contrast.right),
            Parting::OffBoard => first_kill(&self.contrast.mistaken),
        }
    }

    pub fn sides(self, words: &'a Words, turn: usize) -> [Side<'a>; 2] {
        let Contrast { archers, right, mistaken, .. } = self.contrast;
        let theirs =
            if self.is_own { say!(words, "own-game") } else { say!(words, "mistaken-game") };
        [(say!(words, "right-game"), right), (theirs, mistaken)].map(|(title, turns)| {
            let absence = || {
                if turns.is_empty() { say!(words, "not-played") } else { say!(words, "game-over") }
            };
            Side {
                title,
                scene: Scene::all(words, self.board, archers, turns).nth(turn).ok_or_else(absence),
            }
        })
    }
}

impl<'a> Scene<'a> {
    fn all(
        words: &'a Words,
        board: &'a Board,
        archers: &'a [usize],
        turns: &'a [Turn],
    ) -> impl Iterator<Item = Self> {
        let before = [0].into_iter().chain(turns.iter().map(|turn| turn.score));
        turns.iter().zip(before).map(move |(turn, score_before)| Self {
            words,
            board,
            archers,
            turn,
            score_before,
        })
    }

    pub fn of(words: &'a Words, replay: &'a Replay) -> Vec<Self> {
        Self::all(words, &replay.board, replay.placement.columns(), &replay.turns).collect()
    }

    /// The board's, or more if a mistaken archer stands past its end.
    pub fn columns(&self) -> usize {
        self.board.columns().max(self.archers.last().map_or(0, |last| last + 1))
    }

    /// The number and letter of the archer in `column`.
    pub fn archer_at(&self, column: usize) -> Option<(usize, char)> {
        let index = self.archers.iter().position(|&archer| archer == column)?;
        Some((index, NAMES[index].into()))
    }

    fn name(&self, shot: &Shot) -> Safe {
        let letter = self.archer_at(shot.archer).map_or('?', |(_, letter)| letter);
        say!(self.words, "archer", letter = letter, column = shot.archer + 1)
    }

    /// The columns of `row` that the rules let `archer` hit.
    pub fn reach(&self, archer: usize, row: usize) -> Range<usize> {
        let Some(side) = self.board.range().checked_sub(self.board.rows() - row) else {
            return 0..0;
        };
        archer.saturating_sub(side)..self.board.columns().min(side.saturating_add(archer + 1))
    }

    fn shooters(&self, cell: Cell) -> impl Iterator<Item = &Shot> {
        self.turn.shots.iter().filter(move |shot| shot.target == Some(cell))
    }

    pub fn mark(&self, cell: Cell) -> CellState {
        let hits = self.shooters(cell).count().max(self.turn.killed.contains(&cell).into());
        match (self.turn.enemies.binary_search(&cell).is_ok(), hits) {
            (false, 0) => CellState::Empty,
            (false, _) => CellState::Wasted,
            (true, 0) if self.turn.shots.iter().any(|shot| shot.tied.contains(&cell)) => {
                CellState::Tied
            }
            (true, 0) => CellState::Enemy,
            (true, 1) => CellState::Shot,
            (true, _) => CellState::Shared,
        }
    }

    pub fn escapes(&self, cell: Cell) -> bool {
        self.turn.escaped.contains(&cell)
    }

    pub fn score(&self) -> Safe {
        say!(
            self.words,
            "score",
            gained = self.turn.score - self.score_before,
            score = self.turn.score
        )
    }

    /// Who shoots whom, with no reasons: a mistaken game has none that the rules would give.
    /// Of a program's own game, only who died is known.
    pub fn shots(&self) -> Vec<Safe> {
        if self.turn.shots.is_empty() {
            let cells = Safe::join(self.turn.killed.iter().copied().map(place), " ");
            return vec![match cells.is_empty() {
                true => say!(self.words, "nobody-killed"),
                false => say!(self.words, "killed-cells", cells = cells),
            }];
        }
        let sentence = |shot: &Shot| {
            let Some(target) = shot.target else {
                return say!(self.words, "holds-fire", archer = self.name(shot));
            };
            let shoots = say!(self.words, "shoots", archer = self.name(shot), cell = place(target));
            match self.mark(target) {
                CellState::Wasted if target.row >= self.board.rows() => {
                    say!(self.words, "already-escaped", shot = shoots)
                }
                CellState::Wasted => say!(self.words, "already-dead", shot = shoots),
                _ => shoots,
            }
        };
        self.turn.shots.iter().map(sentence).collect()
    }

    /// All that happens in a right game's turn, and why.
    pub fn story(&self) -> Vec<Safe> {
        let reason = |(shot, shoots): (&Shot, Safe)| match (shot.target, shot.tied.len()) {
            (None, _) => {
                say!(self.words, "idle", archer = self.name(shot), range = self.board.range())
            }
            (_, 0) => say!(self.words, "because-nearest", shot = shoots, distance = shot.distance),
            (_, others) => say!(
                self.words,
                "because-leftmost",
                shot = shoots,
                count = others + 1,
                distance = shot.distance
            ),
        };
        let mut story: Vec<Safe> = self.turn.shots.iter().zip(self.shots()).map(reason).collect();
        for &cell in self.turn.killed.iter().filter(|&&cell| self.mark(cell) == CellState::Shared) {
            let names = self.shooters(cell).map(|shot| self.name(shot));
            story.push(say!(
                self.words,
                "shared-target",
                archers = Safe::join(names, ", "),
                cell = place(cell)
            ));
        }
        if !self.turn.escaped.is_empty() {
            story.push(say!(
                self.words,
                "escapes",
                cells = Safe::join(self.turn.escaped.iter().copied().map(place), " ")
            ));
        }
        story
    }
}
