use std::path::PathBuf;

use castle_defense::{Board, Placement, Solver};

use super::values;
use crate::files::{Input, Output};
use crate::messages as say;
use crate::render::interactive::Screen;
use crate::render::{all_frames, json, page, text};
use crate::replay::{MAX_SIDE, Replay};
use crate::solving::solve_watched;
use crate::status::{Result, Status, Stop};

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(default_value = "-", help = say::help_board())]
    file: PathBuf,
    #[arg(long, value_name = "COLUMNS", value_delimiter = ',', value_parser = values::whole::<1, { Board::MAX_SIDE }>, help = say::help_at())]
    at: Vec<usize>,
    #[arg(long, value_name = "K", default_value = "3", value_parser = values::archers, help = say::help_archers())]
    archers: usize,
    #[arg(long, help = say::help_plain())]
    plain: bool,
    #[arg(long, value_name = "FILE", help = say::help_replay_html())]
    html: Option<PathBuf>,
    #[arg(long, help = say::help_force())]
    force: bool,
    #[arg(long, help = say::help_json())]
    json: bool,
}

impl Arguments {
    pub fn run(self) -> Result<Status> {
        let html = self
            .html
            .as_ref()
            .map(|path| Output::new(path, self.force, &[&self.file]))
            .transpose()?;
        if !self.at.is_empty() && self.at.len() != self.archers {
            return Err(Stop::Error(say::archers_mismatch(self.at.len(), self.archers)));
        }
        let input = Input::open(&self.file)?;
        let name = input.name.clone();
        let board = input.one_board()?.board;
        if board.rows().max(board.columns()) > MAX_SIDE {
            return Err(Stop::Error(say::too_large_to_draw(
                board.rows(),
                board.columns(),
                MAX_SIDE,
            )));
        }
        let placement = if self.at.is_empty() {
            let best = solve_watched(Solver::new().archers(self.archers), &board, None)?;
            if best.stopped {
                text::note(&say::unproved(
                    best.kills,
                    best.upper_bound,
                    say::in_columns(say::column_list(best.placement.columns())),
                ));
                return Ok(Status::Unproved);
            }
            best.placement
        } else {
            Placement::new(&board, self.at.iter().map(|column| column - 1))?
        };
        let replay = Replay::new(board, placement);

        if let Some(html) = &html {
            html.deliver(&page::replay(&name, &replay))?;
        }
        if self.json {
            text::print([json::replay(&replay).to_string()])?;
        } else if self.plain || html.is_none() {
            match (!self.plain && !replay.turns.is_empty()).then(Screen::open).flatten() {
                Some(screen) => screen.show(&replay)?,
                None => text::print(all_frames(&replay, false))?,
            }
        }
        Ok(Status::Done)
    }
}
