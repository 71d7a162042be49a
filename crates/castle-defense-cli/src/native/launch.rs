use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::process::sandbox::Sandbox;

/// What a toolchain keeps under its prefix. The rest of a prefix may be anything at all: that of
/// `~/.local/bin/node` holds a keyring, and that of `~/.cargo/bin/rustc` a token.
const TOOLCHAIN_PARTS: &[&str] = &[
    "bin",
    "lib",
    "lib64",
    "libexec",
    "include",
    "conf",
    "jre",
    "ssl",
    "pyvenv.cfg",
    "release",
    "build.txt",
];

/// Variables that change what a tool or a program prints, and that an unconfined one would inherit.
const NOT_THE_JUDGES: &[&str] = &[
    "FORCE_COLOR",
    "CLICOLOR_FORCE",
    "LANGUAGE",
    "LC_ALL",
    "NODE_OPTIONS",
    "JAVA_TOOL_OPTIONS",
    "JDK_JAVA_OPTIONS",
    "_JAVA_OPTIONS",
    "PYTHON_COLORS",
    "PYTHONINSPECT",
    "PYTHONIOENCODING",
    "PYTHONOPTIMIZE",
];

/// How to start a program, and what it must be able to read. Unlike a `Command`, it can be cloned.
#[derive(Clone, Hash)]
pub struct Launch {
    pub executable: PathBuf,
    arguments: Vec<OsString>,
    environment: Vec<(&'static str, OsString)>,
    /// Its toolchain's files.
    pub tools: Vec<PathBuf>,
    /// Files of its own, besides the folder that it runs in.
    pub files: Vec<PathBuf>,
    /// Whether it has a sanitizer, which on some systems dies at random before the program starts.
    pub may_fail_to_start: bool,
}

impl Launch {
    /// A program that needs nothing but itself and the system.
    pub fn new(executable: impl Into<PathBuf>) -> Self {
        let executable = executable.into();
        let (arguments, environment, tools, may_fail_to_start) = Default::default();
        Self {
            files: vec![executable.clone()],
            executable,
            arguments,
            environment,
            tools,
            may_fail_to_start,
        }
    }

    /// A compiler or an interpreter.
    pub fn tool(executable: impl Into<PathBuf>) -> Self {
        let executable = executable.into();
        Self { files: Vec::new(), ..Self::new(&executable) }.with_tool(&executable)
    }

    pub fn with<T: Into<OsString>>(mut self, arguments: impl IntoIterator<Item = T>) -> Self {
        self.arguments.extend(arguments.into_iter().map(Into::into));
        self
    }

    pub fn has_argument(&self, argument: &str) -> bool {
        self.arguments.iter().any(|it| it == argument)
    }

    pub fn with_variable(mut self, name: &'static str, value: impl Into<OsString>) -> Self {
        self.environment.push((name, value.into()));
        self
    }

    /// With those of our own variables that are set.
    pub fn inheriting(mut self, names: &[&'static str]) -> Self {
        self.environment.extend(names.iter().filter_map(|&name| Some((name, env::var_os(name)?))));
        self
    }

    pub fn reading<T: Into<PathBuf>>(mut self, paths: impl IntoIterator<Item = T>) -> Self {
        self.files.extend(paths.into_iter().map(Into::into));
        self
    }

    /// It may use the toolchain that `executable` belongs to: where it stands, as in a virtual
    /// environment, and where it leads, as from SDKMAN's `current`.
    pub fn with_tool(mut self, executable: &Path) -> Self {
        for path in
            [Some(executable.to_owned()), executable.canonicalize().ok()].into_iter().flatten()
        {
            let folder = path.parent().filter(|folder| folder.ends_with("bin"));
            match folder.and_then(Path::parent) {
                Some(prefix) => self = self.with_prefix(prefix),
                None => self.tools.push(path),
            }
        }
        self
    }

    pub fn with_prefix(mut self, prefix: &Path) -> Self {
        // GCC keeps its own libraries under the name of its target, as `x86_64-conda-linux-gnu`.
        let is_part = |name: &str| {
            TOOLCHAIN_PARTS.contains(&name) || name.starts_with(&format!("{}-", env::consts::ARCH))
        };
        let entries = prefix.read_dir().into_iter().flatten().flatten();
        let parts = entries.filter(|entry| is_part(&entry.file_name().to_string_lossy()));
        self.tools.extend(parts.map(|entry| entry.path()));
        self.tools.sort();
        self.tools.dedup();
        self
    }

    pub fn command(&self, sandbox: &Sandbox) -> Command {
        let mut command = sandbox.command(&self.executable);
        for name in NOT_THE_JUDGES {
            command.env_remove(name);
        }
        command
            .args(&self.arguments)
            // The tools' words are read, so they must be in English.
            .env("LC_MESSAGES", "C")
            .envs(self.environment.iter().map(|(name, value)| (name, value)));
        command
    }
}
