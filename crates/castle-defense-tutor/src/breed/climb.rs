//! The search for a board whose answer a flaw changes.

use castle_defense::Solver;
use fastrand::Rng;

use super::flaw::{Flaw, Moment};
use super::grid::Grid;
use super::play::play;
use super::ranks::Ranks;

/// A board with the right score of each placement, the best first.
pub struct Ranked {
    pub grid: Grid,
    scores: Vec<([i32; 3], i32)>,
    ranks: Ranks,
}

/// How far a board is from showing a flaw. It shows at 0.
type Remoteness = u32;

/// For each kill by which the game that strays falls short of the best.
const BEHIND: Remoteness = 12;
/// For a game that strays and still scores right.
const HARMLESS: Remoteness = 10;
/// For a board on which no game near the best strays.
const UNTOUCHED: Remoteness = 16 * BEHIND;

impl Ranked {
    pub fn new(grid: Grid) -> Self {
        let board = grid.board();
        let scores = Solver::new().scores(&board).expect("three archers fit");
        let mut scores: Vec<_> = scores
            .map(|(at, kills)| (std::array::from_fn(|i| at.columns()[i] as i32), kills as i32))
            .collect();
        scores.sort_by_key(|&(_, kills)| -kills);
        Self { grid, scores, ranks: Ranks::default() }
    }

    /// Whether the flaw changes the answer. A game that gains more than three kills is overlooked.
    pub fn shows(&self, flaw: &Flaw) -> bool {
        self.remoteness(flaw, 4 * BEHIND) == 0
    }

    /// A flaw shows if a game scores more than the answer, or if every best game scores less. So
    /// the slope leads from a game that strays, to one that scores wrong, to a best one that does,
    /// and last to fewer and fewer other games that still reach the answer. Anything from `enough`
    /// on may be reported as `UNTOUCHED`, which spares most of the games.
    fn remoteness(&self, flaw: &Flaw, enough: Remoteness) -> Remoteness {
        let answer = self.scores[0].1;
        let (mut nearest, mut rivals) = (UNTOUCHED, 0u32);
        for &(archers, right) in &self.scores {
            let behind = BEHIND * (answer - right) as u32;
            if rivals > 0 && (behind >= nearest.min(enough) || crowding(rivals) >= enough) {
                break;
            }
            let Some(game) = play(flaw, &self.grid, &self.ranks, archers) else {
                rivals += u32::from(right == answer);
                continue;
            };
            if game.score > answer {
                return 0;
            }
            rivals += u32::from(game.score == answer);
            if game.has_strayed {
                nearest = nearest.min(behind + if game.score == right { HARMLESS } else { 0 });
            }
        }
        if rivals == 0 { 0 } else { nearest + crowding(rivals) }
    }
}

/// It grows by 4 each time that the rivals double.
fn crowding(rivals: u32) -> Remoteness {
    1 + u64::from(rivals).pow(4).ilog2()
}

/// The same seed and calls give the same boards on every machine.
pub struct Breeder(Rng);

impl Breeder {
    pub fn new(seed: u64) -> Self {
        Self(Rng::with_seed(seed))
    }

    /// Changes the board for up to `steps` until the flaw shows, through boards that `may_be`.
    pub fn climb(
        &mut self,
        start: Grid,
        flaw: &Flaw,
        steps: usize,
        may_be: impl Fn(&Grid) -> bool,
    ) -> Option<Grid> {
        let may_be = |grid: &Grid| may_be(grid) && flaw.applies(&Moment::of(grid));
        let mut grid = Some(start).filter(may_be)?;
        let mut remoteness = Ranked::new(grid).remoteness(flaw, UNTOUCHED);
        for step in 0..steps {
            if remoteness == 0 || remoteness >= UNTOUCHED && step > steps / 8 {
                break;
            }
            let Some(next) = Some(grid.mutated(&mut self.0)).filter(may_be) else { continue };
            // A step back now and then leads off a hilltop.
            let allowed = remoteness + self.0.u32(1..).leading_zeros() / 2;
            let found = Ranked::new(next).remoteness(flaw, UNTOUCHED.min(allowed + 1));
            if found <= allowed {
                (grid, remoteness) = (next, found);
            }
        }
        (remoteness == 0).then_some(grid)
    }

    /// A board that shows the flaw at less `cost` than `best`, or else that one. The climbs start
    /// from the most promising of some new boards, and of those that were bred for `others`.
    pub fn improve(
        &mut self,
        flaw: &Flaw,
        mut best: Option<Grid>,
        others: &[Ranked],
        cost: fn(&Grid) -> u64,
    ) -> Option<Grid> {
        const DRAWS: usize = 60;
        const STEPS: usize = 500;
        let is_better = |grid: &Grid, best: Option<Grid>| {
            best.is_none_or(|best| cost(grid) < cost(&best)) && flaw.applies(&Moment::of(grid))
        };
        let shapes: Vec<Grid> = Grid::shapes().filter(|it| is_better(it, best)).collect();
        let drawn = (0..DRAWS).filter_map(|_| Some(self.0.choice(&shapes)?.redrawn(&mut self.0)));
        let drawn: Vec<Ranked> = drawn.map(Ranked::new).collect();
        for boards in [others, &drawn] {
            let boards = boards.iter().filter(|it| is_better(&it.grid, best));
            let start = boards.min_by_key(|it| it.remoteness(flaw, 2 * BEHIND) + self.0.u32(..8));
            let start = start.map(|it| it.grid);
            best =
                start.and_then(|it| self.climb(it, flaw, STEPS, |it| is_better(it, best))).or(best);
        }
        let mut best = best?;
        loop {
            let starts = best.cuts().into_iter().chain([best.mutated(&mut self.0)]);
            let mut climbs =
                starts.map(|it| self.climb(it, flaw, STEPS / 5, |it| cost(it) < cost(&best)));
            match climbs.find_map(|found| found) {
                Some(better) => best = better,
                None => return Some(best),
            }
        }
    }
}
