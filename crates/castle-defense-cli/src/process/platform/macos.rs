//! macOS, and any other Unix: process groups alone. A child that leaves its group is not found.

use std::io;
use std::process::Child;
use std::time::Duration;

use castle_defense_tutor::run::Memory;

pub const STATIC_LINKING: &[&str] = &[];
pub const UTF8_LOCALE: Option<&str> = None;

pub struct Watch {
    pid: u32,
    /// Of the runs before this one.
    cpu_time_before: Duration,
}

#[derive(Default)]
struct Usage {
    resident: u64,
    cpu_time: Duration,
}

impl Watch {
    pub fn spawn(
        spawn: impl FnOnce() -> io::Result<Child>,
        _: Option<u32>,
    ) -> io::Result<(Child, Self)> {
        let child = spawn()?;
        let pid = child.id();
        Ok((child, Self { pid, cpu_time_before: Duration::ZERO }))
    }

    pub fn has_more_tasks_than(&mut self, most: usize) -> bool {
        group(self.pid).len() > most
    }

    pub fn wait(&self, _: Duration) -> Option<io::Result<bool>> {
        None
    }

    pub fn memory(&mut self) -> u64 {
        usage(self.pid).resident
    }

    pub fn cpu_time(&self) -> Duration {
        usage(self.pid).cpu_time
    }

    pub fn cpu_time_of_all(&self) -> Duration {
        group(self.pid).into_iter().map(|pid| usage(pid).cpu_time).sum()
    }

    pub fn restart_clocks(&mut self) {
        self.cpu_time_before = self.cpu_time();
    }

    pub fn waited(&self, elapsed: Duration) -> Duration {
        super::estimate_waited(elapsed, self.cpu_time_of_all().saturating_sub(self.cpu_time_before))
    }
}

#[cfg(target_os = "macos")]
#[allow(unsafe_code, deprecated, reason = "libc has the call, though it prefers another crate's")]
fn usage(pid: u32) -> Usage {
    let mut info = std::mem::MaybeUninit::<libc::proc_taskinfo>::zeroed();
    let mut tick = libc::mach_timebase_info { numer: 1, denom: 1 };
    let size = size_of_val(&info) as libc::c_int;
    // SAFETY: the calls write at most `size` bytes to `info`, and one structure to `tick`. Both hold
    // only integers, and so are valid whether or not they are written.
    let info = unsafe {
        libc::proc_pidinfo(
            pid as libc::c_int,
            libc::PROC_PIDTASKINFO,
            0,
            info.as_mut_ptr().cast(),
            size,
        );
        libc::mach_timebase_info(&raw mut tick);
        info.assume_init()
    };
    let ticks = info.pti_total_user + info.pti_total_system;
    let cpu_time = Duration::from_nanos(ticks * u64::from(tick.numer) / u64::from(tick.denom));
    Usage { resident: info.pti_resident_size, cpu_time }
}

#[cfg(target_os = "macos")]
#[allow(unsafe_code)]
fn group(leader: u32) -> Vec<u32> {
    let mut pids = [0u32; 512];
    let size = size_of_val(&pids) as libc::c_int;
    // SAFETY: the call writes at most `size` bytes to `pids`.
    unsafe { libc::proc_listpgrppids(leader as libc::pid_t, pids.as_mut_ptr().cast(), size) };
    pids.into_iter().filter(|&pid| pid != 0).collect()
}

/// Elsewhere the memory limit is applied when the program ends, and all time counts.
#[cfg(not(target_os = "macos"))]
fn usage(_: u32) -> Usage {
    Usage::default()
}

#[cfg(not(target_os = "macos"))]
fn group(leader: u32) -> Vec<u32> {
    vec![leader]
}

pub fn sweep() {}

pub fn reset_peak_memory() {}

pub fn peak_memory(reported: u64) -> Memory {
    Memory { bytes: reported, is_ceiling: false }
}
