//! Keep the theories that fit; ask about boards that split them; confirm the simplest on new ones.

use std::collections::HashSet;

use castle_defense::generate::{Family, Generator, Shape};
use castle_defense::{Board, Solver};
use rayon::prelude::*;

use super::{Reply, Seen, Theory, answer, forms};

const MOST_PARTS: usize = 3;
/// How many boards are searched for one that tells a rival from the leader, by how many more parts
/// the rival has. Equals must be told apart or listed; a longer theory need only be given a chance.
const SEARCH_DEPTH: [usize; MOST_PARTS] = [12_000, 1500, 60];
const BOARDS_A_ROUND: usize = 8;
const MOST_ROUNDS: usize = 10;
/// A name needs this many new boards on which the program is wrong exactly as foretold.
const CONFIRMATIONS: usize = 10;

/// Common faults that are not in the catalogue. Some theories come close to one of these, or even
/// add up to it, and must be told from them all before they are named.
const DECOYS: &[fn(&Board) -> usize] = &[
    |_| 0,
    Board::enemy_count,
    |board| 3 * board.rows(),
    |board| board.enemy_count().min(3 * board.rows()),
    |board| answer_with_range(board, 2),
    |board| answer_with_range(board, 3),
    // Any longer range all but is `range-unlimited`.
    |board| answer_with_range(board, 4),
    // The first score that is not 0.
    |board| {
        Solver::new()
            .scores(board)
            .into_iter()
            .flatten()
            .map(|scored| scored.1)
            .find(|&kills| kills > 0)
            .unwrap_or(0)
    },
];

pub(super) fn answer_with_range(board: &Board, range: usize) -> usize {
    Board::from_fn(board.rows(), board.columns(), range, |cell| board.has_enemy(cell))
        .map_or(0, |board| answer(&board))
}

/// Runs the program on boards, and leaves out those that it has no time for.
pub type Ask<'a, E> = dyn FnMut(Vec<Board>) -> Result<Vec<Seen>, E> + 'a;

/// A smallest board for every form of every wrong rule, smallest first.
pub fn telling_boards() -> Vec<Board> {
    let mut boards: Vec<Board> =
        forms().filter(|entry| entry.1.part.is_some()).map(|entry| entry.1.board()).collect();
    boards.sort_by_cached_key(|board| (cells(board), board.enemy_count(), board.to_string()));
    boards.dedup();
    boards
}

fn cells(board: &Board) -> usize {
    board.rows() * board.columns()
}

/// Boards that are quick to simulate and, between them, show every kind of rule.
pub(super) fn small_boards(seed: u64) -> impl Iterator<Item = Board> {
    const SIZES: [(usize, usize); 11] =
        [(3, 4), (6, 4), (4, 5), (3, 6), (5, 5), (7, 4), (4, 6), (6, 5), (3, 8), (8, 3), (4, 4)];
    const RANGES: [usize; 7] = [2, 3, 4, 1, 3, 6, 5];
    const DENSITIES: [f64; 6] = [0.5, 0.65, 0.3, 0.75, 0.12, 0.55];
    let mut random = Generator::new(seed);
    // The three lengths share no factor, so every combination comes up.
    let shapes = SIZES.iter().cycle().zip(RANGES.iter().cycle()).zip(DENSITIES.iter().cycle());
    shapes.flat_map(move |((&(rows, columns), &range), &density)| {
        random.board(rows, columns, range, density)
    })
}

/// The boards that are searched for one that tells two theories apart.
pub(super) fn pool(seed: u64) -> Vec<Board> {
    // Ways of forgetting the dead differ on about one random board in 10,000.
    let rare = ["6 4 4 1111/0011/0101/0010/0110/1110", "6 4 6 1110/0001/0111/1001/0001/1110"];
    rare.into_iter().flat_map(str::parse).chain(small_boards(seed)).take(SEARCH_DEPTH[0]).collect()
}

