//! Breeds a cheap board and a small one for every known flaw. Each run gives the same files.

use std::collections::BTreeSet;
use std::path::Path;

use castle_defense_tutor::breed::{Breeder, Flaw, Grid, Ranked, known_flaws};
use rayon::prelude::*;

use crate::Result;

const ROUNDS: u64 = 12;
/// The work of three rows of fifteen at a short range, which CPython plays in some 30 ms.
const CHEAP: u64 = 170_000;
const HEADING: &str = "# Written by `cargo xtask breed`.";

pub fn run(folder: &Path) -> Result<()> {
    let flaws = known_flaws();
    let cheapest = evolve(&flaws, vec![None; flaws.len()], Grid::work);
    let smallest = evolve(&flaws, cheapest.clone(), Grid::size);

    let mut pool: Vec<Grid> = cheapest.iter().chain(&smallest).flatten().copied().collect();
    pool.sort_by_key(|grid| (grid.work(), grid.size(), packed(grid)));
    pool.dedup();
    let (first, unshown) = cover(&flaws, &pool);
    // A real fault is seldom exactly one of the flaws, so each gets a second board where that is cheap.
    let is_spare = |grid: &&Grid| grid.work() <= CHEAP && !first.contains(grid);
    let (second, _) = cover(&flaws, &pool.iter().filter(is_spare).copied().collect::<Vec<_>>());
    let suite: Vec<Grid> =
        pool.into_iter().filter(|it| first.contains(it) || second.contains(it)).collect();
    let work: u64 = suite.iter().map(Grid::work).sum();
    println!(
        "{} boards of work {work} show {} of {} flaws",
        suite.len(),
        flaws.len() - unshown.len(),
        flaws.len()
    );
    let mut lines = vec![HEADING.to_owned()];
    lines.extend(unshown.iter().map(|flaw| format!("# No board was found for {flaw}")));
    lines.extend(suite.iter().map(packed));
    std::fs::write(folder.join("bred.txt"), lines.join("\n") + "\n")?;

    let by_size: BTreeSet<_> =
        smallest.iter().flatten().map(|it| (it.size(), packed(it))).collect();
    let lines: Vec<String> = by_size.into_iter().map(|(_, line)| line + "\n").collect();
    Ok(std::fs::write(folder.join("smallest.txt"), format!("{HEADING}\n{}", lines.concat()))?)
}

/// Improves each flaw's board. A board for one flaw is often near to one for the next, so every
/// round starts from all the boards of the round before; and from full ones, which are seldom drawn.
fn evolve(
    flaws: &[Flaw],
    mut best: Vec<Option<Grid>>,
    cost: fn(&Grid) -> u64,
) -> Vec<Option<Grid>> {
    for round in 0..ROUNDS {
        let others: Vec<Ranked> =
            best.iter().flatten().copied().chain([1, 2].map(Grid::full)).map(Ranked::new).collect();
        let improve = |(at, flaw): (usize, &Flaw)| {
            let mut breeder = Breeder::new(round << 32 | at as u64);
            // By the second half few are left with no board, and each can be given more time.
            let tries = if 2 * round < ROUNDS { 1 } else { 10 };
            (0..tries).find_map(|_| breeder.improve(flaw, best[at], &others, cost))
        };
        best = flaws.par_iter().enumerate().map(improve).collect();
    }
    best
}

/// The boards that show every flaw between them, in the pool's order; and the flaws that none
/// shows. The dearest flaws choose first, since their boards show many of the others anyway.
fn cover<'a>(flaws: &'a [Flaw], pool: &[Grid]) -> (Vec<Grid>, Vec<&'a Flaw>) {
    let shown_by = |&grid: &Grid| {
        let ranked = Ranked::new(grid);
        (0..flaws.len()).filter(|&at| ranked.shows(&flaws[at])).collect()
    };
    let shown: Vec<BTreeSet<usize>> = pool.par_iter().map(shown_by).collect();
    let cheapest = |flaw: usize| shown.iter().position(|it| it.contains(&flaw));
    let prices: Vec<_> = (0..flaws.len()).map(|it| Some(pool[cheapest(it)?].work())).collect();
    let mut left: BTreeSet<usize> = (0..flaws.len()).filter(|&it| prices[it].is_some()).collect();
    let mut chosen = BTreeSet::new();
    while let Some(&dearest) = left.iter().max_by_key(|&&flaw| prices[flaw]) {
        let worth = |&at: &usize| {
            let saved: u64 = shown[at].intersection(&left).filter_map(|&it| prices[it]).sum();
            100 * saved / pool[at].work()
        };
        let able = (0..pool.len()).filter(|&at| shown[at].contains(&dearest));
        let best = able.max_by_key(worth).expect("a flaw with a price has a board");
        left = &left - &shown[best];
        chosen.insert(best);
    }
    let unshown =
        flaws.iter().zip(prices).filter_map(|(flaw, price)| price.is_none().then_some(flaw));
    (chosen.into_iter().map(|at| pool[at]).collect(), unshown.collect())
}

/// `3 4 2 0000/1100/0111`
fn packed(grid: &Grid) -> String {
    let text = grid.board().to_string();
    let (header, rows) = text.trim_end().split_once('\n').expect("a board has rows");
    format!("{header} {}", rows.replace(' ', "").replace('\n', "/"))
}
