//! What Linux adds to process groups: a descriptor to wait on, `/proc`, and the adoption of
//! orphans, by which a child that leaves its group is still found and killed.

use std::os::fd::OwnedFd;
use std::process::{Child, Command};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{LazyLock, Mutex, PoisonError, RwLock};
use std::time::Duration;
use std::{fs, io};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{self, Pid, PidfdFlags, Resource, Rlimit, Signal, WaitOptions};

use crate::runner::{Limits, Memory};

/// Loading shared libraries would take as long as a typical run.
pub const STATIC_LINKING: &[&str] = &["-static"];
/// The JVM can name a file in Korean only under a UTF-8 locale.
pub const UTF8_LOCALE: Option<&str> = Some("C.UTF-8");

/// Reading all of `/proc` is slow, so children's memory is counted once in this many polls.
const CENSUS_EVERY: u32 = 10;

/// Children that are not orphans: running programs, and any that we had before the first of them,
/// as a shell's `<(…)` can leave.
static SPARED: LazyLock<Mutex<Vec<i32>>> = LazyLock::new(|| {
    let _ = process::set_child_subreaper(Some(process::getpid()));
    Mutex::new(census().iter().filter(|found| found.is_our_child()).map(|found| found.pid).collect())
});
/// Held for reading from a spawn until the child is listed in `SPARED`.
static SPAWNING: RwLock<()> = RwLock::new(());

fn spared() -> std::sync::MutexGuard<'static, Vec<i32>> {
    SPARED.lock().unwrap_or_else(PoisonError::into_inner)
}

pub struct Watch {
    pid: i32,
    /// Missing before Linux 5.3.
    exit: Option<OwnedFd>,
    polls: u32,
}

impl Watch {
    pub fn spawn(command: &mut Command, limits: Limits) -> io::Result<(Child, Self)> {
        LazyLock::force(&SPARED);
        let _spawning = SPAWNING.read();
        let child = command.spawn()?;
        let pid = Pid::from_child(&child);
        spared().push(pid.as_raw_pid());
        // Backstops: for a flood into some other file, and for our own death by SIGKILL.
        let cpu_seconds = 64 * (limits.time.as_secs() + 1);
        for (resource, most) in [(Resource::Fsize, 4 * Limits::OUTPUT), (Resource::Cpu, cpu_seconds)] {
            let _ = process::prlimit(Some(pid), resource, Rlimit { current: Some(most), maximum: Some(most) });
        }
        let exit = process::pidfd_open(pid, PidfdFlags::empty()).ok();
        Ok((child, Self { pid: pid.as_raw_pid(), exit, polls: 0 }))
    }

    pub fn wait(&self, timeout: Duration) -> Option<io::Result<bool>> {
        let mut exit = [PollFd::new(self.exit.as_ref()?, PollFlags::IN)];
        Some(match poll(&mut exit, Timespec::try_from(timeout).ok().as_ref()) {
            Err(rustix::io::Errno::INTR) => Ok(false),
            ready => ready.map(|count| count > 0).map_err(Into::into),
        })
    }

    pub fn memory(&mut self) -> u64 {
        self.polls += 1;
        if !self.polls.is_multiple_of(CENSUS_EVERY) {
            return Process::read(self.pid).map_or(0, |found| found.resident);
        }
        census().iter().filter(|found| found.group == self.pid).map(|found| found.resident).sum()
    }

    /// The longest that any one thread has stood in a run queue.
    pub fn delay(&self) -> Duration {
        let threads = fs::read_dir(format!("/proc/{}/task", self.pid)).into_iter().flatten().flatten();
        let delays = threads.filter_map(|thread| {
            fs::read_to_string(thread.path().join("schedstat")).ok()?.split(' ').nth(1)?.parse().ok()
        });
        Duration::from_nanos(delays.max().unwrap_or(0))
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        spared().retain(|&pid| pid != self.pid);
        // A sweep after each of thousands of quick runs would cost more than the runs.
        static QUICK_RUNS: AtomicU64 = AtomicU64::new(0);
        if self.polls >= CENSUS_EVERY || QUICK_RUNS.fetch_add(1, Relaxed).is_multiple_of(64) {
            sweep();
        }
    }
}

/// Kills and reaps what finished programs left. A killed orphan's children come to us in turn.
pub fn sweep() {
    let _no_spawns = SPAWNING.write();
    loop {
        let spared = spared();
        let is_orphan = |found: &&Process| {
            found.is_our_child() && !spared.contains(&found.pid) && !spared.contains(&found.group)
        };
        let orphans: Vec<Pid> = census().iter().filter(is_orphan).filter_map(|found| Pid::from_raw(found.pid)).collect();
        let killed: Vec<Pid> = orphans.into_iter().filter(|&pid| process::kill_process(pid, Signal::KILL).is_ok()).collect();
        if killed.is_empty() {
            return;
        }
        for pid in killed {
            let _ = process::waitpid(Some(pid), WaitOptions::empty());
        }
    }
}

/// Linux starts a child's peak at its parent's, so a figure no higher than ours says little.
pub fn peak_memory(reported: u64) -> Memory {
    static OURS: AtomicU64 = AtomicU64::new(0);
    if reported > OURS.load(Relaxed) {
        let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
        let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.split_whitespace().next()?.parse().ok());
        // The kernel's counters are approximate.
        OURS.fetch_max(peak.map_or(0, |kilobytes: u64| (kilobytes + 512) << 10), Relaxed);
    }
    Memory { bytes: reported, is_ceiling: reported <= OURS.load(Relaxed) }
}

struct Process {
    pid: i32,
    parent: i32,
    group: i32,
    resident: u64,
}

impl Process {
    fn read(pid: i32) -> Option<Self> {
        let stat = fs::read(format!("/proc/{pid}/stat")).ok()?;
        // The name before the last `)` may hold anything. Fields are numbered in proc_pid_stat(5).
        let rest = std::str::from_utf8(stat.rsplit(|&byte| byte == b')').next()?).ok()?;
        let field = |number: usize| rest.split_whitespace().nth(number - 3)?.parse::<i32>().ok();
        let resident = field(24)? as u64 * rustix::param::page_size() as u64;
        Some(Self { pid, parent: field(4)?, group: field(5)?, resident })
    }

    fn is_our_child(&self) -> bool {
        self.parent as u32 == std::process::id()
    }
}

fn census() -> Vec<Process> {
    let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
    entries.filter_map(|entry| Process::read(entry.file_name().to_str()?.parse().ok()?)).collect()
}
