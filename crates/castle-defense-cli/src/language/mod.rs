//! Builds a learner's file, on a scratch copy, into something that can be started.
//!
//! A program that reads or writes a file by any path gets [`LOCAL_INPUT`] or [`LOCAL_OUTPUT`] in
//! its working folder instead. Whether it really depends on them is for the judge to find out.

mod c;
mod command;
mod java;
mod javascript;
mod kotlin;
mod python;
mod redirect;
mod runtime;
mod rust;
mod source;
mod tokens;
mod workshop;

use std::ffi::OsString;
use std::path::Path;
use std::process::Command;

use crate::runner::Limits;
use crate::status::Result;
pub use command::Given;
pub use runtime::Runtime;
use source::Source;
use workshop::Workshop;

pub const LOCAL_INPUT: &str = "local-input.txt";
pub const LOCAL_OUTPUT: &str = "local-output.txt";

/// Something about the file as saved that the real judge would reject.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Habit {
    ReadsLocalFile,
    WritesLocalFile,
    ExpectsCaseCount,
    DebugOutput,
    PackageLine,
    ClassNotMain(String),
    MissingInclude(&'static str),
    SourceEncoding(&'static str),
}

impl Habit {
    pub fn id(&self) -> &'static str {
        match self {
            Self::ReadsLocalFile => "reads-local-file",
            Self::WritesLocalFile => "writes-local-file",
            Self::ExpectsCaseCount => "expects-case-count",
            Self::DebugOutput => "debug-output",
            Self::PackageLine => "package-line",
            Self::ClassNotMain(_) => "class-not-main",
            Self::MissingInclude(_) => "missing-include",
            Self::SourceEncoding(_) => "source-encoding",
        }
    }
}

/// How to start a program.
#[derive(Clone, Default)]
pub struct Program {
    executable: OsString,
    arguments: Vec<OsString>,
    environment: Vec<(&'static str, OsString)>,
    /// Names of the scratch copy, each with what the learner calls it.
    aliases: Vec<(String, String)>,
    /// What the runtime says as it dies for want of memory.
    out_of_memory: &'static [&'static str],
}

impl Program {
    fn new(executable: impl Into<OsString>) -> Self {
        Self { executable: executable.into(), ..Self::default() }
    }

    fn with<T: Into<OsString>>(mut self, arguments: impl IntoIterator<Item = T>) -> Self {
        self.arguments.extend(arguments.into_iter().map(Into::into));
        self
    }

    fn with_variable(mut self, name: &'static str, value: impl Into<OsString>) -> Self {
        self.environment.push((name, value.into()));
        self
    }

    pub fn command(&self, folder: &Path) -> Command {
        let mut command = Command::new(&self.executable);
        command.args(&self.arguments).current_dir(folder);
        command.envs(self.environment.iter().map(|(name, value)| (name, value)));
        command
    }

    /// A tool's words, with the learner's file name in place of the scratch copy's.
    pub fn in_learners_terms(&self, text: &str) -> String {
        // Two steps, as the learner's name may itself contain the copy's.
        let marked = self
            .aliases
            .iter()
            .fold(text.replace('\0', "\u{fffd}"), |text, alias| text.replace(&alias.0, "\0"));
        marked.replace('\0', self.aliases.first().map_or("", |alias| &alias.1))
    }

    pub fn ran_out_of_memory(&self, stderr: &str) -> bool {
        self.out_of_memory.iter().any(|words| stderr.contains(words))
    }
}

/// A program, or the compiler's words.
type Compiled = std::result::Result<Program, String>;

pub struct Build {
    pub program: Compiled,
    pub habits: Vec<Habit>,
}

/// Builds `file` in the empty folder `scratch`.
pub fn build(file: &Path, runtime: Runtime, limits: Limits, scratch: &Path) -> Result<Build> {
    let mut shop = Workshop::new(file, Source::read(file)?, runtime, limits, scratch);
    let program = match runtime {
        Runtime::C | Runtime::Cpp => c::build(&mut shop),
        Runtime::Java => java::build(&mut shop),
        Runtime::Kotlin => kotlin::build(&mut shop),
        Runtime::Python | Runtime::Pypy => python::build(&mut shop),
        Runtime::Javascript => javascript::build(&mut shop),
        Runtime::Rust => rust::build(&mut shop),
    }?;
    Ok(shop.finish(program))
}
