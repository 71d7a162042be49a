//! Keep the theories that fit; run boards that split them; try to refute the simplest.

use std::collections::HashSet;

use castle_defense::Board;
use castle_defense::generate::Generator;

use super::decoys::DECOYS;
use crate::host::Result;
use crate::mistake::rules::Rules;
use crate::mistake::{CATALOGUE, Theory, smallest_boards};
use crate::observation::{Observation, Reply};
use crate::replay::answer;
use crate::runner::Runner;
use crate::shrink::size;
use crate::suite::{self, small_boards};

const MOST_SLIPS: usize = 3;
/// How many boards are searched for one that tells a rival from the leader, by how many more slips
/// the rival has. Equals must be told apart or listed; a longer theory need only be given a chance.
const SEARCH_DEPTH: [usize; MOST_SLIPS] = [12_000, 600, 40];
const BOARDS_A_ROUND: usize = 8;
/// A round ends at the board that refutes the leader, which may be its first.
const MOST_ROUNDS: usize = 20;
/// A name needs this many new boards on which the program is wrong exactly as foretold, by its
/// number of slips. There are 40 theories of one slip and thousands of two or three, so a longer
/// one is far likelier to fit by chance.
const CONFIRMATIONS: [usize; MOST_SLIPS] = [12, 60, 120];
/// And this many boards of every kind, for faults that only look like it on small ones.
const CROSS_CHECKS: [usize; MOST_SLIPS] = [16, 120, 240];
/// In a pair or a triple, each slip must be seen to matter on this many boards.
const SHOWINGS: usize = 8;

/// The boards that are searched for one that tells two theories apart.
pub(super) fn pool(seed: u64) -> Vec<Board> {
    // Ways of forgetting the dead differ on about one random board in 10,000.
    let rare = ["6 4 4 1111/0011/0101/0010/0110/1110", "6 4 6 1110/0001/0111/1001/0001/1110"];
    rare.into_iter().flat_map(str::parse).chain(small_boards(seed)).take(SEARCH_DEPTH[0]).collect()
}

/// The simplest theories that fit every run, if the first of them withstands being refuted.
pub async fn name_mistakes(runner: &mut Runner<'_>, seed: u64) -> Result<Vec<Theory>> {
    let theories = Theory::all(MOST_SLIPS);
    let mut candidates = Candidates { theories, runner, weighed: 0, inseparable: Vec::new() };
    candidates.weigh();
    candidates.run(smallest_boards(CATALOGUE)).await?;
    if candidates.theories.is_empty() {
        return Ok(Vec::new());
    }
    let pool = pool(seed ^ 1);
    for _ in 0..MOST_ROUNDS {
        let Some(leader) = candidates.theories.first().cloned() else { break };
        let splitters = candidates.splitters(&leader, &pool);
        if candidates.run(splitters).await? > 0 {
            continue;
        }
        let has_enough_evidence = candidates.try_to_refute(&leader, &pool, seed).await?;
        if candidates.is_led_by(&leader) {
            return Ok(if has_enough_evidence { candidates.simplest() } else { Vec::new() });
        }
    }
    Ok(Vec::new())
}

struct Candidates<'r, 'a> {
    /// Those that fit so far, simplest first.
    theories: Vec<Theory>,
    runner: &'r mut Runner<'a>,
    /// How much of the runner's log they have been held against.
    weighed: usize,
    /// Leaders and rivals that the pool has been searched for in vain.
    inseparable: Vec<[Rules; 2]>,
}

impl Candidates<'_, '_> {
    fn is_led_by(&self, leader: &Theory) -> bool {
        self.theories.first().is_some_and(|first| first.rules() == leader.rules())
    }

    /// Runs those of `boards` that are new, unless no theory is left, and counts their replies.
    async fn run(&mut self, boards: Vec<Board>) -> Result<usize> {
        let Some(leader) = self.theories.first() else { return Ok(0) };
        let before = self.runner.log().len();
        // The boards were chosen for the leader, so they are of little use once it is refuted.
        self.runner.search(boards, |run| !leader.fits(&run.board, run.reply())).await?;
        self.weigh();
        Ok(self.runner.log()[before..].iter().filter(|run| run.reply() != Reply::Stopped).count())
    }

