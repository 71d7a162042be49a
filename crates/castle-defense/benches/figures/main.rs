//! Prints the tables of `docs/solver-figures.md`: all of them, or those named after `--`.

mod baseline;
mod files;
mod proofs;
mod race;

use std::fmt;
use std::time::{Duration, Instant};

use castle_defense::Board;
use castle_defense::generate::Generator;

const TABLES: [(&str, fn()); 4] = [
    ("race", race::against_the_baseline),
    ("strategies", race::among_strategies),
    ("proofs", proofs::print),
    ("files", files::print),
];

fn main() {
    let names: Vec<String> = std::env::args().skip(1).filter(|name| name != "--bench").collect();
    if let [flag, path] = &names[..]
        && flag == files::SOLVE
    {
        return files::solve(path);
    }
    for name in &names {
        let known = TABLES.map(|table| table.0);
        assert!(known.contains(&name.as_str()), "no table {name}; there are {known:?}");
    }
    for (name, print) in TABLES {
        if names.is_empty() || names.iter().any(|asked| asked == name) {
            println!("\n## {name}\n");
            print();
        }
    }
}

/// Rows, columns, range and density.
#[derive(Clone, Copy)]
struct Kind(usize, usize, usize, f64);

impl Kind {
    fn draw(self, random: &mut Generator) -> Board {
        random.board(self.0, self.1, self.2, self.3).expect("the size is within the limits")
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}×{}, D {}, density {}", self.0, self.1, self.2, self.3)
    }
}

/// The least time of `runs`, with that run's result.
fn best_of<T>(runs: usize, mut work: impl FnMut() -> T) -> (Duration, T) {
    let run = |_| {
        let began = Instant::now();
        let result = work();
        (began.elapsed(), result)
    };
    (0..runs).map(run).min_by_key(|run| run.0).expect("there is a run")
}

fn print_header(names: &[&str]) {
    println!("| {} |\n|{}", names.join(" | "), " --- |".repeat(names.len()));
}
