//! Linux lets us adopt a program's orphans, so a child that leaves its group is still found and killed.

use std::io;
use std::process::Child;
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError, RwLock};

use procfs::process::Stat;
use rustix::process::{self, Pid, Signal, WaitOptions};

/// Children that are not orphans: our own, and any that we had before the first of those, as a
/// shell's `<(…)` can leave.
static SPARED: LazyLock<Mutex<Vec<i32>>> = LazyLock::new(|| {
    let _ = process::set_child_subreaper(Some(process::getpid()));
    Mutex::new(census().filter(is_our_child).map(|found| found.pid).collect())
});
/// Held for reading from a spawn until the child is listed in `SPARED`.
static SPAWNING: RwLock<()> = RwLock::new(());

fn spared() -> MutexGuard<'static, Vec<i32>> {
    SPARED.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Starts a child that no sweep will take, nor the living in its group, until it is forgotten.
pub fn spawn_spared(spawn: impl FnOnce() -> io::Result<Child>) -> io::Result<Child> {
    LazyLock::force(&SPARED);
    let _spawning = SPAWNING.read();
    let child = spawn()?;
    spared().push(child.id() as i32);
    Ok(child)
}

pub fn forget(pid: i32) {
    spared().retain(|&spared| spared != pid);
}

/// Kills and reaps what finished programs left. A killed orphan's children come to us in turn.
pub fn sweep() {
    // A program that is still running can make orphans as fast as they are reaped.
    const MOST_GENERATIONS: usize = 64;
    let _no_spawns = SPAWNING.write();
    for _ in 0..MOST_GENERATIONS {
        let spared = spared();
        let is_orphan = |found: &Stat| {
            let is_wanted = spared.contains(&found.pgrp) && found.state != 'Z';
            is_our_child(found) && !spared.contains(&found.pid) && !is_wanted
        };
        let orphans: Vec<Pid> =
            census().filter(is_orphan).filter_map(|found| Pid::from_raw(found.pid)).collect();
        let killed: Vec<Pid> = orphans
            .into_iter()
            .filter(|&pid| process::kill_process(pid, Signal::KILL).is_ok())
            .collect();
        if killed.is_empty() {
            return;
        }
        for pid in killed {
            let _ = process::waitpid(Some(pid), WaitOptions::empty());
        }
    }
}

fn is_our_child(stat: &Stat) -> bool {
    stat.ppid as u32 == std::process::id()
}

pub fn census() -> impl Iterator<Item = Stat> {
    procfs::process::all_processes()
        .into_iter()
        .flatten()
        .flatten()
        .flat_map(|process| process.stat())
}
