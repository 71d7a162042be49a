//! The parser's own words, replaced by ours so that they are translated too.

use std::error::Error as _;
use std::path::Path;

use clap::builder::StyledStr;
use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, ArgAction, Command, CommandFactory};

use super::values::Expected;
use crate::console::Console;
use crate::error::{Result, Status};
use castle_defense_tutor::language::Language;
use castle_defense_tutor::render::text::{BOLD, paint};
use castle_defense_tutor::safe::Safe;
use castle_defense_tutor::say;
use castle_defense_tutor::words::Words;

fn heading(title: Safe) -> String {
    paint(BOLD.underline(), format!("{title}:"))
}

/// The whole parser, with every text in the user's language.
pub fn command(words: &Words) -> Command {
    let flag = |name: &'static str, short, action, help| {
        Arg::new(name).long(name).short(short).action(action).help(help).display_order(101)
    };
    let mut command = super::Arguments::command()
        .disable_help_flag(true)
        .disable_version_flag(true)
        .subcommand_help_heading(say!(words, "heading-commands").to_string())
        .arg(flag("help", 'h', ArgAction::Help, "help-help").global(true))
        .arg(flag("version", 'V', ArgAction::Version, "help-version"));
    command.build();
    let command = translated(words, command).mut_subcommands(|it| translated(words, it));
    let examples = command.get_after_help().cloned().unwrap_or_default();
    command.after_help(format!("{}\n\n{}", examples.ansi(), say!(words, "exit-statuses")))
}

fn translated(words: &Words, mut command: Command) -> Command {
    let sentence = |key: Option<&StyledStr>| key.map(|key| words.get(&key.to_string()).to_string());
    if let Some(lines) = sentence(command.get_after_help()) {
        let indented =
            lines.lines().map(|line| format!("\n  {line}").trim_end_matches(' ').to_owned());
        command = command
            .after_help(heading(say!(words, "heading-examples")) + &indented.collect::<String>());
    }
    let about = sentence(command.get_about()).unwrap_or_default();
    let usage = heading(say!(words, "heading-usage"));
    let template = format!("{{about}}\n\n{usage} {{usage}}\n\n{{all-args}}{{after-help}}");
    command.about(about).help_template(template).mut_args(|argument| {
        let mut help = sentence(argument.get_help()).unwrap_or_default();
        let heading = String::from(match argument.is_positional() {
            true => say!(words, "heading-arguments"),
            false => say!(words, "heading-options"),
        });
        if !argument.get_action().takes_values() {
            return argument.help(help).help_heading(heading);
        }
        let values = argument.get_value_parser().possible_values().into_iter().flatten();
        let values: Vec<String> = values.map(|value| value.get_name().to_owned()).collect();
        if !values.is_empty() {
            help = format!(
                "{help} {}",
                say!(words, "values-are", values = Safe::new(values.join(", ")))
            );
        }
        if let [default] = argument.get_default_values()
            && !argument.is_positional()
        {
            help = format!(
                "{help} {}",
                say!(words, "default-is", value = Safe::new(default.display()))
            );
        }
        argument
            .help(help)
            .help_heading(heading)
            .hide_default_value(true)
            .hide_possible_values(true)
    })
}

/// Prints the help or the version, or words the mistake.
pub fn explain(console: &Console, error: &clap::Error) -> Result<Status> {
    let words = &console.words;
    let context = |kind| error.get(kind).map(Safe::new).filter(|text| !text.is_empty());
    let argument = context(ContextKind::InvalidArg).unwrap_or_default();
    let mut suggestion =
        [ContextKind::SuggestedArg, ContextKind::SuggestedSubcommand, ContextKind::SuggestedValue]
            .into_iter()
            .find_map(context);
    let message = match (error.kind(), context(ContextKind::InvalidValue)) {
        (ErrorKind::DisplayHelp | ErrorKind::DisplayVersion, _) => {
            console.print([error.render().ansi().to_string().trim_end().to_owned()])?;
            return Ok(Status::Done);
        }
        (ErrorKind::UnknownArgument, _) => say!(words, "unknown-argument", word = argument),
        (ErrorKind::InvalidSubcommand, _) => {
            let word = context(ContextKind::InvalidSubcommand).unwrap_or_default();
            if Path::new(&*word).is_file() {
                let verb = if Language::of_file(&word).is_some() { "check" } else { "solve" };
                suggestion = Some(Safe::new(format_args!("`castle-defense {verb} {word}`")));
            }
            say!(words, "unknown-command", word = word)
        }
        (
            ErrorKind::InvalidValue | ErrorKind::ValueValidation | ErrorKind::TooManyValues,
            Some(value),
        ) => say!(words, "bad-value", value = value, option = argument),
        (ErrorKind::InvalidValue | ErrorKind::ValueValidation, None) => {
            say!(words, "missing-value", option = argument)
        }
        (ErrorKind::MissingRequiredArgument, _) => {
            say!(words, "missing-argument", option = argument)
        }
        (ErrorKind::ArgumentConflict, _) => {
            match context(ContextKind::PriorArg).filter(|other| *other != argument) {
                Some(other) => say!(words, "conflict", first = argument, second = other),
                None => say!(words, "repeated", option = argument),
            }
        }
        _ => say!(words, "bad-usage"),
    };
    let expected = error.source().and_then(|why| why.downcast_ref::<Expected>());
    let with = |message, more: Option<Safe>, between| {
        Safe::join([message].into_iter().chain(more), between)
    };
    let message = with(message, expected.map(|expected| expected.sentence(words)), ": ");
    let values =
        context(ContextKind::ValidValue).map(|values| say!(words, "values-are", values = values));
    let message = with(message, values, " ");
    let message =
        with(message, suggestion.map(|word| say!(words, "did-you-mean", word = word)), "\n");
    console.complain(&with(message, Some(say!(words, "try-help")), "\n"));
    Ok(Status::Unusable)
}
