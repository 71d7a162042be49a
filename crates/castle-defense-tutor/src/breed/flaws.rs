//! The facts that an answer can depend on at the judge's size, each as the game that ignores it.
//!
//! They are not a list of bugs. A real fault, such as a table of offsets that stops at nine, gets
//! many of these wrong at once, and a board that shows any of them will mostly show the fault.

use std::ops::RangeInclusive;

use super::flaw::Confusion::*;
use super::flaw::Effect::{self, *};
use super::flaw::Measure::{self, *};
use super::flaw::{Flaw, Key};

/// To an archer's left, straight ahead, and to its right.
const SIDES: [RangeInclusive<i32>; 3] = [-10..=-1, 0..=0, 1..=10];

pub fn known_flaws() -> Vec<Flaw> {
    [reach(), places(), ties(), keys(), placements(), endings()].concat()
}

/// One flaw for each of a measure's values.
fn each(effect: Effect, measure: Measure, values: impl IntoIterator<Item = i32>) -> Vec<Flaw> {
    values.into_iter().map(|value| Flaw::new(effect.clone()).at(measure, value)).collect()
}

/// One flaw for all the values from each of these on.
fn each_from(effect: Effect, measure: Measure, leasts: impl IntoIterator<Item = i32>) -> Vec<Flaw> {
    leasts.into_iter().map(|least| Flaw::new(effect.clone()).from(measure, least)).collect()
}

/// Every range, to its very end in each direction, and no further.
fn reach() -> Vec<Flaw> {
    let mut all = [
        each(Unseen, Distance, 1..=10),
        each_from(Unseen, Distance, 2..=9),
        each_from(Unseen, Ahead, 2..=10),
        each_from(Unseen, Aside, 1..=9),
        each_from(Unseen, DistanceOverRows, 0..=4),
        each_from(Unseen, DistanceOverColumns, 0..=4),
    ]
    .concat();
    all.extend((1..=9).map(|far| Flaw::new(Unseen).within(Aside, -9..=-far)));
    for range in 1..=10 {
        let [unseen, overreaches] = [Unseen, Overreaches].map(|it| Flaw::new(it).at(Range, range));
        all.push(unseen.clone().at(Distance, range));
        all.push(overreaches.clone());
        for side in SIDES.into_iter().filter(|_| range > 1) {
            all.push(unseen.clone().at(Distance, range).within(Aside, side.clone()));
            all.push(overreaches.clone().within(Aside, side));
        }
        all.extend((0..3).map(|it| Flaw::new(Unseen).at(Shooter, it).from(Distance, range)));
    }
    all
}

/// Every row, column and turn as that of a kill, and the far ends of arrays.
fn places() -> Vec<Flaw> {
    let mut all = [Row, RowNow, Column, Turn].map(|it| each(Unseen, it, 0..15)).concat();
    for size in 3..=15 {
        all.extend([0, size - 1].map(|row| Flaw::new(Unseen).at(Rows, size).at(Row, row)));
        all.push(Flaw::new(Unseen).at(Columns, size).at(Column, size - 1));
    }
    for (row, column) in [(0, 0), (0, 14), (14, 0), (14, 14)] {
        all.push(Flaw::new(Unseen).at(Row, row).at(Column, column).at(Rows, 15));
    }
    for measure in [Place, Ordinal] {
        all.extend(each_from(Unseen, measure, [32, 64, 100, 128, 150, 200, 224]));
        // Java's boxed numbers are `==` only up to 127.
        all.extend([CountsTwice, Retargets].map(|it| Flaw::new(it).from(measure, 128)));
    }
    all.extend(each_from(Unseen, Searched, [16, 25, 32, 40, 50, 64]));
    for effect in [CountsTwice, Retargets] {
        all.extend(each(effect.clone(), Column, 0..15));
        all.extend(each(effect.clone(), RowNow, 0..15));
        all.extend(each(effect, Distance, 1..=10));
    }
    all
}

