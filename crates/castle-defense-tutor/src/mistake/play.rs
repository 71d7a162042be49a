//! A learner's program, simulated: every placement in lexicographic order, by any [`Rules`].
//!
//! It shares no code with the library's games, so that one misreading cannot pass for the truth.

use castle_defense::{Board, Cell, Shot, Turn};

use super::rules::{Aim, Countdown, Escaped, Forget, Leftovers, Reach, Rules, Skip, Turns, Volley};

pub(super) type Archers = [usize; 3];

#[derive(Clone, Copy)]
struct Enemy {
    row: i32,
    column: i32,
    /// The turn of its death.
    died: Option<i32>,
    /// One bit for each archer that still lists it as a target.
    listed_by: u8,
}

const EVERYONE: u8 = 0b111;

#[derive(Clone, Copy)]
struct Arrow {
    archer: usize,
    enemy: usize,
    distance: i32,
}

/// The state that a program carries from one placement to the next.
pub(super) struct Simulation<'a> {
    board: &'a Board,
    rules: Rules,
    /// Where they start, in reading order.
    enemies: Vec<Enemy>,
    countdown: i32,
    arrows: Vec<Arrow>,
}

impl<'a> Simulation<'a> {
    pub fn new(board: &'a Board, rules: Rules) -> Self {
        let enemy = |cell: Cell| Enemy {
            row: cell.row as i32,
            column: cell.column as i32,
            died: None,
            listed_by: EVERYONE,
        };
        let enemies: Vec<Enemy> = board.enemies().map(enemy).collect();
        Self { board, rules, countdown: enemies.len() as i32, enemies, arrows: Vec::new() }
    }

    pub fn placements(&self) -> Vec<Archers> {
        let wall = if self.rules.wall_from_rows { self.board.rows() } else { self.board.columns() };
        let wall = wall - usize::from(self.rules.skip == Skip::LastColumn);
        let pairs = (0..wall).flat_map(|left| (left + 1..wall).map(move |middle| (left, middle)));
        let mut all: Vec<Archers> = pairs
            .flat_map(|(left, middle)| (middle + 1..wall).map(move |right| [left, middle, right]))
            .collect();
        match self.rules.skip {
            Skip::FirstPlacement => drop(all.remove(0)),
            Skip::LastPlacement => drop(all.pop()),
            Skip::LastOfSeveral => all.truncate((all.len() - 1).max(1)),
            Skip::FirstColumn => all.retain(|archers| archers[0] > 0),
            Skip::Nothing | Skip::LastColumn => {}
        }
        all
    }

    /// Plays the next placement and gives its score. Its turns go to `trace`.
    pub fn play(&mut self, archers: Archers, mut trace: Option<&mut Vec<Turn>>) -> usize {
        let rules = self.rules;
        let turns = match rules.turns {
            Turns::Rows => self.board.rows(),
            Turns::Columns => self.board.columns(),
            Turns::Five => 5,
        };
        let mut score = 0;
        for turn in 0..turns as i32 {
            if rules.countdown == Countdown::TestedFirst && self.countdown <= 0 {
                break;
            }
            let scored = self.volley(archers, turn);
            score += scored;
            if let Some(trace) = trace.as_deref_mut() {
                trace.push(self.record(archers, turn, score));
            }
            if rules.countdown != Countdown::None {
                let escapes = self.enemies.iter().filter(|enemy| self.escapes(enemy, turn)).count();
                let kills = if rules.countdown == Countdown::Escapes { 0 } else { scored };
                self.countdown -= (escapes + kills) as i32;
                if self.countdown == 0 {
                    break;
                }
            }
        }
        self.enemies.retain(|enemy| match rules.leftovers {
            Leftovers::Everyone => true,
            Leftovers::Survivors => enemy.died.is_none(),
            Leftovers::NoOne => false,
        });
        for enemy in &mut self.enemies {
            (enemy.died, enemy.listed_by) = (None, EVERYONE);
        }
        score
    }

    /// The starting row of the enemies that are level with the archers when they aim.
    fn wall(&self, turn: i32) -> i32 {
        let step = 1 + i32::from(self.rules.double_step);
        self.board.rows() as i32 - step * turn - i32::from(self.rules.steps_first)
    }

    fn escapes(&self, enemy: &Enemy, turn: i32) -> bool {
        enemy.died.is_none()
            && enemy.row >= self.wall(turn + 1)
            && (enemy.row < self.wall(turn) || turn == 0)
    }

    fn volley(&mut self, archers: Archers, turn: i32) -> usize {
        self.arrows.clear();
        let order = if self.rules.volley == Volley::RightToLeft { [2, 1, 0] } else { [0, 1, 2] };
        let (mut scored, mut landed) = (0, 0);
        for archer in order {
            self.aim(archer, archers[archer] as i32, turn);
            if self.rules.volley != Volley::Together || archer == 2 {
                scored += (landed..self.arrows.len())
                    .filter(|&at| self.land(self.arrows[at], turn))
                    .count();
                landed = self.arrows.len();
            }
        }
        scored
    }

