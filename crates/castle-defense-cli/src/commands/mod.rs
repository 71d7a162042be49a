//! Arguments and wiring. Each help text is the key of a sentence, which `usage` looks up when help is
//! wanted. A doc comment would leak into `--help` untranslated, so the fields have none.

mod check;
mod generate;
mod manual;
mod mistakes;
mod replay;
mod solve;
mod usage;
mod validate;
mod values;

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use clap::{FromArgMatches, Parser, Subcommand};

use crate::console::Console;
use crate::error::{self, Result, Status};
use crate::files::{Input, Output};
use castle_defense_tutor::say;
use castle_defense_tutor::words::Locale;

#[derive(Parser)]
#[command(name = "castle-defense", bin_name = "castle-defense", version, about = "about")]
#[command(disable_help_subcommand = true)]
#[command(after_help = "about-examples")]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[arg(long, global = true, display_order = 100, value_parser = ["en", "ko"], ignore_case = true, help = "help-lang")]
    lang: Option<String>,
}

#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    #[command(about = "about-solve", after_help = "solve-examples")]
    Solve(solve::Arguments),
    #[command(about = "about-check", after_help = "check-examples")]
    Check(Box<check::Arguments>),
    #[command(about = "about-replay", after_help = "replay-examples")]
    Replay(replay::Arguments),
    #[command(about = "about-mistakes", after_help = "mistakes-examples")]
    Mistakes(mistakes::Arguments),
    #[command(about = "about-gen", after_help = "gen-examples")]
    Gen(generate::Arguments),
    #[command(about = "about-validate", after_help = "validate-examples")]
    Validate(validate::Arguments),
    #[command(about = "about-completions", after_help = "completions-examples")]
    Completions {
        #[arg(help = "help-shell")]
        shell: clap_complete::Shell,
    },
    #[command(about = "about-man", after_help = "man-examples")]
    Man,
    #[command(about = "help-help")]
    Help {
        #[arg(help = "help-topic")]
        command: Option<String>,
    },
}

pub fn run(console: &Console, words: Vec<OsString>) -> Result<Status> {
    // As a submission it is timed, and needs no parser.
    if words.len() <= 1 {
        return solve::as_submission(console);
    }
    // Building and translating every command costs more than solving a board, so it is done only
    // when there is help or a mistake to word.
    let parsed = Arguments::try_parse_from(&words).or_else(|_| {
        Arguments::from_arg_matches(&usage::command(&console.words).try_get_matches_from(words)?)
    });
    let command = match parsed {
        Ok(arguments) => arguments.command,
        Err(error) => return usage::explain(console, &error),
    };
    match command {
        None => solve::as_submission(console),
        Some(Command::Solve(arguments)) => arguments.run(console),
        Some(Command::Check(arguments)) => arguments.run(console),
        Some(Command::Replay(arguments)) => arguments.run(console),
        Some(Command::Mistakes(arguments)) => arguments.run(console),
        Some(Command::Gen(arguments)) => arguments.run(console),
        Some(Command::Validate(arguments)) => arguments.run(console),
        Some(Command::Completions { shell }) => manual::completions(&console.words, shell),
        Some(Command::Man) => manual::man(&console.words),
        Some(Command::Help { command }) => run(
            console,
            ["castle-defense"]
                .into_iter()
                .chain(command.as_deref())
                .chain(["--help"])
                .map(OsString::from)
                .collect(),
        ),
    }
}

/// Says what is awaited, if a person is to type the input.
fn prompted(console: &Console, input: Input) -> Input {
    if input.is_typed {
        console.tell(&say!(console.words, "waiting-for-board"));
    }
    input
}

/// The files that these options ask for, checked before any work is done.
fn outputs<const N: usize>(
    paths: [&Option<PathBuf>; N],
    force: bool,
    inputs: &[&Path],
) -> Result<[Option<Output>; N]> {
    let mut outputs = [const { None }; N];
    for (output, path) in outputs.iter_mut().zip(paths) {
        *output = path.as_ref().map(|path| Output::new(path, force, inputs)).transpose()?;
    }
    Output::check_distinct(outputs.iter().flatten())?;
    Ok(outputs)
}

/// Writes a file that was asked for, and says so.
fn deliver(console: &Console, output: &Output, contents: impl AsRef<[u8]>) -> Result<()> {
    output.write(contents)?;
    console.tell(&say!(console.words, "wrote", file = error::name(&console.words, &output.path)));
    Ok(())
}

/// `--lang` is needed before parsing, to word the parser's own help and errors.
pub fn locale(words: &[OsString]) -> Locale {
    let tag = chosen_language(words).map(str::to_owned).or_else(sys_locale::get_locale);
    Locale::from_tag(&tag.unwrap_or_default())
}

fn chosen_language(words: &[OsString]) -> Option<&str> {
    let mut words =
        words.iter().map(|word| word.to_str().unwrap_or_default()).take_while(|&word| word != "--");
    match words.find(|word| word.starts_with("--lang"))? {
        "--lang" => words.next(),
        word => word.strip_prefix("--lang="),
    }
}
