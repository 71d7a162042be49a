//! Where a program that is too slow spends its steps.

use std::collections::BTreeSet;

use castle_defense_syntax::probe::{Kind, Outline, Statement};

use super::aiming::ADDS;
use super::reading::Reading;
use super::recording::Recording;
use super::slice::Slicer;
use super::suspects::{self, Suspects, nearest};
use crate::observation::Verdict;

const TAKES: &[&str] =
    &["popleft", "pop", "poll", "pollFirst", "pop_front", "shift", "remove", "heappop", "get"];

/// Counts are of the part of the run that was watched, so the true ones are at least as high.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slowness {
    /// One search takes this many cells from its queue.
    Revisits {
        visits: u64,
        cells: usize,
    },
    /// One run of a loop makes this many rounds.
    Endless {
        rounds: u64,
    },
    Repeats {
        games: usize,
        placements: usize,
        columns: usize,
    },
    Floods {
        prints: u64,
    },
    /// A line that copies with `deepcopy` this often.
    Copies {
        runs: u64,
    },
    Hot {
        runs: u64,
        percent: u64,
    },
}

type Found = Option<(Slowness, Suspects)>;

/// One loop that is to blame on its own.
pub fn in_one_loop(outline: &Outline, run: &Recording, verdict: Verdict) -> Found {
    // No loop over cells, enemies or placements comes near this: 15 × 15 × 15 is 3,375.
    const ENDLESS: u64 = 50_000;
    let counts = &run.trace.counts;
    if verdict == Verdict::OutputLimit {
        let print = outline.matching(Statement::prints).max_by_key(|&at| counts[at].runs)?;
        return Some((Slowness::Floods { prints: counts[print].runs }, vec![print]));
    }
    let cells = run.board.rows() * run.board.columns();
    let loops = || outline.matching(|statement| statement.kind == Kind::Loop);
    let searches = loops().filter_map(|at| Some((at, queue_of(outline, at)?)));
    // A search may take the wall's row too, and a cell from each of two sides.
    let revisiting = searches.filter(|&(at, _)| counts[at].longest > 2 * cells as u64);
    if let Some((search, adds)) = revisiting.max_by_key(|&(at, _)| counts[at].longest) {
        let slowness = Slowness::Revisits { visits: counts[search].longest, cells };
        return Some((slowness, search_code(outline, search, adds)));
    }
    let endless =
        loops().max_by_key(|&at| counts[at].longest).filter(|&at| counts[at].longest > ENDLESS)?;
    let mut suspects = nearest(outline, Slicer::whole(outline).slice([endless]), 3);
    suspects.extend(inside(outline, endless));
    Some((Slowness::Endless { rounds: counts[endless].longest }, suspects))
}

fn inside(outline: &Outline, outer: usize) -> impl Iterator<Item = usize> + '_ {
    (outer..outline.statements.len()).take_while(move |&at| outline.is_within(at, outer))
}

/// If the loop both adds to a queue and takes from it, the statement that adds.
fn queue_of(outline: &Outline, search: usize) -> Option<usize> {
    let statements = || inside(outline, search).map(|at| (at, &outline.statements[at]));
    let is_taken = |queue: &usize| {
        let is_own = |at| {
            outline.ancestors(at).find(|&a| outline.statements[a].kind == Kind::Loop)
                == Some(search)
        };
        statements().any(|(at, s)| {
            s.reads.contains(queue) && (at == search || s.calls_any(TAKES) && is_own(at))
        })
    };
    let mut adds = statements().filter(|(_, statement)| statement.calls_any(ADDS));
    adds.find(|(_, statement)| statement.writes.iter().any(is_taken)).map(|(at, _)| at)
}

/// The line that adds to the queue, the tests that let it, and the start of the search.
fn search_code(outline: &Outline, search: usize, adds: usize) -> Suspects {
    let mut suspects = vec![adds];
    suspects.extend(outline.ancestors(adds).take_while(|&at| at != search).chain([search]));
    let function = outline.statements[search].function;
    let before = (0..search).rev().take_while(|&at| outline.statements[at].function == function);
    suspects.extend(before.take(4));
    suspects.extend(inside(outline, search));
    suspects
}

/// A program that plays each placement several times.
pub fn repeated_games(outline: &Outline, runs: &[Recording]) -> Found {
    let reading = Reading::learn(outline, runs)?;
    let whole = runs.iter().filter(|run| !run.trace.is_cut && run.answer.is_some());
    let run = whole.max_by_key(|run| run.board.columns())?;
    let games = reading.games(outline, run);
    let different: BTreeSet<_> = games.iter().map(|game| game.archers).collect();
    let slowness = Slowness::Repeats {
        games: games.len(),
        placements: run.right.len(),
        columns: run.board.columns(),
    };
    (games.len() >= 2 * different.len().max(1))
        .then(|| (slowness, suspects::placements(outline, &reading, run)))
}

/// The lines that cost most.
pub fn hottest(outline: &Outline, run: &Recording) -> Found {
    // `deepcopy` is Python code, which takes some ten steps for each cell.
    let copy_steps = 10 * (run.board.rows() * run.board.columns()) as u64;
    let copies = |at: usize| outline.statements[at].calls_any(&["deepcopy"]);
    let runs = |at: usize| run.trace.counts[at].runs;
    let cost = |at: usize| runs(at) * if copies(at) { copy_steps } else { 1 };
    let mut suspects: Suspects = (0..outline.statements.len()).filter(|&at| runs(at) > 0).collect();
    suspects.sort_by_key(|&at| std::cmp::Reverse(cost(at)));
    let (&top, all) = (suspects.first()?, suspects.iter().map(|&at| runs(at)).sum::<u64>());
    suspects.retain(|&at| 20 * cost(at) >= cost(top));
    suspects.splice(
        1..1,
        outline.ancestors(top).filter(|&at| outline.statements[at].kind == Kind::Loop),
    );
    let slowness = match copies(top) {
        true => Slowness::Copies { runs: runs(top) },
        false => Slowness::Hot { runs: runs(top), percent: 100 * runs(top) / all },
    };
    Some((slowness, suspects))
}
