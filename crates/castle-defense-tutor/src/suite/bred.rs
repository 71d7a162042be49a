//! The boards that `cargo xtask breed` has bred for the known flaws.

use castle_defense::Board;

const COVER: &str = include_str!("bred.txt");
const SMALLEST: &str = include_str!("smallest.txt");

fn boards(text: &'static str) -> impl Iterator<Item = Board> {
    let lines = text.lines().filter(|line| !line.starts_with('#'));
    lines.map(|line| line.parse().expect("the bred boards are tested"))
}

/// Cheap boards that show every flaw between them.
pub(super) fn cover() -> impl Iterator<Item = Board> {
    boards(COVER)
}

/// The smallest board that was found for each flaw, the smallest first.
pub fn smallest_for_flaws() -> impl Iterator<Item = Board> {
    boards(SMALLEST)
}

#[test]
fn every_known_flaw_is_shown_or_is_listed_as_having_no_board() {
    use crate::breed::{Ranked, known_flaws};

    for text in [COVER, SMALLEST] {
        assert!(boards(text).all(|board| board.fits_judge()));
        let ranked: Vec<Ranked> = boards(text).map(|it| Ranked::new((&it).into())).collect();
        for flaw in known_flaws() {
            let is_listed = COVER.contains(&format!("found for {flaw}\n"));
            assert!(is_listed || ranked.iter().any(|it| it.shows(&flaw)), "{flaw}: breed again");
        }
    }
}
