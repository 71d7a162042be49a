use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use castle_defense::Board;
use castle_defense::generate::{Family, Generator, Shape};

use super::values::{self, whole};
use crate::console::Console;
use crate::error::{self, Error, Result, Status};
use crate::files::{self, Output};
use crate::package::{self, NewFile};
use castle_defense_tutor::say;
use castle_defense_tutor::suite;

const SUITE_RANDOM_BOARDS: usize = 100;
const MAX_SUITE_RANDOM_BOARDS: usize = 9000;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Layout {
    Pairs,
    Kattis,
}

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(long, short = 'n', value_name = "N", value_parser = whole::<1, { Board::MAX_SIDE }>, help = "help-rows")]
    rows: Option<usize>,
    #[arg(long, short = 'm', alias = "cols", value_name = "M", value_parser = whole::<1, { Board::MAX_SIDE }>, help = "help-columns")]
    columns: Option<usize>,
    #[arg(long, short = 'd', value_name = "D", value_parser = whole::<1, { usize::MAX }>, help = "help-range")]
    range: Option<usize>,
    #[arg(long, value_parser = values::density, help = "help-density")]
    density: Option<f64>,
    #[arg(long, default_value = "uniform", value_parser = values::one_of(Family::ALL, Family::name), help = "help-family")]
    family: Family,
    #[arg(long, default_value = "1", value_parser = values::seed, help = "help-seed")]
    seed: u64,
    #[arg(long, value_parser = whole::<0, { usize::MAX }>, help = "help-count")]
    count: Option<usize>,
    #[arg(long, value_name = "DIR", conflicts_with_all = ["rows", "columns", "range", "density", "family"], help = "help-suite")]
    suite: Option<PathBuf>,
    #[arg(long, requires = "suite", default_value = "pairs", help = "help-format")]
    format: Layout,
    #[arg(long, requires = "suite", help = "help-force")]
    force: bool,
}

impl Arguments {
    pub fn run(self, console: &Console) -> Result<Status> {
        match &self.suite {
            Some(folder) => self.write_suite(console, folder)?,
            None => self.print_boards(console)?,
        }
        Ok(Status::Done)
    }

    fn print_boards(&self, console: &Console) -> Result<()> {
        let shape = Shape {
            rows: self.rows,
            columns: self.columns,
            range: self.range,
            density: self.density,
        };
        let mut random = Generator::new(self.seed);
        let mut out = BufWriter::with_capacity(64 << 10, io::stdout().lock());
        for index in 0..self.count.unwrap_or(1) {
            let board = random.draw(self.family, shape)?;
            if index == 0 && !board.fits_judge() {
                console.note(&say!(console.words, "outside-judge"));
            }
            write!(out, "{board}")?;
        }
        Ok(out.flush()?)
    }

    fn write_suite(&self, console: &Console, folder: &Path) -> Result<()> {
        let count = self.count.unwrap_or(SUITE_RANDOM_BOARDS);
        if count > MAX_SUITE_RANDOM_BOARDS {
            return Err(Error::TooManyBoards { most: MAX_SUITE_RANDOM_BOARDS });
        }
        let files = match self.format {
            Layout::Pairs => package::case_files("", "out", suite::exported(self.seed, count)),
            Layout::Kattis => package::kattis(self.seed, count),
        };
        // All are checked first, so that a refusal changes no file.
        let output = |(name, _): &NewFile| {
            let path = folder.join(name);
            files::make_folder(path.parent().unwrap_or(folder))?;
            Output::new(&path, self.force, &[])
        };
        let outputs = files.iter().map(output).collect::<Result<Vec<_>>>()?;
        outputs.iter().zip(&files).try_for_each(|(output, file)| output.write(&file.1))?;
        let boards = files.iter().filter(|(name, _)| name.ends_with(".in")).count();
        console.tell(&say!(
            console.words,
            "wrote-suite",
            boards = say!(console.words, "count-boards", n = boards),
            folder = error::name(&console.words, folder)
        ));
        if self.format == Layout::Kattis {
            package::note_flaws(console, folder, &files);
        }
        Ok(())
    }
}
