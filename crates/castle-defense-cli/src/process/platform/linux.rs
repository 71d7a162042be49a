//! What Linux adds to process groups: a descriptor to wait on, and `/proc`.

use std::fs::File;
use std::io::{self, Write};
use std::os::fd::OwnedFd;
use std::process::Child;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use castle_defense_tutor::run::{Limits, Memory};
use procfs::process::{Process, Stat};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{self, Pid, PidfdFlags, Resource, Rlimit, Signal};
use rustix::system::sysinfo;

pub use crate::process::orphans::sweep;
use crate::process::orphans::{self, census};

/// Loading shared libraries would take as long as a typical run.
pub const STATIC_LINKING: &[&str] = &["-static"];
/// The JVM can name a file in Korean only under a UTF-8 locale.
pub const UTF8_LOCALE: Option<&str> = Some("C.UTF-8");

/// Reading all of `/proc` is slow, so children's memory is counted once in this many polls.
const CENSUS_EVERY: u32 = 10;

pub struct Watch {
    pid: i32,
    group: i32,
    process: Option<Process>,
    /// Missing before Linux 5.3.
    exit: Option<OwnedFd>,
    polls: u32,
    /// At the start, or at the last count.
    tasks_on_machine: usize,
    is_reused: bool,
    /// By the runs before this one.
    waited_before: Duration,
}

impl Watch {
    /// `group` is the child's, if that is not its own.
    pub fn spawn(
        spawn: impl FnOnce() -> io::Result<Child>,
        group: Option<u32>,
    ) -> io::Result<(Child, Self)> {
        let child = orphans::spawn_spared(spawn)?;
        let pid = Pid::from_child(&child);
        // A backstop, for a flood into some other file.
        let most = Some(4 * Limits::OUTPUT);
        let _ =
            process::prlimit(Some(pid), Resource::Fsize, Rlimit { current: most, maximum: most });
        let watch = Self {
            pid: pid.as_raw_pid(),
            group: group.unwrap_or(child.id()) as i32,
            process: Process::new(pid.as_raw_pid()).ok(),
            exit: process::pidfd_open(pid, PidfdFlags::empty()).ok(),
            polls: 0,
            tasks_on_machine: sysinfo().procs.into(),
            is_reused: false,
            waited_before: Duration::ZERO,
        };
        Ok((child, watch))
    }

    /// They are counted only when the whole machine has gained many. The group is stopped
    /// meanwhile, or it would grow faster than it can be counted.
    pub fn has_more_tasks_than(&mut self, most: usize) -> bool {
        let now = usize::from(sysinfo().procs);
        let Some(group) =
            Pid::from_raw(self.group).filter(|_| now.abs_diff(self.tasks_on_machine) > most / 2)
        else {
            return false;
        };
        let _ = process::kill_process_group(group, Signal::STOP);
        sweep();
        self.tasks_on_machine = sysinfo().procs.into();
        let is_over = self.group().map(|stat| stat.num_threads as usize).sum::<usize>() > most;
        if !is_over {
            let _ = process::kill_process_group(group, Signal::CONT);
        }
        is_over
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
        let resident = |stat: Stat| stat.rss * procfs::page_size();
        if !self.polls.is_multiple_of(CENSUS_EVERY) {
            return self.stat().map_or(0, resident);
        } else if self.is_reused && self.polls == CENSUS_EVERY {
            // Most runs end sooner than this, and so never pay for the reading.
            self.waited_before = self.waited_in_all();
        }
        self.group().map(resident).sum()
    }

    pub fn cpu_time(&self) -> Duration {
        self.stat().map_or(Duration::ZERO, cpu_time)
    }

    pub fn cpu_time_of_all(&self) -> Duration {
        self.group().map(cpu_time).sum()
    }

    pub fn restart_clocks(&mut self) {
        (self.polls, self.is_reused) = (0, true);
    }

    pub fn waited(&self, _: Duration) -> Duration {
        self.waited_in_all().saturating_sub(self.waited_before)
    }

    /// The longest that any one thread has stood in a run queue.
    fn waited_in_all(&self) -> Duration {
        let threads =
            self.group().flat_map(|stat| Process::new(stat.pid)?.tasks()).flatten().flatten();
        let delays = threads.flat_map(|thread| thread.schedstat()).map(|stat| stat.run_delay);
        Duration::from_nanos(delays.max().unwrap_or(0))
    }

    fn stat(&self) -> Option<Stat> {
        self.process.as_ref()?.stat().ok()
    }

    fn group(&self) -> impl Iterator<Item = Stat> {
        census().filter(|stat| stat.pgrp == self.group)
    }
}

/// With that of the children that it has waited for.
fn cpu_time(stat: Stat) -> Duration {
    let ticks = stat.utime + stat.stime + (stat.cutime + stat.cstime).unsigned_abs();
    Duration::from_millis(1000 * ticks / procfs::ticks_per_second())
}

impl Drop for Watch {
    fn drop(&mut self) {
        orphans::forget(self.pid);
        // A sweep after each of thousands of quick runs would cost more than the runs.
        static QUICK_RUNS: AtomicU64 = AtomicU64::new(0);
        if self.polls >= CENSUS_EVERY || QUICK_RUNS.fetch_add(1, Relaxed).is_multiple_of(256) {
            sweep();
        }
    }
}

/// Our own peak, as far as it has been needed.
static OURS: AtomicU64 = AtomicU64::new(0);

/// Brings our peak down to what we hold now, so that one check's traces do not hide the next
/// program's size. The first call must come before any sandbox, which shuts this file to us.
#[allow(unsafe_code)]
pub fn reset_peak_memory() {
    static CONTROL: LazyLock<Option<File>> =
        LazyLock::new(|| File::options().write(true).open("/proc/self/clear_refs").ok());
    // SAFETY: the call takes a number, and gives back only memory that is free.
    #[cfg(target_env = "gnu")]
    unsafe {
        libc::malloc_trim(0)
    };
    if CONTROL.as_ref().is_some_and(|mut control| control.write_all(b"5").is_ok()) {
        OURS.store(0, Relaxed);
    }
}

/// Linux starts a child's peak at its parent's, so a figure no higher than ours says little.
pub fn peak_memory(reported: u64) -> Memory {
    if reported > OURS.load(Relaxed) {
        let peak =
            Process::myself().and_then(|ourselves| ourselves.status()).ok().and_then(|it| it.vmhwm);
        // The kernel's counters are approximate.
        OURS.fetch_max(peak.map_or(0, |kilobytes: u64| (kilobytes + 512) << 10), Relaxed);
    }
    Memory { bytes: reported, is_ceiling: reported <= OURS.load(Relaxed) }
}
