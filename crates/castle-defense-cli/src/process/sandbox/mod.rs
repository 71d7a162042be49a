//! Walls around a program. `docs/confinement.md` says what they keep out on each system.
//!
//! Each system gives `SYSTEM_FILES`, which every program may read, and `Walls`:
//!
//! - `new`, from the rights; `command`, which may put a launcher in front of the program;
//! - `spawn`; and `group`, the process group that all its programs are held in, if there is one.

#[cfg(target_os = "linux")]
mod linux;
#[cfg(all(unix, not(target_os = "linux")))]
mod macos;
mod rights;
#[cfg(windows)]
mod windows;

use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::{env, io};

#[cfg(target_os = "linux")]
use linux as system;
#[cfg(all(unix, not(target_os = "linux")))]
use macos as system;
pub use rights::Rights;
pub use system::SYSTEM_FILES;
#[cfg(windows)]
use windows as system;
#[cfg(windows)]
pub use windows::launch_if_asked;

/// The variables without which some toolchains cannot start at all.
const INHERITED: &[&str] = match cfg!(windows) {
    true => &["SystemRoot", "SystemDrive", "LOCALAPPDATA", "ComSpec", "PATH", "PATHEXT"],
    false => &["LD_LIBRARY_PATH", "DEVELOPER_DIR", "SDKROOT"],
};

/// Starts one program at a time. The default has no walls.
#[derive(Default)]
pub struct Sandbox(Option<(system::Walls, PathBuf)>);

impl Sandbox {
    pub fn new(rights: &Rights) -> io::Result<Self> {
        Ok(Self(Some((system::Walls::new(rights)?, rights.folder.clone()))))
    }

    /// Behind walls it has next to none of our environment, and its folder for a home.
    pub fn command(&self, executable: &Path) -> Command {
        let Some((walls, folder)) = &self.0 else { return Command::new(executable) };
        let mut command = walls.command(executable);
        command.envs(INHERITED.iter().filter_map(|name| Some((name, env::var_os(name)?))));
        command.envs(["HOME", "TMPDIR"].map(|name| (name, folder)));
        command
    }

    pub(super) fn spawn(&self, mut command: Command) -> io::Result<Child> {
        match &self.0 {
            Some((walls, _)) => walls.spawn(command),
            None => command.spawn(),
        }
    }

    #[cfg(unix)]
    pub(super) fn group(&self) -> Option<u32> {
        self.0.as_ref()?.0.group()
    }
}
