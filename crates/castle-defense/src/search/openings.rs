//! The best ways to place the leftmost archers.
//!
//! An opening is a number of archers whose score is final, because all later ones stand too far
//! away to share an enemy with them. Of two openings with as many archers, one that ends no further
//! right and is no worse can replace the other in any placement, so only a staircase is kept.

use crate::monitor::Scored;

/// Each step ends further right than the one before, and beats it.
#[derive(Default)]
pub(super) struct Openings(Vec<Scored>);

impl Openings {
    /// The one opening of no archers.
    pub fn start() -> Self {
        Self(vec![Scored::default()])
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn insert(&mut self, new: Scored) {
        let ends = |step: &Scored| step.columns.last().copied();
        let after = self.0.partition_point(|step| ends(step) <= ends(&new));
        let is_beaten = |step: &Scored| step.loses_to(new.kills, &new.columns);
        if self.0[..after].last().is_none_or(is_beaten) {
            let start = self.0.partition_point(|step| ends(step) < ends(&new));
            let end = after + self.0[after..].partition_point(is_beaten);
            self.0.splice(start..end, [new]);
        }
    }

    /// The best opening whose archers all stand at least `gap` columns left of `column`.
    pub fn before(&self, column: usize, gap: usize) -> Option<&Scored> {
        let clear = |step: &Scored| step.columns.last().is_none_or(|last| last + gap <= column);
        self.0[..self.0.partition_point(clear)].last()
    }
}
