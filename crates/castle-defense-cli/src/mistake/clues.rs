//! What can be said of a program's failures when no mistake can be named.

use std::cmp::Ordering;
use std::time::Duration;

use castle_defense::{Board, Game, Solver, Turn};
use rayon::prelude::*;

use super::{Reply, Seen, Theory};

/// Passed boards beyond this many add nothing but time.
const MOST_PASSED: usize = 600;

/// Something that is true of some boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trait {
    Empty,
    Tall,
    Wide,
    NotSquare,
    RangeFrom(usize),
    EnemiesFrom(usize),
    RowsFrom(usize),
    ColumnsFrom(usize),
    /// In some placement's game.
    SharedTarget,
    Tie,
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
    /// `failed` of the `with` boards that have the trait, and none of the `without`.
    OnlyWhen {
        crashes: bool,
        when: Trait,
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
    CloseTo {
        id: &'static str,
        agreed: usize,
        boards: usize,
    },
    ExplodesWithRange {
        full: Duration,
        columns: usize,
        /// Each D, with its time.
        sparse: Vec<(usize, Duration)>,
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
                Trait::Empty => "only-empty-board",
                Trait::Tall => "only-more-rows",
                Trait::Wide => "only-more-columns",
                Trait::NotSquare => "only-not-square",
                Trait::RangeFrom(_) => "only-from-range",
                Trait::EnemiesFrom(_) => "only-from-enemies",
                Trait::RowsFrom(_) => "only-from-rows",
                Trait::ColumnsFrom(_) => "only-from-columns",
                Trait::SharedTarget => "only-shared-target",
                Trait::Tie => "only-tie",
            },
            Self::CrashesWhenEmpty { .. } => "crashes-on-empty-board",
            Self::AlwaysCrashes { .. } => "always-crashes",
            Self::CloseTo { .. } => "close-to-mistake",
            Self::ExplodesWithRange { .. } => "explodes-with-range",
            Self::Waits { .. } => "waits",
            Self::Hangs { .. } => "hangs",
            Self::SlowEverywhere { .. } => "slow-everywhere",
            Self::SlowSomewhere { .. } => "slow-on-some-boards",
        }
    }
}

impl Trait {
    fn holds(self, board: &Board) -> bool {
        let in_some_game = |happens: fn(&Turn) -> bool| {
            let mut placements = Solver::new().scores(board).into_iter().flatten();
            board.range() > 1
                && placements.any(|(at, _)| Game::new(board, &at).any(|turn| happens(&turn)))
        };
        match self {
            Self::Empty => board.enemy_count() == 0,
            Self::Tall => board.rows() > board.columns(),
            Self::Wide => board.rows() < board.columns(),
            Self::NotSquare => board.rows() != board.columns(),
            Self::RangeFrom(least) => board.range() >= least,
            Self::EnemiesFrom(least) => board.enemy_count() >= least,
            Self::RowsFrom(least) => board.rows() >= least,
            Self::ColumnsFrom(least) => board.columns() >= least,
            Self::SharedTarget => in_some_game(|turn| {
                turn.shots.iter().filter_map(|shot| shot.target).count() > turn.killed.len()
            }),
            Self::Tie => in_some_game(|turn| turn.shots.iter().any(|shot| !shot.tied.is_empty())),
        }
    }
}

