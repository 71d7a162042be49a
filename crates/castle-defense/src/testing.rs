//! What the unit tests share.

use fearless_simd::Level;

use crate::generate::Generator;
use crate::{Board, Game, Placement};

pub fn literal(board: &Board, placement: &Placement) -> usize {
    Game::new(board, placement).last().map_or(0, |turn| turn.score)
}

/// The portable back end, and each faster one that this processor has.
pub fn levels() -> Vec<Level> {
    let best = Level::new();
    #[cfg(target_family = "wasm")]
    assert!(best.as_wasm_simd128().is_some());
    #[allow(unused_mut)]
    let mut levels = vec![Level::baseline(), best];
    #[cfg(target_arch = "x86_64")]
    levels.extend(
        [best.as_sse4_2().map(Level::Sse4_2), best.as_avx2().map(Level::Avx2)]
            .into_iter()
            .flatten(),
    );
    levels
}

/// Seeded boards of every density, with ranges from 1 to past the far corner.
pub fn some_boards(
    seed: u64,
    count: usize,
    rows: usize,
    columns: usize,
) -> impl Iterator<Item = Board> {
    let mut random = Generator::new(seed);
    (0..count).map(move |_| {
        let (rows, columns) = (random.pick(1..=rows), random.pick(1..=columns));
        let longest = [3, 6, rows + columns][random.pick(0..=2)];
        let range = random.pick(1..=longest);
        let density = [0.02, 0.1, 0.2, 0.4, 0.7, 1.0][random.pick(0..=5)];
        random.board(rows, columns, range, density).unwrap()
    })
}
