use std::path::{Path, PathBuf};

use castle_defense_tutor::render::json;
use castle_defense_tutor::say;
use serde_json::json;

use super::prompted;
use crate::console::Console;
use crate::error::{self, Error, Result, Status};
use crate::files::Input;
use crate::validation::first_flaw;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(value_name = "FILE", default_value = "-", help = "help-files")]
    files: Vec<PathBuf>,
    #[arg(long, help = "help-json")]
    json: bool,
}

impl Arguments {
    pub fn run(self, console: &Console) -> Result<Status> {
        let mut worst = Status::Done;
        for path in &self.files {
            worst = worst.max(match self.validate(console, path) {
                Err(error @ Error::CannotRead { .. }) => {
                    console.complain(&error.sentence(&console.words));
                    Status::Unusable
                }
                other => other?,
            });
        }
        Ok(worst)
    }

    fn validate(&self, console: &Console, path: &Path) -> Result<Status> {
        let (words, input) = (&console.words, prompted(console, Input::open(path)?));
        if input.is_typed {
            console.tell(&say!(words, "end-typing"));
        }
        let flaw = first_flaw(input.source)
            .map_err(|error| Error::CannotRead { path: path.into(), error })?;
        let file = error::name(words, path);
        console.print([match &flaw {
            _ if self.json => {
                let reason = flaw.as_ref().map(|(line, flaw)| json!({ "id": flaw.id(), "line": line, "message": flaw.sentence(words) }));
                json::line(&json!({ "file": path.to_string_lossy(), "valid": flaw.is_none(), "reason": reason }))
            }
            Some((line, flaw)) => {
                let why = say!(words, "at-line", line = line, what = flaw.sentence(words));
                say!(words, "invalid", file = file, why = why).into()
            }
            None => say!(words, "valid", file = file).into(),
        }])?;
        Ok(if flaw.is_some() { Status::Rejected } else { Status::Done })
    }
}
