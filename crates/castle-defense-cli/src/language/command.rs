//! A command that is given as it is, for any other language.

use std::ffi::OsString;
use std::path::Path;

use super::{Program, Runtime};
use crate::status::{Result, Stop};
use crate::{files, messages as say};

pub struct Given<'a>(pub &'a [OsString]);

impl Given<'_> {
    pub fn name(&self) -> String {
        self.0.iter().map(|word| word.to_string_lossy()).collect::<Vec<_>>().join(" ")
    }

    /// The runtime whose allowances apply, if the command names one.
    pub fn runtime(&self) -> Option<Runtime> {
        let name = Path::new(self.0.first()?).file_stem()?.to_str()?;
        Some(match name.trim_end_matches(|c: char| c.is_ascii_digit()) {
            "python" | "py" => Runtime::Python,
            "pypy" => Runtime::Pypy,
            "java" | "kotlin" => Runtime::Java,
            "node" => Runtime::Javascript,
            _ => return None,
        })
    }

    /// It will run in a scratch folder, so words that name files here are made absolute.
    pub fn program(&self) -> Result<Program> {
        let (name, arguments) =
            self.0.split_first().ok_or_else(|| Stop::Error(say::nothing_to_check()))?;
        let missing = |_| Stop::Error(say::missing_command(files::name(name.as_ref())));
        let executable = std::path::absolute(which::which(name).map_err(missing)?)?;
        let located = arguments.iter().map(|word| match std::path::absolute(word) {
            Ok(path) if path.exists() => path.into(),
            _ => word.clone(),
        });
        let out_of_memory = self.runtime().unwrap_or(Runtime::Cpp).out_of_memory();
        Ok(Program { out_of_memory, ..Program::new(executable).with(located) })
    }
}
