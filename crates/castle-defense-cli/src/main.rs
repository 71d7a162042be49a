//! The `castle-defense` command: the solver, and the tutor's native host.

mod commands;
mod console;
mod error;
mod files;
mod interactive;
mod interrupt;
mod keys;
mod native;
mod package;
mod process;
mod progress;
mod solving;
mod validation;
#[cfg(windows)]
mod wildcards;

use std::ffi::OsString;
use std::process::ExitCode;

use castle_defense_tutor::words::Words;

use console::Console;
use error::{Error, Status};

fn main() -> ExitCode {
    #[cfg(windows)]
    process::sandbox::launch_if_asked();
    // With a handler, a write past the limit on a file's size fails as any other write does.
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Default::default());
    let arguments: Vec<OsString> = std::env::args_os().collect();
    #[cfg(windows)]
    let arguments = wildcards::expand(arguments);
    let console = Console { words: Words::new(commands::locale(&arguments)) };
    let status = match commands::run(&console, arguments) {
        Ok(status) => status,
        Err(Error::ClosedPipe) => Status::Done,
        Err(Error::Interrupted) => {
            console.tell(&Error::Interrupted.sentence(&console.words));
            Status::Interrupted
        }
        Err(error) => {
            console.complain(&error.sentence(&console.words));
            Status::Unusable
        }
    };
    ExitCode::from(status as u8)
}
