//! A tree is a process group, killed with SIGKILL so that it cannot decline.

use std::ffi::c_int;
use std::io;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus};
use std::sync::Once;
use std::time::Duration;

use rustix::process::{self, Pid, Resource, Rlimit, Signal, WaitId, WaitIdOptions};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
use wait4::{ResUse, Wait4};

use super::system::Watch;
pub use super::system::sweep;
use crate::runner::Limits;

/// The signals that ask us to stop.
pub const STOP_SIGNALS: &[c_int] = &[SIGINT, SIGTERM, SIGHUP, SIGQUIT];
/// The ways to start CPython, best first.
pub const PYTHONS: &[&str] = &["python3", "python"];
pub const LINK_FLAGS: &[&str] = &["-lm"];

/// The judge's stack is far above the usual 8 MB, and Node's flags count on that.
const STACK_BYTES: u64 = 256 << 20;

pub struct Tree {
    /// `None` once reaped.
    child: Option<Child>,
    pid: Pid,
    watch: Watch,
}

impl Tree {
    pub fn spawn(command: &mut Command, limits: Limits) -> io::Result<Self> {
        // Set on ourselves and inherited, because a hook in the child would rule out `posix_spawn`.
        static INHERITED: Once = Once::new();
        INHERITED.call_once(|| {
            for (resource, wanted) in [(Resource::Core, 0), (Resource::Stack, STACK_BYTES)] {
                let maximum = process::getrlimit(resource).maximum;
                let current = Some(maximum.map_or(wanted, |maximum| maximum.min(wanted)));
                let _ = process::setrlimit(resource, Rlimit { current, maximum });
            }
        });
        let (child, watch) = Watch::spawn(command.process_group(0), limits)?;
        Ok(Self { pid: Pid::from_child(&child), child: Some(child), watch })
    }

    /// The program is left unreaped, so that its id cannot be reused before the group is killed.
    pub fn wait(&mut self, timeout: Duration) -> io::Result<bool> {
        self.watch.wait(timeout).unwrap_or_else(|| {
            let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
            super::poll_until(timeout, || Ok(process::waitid(WaitId::Pid(self.pid), options)?.is_some()))
        })
    }

    pub fn memory(&mut self) -> u64 {
        self.watch.memory()
    }

    pub fn delay(&self) -> Duration {
        self.watch.delay()
    }

    pub fn finish(mut self) -> io::Result<ResUse> {
        self.kill().ok_or(io::ErrorKind::NotFound)?
    }

    fn kill(&mut self) -> Option<io::Result<ResUse>> {
        let mut child = self.child.take()?;
        // Either may find nothing left to kill. The second is for a program that left its group.
        let _ = process::kill_process_group(self.pid, Signal::KILL);
        let _ = child.kill();
        Some(child.wait4())
    }
}

impl Drop for Tree {
    fn drop(&mut self) {
        self.kill();
    }
}

/// How a program died, if not by its own exit.
pub fn crash_name(status: ExitStatus) -> Option<String> {
    let signal = status.signal()?;
    Some(signal_hook::low_level::signal_name(signal).map_or_else(|| format!("SIG{signal}"), str::to_owned))
}

pub fn decode_output(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}
