//! Builds a prepared text with the tools that are installed.

mod ansi;
mod gcc;
mod jvm;
mod node;
mod python;
mod rust;
mod warm_compiler;

use std::collections::HashMap;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use castle_defense_tutor::host::{Build, ToolFault};
use castle_defense_tutor::language::Toolchain;
use castle_defense_tutor::run::{Ending, Limits, Run};
use castle_defense_tutor::safe::Safe;
use castle_defense_tutor::say;
use castle_defense_tutor::words::Words;
use tempfile::TempDir;

use super::confinement::Confinement;
use super::devices;
use super::launch::Launch;
use crate::error::{Error, Result};
use crate::process::Job;
use crate::process::sandbox::Sandbox;
use warm_compiler::WarmCompiler;

const TOOL_LIMITS: Limits = Limits { time: Duration::from_secs(180), memory: 4 << 30 };
const TOOL_OUTPUT: usize = 256 << 10;

#[expect(clippy::large_enum_variant, reason = "there is one for each build")]
pub enum Compiled {
    Ready { cold: Launch, warm: Option<Launch>, warnings: String },
    Errors(String),
}

/// What has been found out about the machine's tools.
pub struct Tools {
    confinement: Confinement,
    /// The real tools behind launchers and shims, by name.
    located: Mutex<HashMap<&'static str, Launch>>,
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
    pub fn new(words: &Words, folder: TempDir, confinement: Confinement) -> Self {
        let gave_out = say!(words, "compiler-gave-out");
        Self { confinement, located: Mutex::default(), gave_out, javac: WarmCompiler::new(folder) }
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
            Toolchain::Rustc => rust::compile(&builder),
        }
    }
}

const EXECUTABLE: &str = if cfg!(windows) { "Main.exe" } else { "Main" };

/// A script, a link to a program of another name, or one of macOS's stubs.
fn is_shim(tool: &Path) -> bool {
    if cfg!(target_os = "macos") && tool.starts_with("/usr/bin") {
        return true;
    }
    let mut start = [0; 2];
    let _ = std::fs::File::open(tool).and_then(|mut file| file.read_exact(&mut start));
    &start == b"#!" || tool.canonicalize().is_ok_and(|real| real.file_stem() != tool.file_stem())
}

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
        found.map(Launch::tool).ok_or(Error::Tools(ToolFault::Missing {
            language: self.build.prepared.language,
            tool: names[0],
        }))
    }

    /// What `locate` finds, which is done once in a check.
    fn located(
        &self,
        name: &'static str,
        locate: impl FnOnce() -> Result<Launch>,
    ) -> Result<Launch> {
        let mut known = self.tools.located.lock().unwrap_or_else(PoisonError::into_inner);
        if !known.contains_key(name) {
            known.insert(name, locate()?);
        }
        Ok(known[name].clone())
    }

    /// The real tool, if `tool` is a version manager's shim. That needs the home folder, and can
    /// take longer than a run. `answer` reads the tool's path in what it says to `question`.
    fn behind_shim(
        &self,
        name: &'static str,
        question: &[&str],
        answer: fn(&Said) -> Option<PathBuf>,
    ) -> Result<Launch> {
        self.located(name, || {
            let tool = self.find(&[name])?;
            if !is_shim(&tool.executable) {
                return Ok(tool);
            }
            let real = answer(&self.ask_installed(&tool.clone().with(question))?);
            Ok(real.filter(|path| path.is_file()).map_or(tool, Launch::tool))
        })
    }

    /// The program that a compiler has left, which could not mark it as one behind its walls.
    fn executable(&self) -> Launch {
        let path = self.folder.join(EXECUTABLE);
        #[cfg(unix)]
        let _ =
            std::fs::set_permissions(&path, std::os::unix::fs::PermissionsExt::from_mode(0o700));
        Launch::new(path)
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
        let tool = tool.clone().inheriting(&["PATH"]);
        self.run_behind(&self.tools.confinement.sandbox(&tool, folder, None)?, folder, &tool)
    }

    /// Asks a tool about itself. It reads none of the learner's code, and is not confined.
    fn ask(&self, tool: &Launch) -> Result<Said> {
        self.run_behind(&Sandbox::default(), self.folder, tool)
    }

    /// As [`ask`](Self::ask). A Mac has stubs of `javac` and `gcc` even if neither is installed.
    fn ask_installed(&self, tool: &Launch) -> Result<Said> {
        const STUBS: [&str; 3] = ["Java Runtime", "No Java runtime", "xcode-select"];
        let (said, language) = (self.ask(tool)?, self.build.prepared.language);
        if !said.succeeded && STUBS.iter().any(|words| said.all.contains(words)) {
            return Err(Error::Tools(ToolFault::Missing { language, tool: language.tools[0] }));
        }
        Ok(said)
    }

    fn run_behind(&self, sandbox: &Sandbox, folder: &Path, tool: &Launch) -> Result<Said> {
        let mut command = tool.command(sandbox);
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
        let run = job.run_cold(command, sandbox).map_err(|error| {
            Error::Tools(ToolFault::Broken {
                language: self.build.prepared.language,
                output: format!("{}: {error}", tool.executable.display()),
            })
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
