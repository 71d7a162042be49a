//! The parser's own words, replaced by ours so that they are translated too.

use std::error::Error as _;
use std::path::Path;

use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, ArgAction, Command, CommandFactory};

use crate::messages as say;
use crate::render::text::{self, BOLD, harmless, paint};
use crate::status::{Result, Status, Stop};

fn heading(title: String) -> String {
    paint(BOLD.underline(), title + ":")
}

pub fn examples(lines: String) -> String {
    let indented = lines.lines().map(|line| format!("\n  {line}").trim_end_matches(' ').to_owned());
    heading(say::heading_examples()) + &indented.collect::<String>()
}

pub fn command() -> Command {
    let flag = |name: &'static str, short, action, help| {
        Arg::new(name).long(name).short(short).action(action).help(help).display_order(101)
    };
    let mut command = super::Arguments::command()
        .disable_help_flag(true)
        .disable_version_flag(true)
        .subcommand_help_heading(say::heading_commands())
        .arg(flag("help", 'h', ArgAction::Help, say::help_help()).global(true))
        .arg(flag("version", 'V', ArgAction::Version, say::help_version()));
    command.build();
    translated(command).mut_subcommands(translated)
}

fn translated(command: Command) -> Command {
    let template = format!(
        "{{about}}\n\n{} {{usage}}\n\n{{all-args}}{{after-help}}",
        heading(say::heading_usage())
    );
    command.help_template(template).mut_args(|argument| {
        let mut help = argument.get_help().map(ToString::to_string).unwrap_or_default();
        let heading = if argument.is_positional() {
            say::heading_arguments()
        } else {
            say::heading_options()
        };
        if !argument.get_action().takes_values() {
            return argument.help_heading(heading);
        }
        let values = argument.get_value_parser().possible_values().into_iter().flatten();
        let values: Vec<String> = values.map(|value| value.get_name().to_owned()).collect();
        if !values.is_empty() {
            help = format!("{help} {}", say::values_are(values.join(", ")));
        }
        if let [default] = argument.get_default_values()
            && !argument.is_positional()
        {
            help = format!("{help} {}", say::default_is(default.to_string_lossy()));
        }
        argument
            .help(help)
            .help_heading(heading)
            .hide_default_value(true)
            .hide_possible_values(true)
    })
}

/// Prints the help or the version, or words the mistake.
pub fn explain(error: &clap::Error) -> Result<Status> {
    let context = |kind| {
        error.get(kind).map(|value| harmless(&value.to_string())).filter(|text| !text.is_empty())
    };
    let argument = context(ContextKind::InvalidArg).unwrap_or_default();
    let mut suggestion =
        [ContextKind::SuggestedArg, ContextKind::SuggestedSubcommand, ContextKind::SuggestedValue]
            .into_iter()
            .find_map(context);
    let mut message = match (error.kind(), context(ContextKind::InvalidValue)) {
        (ErrorKind::DisplayHelp | ErrorKind::DisplayVersion, _) => {
            text::print([error.render().ansi().to_string().trim_end().to_owned()])?;
            return Ok(Status::Done);
        }
        (ErrorKind::UnknownArgument, _) => say::unknown_argument(argument),
        (ErrorKind::InvalidSubcommand, _) => {
            let word = context(ContextKind::InvalidSubcommand).unwrap_or_default();
            if Path::new(&word).is_file() {
                let verb = if crate::language::Runtime::of(word.as_ref()).is_some() {
                    "check"
                } else {
                    "solve"
                };
                suggestion = Some(format!("`castle-defense {verb} {word}`"));
            }
            say::unknown_command(word)
        }
        (
            ErrorKind::InvalidValue | ErrorKind::ValueValidation | ErrorKind::TooManyValues,
            Some(value),
        ) => say::bad_value(value, argument),
        (ErrorKind::InvalidValue | ErrorKind::ValueValidation, None) => {
            say::missing_value(argument)
        }
        (ErrorKind::MissingRequiredArgument, _) => say::missing_argument(argument),
        (ErrorKind::ArgumentConflict, _) => {
            match context(ContextKind::PriorArg).filter(|other| *other != argument) {
                Some(other) => say::conflict(argument, other),
                None => say::repeated(argument),
            }
        }
        _ => say::bad_usage(),
    };
    message.extend(error.source().map(|why| format!(": {why}")));
    message.extend(
        context(ContextKind::ValidValue).map(|values| format!(" {}", say::values_are(values))),
    );
    message.extend(suggestion.map(|word| format!("\n{}", say::did_you_mean(word))));
    Err(Stop::Error(format!("{message}\n{}", say::try_help())))
}
