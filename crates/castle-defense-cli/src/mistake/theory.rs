use castle_defense::Board;

use super::play::Simulation;
use super::rules::Rules;
use super::{Form, Mistake, Reply, Seen, forms};

/// A guess at what is wrong with a program: some mistakes, each in one form, in catalogue order.
#[derive(Clone, Debug, Default)]
pub struct Theory(pub Vec<(&'static Mistake, &'static Form)>);

impl Theory {
    /// Every theory of one to `most` wrong rules, the simplest first.
    pub fn all(most: usize) -> Vec<Self> {
        let parts: Vec<_> = forms().filter_map(|entry| Some((entry, entry.1.part?))).collect();
        // Each theory with the first part that may still be added to it.
        let mut all = vec![(Self::default(), 0)];
        let mut next = 0;
        while let Some((theory, from)) =
            all.get(next).filter(|found| found.0.0.len() < most).cloned()
        {
            for (index, &(entry, part)) in parts.iter().enumerate().skip(from) {
                if !theory.0.iter().filter_map(|entry| entry.1.part).any(|had| had.excludes(part)) {
                    all.push((Self([&theory.0[..], &[entry]].concat()), index + 1));
                }
            }
            next += 1;
        }
        all.into_iter().skip(1).map(|found| found.0).collect()
    }

    pub fn ids(&self) -> Vec<&'static str> {
        self.0.iter().map(|entry| entry.0.id).collect()
    }

    pub fn changes_answers(&self) -> bool {
        self.0.iter().any(|entry| entry.1.part.is_some())
    }

    pub(super) fn rules(&self) -> Rules {
        self.0.iter().filter_map(|entry| entry.1.part).fold(Rules::default(), Rules::with)
    }

    /// The best score by these rules; `None` if they try no placement.
    pub(super) fn best(&self, board: &Board) -> Option<usize> {
        let mut simulation = Simulation::new(board, self.rules());
        simulation.placements().into_iter().map(|archers| simulation.play(archers, None)).max()
    }

    pub fn answer(&self, board: &Board) -> usize {
        self.best(board).unwrap_or(0)
    }

    /// Whether archers stand past the end of the board, where an array may well end too.
    pub fn may_crash(&self, board: &Board) -> bool {
        self.rules().wall_from_rows && board.rows() > board.columns()
    }

    pub fn fits(&self, Seen { board, reply, .. }: &Seen) -> bool {
        match (*reply, self.best(board)) {
            (Reply::Number(theirs), Some(ours)) => theirs == ours as i64,
            // The best of nothing is whatever it started at, or an exception.
            (Reply::Number(theirs), None) => theirs <= 0,
            (Reply::Crash, best) => best.is_none() || self.may_crash(board),
            (Reply::Other, _) => false,
        }
    }
}
