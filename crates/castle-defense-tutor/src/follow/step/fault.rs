//! Holds each of a run's games against the right one, and finds the first wrong step.

use crate::follow::record::{Archers, Cells, Pass, Recording, RightGame};
use crate::follow::roles::{Roles, Watched};
use castle_defense_syntax::model::{Outline, StatementId};
use std::collections::BTreeSet;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum WrongStep {
    /// The enemies are not the input board as the game starts.
    Start {
        seen: Cells,
    },
    /// Nor is the counter 0.
    StartScore {
        seen: i32,
    },
    Volley {
        victims: Cells,
    },
    Move {
        seen: Cells,
    },
    /// What the counter gained in the turn.
    Score {
        gain: i32,
    },
    /// The game ended before this turn, with kills still to come.
    EndsEarly,
    NeverTried,
    /// The answer comes from columns that repeat or are off the board.
    Unlawful,
    /// Every game is right, and the best of them is not what is printed.
    Answer,
}

impl WrongStep {
    /// When it comes in a game, if it is in this turn.
    pub fn order(&self, turn: usize) -> (usize, usize) {
        match self {
            Self::NeverTried | Self::Unlawful => (0, 0),
            Self::Start { .. } | Self::StartScore { .. } => (0, 1),
            Self::EndsEarly | Self::Volley { .. } => (turn, 2),
            Self::Move { .. } | Self::Score { .. } => (turn, 3),
            Self::Answer => (usize::MAX, 0),
        }
    }

    /// Its name in JSON.
    pub fn step(&self) -> &'static str {
        match self {
            Self::Start { .. } | Self::StartScore { .. } => "start",
            Self::Volley { .. } | Self::EndsEarly => "volley",
            Self::Move { .. } => "move",
            Self::Score { .. } => "score",
            Self::NeverTried | Self::Unlawful => "placements",
            Self::Answer => "answer",
        }
    }
}

#[derive(Clone, Debug)]
pub struct Fault {
    pub wrong: WrongStep,
    pub archers: Archers,
    /// For a placement that is never tried, some other game.
    pub game: Pass,
    /// Counted from 0.
    pub turn: usize,
}

/// A game as it was seen.
pub struct SeenGame {
    pub pass: Pass,
    pub archers: Option<Archers>,
    pub score: Option<i32>,
    pub fault: Option<Fault>,
}

impl Roles {
    pub fn games(&self, outline: &Outline, run: &Recording) -> Vec<SeenGame> {
        let passes = run.passes(outline, self.turns);
        let first_rounds = passes.iter().filter(|pass| pass.rounds() > 0).take(3);
        let usual = first_rounds.map(|pass| statements_in(run, pass, 0)).max().unwrap_or(0);
        let see = |pass: Pass| {
            let archers = self.placements.read(run, &pass);
            let fault = archers.and_then(|archers| {
                let (turn, wrong) =
                    self.first_wrong(run, &pass, run.right.get(&archers)?, usual)?;
                Some(Fault { wrong, archers, game: pass.clone(), turn })
            });
            let score = self.counter.map(|counter| counter.at(run, pass.end()));
            SeenGame { pass, archers, score, fault }
        };
        passes.into_iter().map(see).collect()
    }

    /// `usual` is how many different statements a whole turn runs.
    fn first_wrong(
        &self,
        run: &Recording,
        game: &Pass,
        right: &RightGame,
        usual: usize,
    ) -> Option<(usize, WrongStep)> {
        let start = self.enemies.map(|enemies| enemies.stored_at(run, game.times[0]));
        if let Some(seen) = start.filter(|&seen| seen != run.enemies) {
            return Some((0, WrongStep::Start { seen }));
        }
        let score = self.counter.map(|counter| counter.at(run, game.times[0]));
        if let Some(seen) = score.filter(|&seen| seen != 0) {
            return Some((0, WrongStep::StartScore { seen }));
        }

        let watched =
            self.enemies.map(|enemies| enemies.watch(run, game, right)).unwrap_or_default();
        for turn in 0..game.rounds() {
            let gain = self.counter.map(|counter| counter.gain(run, game, turn));
            let seen = watched.get(turn);
            // The last round may be left before the archers aim.
            let is_idle = turn + 1 == game.rounds()
                && 2 * statements_in(run, game, turn) <= usual
                && seen.is_none_or(|seen| seen.changes.is_empty())
                && gain.is_none_or(|gain| gain == 0);
            if is_idle {
                return (right.score_before(turn) < right.score())
                    .then_some((turn, WrongStep::EndsEarly));
            }
            let is_miscounted = gain.is_some_and(|gain| gain != right.killed(turn).len() as i32);
            let wrong = seen.and_then(|seen| self.wrong_enemies(run, seen, right, turn, gain));
            let score = gain.filter(|_| is_miscounted).map(|gain| WrongStep::Score { gain });
            if let Some(wrong) = wrong.or(score) {
                return Some((turn, wrong));
            }
        }
        let played = game.rounds();
        (right.score_before(played) < right.score()).then_some((played, WrongStep::EndsEarly))
    }

