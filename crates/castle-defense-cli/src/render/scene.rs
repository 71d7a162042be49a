//! One turn as the terminal and the page both show it: a mark for each cell, and some sentences.

use std::ops::Range;

use castle_defense::{Board, Cell, Shot, Turn};

use crate::messages as say;
use crate::mistake::{Contrast, Parting};
use crate::replay::Replay;

const NAMES: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789@$";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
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
    pub board: &'a Board,
    pub archers: &'a [usize],
    pub turn: &'a Turn,
    score_before: usize,
}

fn place(cell: Cell) -> String {
    format!("({},{})", cell.row + 1, cell.column + 1)
}

pub fn summary(replay: &Replay) -> String {
    let (board, archers) =
        (&replay.board, say::in_columns(say::column_list(replay.placement.columns())));
    say::board_summary(
        board.rows(),
        board.columns(),
        board.range(),
        archers,
        say::kills(replay.kills()),
    )
}

/// Where the two games part, in words, and the turn to show.
pub fn parting(contrast: &Contrast) -> (String, usize) {
    let archers = say::in_columns(say::column_list(&contrast.archers));
    match contrast.parting {
        Parting::Turn(turn) => (say::games_part(turn + 1, archers), turn),
        Parting::NeverTried => (say::never_tried(archers), first_kill(&contrast.right)),
        Parting::OffBoard => (say::off_board(archers), first_kill(&contrast.mistaken)),
    }
}

fn first_kill(turns: &[Turn]) -> usize {
    turns.iter().position(|turn| turn.score > 0).unwrap_or(0)
}

/// Each game's title, with its scene for a turn or the reason that it has none.
pub fn both<'a>(
    board: &'a Board,
    contrast: &'a Contrast,
    turn: usize,
) -> [(String, Result<Scene<'a>, String>); 2] {
    [(say::right_game(), &contrast.right), (say::mistaken_game(), &contrast.mistaken)].map(
        |(title, turns)| {
            let absence = || if turns.is_empty() { say::not_played() } else { say::game_over() };
            (title, Scene::all(board, &contrast.archers, turns).nth(turn).ok_or_else(absence))
        },
    )
}

impl<'a> Scene<'a> {
    fn all(
        board: &'a Board,
        archers: &'a [usize],
        turns: &'a [Turn],
    ) -> impl Iterator<Item = Self> {
        let before = [0].into_iter().chain(turns.iter().map(|turn| turn.score));
        turns.iter().zip(before).map(move |(turn, score_before)| Self {
            board,
            archers,
            turn,
            score_before,
        })
    }

    pub fn of(replay: &'a Replay) -> Vec<Self> {
        Self::all(&replay.board, replay.placement.columns(), &replay.turns).collect()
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

    fn name(&self, shot: &Shot) -> char {
        self.archer_at(shot.archer).map_or('?', |archer| archer.1)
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

    pub fn mark(&self, cell: Cell) -> Mark {
        match (self.turn.enemies.binary_search(&cell).is_ok(), self.shooters(cell).count()) {
            (false, 0) => Mark::Empty,
            (false, _) => Mark::Wasted,
            (true, 0) if self.turn.shots.iter().any(|shot| shot.tied.contains(&cell)) => Mark::Tied,
            (true, 0) => Mark::Enemy,
            (true, 1) => Mark::Shot,
            (true, _) => Mark::Shared,
        }
    }

    pub fn escapes(&self, cell: Cell) -> bool {
        self.turn.escaped.contains(&cell)
    }

    pub fn score(&self) -> String {
        say::score(self.turn.score - self.score_before, self.turn.score)
    }

    /// Who shoots whom, with no reasons: a mistaken game has none that the rules would give.
    pub fn shots(&self) -> Vec<String> {
        let sentence = |shot: &Shot| {
            let Some(target) = shot.target else { return say::holds_fire(self.name(shot)) };
            let shoots = say::shoots(self.name(shot), place(target));
            match self.mark(target) {
                Mark::Wasted if target.row >= self.board.rows() => say::already_escaped(shoots),
                Mark::Wasted => say::already_dead(shoots),
                _ => shoots,
            }
        };
        self.turn.shots.iter().map(sentence).collect()
    }

    /// All that happens in a right game's turn, and why.
    pub fn story(&self) -> Vec<String> {
        let reason = |(shot, shoots): (&Shot, String)| match (shot.target, shot.tied.len()) {
            (None, _) => say::idle(self.name(shot), self.board.range()),
            (_, 0) => say::because_nearest(shoots, shot.distance),
            (_, others) => say::because_leftmost(shoots, others + 1, shot.distance),
        };
        let mut story: Vec<String> = self.turn.shots.iter().zip(self.shots()).map(reason).collect();
        for &cell in self.turn.killed.iter().filter(|&&cell| self.mark(cell) == Mark::Shared) {
            let names: Vec<String> =
                self.shooters(cell).map(|shot| self.name(shot).into()).collect();
            story.push(say::shared_target(names.join(", "), place(cell)));
        }
        if !self.turn.escaped.is_empty() {
            story.push(say::escapes(
                self.turn.escaped.iter().copied().map(place).collect::<Vec<_>>().join(" "),
            ));
        }
        story
    }
}
