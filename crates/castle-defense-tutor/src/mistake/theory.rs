use castle_defense::Board;

use super::play::Simulation;
use super::rules::{Change, Rules};
use super::{Form, Mistake, slips};
use crate::observation::Reply;

/// A mistake in one of its forms.
#[derive(Clone, Copy, Debug)]
pub struct Slip {
    pub mistake: &'static Mistake,
    /// Which of its forms.
    pub index: usize,
}

impl Slip {
    pub fn form(self) -> &'static Form {
        &self.mistake.forms[self.index]
    }
}

/// A guess at what is wrong with a program: some slips, in catalogue order.
#[derive(Clone, Debug, Default)]
pub struct Theory {
    pub slips: Vec<Slip>,
}

impl From<Slip> for Theory {
    fn from(slip: Slip) -> Self {
        Self { slips: vec![slip] }
    }
}

impl Theory {
    /// Every theory of one to `most` wrong rules, the simplest first.
    pub fn all(most: usize) -> Vec<Self> {
        let changes: Vec<_> =
            slips().filter_map(|slip| Some((slip, slip.form().change?))).collect();
        // Each theory with the first change that may still be added to it.
        let mut all = vec![(Self::default(), 0)];
        let mut next = 0;
        while let Some((theory, from)) = all.get(next).cloned() {
            if theory.slips.len() == most {
                break;
            }
            for (index, &(slip, change)) in changes.iter().enumerate().skip(from) {
                if !theory.changes().any(|had| had.excludes(change)) {
                    all.push((Self { slips: [&theory.slips[..], &[slip]].concat() }, index + 1));
                }
            }
            next += 1;
        }
        all.into_iter().skip(1).map(|(theory, _)| theory).collect()
    }

    pub fn ids(&self) -> Vec<&'static str> {
        self.slips.iter().map(|slip| slip.mistake.id).collect()
    }

    fn changes(&self) -> impl Iterator<Item = Change> {
        self.slips.iter().filter_map(|slip| slip.form().change)
    }

    pub fn changes_answers(&self) -> bool {
        self.changes().next().is_some()
    }

    pub fn rules(&self) -> Rules {
        self.changes().fold(Rules::default(), Rules::with)
    }

    /// The best score by these rules; `None` if they try no placement.
    pub fn best(&self, board: &Board) -> Option<usize> {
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

    pub fn fits(&self, board: &Board, reply: Reply) -> bool {
        match (reply, self.best(board)) {
            (Reply::Number(theirs), Some(ours)) => theirs == ours as i64,
            // The best of nothing is whatever it started at, or an exception.
            (Reply::Number(theirs), None) => theirs <= 0,
            (Reply::Crash, best) => best.is_none() || self.may_crash(board),
            (Reply::NoNumber, _) => false,
            // A run that was stopped says nothing about the rules.
            (Reply::Stopped, _) => true,
        }
    }
}
