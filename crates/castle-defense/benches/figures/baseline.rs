//! What a careful programmer would write without vectors or threads. It shares no code with the
//! solver.
//!
//! Each column's targets are listed once, in order of preference, and an archer is a cursor into
//! its list. The dead carry the number of their game, so nothing is reset between games.

/// The answer for each board of `text`, which is in the judge's format. With `prunes`, a placement
/// is skipped if its archers' solo scores add up to no more than the best so far.
pub fn solve_all(text: &[u8], archers: usize, prunes: bool) -> Vec<usize> {
    let mut text = text.iter();
    let mut answers = Vec::new();
    while let Some(rows) = number(&mut text) {
        let [columns, range] = [(); 2].map(|()| number(&mut text).expect("a header"));
        let mut games = Games::read(&mut text, rows, columns, range);
        let solo = |column| (if prunes { games.play(&[column]) } else { rows }, column);
        let mut columns: Vec<(usize, usize)> = (0..columns).map(solo).collect();
        columns.sort_unstable_by(|a, b| b.cmp(a));
        let mut search = Search { games, prunes, chosen: Vec::new(), best: 0 };
        search.place(&columns, archers, 0);
        answers.push(search.best);
    }
    answers
}

fn number(text: &mut std::slice::Iter<u8>) -> Option<usize> {
    let first = usize::from(text.find(|byte| byte.is_ascii_digit())? - b'0');
    let digits = text.take_while(|byte| byte.is_ascii_digit());
    Some(digits.fold(first, |number, digit| 10 * number + usize::from(digit - b'0')))
}

#[derive(Clone, Copy)]
struct Target {
    enemy: u32,
    /// The turns in which it is in range and on the board.
    first_turn: i32,
    last_turn: i32,
}

struct Games {
    turns: i32,
    /// For each column; each list ends with a target that never comes in range.
    targets: Vec<Vec<Target>>,
    died_in: Vec<u32>,
    game: u32,
    /// For each archer of the game: its column, its place in the list, and this turn's victim.
    cursors: Vec<(usize, usize, Option<u32>)>,
}

impl Games {
    fn read(text: &mut std::slice::Iter<u8>, rows: usize, columns: usize, range: usize) -> Self {
        let mut heights = vec![Vec::new(); columns];
        let mut enemies = 0;
        for height in (0..rows as i32).rev() {
            for column in &mut heights {
                if text.find(|byte| byte.is_ascii_digit()) == Some(&b'1') {
                    column.push((enemies, height));
                    enemies += 1;
                }
            }
        }
        let list = |archer: usize| {
            let mut list = vec![Target { enemy: 0, first_turn: i32::MAX, last_turn: i32::MAX }];
            for (column, heights) in heights
                .iter()
                .enumerate()
                .take(archer + range)
                .skip((archer + 1).saturating_sub(range))
            {
                let delay = column.abs_diff(archer) as i32 + 1 - range as i32;
                let target = |&(enemy, height)| Target {
                    enemy,
                    first_turn: height + delay,
                    last_turn: height,
                };
                list.extend(heights.iter().rev().map(target));
            }
            list.sort_by_key(|target| target.first_turn);
            list
        };
        let (targets, died_in) =
            ((0..columns).map(list).collect(), vec![0; enemies.max(1) as usize]);
        Self { turns: rows as i32, targets, died_in, game: 0, cursors: Vec::new() }
    }

    fn play(&mut self, archers: &[usize]) -> usize {
        self.game += 1;
        self.cursors.clear();
        self.cursors.extend(archers.iter().map(|&column| (column, 0, None)));
        let mut kills = 0;
        for turn in 0..self.turns {
            for (column, place, victim) in &mut self.cursors {
                *victim = None;
                for target in self.targets[*column][*place..]
                    .iter()
                    .take_while(|target| target.first_turn <= turn)
                {
                    *place += 1;
                    if target.last_turn >= turn && self.died_in[target.enemy as usize] != self.game
                    {
                        *victim = Some(target.enemy);
                        break;
                    }
                }
            }
            for victim in self.cursors.iter().filter_map(|cursor| cursor.2) {
                let died_in = std::mem::replace(&mut self.died_in[victim as usize], self.game);
                kills += usize::from(died_in != self.game);
            }
        }
        kills
    }
}

struct Search {
    games: Games,
    prunes: bool,
    chosen: Vec<usize>,
    best: usize,
}

impl Search {
    /// `columns` are `(solo score, column)`, best first; `sum` is the chosen ones' solo scores.
    fn place(&mut self, columns: &[(usize, usize)], archers: usize, sum: usize) {
        if archers == 0 {
            self.best = self.best.max(self.games.play(&self.chosen));
            return;
        }
        for (i, next) in columns.windows(archers).enumerate() {
            let bound = sum + next.iter().map(|column| column.0).sum::<usize>();
            if self.prunes && bound.min(self.games.died_in.len()) <= self.best {
                return;
            }
            self.chosen.push(next[0].1);
            self.place(&columns[i + 1..], archers - 1, sum + next[0].0);
            self.chosen.pop();
        }
    }
}
