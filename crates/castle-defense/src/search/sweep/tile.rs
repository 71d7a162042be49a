//! Groups that grow together.

use std::ops::Range;

use crate::monitor::Scored;
use crate::search::bounds::Partial;

/// Groups of one size whose archers stand in the same blocks.
pub(super) struct Tile<'a> {
    pub size: usize,
    /// Group after group, in the order of their last archers.
    columns: Vec<usize>,
    /// For each group, the bound on it and its opening together.
    pub partials: Vec<Partial>,
    pub openings: Vec<&'a Scored>,
    /// The last column of each.
    lasts: Vec<usize>,
}

impl<'a> Tile<'a> {
    pub fn new(size: usize, room: usize) -> Self {
        let (columns, partials) = (Vec::with_capacity(size * room), Vec::with_capacity(room));
        Self {
            size,
            columns,
            partials,
            openings: Vec::with_capacity(room),
            lasts: Vec::with_capacity(room),
        }
    }

    pub fn len(&self) -> usize {
        self.partials.len()
    }

    #[inline]
    pub fn push(&mut self, group: &[usize], last: usize, opening: &'a Scored, partial: Partial) {
        self.columns.extend_from_slice(group);
        self.columns.push(last);
        self.partials.push(partial);
        self.openings.push(opening);
        self.lasts.push(last);
    }

    pub fn clear(&mut self) {
        self.columns.clear();
        self.partials.clear();
        self.openings.clear();
        self.lasts.clear();
    }

    pub fn group(&self, index: usize) -> &[usize] {
        &self.columns[index * self.size..][..self.size]
    }

    pub fn last(&self, index: usize) -> usize {
        self.lasts[index]
    }

    /// The groups that end left of `column`, by less than `gap`.
    pub fn before(&self, column: usize, gap: usize) -> Range<usize> {
        let up_to = |end: usize| self.lasts.partition_point(|&last| last < end);
        up_to((column + 1).saturating_sub(gap))..up_to(column)
    }

    #[inline]
    pub fn groups(
        &self,
        some: Range<usize>,
    ) -> impl Iterator<Item = (&[usize], &'a Scored, Partial)> {
        let groups = self.columns[some.start * self.size..].chunks_exact(self.size);
        let rest = self.openings[some.clone()].iter().zip(&self.partials[some]);
        groups.zip(rest).map(|(group, (&opening, &partial))| (group, opening, partial))
    }
}
