//! Completions and the manual page, both made from the parser.

use std::io::{self, Write};

use clap_mangen::Man;
use clap_mangen::roff::{Roff, bold, roman};

use super::usage;
use crate::error::{Result, Status};
use castle_defense_tutor::words::Words;

pub fn completions(words: &Words, shell: clap_complete::Shell) -> Result<Status> {
    // The generator panics if its writer fails, as a closed pipe would.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut usage::command(words), "castle-defense", &mut script);
    io::stdout().write_all(&script)?;
    Ok(Status::Done)
}

/// One page for all the commands, each section being that command's help.
pub fn man(words: &Words) -> Result<Status> {
    let root = usage::command(words);
    let mut out = io::stdout().lock();
    let about = root.get_about().map(ToString::to_string).unwrap_or_default();
    let man = Man::new(root.clone().about(about.lines().next().unwrap_or_default().to_owned()));
    man.render_title(&mut out)?;
    man.render_name_section(&mut out)?;
    for command in [&root].into_iter().chain(root.get_subcommands()) {
        let mut section = Roff::new();
        section.control("SH", [command.get_name().to_uppercase().as_str()]);
        for line in command
            .clone()
            .term_width(0)
            .render_help()
            .to_string()
            .lines()
            .filter(|line| !line.is_empty())
        {
            match line.trim().split_once("  ") {
                Some((term, meaning)) => {
                    section.control("TP", []).text([bold(term)]).text([roman(meaning.trim())])
                }
                None if line.starts_with("          ") => {
                    section.control("IP", []).text([roman(line.trim())])
                }
                None => section.control("PP", []).text([if line.starts_with(' ') {
                    bold(line.trim())
                } else {
                    roman(line)
                }]),
            };
        }
        section.to_writer(&mut out)?;
    }
    Ok(Status::Done)
}
