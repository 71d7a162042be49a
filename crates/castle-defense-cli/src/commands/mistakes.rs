use std::path::PathBuf;

use castle_defense_tutor::mistake::{CATALOGUE, Mistake};
use castle_defense_tutor::render::{catalogue, json, page};

use super::{deliver, outputs};
use crate::console::Console;
use crate::error::{Error, Result, Status};

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(help = "help-mistake-id")]
    id: Option<String>,
    #[arg(long, value_name = "FILE", requires = "id", help = "help-mistake-html")]
    html: Option<PathBuf>,
    #[arg(long, value_name = "FILE", requires = "id", help = "help-mistake-svg")]
    svg: Option<PathBuf>,
    #[arg(long, help = "help-force")]
    force: bool,
    #[arg(long, help = "help-json")]
    json: bool,
}

impl Arguments {
    pub fn run(self, console: &Console) -> Result<Status> {
        let words = &console.words;
        let line =
            |mistake: &'static Mistake| json::line(&json::mistake(words, &mistake.examples()));
        let Some(id) = self.id else {
            console.print(match self.json {
                true => CATALOGUE.iter().map(line).collect(),
                false => catalogue::list(console.terminal()),
            })?;
            return Ok(Status::Done);
        };
        let mistake = Mistake::named(&id).ok_or(Error::UnknownMistake(id))?;
        let example = &mistake.examples()[0];
        let [html, svg] = outputs([&self.html, &self.svg], self.force, &[])?;
        if let Some(html) = &html {
            deliver(console, html, page::mistake(words, example))?;
        }
        if let Some(svg) = &svg {
            deliver(console, svg, page::svg::mistake(words, example))?;
        }
        if self.json {
            console.print([line(mistake)])?;
        } else if html.is_none() && svg.is_none() {
            console.print(catalogue::entry(console.terminal(), example))?;
        }
        Ok(Status::Done)
    }
}
