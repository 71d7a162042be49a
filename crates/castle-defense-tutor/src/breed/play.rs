//! One game with a flaw.

use castle_defense::Cell;

use super::flaw::{Confusion, Effect, Flaw, Key, Moment, Shot, TurnSoFar};
use super::grid::{Grid, SIDE};
use super::ranks::Ranks;

pub(super) struct Outcome {
    pub score: i32,
    /// Whether the flaw has changed anything, even if not the score.
    pub has_strayed: bool,
}

/// A word for each column, with a bit for each starting row.
type Enemies = [u16; SIDE as usize];

struct Game<'a> {
    flaw: &'a Flaw,
    grid: &'a Grid,
    ranks: &'a Ranks,
    archers: [i32; 3],
    turn: TurnSoFar,
    /// Those above the wall.
    living: Enemies,
    /// The keys of the dead, if the flaw looks at those.
    dead_keys: Vec<i32>,
    has_strayed: bool,
}

/// `None` if the flaw cannot touch this placement.
pub(super) fn play(flaw: &Flaw, grid: &Grid, ranks: &Ranks, archers: [i32; 3]) -> Option<Outcome> {
    if !flaw.applies(&Moment { placement: Some((archers, ranks)), ..Moment::of(grid) }) {
        return None;
    } else if flaw.effect == Effect::Skipped {
        return Some(Outcome { score: 0, has_strayed: true });
    }
    let (turn, living) = (TurnSoFar::default(), grid.enemies);
    let mut game = Game {
        flaw,
        grid,
        ranks,
        archers,
        turn,
        living,
        dead_keys: Vec::new(),
        has_strayed: false,
    };
    for number in 0..grid.rows {
        game.turn.number = number;
        if flaw.effect == Effect::Ends && flaw.applies(&game.moment(None)) {
            game.has_strayed = true;
            break;
        }
        let gain = game.volley();
        game.turn.score += gain;
        game.turn.lull = if gain == 0 { game.turn.lull + 1 } else { 0 };
        let escaping_row = 1 << (grid.rows - 1 - number);
        game.living.iter_mut().for_each(|column| *column &= !escaping_row);
    }
    Some(Outcome { score: game.turn.score, has_strayed: game.has_strayed })
}

fn is_same_target(a: Shot, b: Shot) -> bool {
    (a.row, a.column) == (b.row, b.column)
}