    /// Whether the arrow scores.
    fn land(&mut self, arrow: Arrow, turn: i32) -> bool {
        let (enemy, shooter) = (&mut self.enemies[arrow.enemy], 1 << arrow.archer);
        let kills = enemy.died.is_none();
        let died = *enemy.died.get_or_insert(turn);
        enemy.listed_by &= !match self.rules.forget {
            Forget::Everyone => EVERYONE,
            Forget::Killers if died == turn => shooter,
            Forget::FirstKiller if kills => shooter,
            Forget::EachShooter => shooter,
            Forget::NoOne | Forget::Killers | Forget::FirstKiller => 0,
        };
        kills || self.rules.counts_arrows
    }

    fn aim(&mut self, archer: usize, column: i32, turn: i32) {
        let (rules, wall, range) = (self.rules, self.wall(turn), self.board.range() as i32);
        let first = self.arrows.len();
        let rank = |enemy: &Enemy, distance: i32| {
            let (row, left, up) = (enemy.row, enemy.column, -enemy.row);
            let last = if rules.escaped == Escaped::StayAndWinTies { up } else { row };
            match rules.aim {
                Aim::NearestThenLeft => [distance, left, last],
                Aim::NearestThenLowest => [distance, up, left],
                Aim::NearestThenHighest => [distance, row, left],
                Aim::NearestThenRight => [distance, -left, last],
                Aim::NearestRightSideReversed => {
                    [distance, if left <= column { left } else { 100 - left }, last]
                }
                Aim::LowestThenNearest => [up, distance, left],
                Aim::LowestThenLeft => [up, left, 0],
                Aim::LeftThenLowest => [left, up, 0],
                Aim::LeftThenHighest => [left, row, 0],
            }
        };
        for (index, enemy) in self.enemies.iter().enumerate() {
            let (ahead, aside) = (wall - enemy.row, (enemy.column - column).abs());
            let rows_apart = match rules.escaped {
                Escaped::Gone if ahead < 1 => break,
                Escaped::StayOneTurn if ahead < 0 => break,
                Escaped::StayNegative => ahead,
                _ => ahead.abs(),
            };
            let distance = rows_apart + aside;
            let in_range = match rules.reach {
                Reach::Range => distance <= range,
                Reach::OneShort => distance < range,
                Reach::OneLong => distance <= range + 1,
                Reach::One => distance <= 1,
                Reach::Unlimited => true,
                Reach::WideBox => rows_apart <= range && aside <= range,
                Reach::Box => rows_apart <= range && aside < range,
            };
            if !in_range || enemy.listed_by >> archer & 1 == 0 {
                continue;
            }
            let arrow = Arrow { archer, enemy: index, distance };
            let mut rivals = self.arrows[first..].iter_mut();
            match rivals.find(|rival| !rules.arrow_per_distance || rival.distance == distance) {
                None => self.arrows.push(arrow),
                Some(rival)
                    if rank(enemy, distance) < rank(&self.enemies[rival.enemy], rival.distance) =>
                {
                    *rival = arrow
                }
                Some(_) => {}
            }
        }
    }

    /// The turn just played, drawn as if the enemies move. A target may be dead, or past the wall.
    fn record(&self, archers: Archers, turn: i32, score: usize) -> Turn {
        let wall = self.wall(turn);
        let cell = |enemy: &Enemy| Cell {
            row: (enemy.row + self.board.rows() as i32 - wall) as usize,
            column: enemy.column as usize,
        };
        let cells = |wanted: &dyn Fn(&Enemy) -> bool| {
            self.enemies.iter().filter(|enemy| wanted(enemy)).map(cell).collect()
        };
        let mut record = Turn::default();
        record.enemies =
            cells(&|enemy| enemy.row < wall && enemy.died.is_none_or(|died| died == turn));
        record.killed = cells(&|enemy| enemy.died == Some(turn));
        record.escaped = cells(&|enemy| enemy.row < wall && self.escapes(enemy, turn));
        record.score = score;
        for (archer, &column) in archers.iter().enumerate() {
            let mut shot = Shot::default();
            shot.archer = column;
            let before = record.shots.len();
            for arrow in self.arrows.iter().filter(|arrow| arrow.archer == archer) {
                let target = cell(&self.enemies[arrow.enemy]);
                shot.distance =
                    target.row.abs_diff(self.board.rows()) + target.column.abs_diff(column);
                shot.target = Some(target);
                record.shots.push(shot.clone());
            }
            if record.shots.len() == before {
                record.shots.push(shot);
            }
        }
        record
    }
}
