//! Time and memory for a file, in a process of its own.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::process::Command;

use castle_defense::Solver;
use castle_defense::generate::Generator;
use castle_defense::read::Reader;

use crate::{Kind, best_of, print_header};

/// The flag with which this program calls itself.
pub const SOLVE: &str = "--solve";

pub fn print() {
    print_header(&["Boards", "File", "Reading its bytes", "Solving it", "Peak memory"]);
    let path = concat!(env!("CARGO_TARGET_TMPDIR"), "/boards.txt");
    let large =
        [(10_000, 1000), (1000, 10_000), (100_000, 1000), (1000, 100_000), (10_000, 10_000)];
    let large = large.map(|(rows, columns)| (1, Kind(rows, columns, 10, 0.03)));
    for (count, kind) in
        [10_000, 200_000].map(|count| (count, Kind(15, 15, 5, 0.3))).into_iter().chain(large)
    {
        let (mut random, mut file) =
            (Generator::new(1), BufWriter::new(File::create(path).unwrap()));
        (0..count).try_for_each(|_| write!(file, "{}", kind.draw(&mut random))).unwrap();
        file.flush().unwrap();
        let (reading, bytes) =
            best_of(3, || io::copy(&mut File::open(path).unwrap(), &mut io::sink()).unwrap());
        let mut command = Command::new(std::env::current_exe().unwrap());
        command.args([SOLVE, path]);
        let (solving, output) = best_of(3, || command.output().unwrap());
        assert!(output.status.success(), "{output:?}");
        let (megabytes, peak) = (bytes as f64 / 1e6, String::from_utf8_lossy(&output.stdout));
        println!(
            "| {count} of {kind} | {megabytes:.0} MB | {reading:.0?} | {solving:.2?} | {peak} |"
        );
    }
    fs::remove_file(path).unwrap();
}

/// Solves the file's boards, and prints the peak memory where the system tells it.
pub fn solve(path: &str) {
    for record in Reader::new(File::open(path).unwrap()) {
        assert!(
            Solver::new().settle_ties(false).solve(&record.unwrap().board).unwrap().is_optimal()
        );
    }
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mut words = status.split_whitespace().skip_while(|&word| word != "VmHWM:");
    if let Some(kibibytes) = words.nth(1).and_then(|word| word.parse::<f64>().ok()) {
        print!("{:.0} MB", kibibytes * 1024.0 / 1e6);
    }
}
