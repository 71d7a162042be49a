//! What every language's build needs: the scratch copy, the tools, and a list of habits.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::source::{SavedAs, Source};
use super::{Build, Compiled, Habit, Program, Runtime};
use crate::runner::{Ending, Job, Limits};
use crate::status::{Result, Stop};
use crate::{interrupt, messages as say};

const TOOL_LIMITS: Limits = Limits { time: Duration::from_secs(180), memory: 4 << 30 };

pub(super) struct Workshop<'a> {
    pub file: &'a Path,
    pub source: Source,
    pub runtime: Runtime,
    pub limits: Limits,
    pub folder: &'a Path,
    pub habits: Vec<Habit>,
    /// The scratch copy's file name.
    copy: String,
}

impl<'a> Workshop<'a> {
    pub fn new(
        file: &'a Path,
        source: Source,
        runtime: Runtime,
        limits: Limits,
        folder: &'a Path,
    ) -> Self {
        Self { file, source, runtime, limits, folder, habits: Vec::new(), copy: String::new() }
    }

    /// The first of `names` that is installed.
    pub fn find(&self, names: &[&str]) -> Result<Program> {
        let found = names.iter().find_map(|name| which::which(name).ok());
        found.map(Program::new).ok_or_else(|| self.missing(names[0]))
    }

    pub fn missing(&self, tool: &str) -> Stop {
        Stop::Error(say::missing_toolchain(tool, self.runtime))
    }

    /// Notes the file's encoding if the judge's compiler takes none but `accepted`.
    pub fn require_encoding(&mut self, accepted: &[SavedAs]) {
        if !accepted.contains(&self.source.encoding) {
            self.habits.push(Habit::SourceEncoding(self.source.encoding.name()));
        }
    }

    /// Writes the scratch copy. Its lines must be the learner's, so that errors point at theirs.
    pub fn save(&mut self, name: &str, text: &str) -> Result<PathBuf> {
        name.clone_into(&mut self.copy);
        self.put(name, text)
    }

    pub fn put(&self, name: &str, text: &str) -> Result<PathBuf> {
        let path = self.folder.join(name);
        std::fs::create_dir_all(path.parent().unwrap_or(self.folder))?;
        std::fs::write(&path, text)?;
        Ok(path)
    }

    /// Runs a tool: its output if it succeeds, its complaint if not.
    pub fn ask(&self, tool: &Program) -> Result<std::result::Result<String, String>> {
        let mut command = tool.command(self.folder);
        // A compiler that is killed leaves its temporary files.
        command.env("TMPDIR", self.folder).env("TMP", self.folder);
        let job = Job {
            command,
            input: &[],
            limits: TOOL_LIMITS,
            scratch: self.folder,
            output_file: None,
        };
        let run = job.run(&interrupt::was_asked)?;
        Ok(match run.ending {
            Ending::Exited(status) if status.success() => Ok(run.stdout.head),
            Ending::Exited(_) => Err(run.stderr.head + &run.stdout.head),
            Ending::Abandoned => return Err(Stop::Interrupted),
            _ => Err(say::compiler_gave_out() + "\n" + &run.stderr.head),
        })
    }

    /// Compiles `redirected` as `name`, to be started as `program`. If that fails, the text from
    /// before its paths were redirected has the last word.
    pub fn compile(
        &mut self,
        name: &str,
        [redirected, plain]: [&str; 2],
        compiler: &Program,
        program: Program,
    ) -> Result<Compiled> {
        self.save(name, redirected)?;
        let mut result = self.ask(compiler)?;
        if result.is_err() && redirected != plain {
            self.save(name, plain)?;
            result = self.ask(compiler)?;
        }
        Ok(result.map(|_| program))
    }

    /// Where a compiler should put a native program.
    pub fn executable(&self) -> PathBuf {
        self.folder.join("Main").with_extension(std::env::consts::EXE_EXTENSION)
    }

    pub fn finish(self, compiled: Compiled) -> Build {
        let theirs = self.file.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let copies = [self.folder.join(&self.copy).to_string_lossy().into_owned(), self.copy];
        let named = |program| Program {
            aliases: copies.map(|copy| (copy, theirs.clone())).into(),
            out_of_memory: self.runtime.out_of_memory(),
            ..program
        };
        let program = match compiled {
            Ok(program) => Ok(named(program)),
            Err(words) => Err(named(Program::default()).in_learners_terms(&words)),
        };
        Build { program, habits: self.habits }
    }
}
