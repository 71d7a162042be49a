//! The scoreboard. `docs/figures.md` says what each figure means.

mod labels;
mod outcome;
mod table;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use labels::Program;
use outcome::Outcome;

use crate::Result;

#[derive(clap::Args)]
pub struct Arguments {
    /// Every `expected.tsv` in it or below it lists programs, with the columns `file`, `verdict`
    /// and, if they are known, `lines` to edit.
    folder: PathBuf,
    /// The build to score.
    #[arg(long, default_value = "target/release/castle-defense")]
    binary: PathBuf,
    /// Prints only what differs from this other build, or from a `.tsv` that was saved. If
    /// anything does, the exit status is 1.
    #[arg(long, value_name = "BUILD_OR_FILE")]
    against: Option<PathBuf>,
    /// Saves each program's outcome, as a baseline.
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Takes only one program in this many.
    #[arg(long, default_value = "1")]
    every: std::num::NonZeroUsize,
    /// More options for `check`, such as `--fix` or `--seed 2`.
    #[arg(last = true)]
    options: Vec<String>,
}

impl Arguments {
    pub fn run(self) -> Result<ExitCode> {
        let programs: Vec<Program> =
            labels::below(&self.folder)?.into_iter().step_by(self.every.get()).collect();
        let old = match &self.against {
            Some(file) if file.extension().is_some_and(|it| it == "tsv") => {
                Some(outcome::load(file)?)
            }
            Some(binary) => Some(self.check_all(binary, &programs)?),
            None => None,
        };
        let new = self.check_all(&self.binary, &programs)?;
        if let Some(file) = &self.save {
            outcome::save(file, &new)?;
        }
        let Some(old) = old else {
            print!("{}", table::board(&programs, &new));
            return Ok(ExitCode::SUCCESS);
        };
        let changes = table::changes(&programs, &old, &new);
        print!("{changes}");
        Ok(ExitCode::from(u8::from(!changes.is_empty())))
    }

    /// One after another, so that each has the machine to itself.
    fn check_all(&self, binary: &Path, programs: &[Program]) -> Result<Vec<Outcome>> {
        let check = |(program, number): (&Program, usize)| {
            let outcome = Outcome::of(binary, &self.folder, program, &self.options)?;
            eprintln!("{number} of {}: {}: {}", programs.len(), program.file, outcome.verdict);
            Ok(outcome)
        };
        programs.iter().zip(1..).map(check).collect()
    }
}
