//! One probed run, and the right games that it is held against.

use std::collections::BTreeMap;
use std::ops::Range;

use castle_defense::{Board, Game, Placement, Turn};
use castle_defense_syntax::probe::{Kind, Outline};

use super::cells::Cells;
use super::trace::{Event, Trace};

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
    /// The right game of every placement.
    pub right: BTreeMap<Archers, RightGame>,
}

pub struct RightGame {
    pub turns: Vec<Turn>,
    cells: Vec<(Cells, Cells)>,
}

impl RightGame {
    pub fn enemies(&self, turn: usize) -> Cells {
        self.cells.get(turn).map_or(Cells::default(), |cells| cells.0)
    }

    pub fn killed(&self, turn: usize) -> Cells {
        self.cells.get(turn).map_or(Cells::default(), |cells| cells.1)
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
    pub fn new(board: Board, trace: Trace, answer: Option<i64>, has_timed_out: bool) -> Self {
        let mut right = BTreeMap::new();
        for c in 0..board.columns() {
            for (a, b) in (0..c).flat_map(|b| (0..b).map(move |a| (a, b))) {
                let placement = Placement::new(&board, [a, b, c]).expect("the columns differ");
                let turns: Vec<Turn> = Game::new(&board, &placement).collect();
                let cells = |turn: &Turn| (Cells::of(&turn.enemies), Cells::of(&turn.killed));
                let cells = turns.iter().map(cells).collect();
                right.insert([a, b, c].map(|column| column as i32), RightGame { turns, cells });
            }
        }
        Self { enemies: board.enemies().collect(), board, trace, answer, has_timed_out, right }
    }

    pub fn right_answer(&self) -> i32 {
        self.right.values().map(RightGame::score).max().unwrap_or(0)
    }

    pub fn is_right(&self) -> bool {
        self.answer == Some(self.right_answer().into())
    }

    /// The finished passes of a loop, or of a function that calls itself for the next round.
    pub fn passes(&self, outline: &Outline, repeated: usize) -> Vec<Pass> {
        let is_recursion = outline.statements[repeated].kind == Kind::Entry;
        let is_outside = outside(outline, repeated);
        let events = &self.trace.events;
        let (mut passes, mut open) = (Vec::<Pass>::new(), None::<Vec<usize>>);
        for (time, &(statement, event)) in events.iter().enumerate() {
            let is_start = statement == repeated && event == Event::Start;
            if (is_outside[statement] || is_start && !is_recursion)
                && let Some(mut times) = open.take()
            {
                times.push(time);
                passes.push(Pass { after: passes.last().map_or(0, Pass::end), times });
            }
            if is_start && is_recursion {
                let is_parameter = |next: &&(usize, Event)| next.0 == repeated;
                let entry = events[time..].iter().take_while(is_parameter).count();
                open.get_or_insert_default().push(time + entry);
            } else if is_start {
                open = Some(Vec::new());
            } else if let (Some(times), true) = (&mut open, statement == repeated) {
                times.extend((event == Event::Round).then_some(time));
            }
        }
        passes
    }
}

/// For each statement, whether it can run only when `repeated` is not running. No probe marks a
/// loop's end, since `return` and `break` leave by too many ways.
fn outside(outline: &Outline, repeated: usize) -> Vec<bool> {
    let mut callers = vec![None, outline.statements[repeated].function];
    let mut done = 0;
    while let Some(&function) = callers.get(done) {
        for caller in function.into_iter().flat_map(|function| outline.callers(function)) {
            let function = outline.statements[caller].function;
            if !callers.contains(&function) {
                callers.push(function);
            }
        }
        done += 1;
    }
    let is_outside = |at: usize| {
        callers.contains(&outline.statements[at].function) && !outline.is_within(at, repeated)
    };
    (0..outline.statements.len()).map(is_outside).collect()
}
