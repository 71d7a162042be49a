//! Builds a prepared text with the tools that are installed.

mod ansi;
mod gcc;
mod jvm;
mod node;
mod python;
mod warm_compiler;

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use castle_defense_tutor::host::Build;
use castle_defense_tutor::language::Toolchain;
use castle_defense_tutor::run::{Ending, Limits, Run};
use castle_defense_tutor::safe::Safe;
use castle_defense_tutor::say;
use castle_defense_tutor::words::Words;
use tempfile::TempDir;

use super::devices;
use super::launch::Launch;
use crate::error::{Error, Result};
use crate::process::Job;
use warm_compiler::WarmCompiler;

const TOOL_LIMITS: Limits = Limits { time: Duration::from_secs(180), memory: 4 << 30 };
const TOOL_OUTPUT: usize = 256 << 10;

pub enum Compiled {
    Ready { cold: Launch, warm: Option<Launch>, warnings: String },
    Errors(String),
}

/// What has been found out about the machine's tools.
pub struct Tools {
    /// By language.
    interpreters: Mutex<HashMap<&'static str, PathBuf>>,
    /// The sentence for a compiler that is stopped by a limit.
    gave_out: Safe,
    javac: WarmCompiler,
}

/// One build, in its own folder.
struct Builder<'a> {
    build: &'a Build,
    folder: &'a Path,
    tools: &'a Tools,
    is_abandoned: &'a dyn Fn() -> bool,
}

/// What a tool said.
struct Said {
    succeeded: bool,
    ending: Ending,
    stdout: String,
    /// Both streams.
    all: String,
}

impl Tools {
    pub fn new(words: &Words, folder: TempDir) -> Self {
        let gave_out = say!(words, "compiler-gave-out");
        Self { interpreters: Mutex::default(), gave_out, javac: WarmCompiler::new(folder) }
    }

    fn interpreters(&self) -> MutexGuard<'_, HashMap<&'static str, PathBuf>> {
        self.interpreters.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn compile(
        &self,
        build: &Build,
        folder: &Path,
        is_abandoned: &dyn Fn() -> bool,
    ) -> Result<Compiled> {
        let builder = Builder { build, folder, tools: self, is_abandoned };
        builder.write(build.prepared.file, &devices::text_for_here(&build.prepared))?;
        match build.prepared.language.toolchain {
            Toolchain::Gcc => gcc::compile(&builder),
            Toolchain::Javac => jvm::compile_java(&builder),
            Toolchain::Kotlinc => jvm::compile_kotlin(&builder),
            Toolchain::Python => python::compile(&builder),
            Toolchain::Node => node::compile(&builder),
            Toolchain::Compiler(arguments) => {
                let compiler = builder.tool()?.with(arguments).with([EXECUTABLE]);
                Ok(builder
                    .run(&compiler)?
                    .into_compiled(Launch::new(folder.join(EXECUTABLE)), None))
            }
        }
    }
}

const EXECUTABLE: &str = if cfg!(windows) { "Main.exe" } else { "Main" };

impl Said {
    fn into_compiled(self, cold: Launch, warm: Option<Launch>) -> Compiled {
        if self.succeeded {
            Compiled::Ready { cold, warm, warnings: self.all }
        } else {
            Compiled::Errors(self.all)
        }
    }
}

impl Builder<'_> {
    /// The language's compiler or interpreter.
    fn tool(&self) -> Result<Launch> {
        self.find(self.build.prepared.language.tools)
    }

    /// The first of `names` that is installed.
    fn find(&self, names: &[&'static str]) -> Result<Launch> {
        let found =
            names.iter().find_map(|name| std::path::absolute(which::which(name).ok()?).ok());
        found
            .map(Launch::new)
            .ok_or(Error::MissingTool { language: self.build.prepared.language, tool: names[0] })
    }

    fn write(&self, name: &str, text: &str) -> Result<PathBuf> {
        let path = self.folder.join(name);
        let written = std::fs::create_dir_all(path.parent().unwrap_or(self.folder))
            .and_then(|()| std::fs::write(&path, text));
        written.map_err(|error| Error::CannotWrite { path: path.clone(), error })?;
        Ok(path)
    }

    fn run(&self, tool: &Launch) -> Result<Said> {
        self.run_in(self.folder, tool)
    }

    fn run_in(&self, folder: &Path, tool: &Launch) -> Result<Said> {
        let mut command = tool.command();
        // A compiler that is killed leaves its temporary files.
        let instead = ansi::temporary_instead_of(folder);
        let temporary = instead.as_ref().map_or(folder, |it| it.path());
        command.env("TMPDIR", temporary).env("TMP", temporary);
        let job = Job {
            input: &[],
            limits: TOOL_LIMITS,
            folder,
            kept: TOOL_OUTPUT,
            is_abandoned: &|_| (self.is_abandoned)(),
        };
        let run = job.run_cold(command).map_err(|error| Error::BrokenToolchain {
            language: self.build.prepared.language,
            output: format!("{}: {error}", tool.executable.display()),
        })?;
        Ok(self.said(tool, run.ok_or(Error::Interrupted)?))
    }

    fn said(&self, tool: &Launch, Run { ending, stdout, stderr, .. }: Run) -> Said {
        let all = match ending {
            Ending::Exited(_) => stderr.head + &stdout.head,
            Ending::Killed(ref signal) => {
                format!("{}{}: {signal}", stderr.head, tool.executable.display())
            }
            _ => format!("{}\n{}", self.tools.gave_out, stderr.head),
        };
        Said { succeeded: ending == Ending::Exited(0), ending, stdout: stdout.head, all }
    }
}
