use std::path::PathBuf;

use castle_defense::{Board, Placement, Solver};

use castle_defense_tutor::render::frames::all_frames;
use castle_defense_tutor::render::{json, page};
use castle_defense_tutor::replay::{MAX_SIDE, Replay};
use castle_defense_tutor::say;

use super::{deliver, outputs, prompted, values};
use crate::console::Console;
use crate::error::{self, Error, Result, Status};
use crate::files::Input;
use crate::interactive::Screen;
use crate::solving::solve_watched;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(default_value = "-", help = "help-board")]
    file: PathBuf,
    #[arg(long, value_name = "COLUMNS", value_delimiter = ',', value_parser = values::whole::<1, { Board::MAX_SIDE }>, help = "help-at")]
    at: Vec<usize>,
    #[arg(long, value_name = "K", default_value = "3", value_parser = values::archers, help = "help-archers")]
    archers: usize,
    #[arg(long, help = "help-plain")]
    plain: bool,
    #[arg(long, value_name = "FILE", help = "help-replay-html")]
    html: Option<PathBuf>,
    #[arg(long, value_name = "FILE", help = "help-replay-svg")]
    svg: Option<PathBuf>,
    #[arg(long, help = "help-force")]
    force: bool,
    #[arg(long, help = "help-json")]
    json: bool,
}

impl Arguments {
    pub fn run(self, console: &Console) -> Result<Status> {
        let [html, svg] = outputs([&self.html, &self.svg], self.force, &[&self.file])?;
        if !self.at.is_empty() && self.at.len() != self.archers {
            return Err(Error::ArchersMismatch { given: self.at.len(), archers: self.archers });
        }
        let words = &console.words;
        let board = prompted(console, Input::open(&self.file)?).one_board()?.board;
        if board.rows().max(board.columns()) > MAX_SIDE {
            return Err(Error::TooLargeToDraw {
                rows: board.rows(),
                columns: board.columns(),
                most: MAX_SIDE,
            });
        }
        let placement = if self.at.is_empty() {
            let best = solve_watched(console, Solver::new().archers(self.archers), &board, None)?;
            if best.stopped {
                console.note(&say!(
                    words,
                    "unproved",
                    kills = best.kills,
                    bound = best.upper_bound,
                    archers = words.archers(best.placement.columns())
                ));
                return Ok(Status::Unproved);
            }
            best.placement
        } else {
            Placement::new(&board, self.at.iter().map(|column| column - 1))?
        };
        let replay = Replay::new(board, placement);

        if let Some(html) = &html {
            deliver(
                console,
                html,
                page::replay(words, error::name(words, &self.file), &replay, &replay.tiers()),
            )?;
        }
        if let Some(svg) = &svg {
            deliver(console, svg, page::svg::game(words, &replay))?;
        }
        if self.json {
            console.print([json::line(&json::replay(&replay))])?;
        } else if self.plain || html.is_none() && svg.is_none() {
            match (!self.plain && !replay.turns.is_empty()).then(Screen::open).flatten() {
                Some(screen) => screen.show(words, &replay)?,
                None => console.print(all_frames(words, &replay, false))?,
            }
        }
        Ok(Status::Done)
    }
}
