//! The game of [`play`](super::play) for boards of the judge's size.
//!
//! Here a walk down a queue is two or three steps long, and a processor that guesses wrongly where
//! it ends loses more time than the steps take. So the columns walk in rounds, one step each, and a
//! step has no branch:
//!
//! ```text
//!   column     0 1 2 3 4
//!   round 1    ● ● · ● ●      ● takes a step
//!   round 2    · ● · ● ·      · has found all its targets, or has none in range
//!   round 3    · ● · · ·
//! ```

mod field;
mod lone;
mod queue;

use fearless_simd::Simd;

use super::Batch;
use super::tally::{Scores, count};
use super::word::{Lanes, Wide, Word};
use crate::board::set_bits;
pub(crate) use field::SmallField;
use field::{COLUMNS, RINGS};
pub(super) use lone::score;
use queue::{CELLS, GONE, Queue};

/// One column's way down its queue.
#[derive(Clone)]
struct Walk {
    users: Wide,
    aiming: Wide,
    queue: Queue,
    /// Where this turn's walk began. Everything before it is gone in all of `users`.
    start: u8,
    place: u8,
}

impl Walk {
    /// Starts a turn in which the cells named `lowest` and up are on the board. False if none of
    /// them is in range.
    #[inline(always)]
    fn begin(&mut self, simd: impl Simd, lowest: u8) -> bool {
        self.start = self.queue.skip(simd, self.start, lowest);
        (self.place, self.aiming) = (self.start, self.users);
        self.place < self.queue.len
    }

    /// Lists a shot at the next enemy, by the lanes that are still aiming. False if the walk is over.
    #[inline(always)]
    fn step(
        &mut self,
        simd: impl Simd,
        lowest: u8,
        dead: &[Wide; CELLS],
        shots: &mut Shots,
    ) -> bool {
        let place = usize::from(self.place);
        let cell = if self.queue.cells[place] >= lowest { self.queue.cells[place] } else { GONE };
        shots.cells.push(cell);
        shots.lanes.push(self.aiming);
        let (aiming, dead) = (self.aiming.load(simd), dead[usize::from(cell)].load(simd));
        let survivors = self.users.load(simd) & !dead & !aiming;
        self.place = self.queue.skip(simd, self.place + 1, lowest);
        self.queue.cells[place] = if survivors.is_empty() { GONE } else { cell };
        self.aiming = (aiming & dead).store();
        (self.place < self.queue.len) & !(aiming & dead).is_empty()
    }
}

/// One turn's targets, and the lanes that aim at each.
#[derive(Default)]
struct Shots {
    cells: Vec<u8>,
    lanes: Vec<Wide>,
}

/// Memory that is kept from one game to the next.
#[derive(Default)]
pub(super) struct SmallGame {
    walks: Vec<Walk>,
    shots: Shots,
}

impl SmallGame {
    #[inline(always)]
    pub fn play(
        &mut self,
        simd: impl Simd,
        field: &SmallField,
        batch: &Batch,
        scores: &mut Scores,
    ) {
        let idle = || Walk {
            users: Wide::NONE,
            aiming: Wide::NONE,
            queue: Queue::EMPTY,
            start: 0,
            place: 0,
        };
        self.walks.resize_with(COLUMNS, idle);
        let (walks, mut shots) =
            (&mut self.walks[..batch.width()], std::mem::take(&mut self.shots));
        for (walk, column) in walks.iter_mut().zip(&batch.columns) {
            (walk.users, walk.start) = (column.users, 0);
            walk.queue.start(simd, field, column.index);
        }
        let mut dead = [Wide::NONE; CELLS];
        dead[usize::from(GONE)] = Wide::ALL;

        let mut arrived = 0;
        for turn in 0..field.rows {
            while arrived < RINGS.min(turn + field.range) {
                for walk in walks.iter_mut() {
                    walk.queue.append(simd, arrived);
                }
                arrived += 1;
            }
            let (lowest, mut walking) = (16 * (turn as u8 + 1), 0);
            for (i, walk) in walks.iter_mut().enumerate() {
                walking |= u64::from(walk.begin(simd, lowest)) << i;
            }
            while walking != 0 {
                for i in set_bits(std::mem::take(&mut walking)) {
                    walking |= u64::from(walks[i].step(simd, lowest, &dead, &mut shots)) << i;
                }
            }
            for (cell, lanes) in shots.cells.iter().zip(&shots.lanes) {
                let dead = &mut dead[usize::from(*cell)];
                *dead = (dead.load(simd) | lanes.load(simd)).store();
            }
            shots.cells.clear();
            shots.lanes.clear();
        }
        self.shots = shots;

        dead[usize::from(GONE)] = Wide::NONE;
        count(simd, &mut dead, batch.len(), scores);
    }
}
