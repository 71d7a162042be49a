//! One probed run, and the right games that it is held against.

use super::cells::Cells;
use super::trace::{Event, Trace};
use crate::observation::{Observation, Reply, Verdict};
use castle_defense_syntax::model::{Outline, Role, StatementId};
use std::collections::BTreeMap;
use std::ops::Range;
use std::rc::Rc;

use castle_defense::{Board, Game, Placement, Turn};

/// Three columns, in order. They may repeat, or be off the board.
pub type Archers = [i32; 3];

pub struct Recording {
    pub board: Board,
    pub enemies: Cells,
    pub trace: Trace,
    /// What it printed, if it ended well and printed a number.
    pub answer: Option<i64>,
    /// Whether the clock ended it. Its counts then depend on the machine.
    pub has_timed_out: bool,
    pub right: RightGames,
}

/// The right game of every placement.
pub type RightGames = Rc<BTreeMap<Archers, RightGame>>;

pub fn right_games(board: &Board) -> RightGames {
    let mut right = BTreeMap::new();
    for c in 0..board.columns() {
        for (a, b) in (0..c).flat_map(|b| (0..b).map(move |a| (a, b))) {
            let placement = Placement::new(board, [a, b, c]).expect("the columns differ");
            let turns: Vec<Turn> = Game::new(board, &placement).collect();
            let cells =
                turns.iter().map(|it| (Cells::of(&it.enemies), Cells::of(&it.killed))).collect();
            right.insert([a, b, c].map(|column| column as i32), RightGame { turns, cells });
        }
    }
    Rc::new(right)
}

pub struct RightGame {
    pub turns: Vec<Turn>,
    cells: Vec<(Cells, Cells)>,
}

impl RightGame {
    pub fn enemies(&self, turn: usize) -> Cells {
        self.cells.get(turn).map_or(Cells::default(), |&(enemies, _)| enemies)
    }

    pub fn killed(&self, turn: usize) -> Cells {
        self.cells.get(turn).map_or(Cells::default(), |&(_, killed)| killed)
    }

    pub fn score_before(&self, turn: usize) -> i32 {
        self.turns.iter().take(turn).map(|turn| turn.killed.len() as i32).sum()
    }

    pub fn score(&self) -> i32 {
        self.score_before(self.turns.len())
    }
}

/// One run of a loop, from its first round to its end. If it is the loop of turns, this is a game.
#[derive(Clone, Debug)]
pub struct Pass {
    /// When the one before it ended.
    pub after: usize,
    /// When each round starts, and then when the last one ends.
    pub times: Vec<usize>,
}

/// Each run, with the passes of one loop.
pub type Runs<'a> = [(&'a Recording, Vec<Pass>)];

impl Pass {
    pub fn rounds(&self) -> usize {
        self.times.len() - 1
    }

    pub fn round(&self, round: usize) -> Range<usize> {
        self.times[round]..self.times[round + 1]
    }

    pub fn end(&self) -> usize {
        self.times[self.rounds()]
    }
}

impl Recording {
    pub fn new(run: &Observation, trace: Trace, right: RightGames) -> Self {
        let answer =
            run.number.filter(|_| matches!(run.reply(), Reply::Number(_)) && !trace.has_failed);
        let (board, has_timed_out) = (run.board.clone(), run.verdict == Verdict::TimeLimit);
        Self { enemies: board.enemies().collect(), board, trace, answer, has_timed_out, right }
    }

    pub fn right_answer(&self) -> i32 {
        self.right.values().map(RightGame::score).max().unwrap_or(0)
    }

    pub fn is_right(&self) -> bool {
        self.answer == Some(self.right_answer().into())
    }

    /// The finished passes of a loop, or of a function that calls itself for the next round.
    pub fn passes(&self, outline: &Outline, repeated: StatementId) -> Vec<Pass> {
        let outside = outline.outside(&[repeated]);
        self.passes_of(repeated, outline.statements[repeated].role == Role::Entry, |at| outside[at])
    }

    /// The games of a trace with a focus, in which statement 0 is the turns and 1 is all else.
    pub fn focused_games(&self) -> Vec<Pass> {
        self.passes_of(StatementId::new(0), false, |at| at == 1)
    }

    fn passes_of(
        &self,
        repeated: StatementId,
        is_recursion: bool,
        is_outside: impl Fn(StatementId) -> bool,
    ) -> Vec<Pass> {
        let events = &self.trace.events;
        let (mut passes, mut open) = (Vec::<Pass>::new(), None::<Vec<usize>>);
        for (time, &(statement, event)) in events.iter().enumerate() {
            let is_start = statement == repeated && event == Event::Start;
            if (is_outside(statement) || is_start && !is_recursion)
                && let Some(mut times) = open.take()
            {
                times.push(time);
                passes.push(Pass { after: passes.last().map_or(0, Pass::end), times });
            }
            if is_start && is_recursion {
                let parameters = events[time..].iter().take_while(|&&(next, _)| next == repeated);
                open.get_or_insert_default().push(time + parameters.count());
            } else if is_start {
                open = Some(Vec::new());
            } else if statement == repeated && event == Event::Round {
                open.get_or_insert_default().push(time);
            }
        }
        passes
    }
}
