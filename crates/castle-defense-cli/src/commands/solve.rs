use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use castle_defense::Strategy;

use super::{prompted, values};
use crate::console::Console;
use crate::error::{Result, Status};
use crate::files::Input;
use crate::solving::{Format, Stream, open_until};

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(value_name = "FILE", default_value = "-", help = "help-files")]
    files: Vec<PathBuf>,
    #[arg(long, value_name = "K", default_value = "3", value_parser = values::archers, help = "help-archers")]
    archers: usize,
    #[arg(long, short, help = "help-placement")]
    placement: bool,
    #[arg(long, default_value = "auto", value_parser = values::one_of(Strategy::ALL, Strategy::name), help = "help-strategy")]
    strategy: Strategy,
    #[arg(long, value_name = "SECONDS", value_parser = values::seconds, help = "help-stop-after")]
    stop_after: Option<Duration>,
    #[arg(long, value_name = "COUNT", value_parser = values::threads, help = "help-threads")]
    threads: Option<NonZeroUsize>,
    #[arg(long, help = "help-json")]
    json: bool,
}

impl Arguments {
    pub fn run(self, console: &Console) -> Result<Status> {
        let format = match (self.json, self.placement) {
            (true, _) => Format::Json,
            (_, true) => Format::WithPlacement,
            _ => Format::Kills,
        };
        let deadline = self.stop_after.map(|time| Instant::now() + time);
        let stream = Stream::new(self.archers, self.strategy, self.threads, deadline, format);
        for file in &self.files {
            let input =
                deadline.map_or_else(|| Input::open(file), |it| Ok(open_until(file, it)))?;
            if let Some(status) = stream.answer(console, prompted(console, input), false)? {
                return Ok(status);
            }
        }
        Ok(Status::Done)
    }
}

/// Like a submission, it ends after a typed board; piped boards are all answered.
pub fn as_submission(console: &Console) -> Result<Status> {
    let input = prompted(console, Input::open("-".as_ref())?);
    let first_only = input.is_typed;
    let stopped = Stream::new(3, Strategy::Auto, None, None, Format::Kills)
        .answer(console, input, first_only)?;
    Ok(stopped.unwrap_or(Status::Done))
}
