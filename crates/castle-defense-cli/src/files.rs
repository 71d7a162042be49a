//! The user's files: reading boards from them, and writing without loss.

use std::fs::{self, File};
use std::io::{self, IsTerminal, Read, Write};
use std::path::Path;

use castle_defense::read::{Fault, ReadError, Reader, Record};

use crate::messages as say;
use crate::render::text::{self, harmless};
use crate::status::{Result, Stop};

/// A path as it is shown.
pub fn name(path: &Path) -> String {
    harmless(&path.to_string_lossy())
}

pub fn cannot_read(path: &Path, error: &io::Error) -> Stop {
    Stop::Error(say::cannot_read(name(path), say::io_error(error)))
}

fn cannot_write(path: &Path, error: &io::Error) -> Stop {
    Stop::Error(say::cannot_write(name(path), say::io_error(error)))
}

/// A file, or standard input for `-`.
pub struct Input {
    pub name: String,
    pub source: Box<dyn Read>,
    /// Whether a person is typing it.
    pub is_typed: bool,
}

impl Input {
    pub fn open(path: &Path) -> Result<Self> {
        if path != Path::new("-") {
            let file = File::open(path).map_err(|error| cannot_read(path, &error))?;
            return Ok(Self { name: name(path), source: Box::new(file), is_typed: false });
        }
        let is_typed = io::stdin().is_terminal();
        if is_typed {
            text::tell(&say::waiting_for_board());
        }
        Ok(Self { name: say::standard_input(), source: Box::new(io::stdin().lock()), is_typed })
    }

    pub fn one_board(self) -> Result<Record> {
        let record = Reader::new(self.source).typing(self.is_typed).single();
        record.map_err(|error| Stop::Error(read_error(&self.name, &error)))
    }
}

/// The error with its place, and its line with the fault underlined.
pub fn read_error(name: &str, error: &ReadError) -> String {
    match &error.fault {
        Fault::Io(error) => say::cannot_read(name, say::io_error(error)),
        Fault::NoBoard => format!("{name}: {}", say::fault(&error.fault)),
        fault => {
            let snippet = text::underlined(error.line, &error.excerpt, error.span.clone());
            format!("{name}:{}: {}{snippet}", error.line, say::fault(fault))
        }
    }
}

/// A file that the user has asked for. It is checked before the work, and written after.
pub struct Output<'a> {
    path: &'a Path,
    force: bool,
}

impl<'a> Output<'a> {
    /// Refuses a file that exists, unless `force`; and one of `inputs`, even then.
    pub fn new(path: &'a Path, force: bool, inputs: &[&Path]) -> Result<Self> {
        if let Ok(real) = path.canonicalize()
            && inputs.iter().any(|input| input.canonicalize().is_ok_and(|input| input == real))
        {
            return Err(Stop::Error(say::output_is_input(name(path))));
        }
        if !force && path.symlink_metadata().is_ok() {
            return Err(Stop::Error(say::file_exists(name(path))));
        }
        if let Some(folder) = path.parent().filter(|folder| !folder.as_os_str().is_empty()) {
            folder.metadata().map_err(|error| cannot_write(path, &error))?;
        }
        Ok(Self { path, force })
    }

    pub fn write(&self, contents: &str) -> Result<()> {
        let file = if self.force { File::create(self.path) } else { File::create_new(self.path) };
        let written = file.and_then(|mut file| file.write_all(contents.as_bytes()));
        written.map_err(|error| cannot_write(self.path, &error))
    }

    /// Writes the file and says so.
    pub fn deliver(&self, contents: &str) -> Result<()> {
        self.write(contents)?;
        text::tell(&say::wrote(name(self.path)));
        Ok(())
    }
}

pub fn make_folder(path: &Path) -> Result<()> {
    fs::create_dir_all(path).map_err(|error| cannot_write(path, &error))
}

/// `path` itself if it is no folder; otherwise the files below it that are `wanted`, by name.
pub fn expand(path: &Path, wanted: impl Fn(&Path) -> bool) -> Result<Vec<std::path::PathBuf>> {
    if !path.metadata().map_err(|error| cannot_read(path, &error))?.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let is_ours = |entry: &walkdir::DirEntry| {
        let name = entry.file_name().to_string_lossy();
        entry.depth() == 0 || !name.starts_with('.') && name != "node_modules" && name != "target"
    };
    let mut files = Vec::new();
    for entry in walkdir::WalkDir::new(path).sort_by_file_name().into_iter().filter_entry(is_ours) {
        let entry = entry.map_err(|error| cannot_read(path, &error.into()))?;
        if entry.path().is_file() && wanted(entry.path()) {
            files.push(entry.into_path());
        }
    }
    if files.is_empty() {
        return Err(Stop::Error(say::nothing_in_folder(name(path))));
    }
    Ok(files)
}
