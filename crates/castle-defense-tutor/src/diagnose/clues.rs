//! What can be said of a program's failures when no mistake can be named.

use std::cmp::Ordering;
use std::time::Duration;

use castle_defense::Board;

use super::Neighbour;
use crate::observation::{Observation, Reply};

/// Something that is true of some boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Condition {
    Empty,
    Tall,
    Wide,
    NotSquare,
    RangeFrom(usize),
    EnemiesFrom(usize),
    RowsFrom(usize),
    ColumnsFrom(usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TimeAtRange {
    pub range: usize,
    pub time: Duration,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Clue {
    AlwaysHigh {
        wrong: usize,
    },
    AlwaysLow {
        wrong: usize,
    },
    AlwaysPrints {
        number: i64,
        boards: usize,
    },
    NoNumber {
        failed: usize,
        boards: usize,
    },
    /// `failed` of the `with` boards that have the condition, and none of the `without`.
    OnlyWhen {
        crashes: bool,
        when: Condition,
        failed: usize,
        with: usize,
        without: usize,
    },
    CrashesWhenEmpty {
        boards: usize,
    },
    AlwaysCrashes {
        boards: usize,
    },
    /// A board that the program gets right, and that differs from the counterexample in one thing.
    Passes(Neighbour),
    ExplodesWithRange {
        full: Duration,
        columns: usize,
        sparse: Vec<TimeAtRange>,
    },
    Waits {
        time: Duration,
        cpu_time: Duration,
    },
    Hangs {
        rows: usize,
        columns: usize,
        tried: usize,
        finished: usize,
    },
    SlowEverywhere {
        tried: usize,
        finished: usize,
    },
    SlowSomewhere {
        tried: usize,
        finished: usize,
    },
}

impl Clue {
    pub fn id(&self) -> &'static str {
        match self {
            Self::AlwaysHigh { .. } => "always-too-high",
            Self::AlwaysLow { .. } => "always-too-low",
            Self::AlwaysPrints { .. } => "constant-answer",
            Self::NoNumber { .. } => "no-number",
            Self::OnlyWhen { when, .. } => match when {
                Condition::Empty => "only-empty-board",
                Condition::Tall => "only-more-rows",
                Condition::Wide => "only-more-columns",
                Condition::NotSquare => "only-not-square",
                Condition::RangeFrom(_) => "only-from-range",
                Condition::EnemiesFrom(_) => "only-from-enemies",
                Condition::RowsFrom(_) => "only-from-rows",
                Condition::ColumnsFrom(_) => "only-from-columns",
            },
            Self::CrashesWhenEmpty { .. } => "crashes-on-empty-board",
            Self::AlwaysCrashes { .. } => "always-crashes",
            Self::Passes(_) => "nearest-passing-board",
            Self::ExplodesWithRange { .. } => "explodes-with-range",
            Self::Waits { .. } => "waits",
            Self::Hangs { .. } => "hangs",
            Self::SlowEverywhere { .. } => "slow-everywhere",
            Self::SlowSomewhere { .. } => "slow-on-some-boards",
        }
    }
}

impl Condition {
    fn holds(self, board: &Board) -> bool {
        match self {
            Self::Empty => board.enemy_count() == 0,
            Self::Tall => board.rows() > board.columns(),
            Self::Wide => board.rows() < board.columns(),
            Self::NotSquare => board.rows() != board.columns(),
            Self::RangeFrom(least) => board.range() >= least,
            Self::EnemiesFrom(least) => board.enemy_count() >= least,
            Self::RowsFrom(least) => board.rows() >= least,
            Self::ColumnsFrom(least) => board.columns() >= least,
        }
    }

    /// Almost any fault needs a few enemies and some room to show, so saying so would distract.
    fn is_worth_saying(self) -> bool {
        match self {
            Self::EnemiesFrom(least) => least > 15,
            Self::RowsFrom(least) | Self::ColumnsFrom(least) => least > 5,
            _ => true,
        }
    }
}

/// The clues that the runs `seen` support. Boards met while `shrinking` are all alike, so they are
/// left out of any comparison; but their failures can refute a clue, or lower its threshold.
pub fn clues(seen: &[Observation], shrinking: &[Observation]) -> Vec<Clue> {
    let seen: Vec<&Observation> = seen.iter().filter(|run| run.reply() != Reply::Stopped).collect();
    let boards = seen.len();
    let count =
        |wanted: &dyn Fn(&Observation) -> bool| seen.iter().filter(|seen| wanted(seen)).count();
    let off = |way| {
        let is_off = |seen: &&Observation| matches!(seen.reply(), Reply::Number(theirs) if theirs.cmp(&(seen.expected as i64)) == way);
        seen.iter().copied().chain(shrinking).filter(is_off).count()
    };
    let (crashes, silent) = (
        count(&|seen| seen.reply() == Reply::Crash),
        count(&|seen| seen.reply() == Reply::NoNumber),
    );

    if boards >= 5 && seen.iter().all(|one| one.reply() == seen[0].reply()) {
        return vec![match seen[0].reply() {
            Reply::Number(number) => Clue::AlwaysPrints { number, boards },
            Reply::Crash => Clue::AlwaysCrashes { boards },
            Reply::NoNumber | Reply::Stopped => Clue::NoNumber { failed: boards, boards },
        }];
    }
    let mut clues = only_when(&seen, shrinking, true);
    let empty = count(&|seen| Condition::Empty.holds(&seen.board));
    if empty > 0
        && count(&|seen| Condition::Empty.holds(&seen.board) && seen.reply() == Reply::Crash)
            == empty
        && crashes < boards
    {
        clues.retain(|clue| !matches!(clue, Clue::OnlyWhen { when: Condition::Empty, .. }));
        clues.insert(0, Clue::CrashesWhenEmpty { boards: empty });
    }
    clues.extend((silent > 0).then_some(Clue::NoNumber { failed: silent, boards }));
    match (off(Ordering::Greater), off(Ordering::Less)) {
        (wrong @ 5.., 0) => clues.push(Clue::AlwaysHigh { wrong }),
        (0, wrong @ 5..) => clues.push(Clue::AlwaysLow { wrong }),
        _ => {}
    }
    clues.extend(only_when(&seen, shrinking, false));
    clues
}

/// The one or two conditions that best mark out the crashes, or the wrong numbers.
fn only_when(seen: &[&Observation], shrinking: &[Observation], crashes: bool) -> Vec<Clue> {
    let is_failure = |seen: &Observation| {
        if crashes {
            seen.reply() == Reply::Crash
        } else {
            matches!(seen.reply(), Reply::Number(_)) && seen.fails()
        }
    };
    let failures: Vec<&Board> = seen
        .iter()
        .copied()
        .chain(shrinking)
        .filter(|seen| is_failure(seen))
        .map(|seen| &seen.board)
        .collect();
    let failed = seen.iter().filter(|seen| is_failure(seen)).count();
    let least = |measure: fn(&Board) -> usize| {
        failures.iter().map(|board| measure(board)).min().unwrap_or(0)
    };
    let conditions = [
        Condition::Empty,
        Condition::Tall,
        Condition::Wide,
        Condition::NotSquare,
        Condition::RangeFrom(least(Board::range)),
        Condition::EnemiesFrom(least(Board::enemy_count)),
        Condition::RowsFrom(least(Board::rows)),
        Condition::ColumnsFrom(least(Board::columns)),
    ];
    let mut marking: Vec<(Condition, Vec<bool>, usize)> = Vec::new();
    for when in conditions
        .into_iter()
        .filter(|when| when.is_worth_saying())
        .filter(|when| failed > 0 && failures.iter().all(|board| when.holds(board)))
    {
        let holds: Vec<bool> = seen.iter().map(|seen| when.holds(&seen.board)).collect();
        let with = holds.iter().filter(|&&holds| holds).count();
        // How often as many failures would all have the condition by chance.
        let chance = (with as f64 / seen.len() as f64).powi(failed as i32);
        if seen.len() - with >= 10 && chance < 0.001 {
            marking.push((when, holds, with));
        }
    }
    marking.sort_by_key(|found| found.2);
    // A second condition must clear a good share of the boards that the first leaves under suspicion.
    let adds = |holds: &[bool]| {
        let (_, first, with) = &marking[0];
        4 * first.iter().zip(holds).filter(|&(&first, &second)| first && !second).count() >= *with
    };
    let chosen = marking.iter().take(1).chain(marking.iter().skip(1).find(|found| adds(&found.1)));
    chosen
        .map(|&(when, _, with)| Clue::OnlyWhen {
            crashes,
            when,
            failed,
            with,
            without: seen.len() - with,
        })
        .collect()
}
