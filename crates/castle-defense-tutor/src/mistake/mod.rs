//! The catalogue of mistakes, and games that are played by their wrong rules. It has no sentences.

mod catalogue;
mod contrast;
mod play;
pub mod rules;
#[cfg(test)]
mod tests;
mod theory;

use castle_defense::Board;

use crate::replay::{Contrast, Replay};
pub use catalogue::CATALOGUE;
use rules::Change;
pub use theory::{Slip, Theory};

/// One entry of the catalogue.
#[derive(Debug)]
pub struct Mistake {
    pub id: &'static str,
    /// The commonest comes first.
    pub forms: &'static [Form],
}

/// One exact way to make a mistake.
#[derive(Debug)]
pub struct Form {
    /// `None` if the answers stay right.
    pub change: Option<Change>,
    /// A smallest board that shows it: `N M D` and packed rows.
    pub board: &'static str,
}

impl Form {
    pub fn board(&self) -> Board {
        self.board.parse().expect("the catalogue's boards are tested")
    }
}

impl Mistake {
    pub fn named(id: &str) -> Option<&'static Self> {
        CATALOGUE.iter().find(|mistake| mistake.id == id)
    }

    /// One for each form; there is always at least one.
    pub fn examples(&'static self) -> Vec<Example> {
        self.slips().map(Example::from).collect()
    }

    pub fn slips(&'static self) -> impl Iterator<Item = Slip> {
        (0..self.forms.len()).map(move |index| Slip { mistake: self, index })
    }
}

/// One form of a mistake, played on its smallest board.
pub struct Example {
    pub slip: Slip,
    /// The best right game.
    pub replay: Replay,
    pub mistaken_answer: usize,
    /// `None` if the answers stay right.
    pub contrast: Option<Contrast>,
}

impl From<Slip> for Example {
    fn from(slip: Slip) -> Self {
        let (board, theory) = (slip.form().board(), Theory::from(slip));
        let (mistaken_answer, contrast) = (theory.answer(&board), theory.contrast(&board));
        Self { slip, replay: Replay::best(board), mistaken_answer, contrast }
    }
}

/// Every form of every mistake.
pub fn slips() -> impl Iterator<Item = Slip> {
    CATALOGUE.iter().flat_map(Mistake::slips)
}

/// A smallest board for every wrong rule of `mistakes`, smallest first.
pub fn smallest_boards(mistakes: &[Mistake]) -> Vec<Board> {
    let forms = mistakes.iter().flat_map(|mistake| mistake.forms);
    let mut boards: Vec<Board> =
        forms.filter(|form| form.change.is_some()).map(Form::board).collect();
    boards.sort_by_cached_key(|it| (it.rows() * it.columns(), it.enemy_count(), it.to_string()));
    boards.dedup();
    boards
}
