//! Plays up to 512 placements at once, one in each bit of a word.

mod batch;
mod diagonals;
mod field;
mod lone;
mod play;
mod queue;
mod sight;
mod small;
mod tally;
mod word;

use fearless_simd::{Level, dispatch};

use crate::Placement;
pub(crate) use batch::{Batch, Part, Picks};
pub(crate) use diagonals::Diagonals;
pub(crate) use field::Field;
pub(crate) use lone::{LoneGame, score};
use play::Scratch;
pub(crate) use small::SmallField;
use small::SmallGame;
use tally::Scores;
use word::{Wide, Word};

pub(crate) struct Kernel {
    level: Level,
    byte: Scratch<u8>,
    word: Scratch<u64>,
    wide: Scratch<Wide>,
    small: SmallGame,
    scores: Scores,
}

impl Default for Kernel {
    /// A kernel for the best instructions that this processor has.
    fn default() -> Self {
        Self::at(Level::new())
    }
}

impl Kernel {
    fn at(level: Level) -> Self {
        let (byte, word, wide, small, scores) = Default::default();
        Self { level, byte, word, wide, small, scores }
    }

    /// The scores of the lanes that kill at least `goal`; none if `stop` ended the game early.
    pub fn play(
        &mut self,
        field: &Field,
        batch: &Batch,
        goal: usize,
        stop: &dyn Fn() -> bool,
    ) -> &Scores {
        let Self { level, byte, word, wide, scores, .. } = self;
        scores.clear();
        if batch.len() <= u8::LANES {
            dispatch!(*level, simd => byte.play(simd, field, batch, goal, stop, scores));
        } else if batch.len() <= u64::LANES {
            dispatch!(*level, simd => word.play(simd, field, batch, goal, stop, scores));
        } else {
            dispatch!(*level, simd => wide.play(simd, field, batch, goal, stop, scores));
        }
        scores
    }

    /// The scores of all the lanes.
    pub fn play_small(&mut self, field: &SmallField, batch: &Batch) -> &Scores {
        dispatch!(self.level, simd => self.small.play(simd, field, batch, &mut self.scores));
        &self.scores
    }

    pub fn score_small(&self, field: &SmallField, archers: &[usize]) -> usize {
        dispatch!(self.level, simd => small::score(simd, field, archers))
    }

    /// The scores of up to [`Field::lanes`] placements.
    pub fn scores(&mut self, field: &Field, placements: &[Placement]) -> Vec<usize> {
        let mut batch = Batch::new(field.board.columns());
        for placement in placements {
            batch.push(placement.columns());
        }
        self.play(field, &batch, 0, &|| false).iter().map(|(_, kills)| kills).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::Generator;
    use crate::testing::{levels, literal, some_boards};

    #[test]
    fn every_back_end_and_width_agrees_with_the_literal_game() {
        let mut random = Generator::new(1);
        let mut kernels: Vec<Kernel> = levels().into_iter().map(Kernel::at).collect();
        for (round, board) in
            some_boards(2, 120, 24, 140).chain(some_boards(3, 60, 3, 700)).enumerate()
        {
            let field = Field::new(&board);
            let lanes = [1, 8, 9, 64, 65, 512][round % 6];
            let placements: Vec<Placement> = (0..lanes)
                .map(|_| {
                    let mut columns: Vec<usize> = (0..random.pick(1..=8))
                        .map(|_| random.pick(0..=board.columns() - 1))
                        .collect();
                    columns.sort_unstable();
                    columns.dedup();
                    Placement(columns)
                })
                .collect();
            let expected: Vec<usize> = placements.iter().map(|at| literal(&board, at)).collect();
            for kernel in &mut kernels {
                assert_eq!(kernel.scores(&field, &placements), expected, "{board:?}");
            }
            assert_eq!(score(&board, placements[0].columns()), expected[0], "{board:?}");
        }
    }

    #[test]
    fn the_small_game_agrees_with_the_literal_one_on_every_back_end() {
        let mut kernels: Vec<Kernel> = levels().into_iter().map(Kernel::at).collect();
        let full = |range| crate::Board::from_fn(15, 16, range, |_| true).unwrap();
        for (round, board) in some_boards(7, 200, 15, 16).chain((1..=30).map(full)).enumerate() {
            let archers = [1, 2, 3, 3, 5, 14, 16][round % 7].min(board.columns());
            let (mut batch, mut expected) = (Batch::new(board.columns()), Vec::new());
            for placement in Placement::all(board.columns(), archers).take([8, 512][round % 2]) {
                expected.push((batch.len(), literal(&board, &placement)));
                batch.push(placement.columns());
            }
            let field = SmallField::new(&board).unwrap();
            for kernel in &mut kernels {
                let scores: Vec<_> = kernel.play_small(&field, &batch).iter().collect();
                assert_eq!(scores, expected, "{archers} archers on {board:?}");
                for &(lane, kills) in &expected {
                    assert_eq!(
                        kernel.score_small(&field, &batch.archers(lane)),
                        kills,
                        "{board:?}"
                    );
                }
            }
        }
    }

    #[test]
    fn a_goal_drops_exactly_the_lanes_below_it() {
        for board in some_boards(3, 60, 12, 12).filter(|board| board.columns() >= 3) {
            let mut batch = Batch::new(board.columns());
            let mut scores = Vec::new();
            for placement in Placement::all(board.columns(), 3) {
                batch.push(placement.columns());
                scores.push(literal(&board, &placement));
            }
            let mut kernel = Kernel::default();
            for goal in 0..=scores.iter().max().unwrap() + 1 {
                let kept: Vec<_> =
                    kernel.play(&Field::new(&board), &batch, goal, &|| false).iter().collect();
                let expected = scores.iter().copied().enumerate().filter(|lane| lane.1 >= goal);
                assert_eq!(kept, expected.collect::<Vec<_>>(), "goal {goal}, {board:?}");
            }
        }
    }

    #[test]
    fn long_games_reuse_the_window_and_the_queues() {
        // The last is too crowded for its queues to be kept.
        for (columns, range, density) in [(9, 2, 0.5), (9, 4, 0.3), (9, 9, 0.25), (16, 16, 0.9)] {
            let board = Generator::new(4).board(1500, columns, range, density).unwrap();
            let field = Field::new(&board);
            assert!(field.window < board.enemy_count() / 10);
            let placements: Vec<Placement> =
                Placement::all(columns, 2).step_by(columns / 2).collect();
            let expected: Vec<usize> = placements.iter().map(|at| literal(&board, at)).collect();
            assert_eq!(Kernel::default().scores(&field, &placements), expected);
        }
    }

    #[test]
    fn crowded_boards_get_narrower_words() {
        let lanes =
            |side| Field::new(&crate::Board::from_fn(side, side, side, |_| true).unwrap()).lanes();
        assert_eq!([lanes(700), lanes(800), lanes(2100)], [512, 64, 8]);
    }
}
