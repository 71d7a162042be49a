//! A tree is a process group, killed with SIGKILL so that it cannot decline.

use std::ffi::c_int;
use std::fs::File;
use std::io;
use std::os::unix::fs::{FileTypeExt, OpenOptionsExt};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Child, Command, ExitStatus};
use std::sync::Once;
use std::time::Duration;

use castle_defense_tutor::run::Ending;
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{self, Pid, Resource, Rlimit, Signal, WaitId, WaitIdOptions};
use signal_hook::consts::{SIGABRT, SIGHUP, SIGINT, SIGQUIT, SIGSYS, SIGTERM};
use wait4::{ResUse, Wait4};

use super::system::Watch;
pub use super::system::{STATIC_LINKING, UTF8_LOCALE, peak_memory, reset_peak_memory, sweep};
use super::watchdog;
use crate::process::sandbox::Sandbox;

/// The ways to start CPython, best first.
pub const PYTHONS: &[&str] = &["python3", "python"];

/// The judge's stack is far above the usual 8 MB, and Node's flags count on that.
const STACK_BYTES: u64 = 256 << 20;

/// The stack that a program gets. macOS allows just under 64 MB.
pub fn stack_bytes() -> u64 {
    STACK_BYTES.min(process::getrlimit(Resource::Stack).maximum.unwrap_or(u64::MAX))
}

pub struct Tree {
    /// `None` once reaped.
    child: Option<Child>,
    pid: Pid,
    group: u32,
    watch: Watch,
}

impl Tree {
    pub fn spawn(mut command: Command, sandbox: &Sandbox) -> io::Result<Self> {
        // Set on ourselves and inherited, because a hook in the child would rule out `posix_spawn`.
        static INHERITED: Once = Once::new();
        INHERITED.call_once(|| {
            for (resource, wanted) in [(Resource::Core, 0), (Resource::Stack, STACK_BYTES)] {
                let maximum = process::getrlimit(resource).maximum;
                let current = Some(maximum.map_or(wanted, |maximum| maximum.min(wanted)));
                let _ = process::setrlimit(resource, Rlimit { current, maximum });
            }
        });
        watchdog::start();
        command.process_group(sandbox.group().unwrap_or(0) as i32);
        let (child, watch) = Watch::spawn(|| sandbox.spawn(command), sandbox.group())?;
        let group = sandbox.group().unwrap_or(child.id());
        watchdog::update(|groups| groups.push(group));
        Ok(Self { pid: Pid::from_child(&child), group, child: Some(child), watch })
    }

    /// The program is left unreaped, so that its id cannot be reused before the group is killed.
    pub fn wait(&mut self, timeout: Duration) -> io::Result<bool> {
        self.watch.wait(timeout).unwrap_or_else(|| {
            let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
            super::poll_until(timeout, || {
                Ok(process::waitid(WaitId::Pid(self.pid), options)?.is_some())
            })
        })
    }

    pub fn memory(&mut self) -> u64 {
        self.watch.memory()
    }

    pub fn has_more_tasks_than(&mut self, most: usize) -> bool {
        self.watch.has_more_tasks_than(most)
    }

    pub fn cpu_time(&self) -> Duration {
        self.watch.cpu_time()
    }

    pub fn cpu_time_of_all(&self) -> Duration {
        self.watch.cpu_time_of_all()
    }

    pub fn waited(&self, elapsed: Duration) -> Duration {
        self.watch.waited(elapsed)
    }

    /// Gives the processor time so far.
    pub fn restart_clocks(&mut self) -> Duration {
        self.watch.restart_clocks();
        self.cpu_time()
    }

    pub fn set_paused(&self, is_paused: bool) {
        self.signal_all(if is_paused { Signal::STOP } else { Signal::CONT });
    }

    fn signal_all(&self, signal: Signal) {
        let _ = Pid::from_raw(self.group as i32)
            .map(|group| process::kill_process_group(group, signal));
    }

    pub fn finish(mut self) -> io::Result<ResUse> {
        self.kill().ok_or(io::ErrorKind::NotFound)?
    }

    fn kill(&mut self) -> Option<io::Result<ResUse>> {
        let mut child = self.child.take()?;
        // Either may find nothing left to kill. The second is for a program that left its group.
        let _ = Pid::from_raw(self.group as i32)
            .map(|it| process::kill_process_group(it, Signal::KILL));
        let _ = child.kill();
        watchdog::update(|groups| groups.retain(|&group| group != self.group));
        Some(child.wait4())
    }
}

impl Drop for Tree {
    fn drop(&mut self) {
        self.kill();
    }
}

pub fn ending(status: ExitStatus) -> Ending {
    let Some(signal) = status.signal() else { return Ending::Exited(status.code().unwrap_or(-1)) };
    // On an older Linux, this is how a confined program's `abort` ends.
    let signal = if cfg!(target_os = "linux") && signal == SIGSYS { SIGABRT } else { signal };
    let name = signal_hook::low_level::signal_name(signal);
    Ending::Killed(name.map_or_else(|| format!("SIG{signal}"), str::to_owned))
}

/// The signals that ask us to stop. One that we were started to ignore, as `nohup` does with
/// SIGHUP, stays ignored.
#[allow(unsafe_code)]
pub fn stop_signals() -> Vec<c_int> {
    let is_ignored = |signal| {
        let mut action = std::mem::MaybeUninit::<libc::sigaction>::zeroed();
        // SAFETY: with no new action the call only writes the current one, and zeros are valid too.
        unsafe {
            libc::sigaction(signal, std::ptr::null(), action.as_mut_ptr());
            action.assume_init().sa_sigaction == libc::SIG_IGN
        }
    };
    // A script's `&` ignores SIGINT and SIGQUIT too, but whoever sends one still means it.
    [SIGINT, SIGTERM, SIGQUIT]
        .into_iter()
        .chain(Some(SIGHUP).filter(|&it| !is_ignored(it)))
        .collect()
}

/// Opens a file to read; `None` if it is a named pipe that nobody comes to write to.
pub fn open_without_waiting(path: &Path) -> io::Result<Option<File>> {
    let file = File::options().read(true).custom_flags(libc::O_NONBLOCK).open(path)?;
    if file.metadata()?.file_type().is_fifo() {
        let patience = Timespec { tv_sec: 2, tv_nsec: 0 };
        if poll(&mut [PollFd::new(&file, PollFlags::IN)], Some(&patience))? == 0 {
            return Ok(None);
        }
    }
    rustix::io::ioctl_fionbio(&file, false)?;
    Ok(Some(file))
}
