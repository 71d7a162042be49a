//! A command that is given as it is, for any other language.

use std::env;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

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

/// What version managers and runtimes read to choose a version or to find their files.
const INHERITED: &[&str] = &[
    "PATH",
    "JAVA_HOME",
    "PYENV_VERSION",
    "RBENV_VERSION",
    "NODENV_VERSION",
    "GOROOT",
    "DOTNET_ROOT",
];

pub fn find(name: &OsStr) -> Result<PathBuf> {
    let found = which::which(name).map_err(|_| Error::MissingCommand(name.into()))?;
    Ok(std::path::absolute(found)?)
}

/// It will run in a scratch folder, so words that name files here are made absolute. It may read
/// those, and the toolchains on the path, since nobody knows which it will call.
pub fn launch(words: &[OsString]) -> Result<Launch> {
    let (name, arguments) = words.split_first().ok_or(Error::NothingToCheck)?;
    let mut launch = Launch::new(find(name)?).inheriting(INHERITED);
    for word in arguments {
        launch = match std::path::absolute(word) {
            Ok(path) if path.exists() => launch.with([&path]).reading([path]),
            _ => launch.with([word]).reading(files_within(&word.to_string_lossy())),
        };
    }
    let path = env::var_os("PATH").unwrap_or_default();
    let own = [Some(launch.executable.clone()), launch.executable.canonicalize().ok()];
    let own = own.into_iter().flatten().filter_map(|it| Some(it.parent()?.to_owned()));
    for folder in env::split_paths(&path).filter(|it| it.is_absolute()).chain(own) {
        match folder.parent() {
            Some(home)
                if env::home_dir().is_some_and(|it| it == home) && folder.ends_with("bin") =>
            {
                launch.tools.push(folder)
            }
            Some(prefix) if folder.ends_with("bin") => launch = launch.with_prefix(prefix),
            // A version manager's shims lead anywhere in its own folder.
            Some(manager) if folder.ends_with("shims") => launch.tools.push(manager.to_owned()),
            _ => {}
        }
    }
    // On Windows an interpreter's libraries lie beside it.
    let is_installed = cfg!(windows) && Path::new(name).components().count() == 1;
    launch.tools.extend(launch.executable.parent().filter(|_| is_installed).map(Path::to_owned));
    Ok(launch)
}

/// The files that a longer word names in full, as in `sh -c "ruby '/my work/a.rb'"`.
fn files_within(word: &str) -> Vec<PathBuf> {
    let pieces =
        word.split(['\'', '"']).chain(word.split([' ', ';', '=', '<', '|'])).map(Path::new);
    pieces.filter(|path| path.is_absolute() && path.is_file()).map(Path::to_owned).collect()
}
