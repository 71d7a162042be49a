//! A wrong game as data: one thing that goes wrong, and when.

use std::fmt;
use std::ops::RangeInclusive;

use castle_defense::Cell;

use super::grid::Grid;
use super::ranks::Ranks;

/// "An enemy at distance 10 is never shot" is `Flaw::new(Unseen).at(Distance, 10)`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Flaw {
    pub(super) effect: Effect,
    /// It happens whenever all of these measures are within their bounds.
    when: Vec<(Measure, RangeInclusive<i32>)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    /// The placement is not played.
    Skipped,
    /// The game ends before this turn.
    Ends,
    /// The archer overlooks its target, and takes the next.
    Unseen,
    /// It takes the next only if that is as near.
    LosesTie,
    /// With nobody in range, it shoots one step further.
    Overreaches,
    /// Its target is another archer's too, and counts again.
    CountsTwice,
    /// Its target is another archer's too, so it takes the next.
    Retargets,
    /// It takes the enemy with the least key.
    Prefers(Key),
    /// Two enemies with the same key are taken for one.
    Confuses(Key, Confusion),
    /// In place of the volley that kills just `right`, `gone` leave the board and the score rises
    /// by `gain`. Cells are where the enemies started, in reading order.
    Volley { right: Vec<Cell>, gone: Vec<Cell>, gain: i32 },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Confusion {
    /// When both are hit in one turn.
    FirstSurvives,
    LastSurvives,
    CountedOnce,
    /// Once one has died, the other is thought dead too.
    DeadTogether,
}

/// Several numbers kept as one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// The sum of each measure times its weight.
    Packed([(Measure, i32); 3]),
    /// The place of a bit in a word of this many.
    Wrapped(Measure, i32),
    /// The digits of two measures in a row, after adding 0 or 1 to each: (1, 11) and (11, 1).
    Glued(Measure, Measure, i32),
    /// Two measures in the order of their text, in which 10 comes before 9.
    Text(Measure, Measure),
}

/// Rows, columns and turns count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    // Of the board.
    Rows,
    Columns,
    Range,
    // Of the placement.
    /// The column of the first, second or third archer.
    Archer(usize),
    /// How far one of them stands from the left of another.
    Gap(usize, usize),
    /// The columns to the right of the third.
    Margin,
    /// How many columns score more alone than its worst archer does.
    LoneRank,
    /// How many pairs score more than its best pair does.
    PairRank,
    // Of the turn.
    Turn,
    Score,
    /// The turns since the last kill.
    Lull,
    // Of the shot.
    /// Which of the three archers shoots.
    Shooter,
    Distance,
    /// The distance less N, or less M.
    DistanceOverRows,
    DistanceOverColumns,
    /// The target's rows above the wall, and its columns to the right of the archer.
    Ahead,
    Aside,
    Column,
    /// Where the target started, and where it is now.
    Row,
    RowNow,
    /// `Row` times M, plus `Column`.
    Place,
    /// `Row` times N, plus `Column`.
    PlaceByRows,
    /// How many enemies come before the target in the input.
    Ordinal,
    /// How many cells are nearer than the target, and so enter a search's queue before it.
    Searched,
}

/// As much of a game as is known when a flaw is asked about.
#[derive(Clone, Copy)]
pub(super) struct Moment<'a> {
    pub grid: &'a Grid,
    pub placement: Option<([i32; 3], &'a Ranks)>,
    pub turn: Option<TurnSoFar>,
    pub shot: Option<Shot>,
}

#[derive(Clone, Copy, Default)]
pub(super) struct TurnSoFar {
    pub number: i32,
    pub score: i32,
    pub lull: i32,
}

#[derive(Clone, Copy)]
pub(super) struct Shot {
    pub shooter: usize,
    /// Where the target started.
    pub row: i32,
    pub column: i32,
}

impl Flaw {
    pub fn new(effect: Effect) -> Self {
        Self { effect, when: Vec::new() }
    }

    pub fn within(mut self, measure: Measure, bounds: RangeInclusive<i32>) -> Self {
        self.when.push((measure, bounds));
        self
    }

