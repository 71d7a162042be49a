//! Holds the catalogue's name against the program's own games.

use crate::diagnose::Diagnosis;
use crate::follow::step::Scored;
use crate::mistake::Theory;

/// Withdraws the theories that the games speak against.
pub(super) fn hold_against(diagnosis: &mut Diagnosis, games: &[Scored]) {
    diagnosis.theories.retain(|theory| agrees(theory, games) != Some(false));
}

/// Whether the program scores as the theory says, turn by turn, in each game that the theory gets
/// wrong. `None` if no such game was seen.
fn agrees(theory: &Theory, games: &[Scored]) -> Option<bool> {
    let on_one_board = |games: &[Scored]| {
        let contrast = theory.contrast(&games[0].board)?;
        let foretold: Vec<i32> = contrast.mistaken.iter().map(|turn| turn.score as i32).collect();
        // A program may play the same columns in several orders.
        let mut same = games.iter().filter(|game| game.archers == contrast.archers).peekable();
        same.peek()?;
        Some(same.any(|game| rises(&game.scores) == rises(&foretold)))
    };
    games.chunk_by(|a, b| a.board == b.board).filter_map(on_one_board).reduce(|a, b| a && b)
}

/// The scores without the turns in which nobody dies, of which a program may play more or fewer.
fn rises(scores: &[i32]) -> Vec<i32> {
    let mut scores = [&[0], scores].concat();
    scores.dedup();
    scores
}

#[test]
fn a_name_is_held_against_the_scores_of_the_games_that_it_foretells() {
    use crate::mistake::Mistake;

    let slip = Mistake::named("double-count").unwrap().slips().next().unwrap();
    // Two archers reach the one enemy, so the mistake counts it twice.
    let board: castle_defense::Board = "3 3 2 000/000/100".parse().unwrap();
    let with = |archers: [usize; 3], scores: &[i32]| {
        let game = Scored { board: board.clone(), archers: archers.into(), scores: scores.into() };
        agrees(&slip.into(), &[game])
    };
    assert_eq!(with([0, 1, 2], &[2, 2, 2, 2]), Some(true));
    assert_eq!(with([0, 1, 2], &[1, 2, 2]), Some(false), "the same answer, by another game");
    assert_eq!(with([0, 1, 3], &[1, 2, 2]), None);
}
