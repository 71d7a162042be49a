//! A failing program's games on some small boards, and the choice of the step to show.

use castle_defense::Board;
use castle_defense_syntax::model::Outline;

use super::fault::{Fault, WrongStep};
use super::played::{Played, Scored, StepPlace};
use super::shot::WrongShot;
use crate::follow::record::{Archers, Recorder, Recording};
use crate::follow::roles::Roles;
use crate::host::Result;
use crate::observation::Observation;
use crate::suite;

pub struct Games<'r> {
    pub outline: &'r Outline,
    pub roles: Roles,
    /// The counterexample's comes first, if it could be recorded.
    pub runs: Vec<Recording>,
}

/// A fault, and the run that it is in.
#[derive(Clone)]
pub struct Step<'g> {
    pub run: &'g Recording,
    pub fault: Fault,
}

impl<'r> Games<'r> {
    /// The runs of the counterexample and of the study boards.
    pub async fn record(
        recorder: &Recorder<'_, '_>,
        failure: &Observation,
    ) -> Result<Vec<Recording>> {
        let mut runs = recorder
            .record([failure.board.clone()].into_iter().chain(suite::study_boards()))
            .await?;
        // Probes can change what a program with undefined behaviour does.
        runs.retain(|run| run.board != failure.board || run.answer == failure.number);
        Ok(runs)
    }

    /// A wrong volley can hide a wrong count: an archer who cannot reach an enemy does not count it
    /// twice. To mend the volley would then seem to break the game, so such a count is not graded.
    pub fn roles_to_grade(&self) -> Roles {
        let games = self.runs.iter().flat_map(|run| self.roles.games(self.outline, run));
        let is_miscounted =
            games.flat_map(|it| it.fault).any(|it| matches!(it.wrong, WrongStep::Score { .. }));
        let is_misplayed = self.first_wrong().is_some_and(|it| {
            matches!(it.fault.wrong, WrongStep::Volley { .. } | WrongStep::Move { .. })
        });
        let is_hidden = is_miscounted && is_misplayed && self.roles.enemies.is_some();
        Roles { counter: self.roles.counter.filter(|_| !is_hidden), ..self.roles.clone() }
    }

    /// Whether the game of an earlier version's wrong step now gets past that step.
    pub fn gets_past(&self, run: &Recording, old: &StepPlace) -> bool {
        let mut games = self
            .roles
            .games(self.outline, run)
            .into_iter()
            .filter(|it| it.archers == Some(old.archers));
        games.next().is_some_and(|game| match game.fault {
            Some(fault) => fault.wrong.order(fault.turn) > old.order,
            None => old.order != WrongStep::Answer.order(0),
        })
    }

    /// The step that makes an answer wrong, or else one that makes a game's score wrong.
    pub fn first_wrong(&self) -> Option<Step<'_>> {
        let seen = || self.runs.iter().map(|run| (run, self.roles.games(self.outline, run)));
        let causes = seen()
            .filter_map(|(run, games)| Some(Step { run, fault: self.roles.cause(run, &games)? }));
        let costly = seen().filter_map(|(run, games)| {
            Some(Step { run, fault: games.iter().find_map(|game| game.costly_fault(run))?.clone() })
        });
        causes.chain(costly).next()
    }

    /// The first wrong step of one of these games, the one that decides the answer if it can be.
    pub fn wrong_among(&self, board: &Board, placements: &[Archers]) -> Option<Step<'_>> {
        let run = self.runs.iter().find(|run| run.board == *board)?;
        let games = self.roles.games(self.outline, run);
        let faults = games.iter().filter_map(|game| game.fault.clone());
        let mut faults = self.roles.cause(run, &games).into_iter().chain(faults);
        faults.find(|fault| placements.contains(&fault.archers)).map(|fault| Step { run, fault })
    }

    pub fn played(&self, Step { run, fault }: &Step) -> Played {
        let shot = WrongShot::find(self.outline, &self.roles, &self.runs, run, fault);
        Played::new(self.outline, &self.roles, run, fault, shot)
    }

    /// Those that were seen from start to end.
    pub fn scored(&self) -> Vec<Scored> {
        let of_run = |run| {
            self.roles
                .games(self.outline, run)
                .into_iter()
                .filter_map(move |it| Scored::of(&self.roles, run, &it))
        };
        self.runs.iter().flat_map(of_run).collect()
    }

    /// Whether some board has several placements, and a whole and right game for each one that was
    /// read. Short of that, what is taken for the archers may be something else.
    pub fn is_beyond_doubt(&self) -> bool {
        self.runs.iter().any(|run| {
            let games = self.roles.games(self.outline, run);
            let is_right =
                |game: &super::fault::SeenGame| game.archers.is_some() && game.fault.is_none();
            games.len() > 1
                && run.right.len() > 1
                && run.right_answer() > 1
                && games.iter().all(is_right)
        })
    }
}
