use std::collections::HashSet;

use castle_defense::{Game, Placement};

use super::play::Simulation;
use super::rules::Rules;
use super::*;
use crate::replay::{Parting, answer};
use crate::suite::small_boards;

#[test]
fn with_no_mistake_the_simulation_is_the_literal_game() {
    for board in small_boards(1).take(300) {
        let mut simulation = Simulation::new(&board, Rules::default());
        for archers in simulation.placements() {
            let mut turns = Vec::new();
            let score = simulation.play(archers, Some(&mut turns));
            let literal: Vec<_> =
                Game::new(&board, &Placement::new(&board, archers).unwrap()).collect();
            assert_eq!(score, literal.last().map_or(0, |turn| turn.score));
            for (ours, theirs) in turns.iter().zip(&literal) {
                assert!(
                    contrast::look_alike(ours, theirs) && ours.escaped == theirs.escaped,
                    "{board:?}"
                );
            }
        }
    }
}

#[test]
fn every_form_shows_on_its_board_and_parts_from_the_right_game_there() {
    for slip in slips() {
        let (mistake, form) = (slip.mistake, slip.form());
        let (board, theory) = (form.board(), Theory::from(slip));
        assert!(board.fits_judge(), "{}", mistake.id);
        assert_eq!(theory.answer(&board) != answer(&board), form.change.is_some(), "{form:?}");
        if let Some(Contrast { right, mistaken, parting: Parting::Turn(turn), .. }) =
            theory.contrast(&board)
        {
            assert!(turn < right.len().max(mistaken.len()), "{form:?}");
        }
        assert_eq!(theory.contrast(&board).is_some(), form.change.is_some(), "{form:?}");
    }
    assert_eq!(
        CATALOGUE.iter().map(|mistake| mistake.id).collect::<HashSet<_>>().len(),
        CATALOGUE.len()
    );
}