    fn wrong_enemies(
        &self,
        run: &Recording,
        seen: &Watched,
        right: &RightGame,
        turn: usize,
        gain: Option<i32>,
    ) -> Option<WrongStep> {
        let (enemies, killed) = (right.enemies(turn), right.killed(turn));
        let is_counted = gain == Some(killed.len() as i32);
        match self.victims(seen) {
            Some(victims) if victims != killed && !(seen.ends_right && is_counted) => {
                return Some(WrongStep::Volley { victims });
            }
            None if seen.changes.is_empty() && !killed.is_empty() && !is_counted => {
                return Some(WrongStep::Volley { victims: Cells::default() });
            }
            // Where one statement both kills and moves, a right move shows who was left to move.
            // Whether those of the last row died or escaped cannot be told.
            None if !seen.ends_right && (seen.after - enemies.moved_down(1)).is_empty() => {
                let last = run.board.rows() - 1;
                let victims =
                    (enemies.above(last) - seen.after.moved_up()) | (killed - killed.above(last));
                // One that is missing but was not counted may have been lost in the move.
                let spares = !(killed - victims).is_empty();
                if spares || gain.is_none_or(|gain| gain == victims.len() as i32) {
                    return Some(WrongStep::Volley { victims });
                }
            }
            _ if seen.ends_right => return None,
            _ => {}
        }
        Some(WrongStep::Move { seen: seen.after })
    }

    /// The step that makes this run's answer wrong.
    pub fn cause(&self, run: &Recording, games: &[SeenGame]) -> Option<Fault> {
        let (answer, best) = (run.answer?, i64::from(run.right_answer()));
        let right =
            |game: &SeenGame| run.right.get(&game.archers?).map(|right| i64::from(right.score()));
        // Too high an answer comes from the game that scored it, and too low a one from the best.
        let decides = |game: &&SeenGame| match answer > best {
            true => game.score.is_none_or(|score| i64::from(score) == answer),
            false => right(game) == Some(best) && game.score.is_none_or(|s| i64::from(s) != best),
        };
        let deciding = games.iter().filter(decides);
        let faults = deciding.clone().filter_map(|game| game.fault.as_ref());
        let mut faults =
            faults.filter(|fault| answer < best || fault.wrong != WrongStep::EndsEarly);
        if let Some(fault) = faults.next().filter(|_| answer != best) {
            return Some(fault.clone());
        }
        if answer == best || run.trace.is_cut || games.iter().any(|game| game.archers.is_none()) {
            return None;
        }
        let whole = |wrong, archers, game: &SeenGame| {
            Some(Fault { wrong, archers, game: game.pass.clone(), turn: 0 })
        };
        let unlawful =
            deciding.into_iter().find(|game| right(game).is_none() && game.score.is_some());
        match (unlawful, games.iter().find(|game| right(game) == Some(best))) {
            (Some(game), _) => whole(WrongStep::Unlawful, game.archers?, game),
            (_, None) if answer < best => {
                let missed =
                    run.right.iter().find(|(_, right)| i64::from(right.score()) == best)?;
                whole(WrongStep::NeverTried, *missed.0, games.last()?)
            }
            (_, Some(game)) if game.fault.is_none() => {
                whole(WrongStep::Answer, game.archers?, game)
            }
            _ => None,
        }
    }
}

fn statements_in(run: &Recording, game: &Pass, round: usize) -> usize {
    let events = &run.trace.events[game.round(round)];
    events.iter().map(|&(statement, _)| statement).collect::<BTreeSet<StatementId>>().len()
}

impl SeenGame {
    /// Its fault, if that has changed its score. A game may end early because it cannot win.
    pub fn costly_fault(&self, run: &Recording) -> Option<&Fault> {
        let fault = self.fault.as_ref().filter(|fault| fault.wrong != WrongStep::EndsEarly)?;
        (self.score? != run.right[&fault.archers].score()).then_some(fault)
    }
}
