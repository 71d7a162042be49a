use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use castle_defense::Board;
use castle_defense::generate::{Family, Generator, Shape};

use super::values::{self, whole};
use crate::files::{self, Output};
use crate::judge::suite;
use crate::render::text;
use crate::status::{Result, Status, Stop};
use crate::{messages as say, mistake};

const SUITE_RANDOM_BOARDS: usize = 100;
const MAX_SUITE_RANDOM_BOARDS: usize = 9000;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(long, short = 'n', value_name = "N", value_parser = whole::<1, { Board::MAX_SIDE }>, help = say::help_rows())]
    rows: Option<usize>,
    #[arg(long, short = 'm', alias = "cols", value_name = "M", value_parser = whole::<1, { Board::MAX_SIDE }>, help = say::help_columns())]
    columns: Option<usize>,
    #[arg(long, short = 'd', value_name = "D", value_parser = whole::<1, { usize::MAX }>, help = say::help_range())]
    range: Option<usize>,
    #[arg(long, value_parser = values::density, help = say::help_density())]
    density: Option<f64>,
    #[arg(long, default_value = "uniform", value_parser = values::one_of(Family::ALL, Family::name), help = say::help_family())]
    family: Family,
    #[arg(long, default_value = "1", value_parser = values::seed, help = say::help_seed())]
    seed: u64,
    #[arg(long, value_parser = whole::<0, { usize::MAX }>, help = say::help_count())]
    count: Option<usize>,
    #[arg(long, value_name = "DIR", conflicts_with_all = ["rows", "columns", "range", "density", "family"], help = say::help_suite())]
    suite: Option<PathBuf>,
    #[arg(long, requires = "suite", help = say::help_force())]
    force: bool,
}

impl Arguments {
    pub fn run(self) -> Result<Status> {
        match &self.suite {
            Some(folder) => self.write_suite(folder)?,
            None => self.print_boards()?,
        }
        Ok(Status::Done)
    }

    fn print_boards(&self) -> Result<()> {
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
                text::note(&say::outside_judge());
            }
            write!(out, "{board}")?;
        }
        Ok(out.flush()?)
    }

    fn write_suite(&self, folder: &Path) -> Result<()> {
        let count = self.count.unwrap_or(SUITE_RANDOM_BOARDS);
        if count > MAX_SUITE_RANDOM_BOARDS {
            return Err(Stop::Error(format!(
                "--count: {}",
                say::expected_whole(0, MAX_SUITE_RANDOM_BOARDS)
            )));
        }
        let mut files = Vec::new();
        for ((name, board), number) in
            suite::fixed().into_iter().chain(suite::random(self.seed).take(count)).zip(1..)
        {
            let path = |extension| folder.join(format!("{number:04}-{name}.{extension}"));
            files.extend([
                (path("in"), board.to_string()),
                (path("out"), format!("{}\n", mistake::answer(&board))),
            ]);
        }
        files::make_folder(folder)?;
        // All are checked first, so that a refusal leaves the folder as it was.
        let outputs = files
            .iter()
            .map(|file| Output::new(&file.0, self.force, &[]))
            .collect::<Result<Vec<_>>>()?;
        outputs.iter().zip(&files).try_for_each(|(output, file)| output.write(&file.1))?;
        text::tell(&say::wrote_suite(say::boards(files.len() / 2), files::name(folder)));
        Ok(())
    }
}
