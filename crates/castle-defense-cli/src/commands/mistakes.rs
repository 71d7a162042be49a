use castle_defense_tutor::mistake::{CATALOGUE, Mistake};
use castle_defense_tutor::render::{catalogue, json};

use crate::console::Console;
use crate::error::{Error, Result, Status};

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(help = "help-mistake-id")]
    id: Option<String>,
    #[arg(long, help = "help-json")]
    json: bool,
}

impl Arguments {
    pub fn run(self, console: &Console) -> Result<Status> {
        let find = |id: String| Mistake::named(&id).ok_or(Error::UnknownMistake(id));
        let line = |mistake: &'static Mistake| {
            json::line(&json::mistake(&console.words, &mistake.examples()))
        };
        console.print(match self.id.map(find).transpose()? {
            None if self.json => CATALOGUE.iter().map(line).collect(),
            None => catalogue::list(console.terminal()),
            Some(mistake) if self.json => vec![line(mistake)],
            Some(mistake) => catalogue::entry(console.terminal(), &mistake.examples()[0]),
        })?;
        Ok(Status::Done)
    }
}
