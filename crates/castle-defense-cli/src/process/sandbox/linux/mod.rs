//! Landlock for files, and seccomp for the rest.
//!
//! Both bind a single thread, and all that it starts. So one thread of ours is confined once, and
//! then starts program after program at no further cost:
//!
//! ```text
//!   worker ── command ──→ confined thread ── posix_spawn ──→ program
//!          ←── child ────
//! ```
//!
//! To confine each child as it starts would take a real `fork`, and cost as much as a typical run.
//! The price is that the program is inside the same walls as that thread, which shares our memory.
//! `calls` and `guard_ourselves` shut every way from the one to the other.

mod calls;
mod files;

use std::io;
use std::path::Path;
use std::process::{Child, Command};
use std::sync::mpsc::{self, Receiver, Sender};

use rustix::process::{DumpableBehavior, set_dumpable_behavior};
use rustix::thread::{CapabilitySet, CapabilitySets, set_capabilities};

use super::Rights;
use crate::process::group::Group;

pub const SYSTEM_FILES: &[&str] = &[
    "/usr",
    "/bin",
    "/sbin",
    "/lib",
    "/lib32",
    "/lib64",
    "/etc",
    "/opt",
    "/snap",
    "/nix/store",
    "/home/linuxbrew/.linuxbrew",
    "/proc",
    "/sys",
    "/dev/zero",
    "/dev/random",
    "/dev/urandom",
];

pub struct Walls {
    /// The thread ends when this is dropped.
    commands: Sender<Command>,
    children: Receiver<io::Result<Child>>,
    group: Group,
}

impl Walls {
    pub fn new(rights: &Rights) -> io::Result<Self> {
        guard_ourselves()?;
        let (ruleset, group) = (files::ruleset(rights).map_err(io::Error::other)?, Group::new()?);
        let (commands, asked) = mpsc::channel::<Command>();
        let ((started, children), (report, outcome)) = (mpsc::channel(), mpsc::channel());
        let id = group.id();
        std::thread::Builder::new().spawn(move || {
            let confine = || {
                // Root's powers reach through the walls. With these gone, no `exec` brings them back.
                let none = CapabilitySet::empty();
                let sets = CapabilitySets { effective: none, permitted: none, inheritable: none };
                set_capabilities(None, sets)?;
                let holds_signals = files::enforce(ruleset)?;
                calls::forbid(id, holds_signals).map_err(io::Error::other)
            };
            let result = confine();
            let is_confined = result.is_ok();
            if report.send(result).is_ok() && is_confined {
                let _ = asked.into_iter().try_for_each(|mut it| started.send(it.spawn()));
            }
        })?;
        outcome.recv().map_err(io::Error::other)??;
        Ok(Self { commands, children, group })
    }

    pub fn command(&self, executable: &Path) -> Command {
        let mut command = Command::new(executable);
        command.env_clear().env("LANG", "C.UTF-8");
        command
    }

    pub fn spawn(&self, command: Command) -> io::Result<Child> {
        self.commands.send(command).map_err(|_| io::ErrorKind::BrokenPipe)?;
        self.children.recv().map_err(io::Error::other)?
    }

    pub fn group(&self) -> Option<u32> {
        Some(self.group.id())
    }
}

/// Shuts our memory, environment and descriptors in `/proc`, and keeps from the program any file
/// that our own parent left open.
#[allow(unsafe_code)]
fn guard_ourselves() -> io::Result<()> {
    set_dumpable_behavior(DumpableBehavior::NotDumpable)?;
    // SAFETY: the call takes only numbers, and with this flag it closes nothing of ours.
    match unsafe { libc::syscall(libc::SYS_close_range, 3, u32::MAX, libc::CLOSE_RANGE_CLOEXEC) } {
        0 => Ok(()),
        _ => Err(io::Error::other(format!("close_range: {}", io::Error::last_os_error()))),
    }
}