impl Game<'_> {
    fn moment(&self, shot: Option<Shot>) -> Moment<'_> {
        Moment {
            grid: self.grid,
            placement: Some((self.archers, self.ranks)),
            turn: Some(self.turn),
            shot,
        }
    }

    fn applies(&self, shot: Shot) -> bool {
        self.flaw.applies(&self.moment(Some(shot)))
    }

    fn key(&self, key: Key, shot: Shot) -> i32 {
        self.moment(Some(shot)).key(key)
    }

    fn distance(&self, shot: Shot) -> i32 {
        let wall = self.grid.rows - self.turn.number;
        wall - shot.row + (shot.column - self.archers[shot.shooter]).abs()
    }

    /// The lowest enemy of each column, from the left, if it is within `range`.
    fn fronts(&self, enemies: &Enemies, shooter: usize, range: i32) -> impl Iterator<Item = Shot> {
        let archer = self.archers[shooter];
        let columns = (archer - range + 1).max(0)..(archer + range).min(self.grid.columns);
        let front = move |column: i32| {
            Some(Shot { shooter, row: enemies[column as usize].checked_ilog2()? as i32, column })
        };
        columns.filter_map(front).filter(move |&shot| self.distance(shot) <= range)
    }

    fn nearest(&self, enemies: &Enemies, shooter: usize, range: i32) -> Option<Shot> {
        self.fronts(enemies, shooter, range).min_by_key(|&shot| self.distance(shot))
    }

    /// The nearest target that `is_passed_over` lets stand.
    fn next_after(&self, first: Shot, is_passed_over: impl Fn(Shot) -> bool) -> Option<Shot> {
        let (mut seen, mut shot) = (self.living, first);
        while is_passed_over(shot) {
            seen[shot.column as usize] &= !(1 << shot.row);
            shot = self.nearest(&seen, first.shooter, self.grid.range)?;
        }
        Some(shot)
    }

    /// `earlier` are the shots of the archers to its left.
    fn aim(&mut self, shooter: usize, earlier: &[Shot]) -> Option<Shot> {
        let range = self.grid.range;
        let right = self.nearest(&self.living, shooter, range);
        let chosen = match (&self.flaw.effect, right) {
            (Effect::Overreaches, None) => {
                self.nearest(&self.living, shooter, range + 1).filter(|&shot| self.applies(shot))
            }
            (_, None) => None,
            (_, Some(right)) if !self.applies(right) => return Some(right),
            (Effect::Unseen, Some(right)) => self.next_after(right, |shot| self.applies(shot)),
            (Effect::LosesTie, Some(right)) => self
                .next_after(right, |shot| is_same_target(shot, right))
                .filter(|&next| self.distance(next) == self.distance(right))
                .or(Some(right)),
            (Effect::Retargets, Some(right)) => {
                self.next_after(right, |shot| earlier.iter().any(|&it| is_same_target(it, shot)))
            }
            (&Effect::Prefers(key), _) => {
                self.fronts(&self.living, shooter, range).min_by_key(|&shot| self.key(key, shot))
            }
            (&Effect::Confuses(key, Confusion::DeadTogether), Some(right)) => {
                self.next_after(right, |shot| self.dead_keys.contains(&self.key(key, shot)))
            }
            _ => return right,
        };
        let cell = |shot: Shot| (shot.row, shot.column);
        self.has_strayed |= chosen.map(cell) != right.map(cell);
        chosen
    }

    /// Gives what the score gains.
    fn volley(&mut self) -> i32 {
        let (mut hits, mut count, mut bonus) = ([Shot { shooter: 0, row: 0, column: 0 }; 3], 0, 0);
        for shooter in 0..3 {
            let Some(shot) = self.aim(shooter, &hits[..count]) else { continue };
            if !hits[..count].iter().any(|&hit| is_same_target(hit, shot)) {
                hits[count] = shot;
                count += 1;
            } else if self.flaw.effect == Effect::CountsTwice && self.applies(shot) {
                (bonus, self.has_strayed) = (bonus + 1, true);
            }
        }
        let hits = &hits[..count];
        match &self.flaw.effect {
            Effect::Volley { right, gone, gain } if self.is_the_volley(hits, right, gone) => {
                gone.iter().for_each(|cell| self.living[cell.column] &= !(1 << cell.row));
                self.has_strayed = true;
                *gain
            }
            &Effect::Confuses(key, confusion) => self.kill_confused(hits, key, confusion),
            _ => hits.iter().map(|&hit| self.kill(hit)).sum::<i32>() + bonus,
        }
    }

    fn kill(&mut self, hit: Shot) -> i32 {
        self.living[hit.column as usize] &= !(1 << hit.row);
        1
    }

    fn is_the_volley(&self, hits: &[Shot], right: &[Cell], gone: &[Cell]) -> bool {
        let cell = |hit: &Shot| Cell { row: hit.row as usize, column: hit.column as usize };
        self.flaw.applies(&self.moment(None))
            && hits.len() == right.len()
            && hits.iter().all(|hit| right.contains(&cell(hit)))
            && gone.iter().all(|cell| self.living[cell.column] >> cell.row & 1 == 1)
    }

    fn kill_confused(&mut self, hits: &[Shot], key: Key, confusion: Confusion) -> i32 {
        let mut gain = 0;
        for (at, &hit) in hits.iter().enumerate() {
            let own = self.key(key, hit);
            let others = match confusion {
                Confusion::FirstSurvives => &hits[at + 1..],
                Confusion::LastSurvives | Confusion::CountedOnce => &hits[..at],
                Confusion::DeadTogether => {
                    self.dead_keys.push(own);
                    &[]
                }
            };
            let has_twin = others.iter().any(|&other| self.key(key, other) == own);
            self.has_strayed |= has_twin;
            if !has_twin {
                gain += self.kill(hit);
            } else if confusion == Confusion::CountedOnce {
                self.kill(hit);
            }
        }
        gain
    }
}
