//! Kills the running programs if we are killed, since SIGKILL lets us do nothing ourselves.
//!
//! A shell waits to read from a pipe that we never write to. The pipe closes when we end, however we
//! end, and the shell then kills the process groups that are listed in a file.

use std::fs::File;
use std::io;
use std::os::unix::fs::FileExt;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::sync::{LazyLock, Mutex, PoisonError};

/// The list is its standard output, which is open for reading too.
const SCRIPT: &str =
    "read -r _; read -r groups <&1; for group in $groups; do kill -9 -$group; done";

struct Watchdog {
    /// It holds our end of the pipe.
    _shell: Child,
    list: File,
    groups: Vec<u32>,
}

/// `None` if it could not be started, which is no reason to refuse to work.
static WATCHDOG: LazyLock<Option<Mutex<Watchdog>>> = LazyLock::new(|| spawn().ok().map(Mutex::new));

fn spawn() -> io::Result<Watchdog> {
    let list = tempfile::tempfile()?;
    let mut shell = Command::new("/bin/sh");
    // In a group of its own, so that it outlives a kill of ours.
    shell.args(["-c", SCRIPT]).current_dir("/").process_group(0);
    shell.stdin(Stdio::piped()).stdout(list.try_clone()?).stderr(Stdio::null());
    #[cfg(target_os = "linux")]
    let shell = crate::process::orphans::spawn_spared(|| shell.spawn())?;
    #[cfg(not(target_os = "linux"))]
    let shell = shell.spawn()?;
    Ok(Watchdog { _shell: shell, list, groups: Vec::new() })
}

/// It must come before the first program, which would otherwise be left unguarded for a moment.
pub fn start() {
    LazyLock::force(&WATCHDOG);
}

pub fn update(change: impl FnOnce(&mut Vec<u32>)) {
    let Some(watchdog) = &*WATCHDOG else { return };
    let mut watchdog = watchdog.lock().unwrap_or_else(PoisonError::into_inner);
    change(&mut watchdog.groups);
    // The shell reads one line, so what a longer list left after it does no harm.
    let line: String = watchdog.groups.iter().map(|group| format!("{group} ")).collect();
    let _ = watchdog.list.write_all_at((line + "\n").as_bytes(), 0);
}