/// A tie at every distance, in every row and column, and on each side of the archer.
fn ties() -> Vec<Flaw> {
    let mut all = [
        each(LosesTie, Distance, 2..=10),
        each(LosesTie, Column, 0..14),
        each(LosesTie, RowNow, 0..15),
        each(LosesTie, Row, 0..15),
        each(LosesTie, Aside, -9..=8),
        each(LosesTie, Turn, 0..14),
    ]
    .concat();
    for side in SIDES {
        let tie = Flaw::new(LosesTie).within(Aside, side);
        all.extend([Column, Row, RowNow].map(|measure| tie.clone().from(measure, 10)));
        all.extend([4, 6, 8].map(|least| tie.clone().from(Distance, least)));
    }
    all
}

/// Two or three numbers kept as one, in too little room.
fn keys() -> Vec<Flaw> {
    let mut orders = vec![Key::Text(Distance, Column)];
    for room in 8..=12 {
        orders.push(Key::Packed([(Distance, room), (Column, 1), (Row, 0)]));
    }
    for row in [Row, RowNow] {
        orders.push(Key::Packed([(Distance, 100), (Column, 10), (row, 1)]));
    }
    let packed = |major, room, minor| Key::Packed([(major, room), (minor, 1), (Turn, 0)]);
    let mut near = vec![Key::Wrapped(PlaceByRows, i32::MAX), Key::Wrapped(Column, 8)];
    near.extend([8, 10, 12, 14].map(|room| packed(Row, room, Column)));
    near.extend([32, 64].map(|bits| Key::Wrapped(Place, bits)));
    // The twins of these keys are too many rows apart to be worth looking for in one volley.
    let mut far = vec![Key::Wrapped(Place, 128)];
    far.extend([8, 10, 14].map(|room| packed(Column, room, Row)));
    far.extend([0, 1].map(|base| Key::Glued(Row, Column, base)));
    let in_one_volley =
        |&key| [FirstSurvives, LastSurvives, CountedOnce].map(|it| Confuses(key, it));
    let in_one_game = near.iter().chain(&far).map(|&key| Confuses(key, DeadTogether));
    let confused = near.iter().flat_map(in_one_volley).chain(in_one_game);
    orders.into_iter().map(Prefers).chain(confused).map(Flaw::new).collect()
}

/// Every column for each archer and every gap between them, as that of the only best placement.
fn placements() -> Vec<Flaw> {
    let mut all = Vec::new();
    for archer in 0..3 {
        all.extend(each(Skipped, Archer(archer), (0..13).map(|column| column + archer as i32)));
    }
    for (left, right) in [(0, 1), (1, 2), (0, 2)] {
        all.extend(each(Skipped, Gap(left, right), (0..13).map(|gap| gap + (right - left) as i32)));
    }
    // The best three need not be made of the best lone archers, nor of a good pair.
    all.extend(each_from(Skipped, LoneRank, 3..=13));
    all.extend(each_from(Skipped, PairRank, [1, 3, 5, 10, 15, 20, 25, 30, 40, 50]));
    // The shortcuts that a longer range seems to allow: keep off the edges, and spread out.
    for range in 1..=10 {
        let skipped = Flaw::new(Skipped).at(Range, range).from(Columns, 5);
        let shortcuts =
            [(Archer(0), 0), (Margin, 0), (Gap(0, 1), 1), (Gap(1, 2), 1), (Gap(0, 2), 2)];
        all.extend(shortcuts.map(|(measure, value)| skipped.clone().at(measure, value)));
    }
    all
}

/// Games that go on to the last turn, to the highest score, and after a lull.
fn endings() -> Vec<Flaw> {
    let mut all = each_from(Ends, Score, [10, 16, 20, 25, 30, 32, 36, 40, 42]);
    all.extend((1..=13).map(|lull| Flaw::new(Ends).from(Lull, lull).from(Score, 1)));
    all
}