/// The clues that `seen` supports. Boards met while `shrinking` are all alike, so they are left out
/// of any comparison; but their failures can refute a clue, or lower its threshold.
pub fn clues(seen: &[Seen], shrinking: &[Seen]) -> Vec<Clue> {
    let mut passed = 0;
    let mut is_kept = |seen: &&Seen| {
        passed += usize::from(seen.is_right());
        !seen.is_right() || passed <= MOST_PASSED
    };
    let seen: Vec<&Seen> = seen.iter().rev().filter(&mut is_kept).collect();
    let boards = seen.len();
    let count = |wanted: &dyn Fn(&Seen) -> bool| seen.iter().filter(|seen| wanted(seen)).count();
    let off = |way| {
        let is_off = |seen: &&Seen| matches!(seen.reply, Reply::Number(theirs) if theirs.cmp(&(seen.expected as i64)) == way);
        seen.iter().copied().chain(shrinking).filter(is_off).count()
    };
    let (crashes, silent) =
        (count(&|seen| seen.reply == Reply::Crash), count(&|seen| seen.reply == Reply::Other));

    if seen.iter().all(|one| one.reply == seen[0].reply) && boards >= 5 {
        return vec![match seen[0].reply {
            Reply::Number(number) => Clue::AlwaysPrints { number, boards },
            Reply::Crash => Clue::AlwaysCrashes { boards },
            Reply::Other => Clue::NoNumber { failed: boards, boards },
        }];
    }
    let mut clues = only_when(&seen, shrinking, true);
    let empty = count(&|seen| Trait::Empty.holds(&seen.board));
    if empty > 0
        && count(&|seen| Trait::Empty.holds(&seen.board) && seen.reply == Reply::Crash) == empty
        && crashes < boards
    {
        clues.retain(|clue| !matches!(clue, Clue::OnlyWhen { when: Trait::Empty, .. }));
        clues.insert(0, Clue::CrashesWhenEmpty { boards: empty });
    }
    clues.extend((silent > 0).then_some(Clue::NoNumber { failed: silent, boards }));
    match (off(Ordering::Greater), off(Ordering::Less)) {
        (wrong @ 5.., 0) => clues.push(Clue::AlwaysHigh { wrong }),
        (0, wrong @ 5..) => clues.push(Clue::AlwaysLow { wrong }),
        _ => {}
    }
    clues.extend(only_when(&seen, shrinking, false));
    clues.extend(close_to(&seen));
    clues
}

/// The one or two traits that best mark out the crashes, or the wrong numbers.
fn only_when(seen: &[&Seen], shrinking: &[Seen], crashes: bool) -> Vec<Clue> {
    let is_failure = |seen: &Seen| {
        if crashes {
            seen.reply == Reply::Crash
        } else {
            matches!(seen.reply, Reply::Number(_)) && !seen.is_right()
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
    let traits = [
        Trait::Empty,
        Trait::Tall,
        Trait::Wide,
        Trait::NotSquare,
        Trait::RangeFrom(least(Board::range)),
        Trait::EnemiesFrom(least(Board::enemy_count)),
        Trait::RowsFrom(least(Board::rows)),
        Trait::ColumnsFrom(least(Board::columns)),
        Trait::SharedTarget,
        Trait::Tie,
    ];
    let mut telling: Vec<(Trait, Vec<bool>, usize)> = Vec::new();
    for when in traits
        .into_iter()
        // Any program is right where there is nobody to shoot.
        .filter(|&when| when != Trait::EnemiesFrom(1))
        .filter(|when| failed > 0 && failures.iter().all(|board| when.holds(board)))
    {
        let holds: Vec<bool> = seen.par_iter().map(|seen| when.holds(&seen.board)).collect();
        let with = holds.iter().filter(|&&holds| holds).count();
        // How often as many failures would all have the trait by chance.
        let chance = (with as f64 / seen.len() as f64).powi(failed as i32);
        if seen.len() - with >= 10 && chance < 0.001 {
            telling.push((when, holds, with));
        }
    }
    telling.sort_by_key(|found| found.2);
    // A second trait must clear a good share of the boards that the first leaves under suspicion.
    let adds = |holds: &[bool]| {
        let (_, first, with) = &telling[0];
        4 * first.iter().zip(holds).filter(|&(&first, &second)| first && !second).count() >= *with
    };
    let chosen = telling.iter().take(1).chain(telling.iter().skip(1).find(|found| adds(&found.1)));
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

/// A single mistake that explains nine in ten of the smaller boards, and most of their failures.
fn close_to(seen: &[&Seen]) -> Option<Clue> {
    let small: Vec<&Seen> = seen
        .iter()
        .copied()
        .filter(|seen| seen.board.rows() * seen.board.columns() <= 64)
        .take(300)
        .collect();
    let failed = small.iter().filter(|seen| !seen.is_right()).count();
    let scores = Theory::all(1).into_par_iter().map(|theory| {
        let fitting: Vec<_> = small.iter().filter(|seen| theory.fits(seen)).collect();
        (fitting.len(), fitting.iter().filter(|seen| !seen.is_right()).count(), theory.ids()[0])
    });
    let (agreed, explained, id) = scores.max()?;
    let is_close = 10 * agreed >= 9 * small.len()
        && explained >= 5
        && 3 * explained >= 2 * failed
        && agreed > small.len() - failed;
    is_close.then_some(Clue::CloseTo { id, agreed, boards: small.len() })
}
