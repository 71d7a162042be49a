//! A count of escapes for every lane, stored bit-sliced: plane i holds bit i of all the counts.
//!
//! The counts start just far enough below overflow that the first escape too many carries out of
//! the top plane, and that carry drops the lane. With 2 escapes allowed:
//!
//! ```text
//!   escapes    0    1    2    3
//!   count     01   10   11   dropped
//! ```

use fearless_simd::Simd;

use super::word::{Wide, Word};

pub(super) struct Tally<'a, W> {
    planes: &'a mut [W],
    /// The lanes that can still reach the goal.
    pub hopeful: W,
}

impl<'a, W: Word> Tally<'a, W> {
    #[inline(always)]
    pub fn new(planes: &'a mut Vec<W>, lanes: W, allowed: usize) -> Self {
        planes.clear();
        let bits = usize::BITS - allowed.leading_zeros();
        planes.extend((0..bits).map(|bit| if allowed >> bit & 1 == 0 { lanes } else { W::NONE }));
        Self { planes, hopeful: lanes }
    }

    #[inline(always)]
    pub fn add(&mut self, simd: impl Simd, mut carry: W) {
        for plane in self.planes.iter_mut() {
            // Among hundreds of lanes some carry nearly always goes on, so the test would not pay.
            if W::LANES < Wide::LANES && carry.is_empty(simd) {
                return;
            }
            (*plane, carry) = (plane.xor(carry), plane.and(carry));
        }
        self.hopeful = self.hopeful.without(carry);
    }

    #[inline(always)]
    pub fn finish(self, goal: usize, scores: &mut Scores) {
        (scores.goal, scores.reached) = (goal, self.hopeful.widen());
        scores.planes.clear();
        scores.planes.extend(self.planes.iter().map(|plane| plane.widen()));
    }
}

/// The scores of the lanes that reached the goal. A count's zero bits are the escapes it had to
/// spare, which is its kills beyond the goal.
pub(crate) struct Scores {
    goal: usize,
    reached: Wide,
    planes: Vec<Wide>,
}

impl Default for Scores {
    fn default() -> Self {
        Self { goal: 0, reached: Wide::NONE, planes: Vec::new() }
    }
}

impl Scores {
    pub(super) fn clear(&mut self) {
        self.reached = Wide::NONE;
    }

    fn kills(&self, lane: usize) -> usize {
        let spare = |sum, plane: &Wide| 2 * sum + usize::from(!plane.contains(lane));
        self.goal + self.planes.iter().rev().fold(0, spare)
    }

    /// `(lane, kills)`, by lane.
    pub fn iter(&self) -> impl Iterator<Item = (usize, usize)> {
        self.reached.lanes().map(|lane| (lane, self.kills(lane)))
    }

    /// `(lane, kills)` for the first lane with the most kills.
    pub fn best(&self) -> Option<(usize, usize)> {
        let best = self.planes.iter().rev().fold(self.reached, |best, &plane| {
            let better = best.without(plane);
            if better.lanes().next().is_none() { best } else { better }
        });
        best.lanes().next().map(|lane| (lane, self.kills(lane)))
    }
}
