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

use super::word::{Lanes, Wide, Word};

pub(super) struct Tally<'a, W: Word, S: Simd> {
    simd: S,
    planes: &'a mut [W],
    /// The lanes that can still reach the goal.
    pub hopeful: W::Lanes<S>,
}

impl<'a, W: Word, S: Simd> Tally<'a, W, S> {
    #[inline(always)]
    pub fn new(simd: S, planes: &'a mut Vec<W>, lanes: W, allowed: usize) -> Self {
        planes.clear();
        let bits = usize::BITS - allowed.leading_zeros();
        planes.extend((0..bits).map(|bit| if allowed >> bit & 1 == 0 { lanes } else { W::NONE }));
        Self { simd, planes, hopeful: lanes.load(simd) }
    }

    #[inline(always)]
    pub fn add(&mut self, mut carry: W::Lanes<S>) {
        for plane in self.planes.iter_mut() {
            // Among hundreds of lanes some carry nearly always goes on, so the test would not pay.
            if W::LANES < Wide::LANES && carry.is_empty() {
                return;
            }
            let bits = plane.load(self.simd);
            (*plane, carry) = ((bits ^ carry).store(), bits & carry);
        }
        self.hopeful = self.hopeful & !carry;
    }

    #[inline(always)]
    pub fn finish(self, goal: usize, scores: &mut Scores) {
        (scores.goal, scores.reached) = (goal, self.hopeful.store().widen());
        scores.planes.clear();
        scores.planes.extend(self.planes.iter().map(|plane| plane.widen()));
    }
}

/// Scores each of the first `lanes` lanes by how many of the words in `dead` hold it. Their number
/// is a power of two, and one of them is empty.
///
/// Adding the words two at a time leaves the counts' lowest bit and half as many carries, which
/// give the next bit in the same way.
#[inline(always)]
pub(super) fn count(simd: impl Simd, mut dead: &mut [Wide], lanes: usize, scores: &mut Scores) {
    (scores.goal, scores.reached) = (0, Wide::first(lanes));
    scores.planes.clear();
    while dead.len() > 1 {
        let (half, mut sum) = (dead.len() / 2, Wide::NONE.load(simd));
        for i in 0..half {
            let (a, b) = (dead[2 * i].load(simd), dead[2 * i + 1].load(simd));
            (sum, dead[i]) = (sum ^ a ^ b, (a & b | sum & (a ^ b)).store());
        }
        scores.planes.push((!sum).store());
        dead = &mut dead[..half];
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
        let best = self.planes.iter().rev().fold(self.reached, |best, plane| {
            let better = best.without(plane);
            if better.is_empty() { best } else { better }
        });
        best.lanes().next().map(|lane| (lane, self.kills(lane)))
    }
}