    pub fn at(self, measure: Measure, value: i32) -> Self {
        self.within(measure, value..=value)
    }

    pub fn from(self, measure: Measure, least: i32) -> Self {
        self.within(measure, least..=i32::MAX)
    }

    /// Whether nothing that is known at this moment rules it out.
    pub(super) fn applies(&self, moment: &Moment) -> bool {
        self.when.iter().all(|(measure, bounds)| {
            moment.measure(*measure).is_none_or(|value| bounds.contains(&value))
        })
    }
}

impl fmt::Display for Flaw {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{:?}", self.effect)?;
        self.when.iter().try_for_each(|(measure, bounds)| match (*bounds.start(), *bounds.end()) {
            (least, i32::MAX) => write!(out, ", {measure:?} from {least}"),
            (least, most) if least == most => write!(out, ", {measure:?} {least}"),
            (least, most) => write!(out, ", {measure:?} {least} to {most}"),
        })
    }
}

impl<'a> Moment<'a> {
    pub fn of(grid: &'a Grid) -> Self {
        Self { grid, placement: None, turn: None, shot: None }
    }

    /// `None` if it is not known yet.
    pub fn measure(&self, measure: Measure) -> Option<i32> {
        use Measure::*;
        let Self { grid, placement, turn, shot } = *self;
        let archers = placement.map(|(archers, _)| archers);
        let ranks = |size| placement.map(|(archers, ranks)| ranks.within(grid, archers, size));
        Some(match measure {
            Rows => grid.rows,
            Columns => grid.columns,
            Range => grid.range,
            Archer(which) => archers?[which],
            Gap(left, right) => archers?[right] - archers?[left],
            Margin => grid.columns - 1 - archers?[2],
            LoneRank => ranks(1)?.max()?,
            PairRank => ranks(2)?.min()?,
            Turn => turn?.number,
            Score => turn?.score,
            Lull => turn?.lull,
            Shooter => shot?.shooter as i32,
            Distance => self.measure(Ahead)? + self.measure(Aside)?.abs(),
            DistanceOverRows => self.measure(Distance)? - grid.rows,
            DistanceOverColumns => self.measure(Distance)? - grid.columns,
            Ahead => grid.rows - turn?.number - shot?.row,
            Aside => shot?.column - archers?[shot?.shooter],
            Column => shot?.column,
            Row => shot?.row,
            RowNow => shot?.row + turn?.number,
            Place => shot?.row * grid.columns + shot?.column,
            PlaceByRows => shot?.row * grid.rows + shot?.column,
            Searched => {
                let (archer, rows) = (archers?[shot?.shooter], grid.rows - turn?.number);
                let distance = self.measure(Distance)?;
                let nearer = |column: i32| (distance - 1 - (column - archer).abs()).clamp(0, rows);
                (0..grid.columns).map(nearer).sum()
            }
            Ordinal => {
                let Shot { row, column, .. } = shot?;
                let before = |(at, word): (i32, u16)| {
                    let rows = row + i32::from(at < column);
                    (u32::from(word) & ((1 << rows) - 1)).count_ones() as i32
                };
                (0..).zip(grid.enemies).map(before).sum()
            }
        })
    }

    /// The key of the shot's target.
    pub fn key(&self, key: Key) -> i32 {
        let of = |measure| self.measure(measure).expect("a shot knows every measure");
        let in_text_order = |n: i32| if n < 10 { 11 * n } else { n + n / 10 + 1 };
        match key {
            Key::Packed(parts) => parts.iter().map(|&(part, weight)| of(part) * weight).sum(),
            Key::Wrapped(measure, bits) => of(measure) % bits,
            Key::Glued(first, second, base) => {
                let (first, second) = (of(first) + base, of(second) + base);
                // The 1 in front keeps a leading zero.
                let append = |digits: i32, n: i32| digits * if n < 10 { 10 } else { 100 } + n;
                append(append(1, first), second)
            }
            Key::Text(first, second) => 1000 * in_text_order(of(first)) + in_text_order(of(second)),
        }
    }
}
