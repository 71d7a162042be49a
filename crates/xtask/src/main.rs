//! The maintainers' commands.

mod breed;

use std::path::{Path, PathBuf};

use clap::Parser;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Breeds the suite's boards again, and writes them into the tutor's source.
    Breed,
}

fn main() -> Result<()> {
    match Task::parse() {
        Task::Breed => breed::run(&project("crates/castle-defense-tutor/src/suite")),
    }
}

fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}
