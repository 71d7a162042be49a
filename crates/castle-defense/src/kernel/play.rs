//! One game for all the lanes of a batch.
//!
//! Every enemy has a word of the lanes in which it lives. An archer's post starts a turn with the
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

use super::tally::{Scores, Tally};
use super::word::{Wide, Word};
use super::{Batch, Field};

/// The lanes in which an enemy lives. All archers aim at `now`; their hits go to `next`.
#[derive(Clone, Copy)]
struct Life<W> {
    now: W,
    next: W,
}

/// One post's enemies in order of preference, read from the field only as far as needed.
#[derive(Default)]
struct Queue {
    /// Places in the window.
    enemies: Vec<u32>,
    /// Everything before it is gone in all the post's lanes.
    cursor: usize,
    /// Where this turn's walk ended.
    walked: usize,
    next_ring: usize,
}

/// Memory that is kept from one game to the next.
pub(super) struct Scratch<W> {
    /// Indexed by id modulo [`Field::window`].
    lives: Vec<Life<W>>,
    queues: Vec<Queue>,
    planes: Vec<W>,
    /// The columns in anyone's reach, as disjoint stretches.
    reach: Vec<Range<usize>>,
}

impl<W> Default for Scratch<W> {
    fn default() -> Self {
        Self { lives: Vec::new(), queues: Vec::new(), planes: Vec::new(), reach: Vec::new() }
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
        let Self { lives, queues, planes, reach } = self;
        let (lives, wrap) = (&mut lives[..field.window], field.window - 1);
        let queues = &mut queues[..batch.posts.len()];
        let (rows, lanes) = (field.board.rows(), W::narrow(&Wide::first(batch.len())));

        // Every enemy in reach is killed or escapes, so the goal is a limit on escapes.
        let in_reach: usize = reach.iter().map(|columns| field.enemies_in(columns.clone())).sum();
        let Some(allowed) = in_reach.checked_sub(goal) else { return };
        let mut tally = Tally::new(planes, lanes, allowed);

        let mut arrived = 0;
        for turn in 0..rows {
            while arrived < rows.min(turn + field.range) {
                for columns in reach.iter() {
                    for id in field.ids(arrived, columns) {
                        lives[id & wrap] = Life { now: lanes, next: lanes };
                    }
                }
                arrived += 1;
            }
            for (queue, post) in queues.iter_mut().zip(&batch.posts) {
                let users = W::narrow(&post.lanes).and(tally.hopeful);
                queue.shoot(simd, field, post.column, turn, users, lives);
            }
            for columns in reach.iter() {
                for id in field.ids(turn, columns) {
                    tally.add(simd, lives[id & wrap].next);
                    lives[id & wrap] = Life { now: W::NONE, next: W::NONE };
                }
            }
            for (queue, post) in queues.iter_mut().zip(&batch.posts) {
                queue.bury(simd, W::narrow(&post.lanes).and(tally.hopeful), lives);
            }
            if tally.hopeful.is_empty(simd) || turn % 64 == 63 && stop() {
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
        if self.queues.len() < batch.posts.len() {
            self.queues.resize_with(batch.posts.len(), Queue::default);
        }
        for queue in &mut self.queues[..batch.posts.len()] {
            queue.enemies.clear();
            (queue.cursor, queue.next_ring) = (0, 0);
        }
        self.reach.clear();
        self.reach.extend(batch.posts.iter().map(|post| field.reach(post.column)));
        self.reach.sort_unstable_by_key(|columns| columns.start);
        self.reach.dedup_by(|later, earlier| {
            let touching = later.start <= earlier.end;
            if touching {
                earlier.end = earlier.end.max(later.end);
            }
            touching
        });
    }
}

impl Queue {
    #[inline(always)]
    fn shoot<W: Word>(
        &mut self,
        simd: impl Simd,
        field: &Field,
        archer: usize,
        turn: usize,
        users: W,
        lives: &mut [Life<W>],
    ) {
        self.walked = self.cursor;
        if users.is_empty(simd) {
            return;
        }
        let wrap = lives.len() - 1;
        let (mut aiming, mut at) = (users, self.cursor);
        // Rings below the turn number have escaped whole.
        let mut ring = self.next_ring.max(turn);
        'walk: loop {
            while ring < turn + field.range && self.enemies.len() < at + W::LANES.min(64) / 8 {
                field.visit_ring(archer, ring, turn, |id| self.enemies.push(id as u32));
                ring += 1;
            }
            for &enemy in &self.enemies[at..] {
                let life = &mut lives[enemy as usize & wrap];
                at += 1;
                life.next = life.next.without(aiming);
                aiming = aiming.without(life.now);
                if aiming.is_empty(simd) {
                    break 'walk;
                }
            }
            if ring == turn + field.range {
                break;
            }
        }
        (self.walked, self.next_ring) = (at, ring);
    }

    /// Lets this turn's hits take effect, and drops the enemies that are gone in all of `users`.
    #[inline(always)]
    fn bury<W: Word>(&mut self, simd: impl Simd, users: W, lives: &mut [Life<W>]) {
        let wrap = lives.len() - 1;
        let walked = &mut self.enemies[self.cursor..self.walked];
        let mut kept = walked.len();
        for at in (0..walked.len()).rev() {
            let life = &mut lives[walked[at] as usize & wrap];
            life.now = life.next;
            walked[kept - 1] = walked[at];
            kept -= usize::from(!life.now.and(users).is_empty(simd));
        }
        self.cursor += kept;
        if self.cursor >= 1024 {
            self.enemies.drain(..self.cursor);
            self.cursor = 0;
        }
    }
}
