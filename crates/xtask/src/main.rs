//! The maintainers' commands.

mod breed;
mod score;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Parser;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Breeds the suite's boards again, and writes them into the tutor's source.
    Breed,
    /// Runs `check` over a folder of labelled programs, and prints how well it does.
    Score(score::Arguments),
}

fn main() -> Result<ExitCode> {
    match Task::parse() {
        Task::Breed => breed::run(&project("crates/castle-defense-tutor/src/suite"))
            .map(|()| ExitCode::SUCCESS),
        Task::Score(arguments) => arguments.run(),
    }
}

fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}
