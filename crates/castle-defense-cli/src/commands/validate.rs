use std::path::{Path, PathBuf};

use crate::files::{self, Input};
use crate::messages as say;
use crate::render::{json, text};
use crate::status::{Result, Status, Stop};
use crate::validation::first_flaw;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(value_name = "FILE", default_value = "-", help = say::help_files())]
    files: Vec<PathBuf>,
    #[arg(long, help = say::help_json())]
    json: bool,
}

impl Arguments {
    pub fn run(self) -> Result<Status> {
        let mut worst = Status::Done;
        for path in &self.files {
            worst = worst.max(match self.validate(path) {
                Err(Stop::Error(message)) => {
                    text::complain(&message);
                    Status::Unusable
                }
                other => other?,
            });
        }
        Ok(worst)
    }

    fn validate(&self, path: &Path) -> Result<Status> {
        let Input { name, source, is_typed } = Input::open(path)?;
        if is_typed {
            text::tell(&say::end_typing());
        }
        let flaw = first_flaw(source).map_err(|error| files::cannot_read(path, &error))?;
        text::print([match &flaw {
            _ if self.json => json::validation(&path.to_string_lossy(), flaw.as_ref()).to_string(),
            Some((line, flaw)) => say::invalid(name, say::at_line(line, say::flaw(flaw))),
            None => say::valid(name),
        }])?;
        Ok(if flaw.is_some() { Status::Rejected } else { Status::Done })
    }
}
