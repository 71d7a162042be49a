//! One game for all the lanes of a batch.
//!
//! Every enemy has a word of the lanes in which it lives. A column of archers starts a turn with the
//! word of lanes that use it, and walks down its queue until each of them has found a target:
//!
//! ```text
//!   still aiming   1111
//!   enemy 1 lives  0101   lanes 0101 shoot it   still aiming 1010
//!   enemy 2 lives  0110   lanes 0010 shoot it   still aiming 1000
//!   enemy 3 lives  1111   lanes 1000 shoot it   done
//! ```
//!
//! Everything here is inlined into the dispatch in `mod.rs`, which compiles it once for each
//! instruction set.

use std::ops::Range;

use fearless_simd::Simd;

use super::batch::Column;
use super::queue::{Entry, Piece, Queue};
use super::tally::{Scores, Tally};
use super::word::{Lanes, Wide, Word};
use super::{Batch, Field, Part};

/// The lanes in which an enemy lives. All archers aim at `now`; their hits go to `next`.
#[derive(Clone, Copy)]
struct Life<W> {
    now: W,
    next: W,
}

/// One column's way down its queue in one turn.
struct Walk<W: Word, S: Simd> {
    users: W::Lanes<S>,
    aiming: W::Lanes<S>,
    /// How many entries it has visited.
    passed: usize,
    /// How many at the front are gone in all of `users`, and need never be visited again.
    gone: usize,
}

impl<W: Word, S: Simd> Walk<W, S> {
    /// Shoots at the rings below `horizon`, and lists in `hit` whom it visits. False if it runs out
    /// of entries first.
    #[inline(always)]
    fn down(
        &mut self,
        simd: S,
        entries: &[Entry],
        horizon: u32,
        lives: &mut [Life<W>],
        hit: &mut [u32],
    ) -> bool {
        let (mut aiming, mut gone, mut passed) = (self.aiming, self.gone, self.passed);
        let hit = &mut hit[..entries.len()];
        let is_over = loop {
            let Some(&Entry { slot, ring }) = entries.get(passed) else { break false };
            if ring >= horizon {
                break true;
            }
            let Life { now, next } = &mut lives[slot as usize];
            let survivors = next.load(simd) & !aiming;
            (*next, aiming) = (survivors.store(), aiming & !now.load(simd));
            gone += usize::from((gone == passed) & (self.users & survivors).is_empty());
            hit[passed] = slot;
            passed += 1;
            if aiming.is_empty() {
                break true;
            }
        };
        (self.aiming, self.gone, self.passed) = (aiming, gone, passed);
        is_over
    }
}

/// Memory that is kept from one game to the next.
pub(super) struct Scratch<W> {
    /// Indexed by id modulo [`Field::window`].
    lives: Vec<Life<W>>,
    queues: Vec<Queue>,
    pieces: Vec<Piece>,
    /// The enemies that were aimed at this turn.
    hit: Vec<u32>,
    planes: Vec<W>,
    /// The columns whose enemies take part, as disjoint stretches.
    present: Vec<Range<usize>>,
}

impl<W> Default for Scratch<W> {
    fn default() -> Self {
        let (lives, queues, pieces, hit, planes, present) = Default::default();
        Self { lives, queues, pieces, hit, planes, present }
    }
}

impl<W: Word> Scratch<W> {
    /// Leaves `scores` untouched if no lane reaches `goal`, or if `stop` says so.
    #[inline(always)]
    pub fn play(
        &mut self,
        simd: impl Simd,
        field: &Field,
        batch: &Batch,
        goal: usize,
        stop: &dyn Fn() -> bool,
        scores: &mut Scores,
    ) {
        self.prepare(field, batch);
        let Self { lives, queues, pieces, hit, planes, present } = self;
        let (lives, wrap) = (&mut lives[..field.window], field.window - 1);
        let queues = &mut queues[..batch.columns.len()];
        let (rows, lanes) = (field.board.rows(), W::narrow(&Wide::first(batch.len())));

        // Every enemy in reach is killed or escapes, so the goal is a limit on escapes.
        let in_reach: usize = present.iter().map(|columns| field.enemies_in(columns)).sum();
        let Some(allowed) = in_reach.checked_sub(goal) else { return };
        let mut tally = Tally::new(simd, planes, lanes, allowed);

        let mut steps = 0u32;
        let mut is_stopped = || {
            steps = steps.wrapping_add(1);
            steps.is_multiple_of(64) && stop()
        };

        let mut arrived = 0;
        for turn in 0..rows {
            while arrived < rows.min(turn + field.range) {
                for columns in present.iter() {
                    for id in field.ids(arrived, columns) {
                        lives[id & wrap] = Life { now: lanes, next: lanes };
                    }
                }
                arrived += 1;
            }
            let (horizon, mut hits) = (turn + field.range, 0);
            for (queue, column) in queues.iter_mut().zip(&batch.columns) {
                let users = W::narrow(&column.users).load(simd) & tally.hopeful;
                if users.is_empty() {
                    continue;
                }
                let mut walk = Walk { users, aiming: users, passed: 0, gone: 0 };
                loop {
                    let entries = &queue.entries[queue.cursor..];
                    if hit.len() < hits + entries.len() {
                        hit.resize(2 * (hits + entries.len()), 0);
                    }
                    let is_over = walk.down(simd, entries, horizon as u32, lives, &mut hit[hits..]);
                    if is_over || queue.next_ring >= horizon {
                        break;
                    }
                    if is_stopped() {
                        return;
                    }
                    queue.refill(field, turn, pieces);
                }
                queue.cursor += walk.gone;
                hits += walk.passed;
            }
            for &slot in &hit[..hits] {
                let life = &mut lives[slot as usize];
                life.now = life.next;
            }
            let counted = batch.part.iter().flat_map(|part| &part.counted.columns);
            for &Column { index, ref users } in counted {
                for id in field.ids(turn, &(index..index + 1)) {
                    let escapes = lives[id & wrap].now.load(simd);
                    tally.add(escapes & W::narrow(users).load(simd));
                }
            }
            for columns in present.iter() {
                for id in field.ids(turn, columns) {
                    if batch.part.is_none() {
                        tally.add(lives[id & wrap].now.load(simd));
                    }
                    lives[id & wrap] = Life { now: W::NONE, next: W::NONE };
                }
            }
            if tally.hopeful.is_empty() || is_stopped() {
                return;
            }
        }
        tally.finish(goal, scores);
    }

    #[inline(always)]
    fn prepare(&mut self, field: &Field, batch: &Batch) {
        if self.lives.len() < field.window {
            self.lives.resize(field.window, Life { now: W::NONE, next: W::NONE });
        }
        if self.queues.len() < batch.columns.len() {
            self.queues.resize_with(batch.columns.len(), Queue::default);
        }
        for (queue, column) in self.queues.iter_mut().zip(&batch.columns) {
            queue.start(field.board, column.index);
        }
        self.present.clear();
        if let Some(Part { present, .. }) = &batch.part {
            // The queues list the absent too.
            self.lives[..field.window].fill(Life { now: W::NONE, next: W::NONE });
            return self.present.push(present.clone());
        }
        self.present.extend(batch.columns.iter().map(|column| field.board.reach(column.index)));
        self.present.sort_unstable_by_key(|columns| columns.start);
        self.present.dedup_by(|later, earlier| {
            let touching = later.start <= earlier.end;
            if touching {
                earlier.end = earlier.end.max(later.end);
            }
            touching
        });
    }
}
