use castle_defense::Solver;

use crate::messages as say;
use crate::mistake::{CATALOGUE, Contrast, Theory};
use crate::render::{catalogue, json, text};
use crate::replay::Replay;
use crate::status::{Result, Status, Stop};

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(help = say::help_mistake_id())]
    id: Option<String>,
    #[arg(long, help = say::help_json())]
    json: bool,
}

impl Arguments {
    pub fn run(self) -> Result<Status> {
        let find = |id: &str| {
            CATALOGUE
                .iter()
                .find(|mistake| mistake.id == id)
                .ok_or_else(|| Stop::Error(say::unknown_mistake(text::harmless(id))))
        };
        text::print(match self.id.as_deref().map(find).transpose()? {
            None if self.json => {
                CATALOGUE.iter().map(|mistake| json::mistake(mistake).to_string()).collect()
            }
            None => catalogue::list(),
            Some(mistake) if self.json => vec![json::mistake(mistake).to_string()],
            Some(mistake) => {
                let (board, theory) =
                    (mistake.forms[0].board(), Theory(vec![(mistake, &mistake.forms[0])]));
                let (answer, contrast) = (theory.answer(&board), Contrast::new(&board, &theory));
                let best = Solver::new().solve(&board)?.placement;
                catalogue::entry(mistake, &Replay::new(board, best), answer, contrast.as_ref())
            }
        })?;
        Ok(Status::Done)
    }
}
