//! macOS, and any other Unix: process groups alone. A child that leaves its group is not found.

use std::io;
use std::process::{Child, Command};
use std::time::Duration;

use crate::runner::{Limits, Memory};

pub const STATIC_LINKING: &[&str] = &[];
pub const UTF8_LOCALE: Option<&str> = None;

pub struct Watch {
    pid: u32,
}

impl Watch {
    pub fn spawn(command: &mut Command, _: Limits) -> io::Result<(Child, Self)> {
        let child = command.spawn()?;
        let pid = child.id();
        Ok((child, Self { pid }))
    }

    pub fn wait(&self, _: Duration) -> Option<io::Result<bool>> {
        None
    }

    pub fn memory(&mut self) -> u64 {
        resident(self.pid)
    }

    pub fn delay(&self) -> Duration {
        Duration::ZERO
    }
}

#[cfg(target_os = "macos")]
#[allow(unsafe_code)]
fn resident(pid: u32) -> u64 {
    let mut info = std::mem::MaybeUninit::<libc::proc_taskinfo>::zeroed();
    let size = size_of_val(&info) as libc::c_int;
    // SAFETY: the call writes at most `size` bytes to `info`, which holds only integers and so is
    // valid whether or not it is written.
    unsafe {
        libc::proc_pidinfo(pid as libc::c_int, libc::PROC_PIDTASKINFO, 0, info.as_mut_ptr().cast(), size);
        info.assume_init().pti_resident_size
    }
}

/// Elsewhere the memory limit is applied when the program ends.
#[cfg(not(target_os = "macos"))]
fn resident(_: u32) -> u64 {
    0
}

pub fn sweep() {}

pub fn peak_memory(reported: u64) -> Memory {
    Memory { bytes: reported, is_ceiling: false }
}
