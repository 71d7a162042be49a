//! Names a program's mistake from its answers alone.
//!
//! Each theory is a game played by wrong rules, so it foretells an answer for any board. Those that
//! foretell wrongly are dropped, and the next board is one on which those that are left disagree:
//!
//! ```text
//!   board                  right  program  tie-lowest-row  tie-rightmost  range-short
//!   D2 0000/1100/0111        4       5           5               5             4  dropped
//!   D2 0000/0011/1110        5       5           5               4  dropped
//! ```
//!
//! The theory that is left is named only after it has foretold wrong answers on new boards too. If
//! none is left, the runs give clues in place of a name.

mod clues;
mod decoys;
mod naming;
mod neighbour;
mod slowness;
#[cfg(test)]
mod tests;

use crate::mistake::Theory;
pub use clues::{Clue, Condition, TimeAtRange, clues};
pub use naming::name_mistakes;
pub use neighbour::{Difference, Neighbour, nearest_pass};
pub use slowness::{counted_revisits, explain_slowness};

#[derive(Debug, Default)]
pub struct Diagnosis {
    /// The simplest theories that fit every run, no two with the same ids.
    pub theories: Vec<Theory>,
    /// How many boards they fit.
    pub boards: usize,
    pub clues: Vec<Clue>,
    /// Whether time ran out before the search for a name ended. Then nothing is claimed.
    pub is_cut_short: bool,
}

impl Diagnosis {
    /// A program that sleeps outlasts any clock, and has no more steps to count.
    pub fn sleeps(&self) -> bool {
        self.clues.iter().any(|clue| matches!(clue, Clue::Waits { .. }))
    }

    /// The ids that every theory has.
    pub fn certain(&self) -> Vec<&'static str> {
        let mut ids = self.theories.first().map(Theory::ids).unwrap_or_default();
        ids.retain(|id| self.theories.iter().all(|theory| theory.ids().contains(id)));
        ids
    }
}
