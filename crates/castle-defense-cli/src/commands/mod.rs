//! Arguments and wiring. Doc comments here would leak into `--help` untranslated, so the fields
//! have none.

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

use clap::{FromArgMatches, Parser, Subcommand, ValueEnum};

use crate::messages::{self as say, Language};
use crate::status::{Result, Status};
use usage::examples;

#[derive(Parser)]
#[command(name = "castle-defense", bin_name = "castle-defense", version, about = say::about())]
#[command(disable_help_subcommand = true)]
#[command(after_help = examples(say::about_examples()) + "\n\n" + &say::exit_statuses())]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[arg(long, global = true, display_order = 100, help = say::help_lang())]
    lang: Option<Language>,
}

#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    #[command(about = say::about_solve(), after_help = examples(say::solve_examples()))]
    Solve(solve::Arguments),
    #[command(about = say::about_check(), after_help = examples(say::check_examples()))]
    Check(check::Arguments),
    #[command(about = say::about_replay(), after_help = examples(say::replay_examples()))]
    Replay(replay::Arguments),
    #[command(about = say::about_mistakes(), after_help = examples(say::mistakes_examples()))]
    Mistakes(mistakes::Arguments),
    #[command(about = say::about_gen(), after_help = examples(say::gen_examples()))]
    Gen(generate::Arguments),
    #[command(about = say::about_validate(), after_help = examples(say::validate_examples()))]
    Validate(validate::Arguments),
    #[command(about = say::about_completions(), after_help = examples(say::completions_examples()))]
    Completions {
        #[arg(help = say::help_shell())]
        shell: clap_complete::Shell,
    },
    #[command(about = say::about_man(), after_help = examples(say::man_examples()))]
    Man,
    #[command(about = say::help_help())]
    Help {
        #[arg(help = say::help_topic())]
        command: Option<String>,
    },
}

pub fn run(words: Vec<OsString>) -> Result<Status> {
    // As a submission it is timed, and needs no parser.
    if words.len() <= 1 {
        return solve::as_submission();
    }
    if let Some(language) = chosen_language(&words) {
        language.choose();
    }
    // Building and translating every command costs more than solving a board, so it is done only
    // when there is help or a mistake to word.
    let parsed = Arguments::try_parse_from(&words)
        .or_else(|_| Arguments::from_arg_matches(&usage::command().try_get_matches_from(words)?));
    let command = match parsed {
        Ok(arguments) => arguments.command,
        Err(error) => return usage::explain(&error),
    };
    match command {
        None => solve::as_submission(),
        Some(Command::Solve(arguments)) => arguments.run(),
        Some(Command::Check(arguments)) => arguments.run(),
        Some(Command::Replay(arguments)) => arguments.run(),
        Some(Command::Mistakes(arguments)) => arguments.run(),
        Some(Command::Gen(arguments)) => arguments.run(),
        Some(Command::Validate(arguments)) => arguments.run(),
        Some(Command::Completions { shell }) => manual::completions(shell),
        Some(Command::Man) => manual::man(),
        Some(Command::Help { command }) => run(["castle-defense"]
            .into_iter()
            .chain(command.as_deref())
            .chain(["--help"])
            .map(OsString::from)
            .collect()),
    }
}

/// `--lang` is needed before parsing, to word the parser's own help and errors.
fn chosen_language(words: &[OsString]) -> Option<Language> {
    let mut words =
        words.iter().map(|word| word.to_str().unwrap_or_default()).take_while(|&word| word != "--");
    let value = match words.find(|word| word.starts_with("--lang"))? {
        "--lang" => words.next()?,
        word => word.strip_prefix("--lang=")?,
    };
    Language::from_str(value, true).ok()
}