/// The simplest theories that fit every reply, if one of them can be confirmed.
pub fn diagnose<E>(seen: Vec<Seen>, seed: u64, ask: &mut Ask<E>) -> Result<Vec<Theory>, E> {
    let mut inquiry = Inquiry {
        theories: Theory::all(MOST_PARTS),
        asked: HashSet::new(),
        has_crashed: false,
        ask,
    };
    inquiry.weigh(seen);
    inquiry.ask(telling_boards())?;
    if inquiry.theories.is_empty() {
        return Ok(Vec::new());
    }
    let pool = pool(seed ^ 1);
    let mut fresh = small_boards(seed ^ 2);
    let mut random = Generator::new(seed ^ 3);

    // Long ranges differ only where the wall is longer still.
    let wide: Vec<Board> = (0..200).flat_map(|_| random.board(3, 15, 1, 0.2)).collect();

    for _ in 0..MOST_ROUNDS {
        let Some(leader) = inquiry.theories.first().cloned() else { break };
        if inquiry.ask(inquiry.splitters(&leader, &pool))? > 0 {
            continue;
        }
        // Where the theory sticks its neck out; then larger boards of every kind, for faults that
        // only look like it on small ones.
        let is_bold = |board: &Board| {
            !inquiry.asked.contains(board)
                && !leader.may_crash(board)
                && leader.best(board).is_some_and(|best| best != answer(board))
        };
        let bold =
            fresh.by_ref().take(SEARCH_DEPTH[0]).filter(is_bold).take(CONFIRMATIONS + 2).collect();
        let confirmations = inquiry.ask(bold)?;
        let unlike = |decoy: fn(&Board) -> usize| {
            (pool[..SEARCH_DEPTH[1]].iter().chain(&wide))
                .find(|board| !leader.may_crash(board) && leader.answer(board) != decoy(board))
                .cloned()
        };
        let unlike_decoys: Option<Vec<Board>> = DECOYS.iter().copied().map(unlike).collect();
        let is_confirmed = confirmations >= CONFIRMATIONS && unlike_decoys.is_some();
        inquiry.ask(unlike_decoys.unwrap_or_default())?;
        let larger = Family::ALL.iter().flat_map(|&family| random.draw(family, Shape::default()));
        inquiry.ask(larger.collect())?;

        if inquiry.theories.first().is_some_and(|first| first.rules() == leader.rules()) {
            return Ok(if is_confirmed { inquiry.simplest() } else { Vec::new() });
        }
    }
    Ok(Vec::new())
}

struct Inquiry<'a, 'b, E> {
    /// Those that fit so far, simplest first.
    theories: Vec<Theory>,
    asked: HashSet<Board>,
    has_crashed: bool,
    ask: &'a mut Ask<'b, E>,
}

impl<E> Inquiry<'_, '_, E> {
    /// Runs those of `boards` that are new, unless no theory is left, and counts the replies.
    fn ask(&mut self, mut boards: Vec<Board>) -> Result<usize, E> {
        boards.retain(|board| !self.theories.is_empty() && self.asked.insert(board.clone()));
        let seen = (self.ask)(boards)?;
        let replies = seen.len();
        self.weigh(seen);
        Ok(replies)
    }

    fn weigh(&mut self, mut seen: Vec<Seen>) {
        // Most theories fall at the first few boards, so those should be cheap and surprising.
        seen.sort_by_key(|seen| (cells(&seen.board) > 36, seen.is_right(), cells(&seen.board)));
        let theories = std::mem::take(&mut self.theories).into_par_iter();
        self.theories =
            theories.filter(|theory| seen.iter().all(|seen| theory.fits(seen))).collect();
        self.has_crashed |= seen.iter().any(|seen| seen.reply == Reply::Crash);
        self.asked.extend(seen.into_iter().map(|seen| seen.board));
    }

    /// Boards on which the other theories part from `leader`, the simpler theories' first.
    fn splitters(&self, leader: &Theory, pool: &[Board]) -> Vec<Board> {
        let foretold: Vec<std::sync::OnceLock<usize>> = vec![Default::default(); pool.len()];
        let (asked, has_crashed) = (&self.asked, self.has_crashed);
        let split = |rival: &Theory| {
            let depth = SEARCH_DEPTH[rival.0.len() - leader.0.len()];
            pool.iter().zip(&foretold).take(depth).position(|(board, foretold)| {
                // Where both may crash, a crash would settle nothing.
                !(leader.may_crash(board) && rival.may_crash(board) && has_crashed)
                    && rival.answer(board) != *foretold.get_or_init(|| leader.answer(board))
                    && !asked.contains(board)
            })
        };
        let mut found: Vec<usize> = Vec::new();
        for rivals in self.theories[1..].chunks(8 * BOARDS_A_ROUND) {
            for index in rivals.par_iter().filter_map(split).collect::<Vec<_>>() {
                if !found.contains(&index) {
                    found.push(index);
                }
            }
            if found.len() >= BOARDS_A_ROUND {
                break;
            }
        }
        found.into_iter().take(2 * BOARDS_A_ROUND).map(|index| pool[index].clone()).collect()
    }

    fn simplest(mut self) -> Vec<Theory> {
        let fewest = self.theories[0].0.len();
        let mut ids = HashSet::new();
        self.theories.retain(|theory| theory.0.len() == fewest && ids.insert(theory.ids()));
        self.theories
    }
}
