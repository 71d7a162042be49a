use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use castle_defense::Strategy;

use super::values;
use crate::files::Input;
use crate::messages as say;
use crate::render::answer::Format;
use crate::solving::Stream;
use crate::status::{Result, Status};

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(value_name = "FILE", default_value = "-", help = say::help_files())]
    files: Vec<PathBuf>,
    #[arg(long, value_name = "K", default_value = "3", value_parser = values::archers, help = say::help_archers())]
    archers: usize,
    #[arg(long, short, help = say::help_placement())]
    placement: bool,
    #[arg(long, default_value = "auto", value_parser = values::one_of(Strategy::ALL, Strategy::name), help = say::help_strategy())]
    strategy: Strategy,
    #[arg(long, value_name = "SECONDS", value_parser = values::seconds, help = say::help_stop_after())]
    stop_after: Option<Duration>,
    #[arg(long, value_name = "COUNT", value_parser = values::threads, help = say::help_threads())]
    threads: Option<NonZeroUsize>,
    #[arg(long, help = say::help_json())]
    json: bool,
}

impl Arguments {
    pub fn run(self) -> Result<Status> {
        let format = match (self.json, self.placement) {
            (true, _) => Format::Json,
            (_, true) => Format::WithPlacement,
            _ => Format::Kills,
        };
        let deadline = self.stop_after.map(|time| Instant::now() + time);
        let stream = Stream::new(self.archers, self.strategy, self.threads, deadline, format);
        for file in &self.files {
            if let Some(status) = stream.answer(Input::open(file)?, false)? {
                return Ok(status);
            }
        }
        Ok(Status::Done)
    }
}

/// Like a submission, it ends after a typed board; piped boards are all answered.
pub fn as_submission() -> Result<Status> {
    let input = Input::open("-".as_ref())?;
    let first_only = input.is_typed;
    let stopped =
        Stream::new(3, Strategy::Auto, None, None, Format::Kills).answer(input, first_only)?;
    Ok(stopped.unwrap_or(Status::Done))
}
