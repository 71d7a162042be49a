//! The `castle-defense` command: solver, offline judge and tutor for Baekjoon 17135.

mod commands;
mod files;
mod interrupt;
mod judge;
mod language;
mod messages;
mod mistake;
mod render;
mod replay;
mod runner;
mod solving;
mod status;
mod validation;

use std::process::ExitCode;

use status::{Status, Stop};

fn main() -> ExitCode {
    let status = match commands::run(std::env::args_os().collect()) {
        Ok(status) => status,
        Err(Stop::ClosedPipe) => Status::Done,
        Err(Stop::Interrupted) => {
            render::text::tell(&messages::interrupted());
            Status::Interrupted
        }
        Err(Stop::Error(message)) => {
            render::text::complain(&message);
            Status::Unusable
        }
    };
    ExitCode::from(status as u8)
}
