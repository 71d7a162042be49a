//! A command that is given as it is, for any other language.

use std::ffi::OsString;
use std::path::Path;

use castle_defense_tutor::language::{Language, java, javascript, python};

use super::launch::Launch;
use crate::error::{Error, Result};

pub fn command_name(words: &[OsString]) -> String {
    words.iter().map(|word| word.to_string_lossy()).collect::<Vec<_>>().join(" ")
}

/// The language whose allowances apply, if the command names one.
pub fn command_language(words: &[OsString]) -> Option<&'static Language> {
    let name = Path::new(words.first()?).file_stem()?.to_str()?;
    Some(match name.trim_end_matches(|c: char| c.is_ascii_digit()) {
        "python" | "py" => &python::PYTHON,
        "pypy" => &python::PYPY,
        "java" | "kotlin" => &java::JAVA,
        "node" => &javascript::JAVASCRIPT,
        _ => return None,
    })
}

/// It will run in a scratch folder, so words that name files here are made absolute.
pub fn launch(words: &[OsString]) -> Result<Launch> {
    let (name, arguments) = words.split_first().ok_or(Error::NothingToCheck)?;
    let found = which::which(name).map_err(|_| Error::MissingCommand(name.into()))?;
    let located = arguments.iter().map(|word| match std::path::absolute(word) {
        Ok(path) if path.exists() => path.into(),
        _ => word.clone(),
    });
    Ok(Launch::new(std::path::absolute(found)?).with(located))
}
