//! Games played by wrong rules, and the naming of a program's mistake from its answers alone.
//!
//! Nothing here starts a process or sees a source file. The entries themselves, with their words,
//! are in [`CATALOGUE`].

mod clues;
mod contrast;
mod diagnose;
mod play;
pub mod rules;
mod slowness;
mod theory;

use castle_defense::{Board, Solver};

use crate::messages::Text;
pub use crate::messages::catalogue::CATALOGUE;
pub use clues::{Clue, Trait, clues};
pub use contrast::{Contrast, Parting};
pub use diagnose::{diagnose, telling_boards};
use rules::Part;
pub use slowness::{Timing, explain_slowness};
pub use theory::Theory;

/// One entry of the catalogue.
#[derive(Debug)]
pub struct Mistake {
    pub id: &'static str,
    /// The commonest comes first.
    pub forms: &'static [Form],
    pub cause: Text,
    pub fix: Text,
}

/// One exact way to make a mistake.
#[derive(Debug)]
pub struct Form {
    /// `None` if the answers stay right.
    pub part: Option<Part>,
    /// A smallest board that shows it: `N M D` and packed rows.
    pub board: &'static str,
    /// Completes "a game in which …".
    pub behaviour: Text,
}

impl Form {
    pub fn board(&self) -> Board {
        self.board.parse().expect("the catalogue's boards are tested")
    }
}

/// Every form of every mistake.
pub fn forms() -> impl Iterator<Item = (&'static Mistake, &'static Form)> {
    CATALOGUE.iter().flat_map(|mistake| mistake.forms.iter().map(move |form| (mistake, form)))
}

/// The right answer for a board within the judge's limits.
pub fn answer(board: &Board) -> usize {
    Solver::new().settle_ties(false).solve(board).expect("three archers fit").kills
}

/// What a program did with a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reply {
    Number(i64),
    Crash,
    /// It ended, but not with a number.
    Other,
}

#[derive(Clone, Debug)]
pub struct Seen {
    pub board: Board,
    pub expected: usize,
    pub reply: Reply,
}

impl Seen {
    pub fn is_right(&self) -> bool {
        self.reply == Reply::Number(self.expected as i64)
    }
}

#[derive(Debug, Default)]
pub struct Diagnosis {
    /// The simplest theories that fit all that was seen, no two with the same ids.
    pub theories: Vec<Theory>,
    /// How many boards they fit.
    pub boards: usize,
    pub clues: Vec<Clue>,
}

impl Diagnosis {
    /// The ids that every theory has.
    pub fn certain(&self) -> Vec<&'static str> {
        let mut ids = self.theories.first().map(Theory::ids).unwrap_or_default();
        ids.retain(|id| self.theories.iter().all(|theory| theory.ids().contains(id)));
        ids
    }
}

#[cfg(test)]
mod tests;