    /// Drops the theories that the new runs refute. A large board takes milliseconds to play for
    /// each theory, so only the simplest are held to those.
    fn weigh(&mut self) {
        let log = self.runner.log();
        let is_large = |run: &&Observation| run.board.columns() > 8;
        let mut new: Vec<_> = log[self.weighed..].iter().filter(|run| !is_large(run)).collect();
        self.weighed = log.len();
        // Most theories fall at the first few boards, so those should be cheap and surprising.
        new.sort_by_key(|run| (size(&run.board).cells > 36, !run.fails(), size(&run.board).cells));
        self.theories.retain(|theory| new.iter().all(|run| theory.fits(&run.board, run.reply())));
        let fits_large = |theory: &Theory| {
            let failures_first =
                [true, false].map(|fails| log.iter().filter(move |run| run.fails() == fails));
            let mut large = failures_first.into_iter().flatten().filter(is_large);
            large.all(|run| theory.fits(&run.board, run.reply()))
        };
        let refuted = self.theories.iter().take_while(|theory| !fits_large(theory)).count();
        self.theories.drain(..refuted);
    }

    /// New boards on which the other theories part from `leader`, the simpler theories' first.
    fn splitters(&mut self, leader: &Theory, pool: &[Board]) -> Vec<Board> {
        let has_crashed = self.runner.log().iter().any(|run| run.reply() == Reply::Crash);
        let mut foretold: Vec<Option<usize>> = vec![None; pool.len()];
        let mut found: Vec<usize> = Vec::new();
        for rival in &self.theories[1..] {
            let mut splits = |at: usize| {
                let board = &pool[at];
                // Where both may crash, a crash would settle nothing.
                !(leader.may_crash(board) && rival.may_crash(board) && has_crashed)
                    && rival.answer(board)
                        != *foretold[at].get_or_insert_with(|| leader.answer(board))
                    && self.runner.known(board).is_none()
            };
            let pair = [leader.rules(), rival.rules()];
            if !self.inseparable.contains(&pair) && !found.iter().any(|&at| splits(at)) {
                let depth = SEARCH_DEPTH[rival.slips.len() - leader.slips.len()];
                match (0..depth).find(|&at| splits(at)) {
                    Some(at) => found.push(at),
                    None => self.inseparable.push(pair),
                }
            }
            if found.len() == BOARDS_A_ROUND {
                break;
            }
        }
        found.into_iter().map(|at| pool[at].clone()).collect()
    }

    /// Runs the boards on which `leader` is likeliest to be wrong, and says whether there were
    /// enough of them.
    async fn try_to_refute(&mut self, leader: &Theory, pool: &[Board], seed: u64) -> Result<bool> {
        let slips = leader.slips.len();
        let new_boards = |runner: &Runner, count: usize, is_telling: &dyn Fn(&Board) -> bool| {
            let is_of_use =
                |it: &Board| runner.known(it).is_none() && !leader.may_crash(it) && is_telling(it);
            small_boards(seed ^ 2)
                .take(SEARCH_DEPTH[0])
                .filter(is_of_use)
                .take(count)
                .collect::<Vec<_>>()
        };
        let wanted = CONFIRMATIONS[slips - 1];
        let is_wrong = |board: &Board| leader.best(board).is_some_and(|best| best != answer(board));
        let boards = new_boards(self.runner, wanted, &is_wrong);
        // A few may be stopped by a limit, or be drawn twice.
        let mut is_enough = self.run(boards).await? >= wanted * 3 / 4;

        for left_out in (0..slips).filter(|_| slips > 1) {
            let mut simpler = leader.clone();
            simpler.slips.remove(left_out);
            // A skipped placement may matter only where it is the only one, and none is played.
            let matters = |board: &Board| leader.answer(board) != simpler.answer(board);
            let boards = new_boards(self.runner, SHOWINGS, &matters);
            is_enough &= self.run(boards).await? > 0;
        }

        // Long ranges differ only where the wall is longer still.
        let mut random = Generator::new(seed ^ 3);
        let wide: Vec<Board> = (0..200).flat_map(|_| random.board(3, 15, 1, 0.2)).collect();
        let unlike = |decoy: &fn(&Board) -> usize| {
            let mut boards = pool[..1500].iter().chain(&wide);
            boards
                .find(|board| !leader.may_crash(board) && leader.answer(board) != decoy(board))
                .cloned()
        };
        let unlike_decoys: Option<Vec<Board>> = DECOYS.iter().map(unlike).collect();
        is_enough &= unlike_decoys.is_some();
        self.run(unlike_decoys.unwrap_or_default()).await?;
        self.run(suite::varied(seed ^ 4).take(CROSS_CHECKS[slips - 1]).collect()).await?;
        Ok(is_enough)
    }

    fn simplest(mut self) -> Vec<Theory> {
        let (fewest, log) = (self.theories[0].slips.len(), self.runner.log());
        let mut ids = HashSet::new();
        self.theories.retain(|theory| {
            theory.slips.len() == fewest
                && log.iter().all(|run| theory.fits(&run.board, run.reply()))
                && ids.insert(theory.ids())
        });
        self.theories
    }
}
