//! Everything that differs between operating systems.
//!
//! Each system gives a `Tree`, a running program with all that it starts, whose drop kills them:
//!
//! - `spawn`, `wait` (for the program itself, up to a time-out), `finish` (kill, and give the usage);
//! - `memory`, resident bytes now; `cpu_time` of the program, and `cpu_time_of_all`;
//! - `has_more_tasks_than`, which counts processes, and on Linux threads too;
//! - `waited`, the part of the time so far that went in waiting for a processor;
//! - `restart_clocks`, before each run of a program that stays alive, and `set_paused` while it idles.

mod advice;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(all(unix, not(target_os = "linux")))]
mod macos;
#[cfg(unix)]
mod unix;
#[cfg(unix)]
mod watchdog;
#[cfg(windows)]
mod windows;

use std::io;
use std::time::{Duration, Instant};

pub use advice::how_to_install;
#[cfg(target_os = "linux")]
use linux as system;
#[cfg(all(unix, not(target_os = "linux")))]
use macos as system;
#[cfg(unix)]
pub use unix::*;
#[cfg(windows)]
pub use windows::*;

/// Sleeps in short steps until `has_ended`, for systems that give nothing to wait on.
fn poll_until(
    timeout: Duration,
    mut has_ended: impl FnMut() -> io::Result<bool>,
) -> io::Result<bool> {
    let began = Instant::now();
    while !has_ended()? {
        if began.elapsed() >= timeout {
            return Ok(false);
        }
        std::thread::sleep(timeout / 20);
    }
    Ok(true)
}

/// For systems that do not count the time spent waiting for a processor. A program that has had
/// a fair part of one is working and not sleeping, so the rest of its time went in waiting.
#[cfg(not(target_os = "linux"))]
fn estimate_waited(elapsed: Duration, cpu_time: Duration) -> Duration {
    if cpu_time >= elapsed / 16 { elapsed.saturating_sub(cpu_time) } else { Duration::ZERO }
}
