//! A tree is a job object, which Windows empties when its last handle closes, even if we crash.

use std::ffi::c_int;
use std::io;
use std::os::windows::io::AsRawHandle;
use std::os::windows::process::CommandExt;
use std::process::{Child, Command, ExitStatus};
use std::time::Duration;

use signal_hook::consts::{SIGBREAK, SIGINT, SIGTERM};
use wait4::{ResUse, Wait4};
use win32job::{ExtendedLimitInfo, Job};
use windows_sys::Win32::System::ProcessStatus::{K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};

use crate::runner::{Limits, Memory};

/// The signals that ask us to stop.
pub const STOP_SIGNALS: &[c_int] = &[SIGINT, SIGTERM, SIGBREAK];
/// The ways to start CPython, best first. `python3` is often only a link to the Store.
pub const PYTHONS: &[&str] = &["py", "python", "python3"];
/// The stack is set at link time, and is 2 MB otherwise.
pub const LINK_FLAGS: &[&str] = &["-lm", "-Wl,--stack,268435456"];
/// MinGW's libraries are seldom on the path.
pub const STATIC_LINKING: &[&str] = &["-static"];
pub const UTF8_LOCALE: Option<&str> = None;

/// Keeps Ctrl-C for us, so that it is not taken for the program's crash.
const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;

pub struct Tree {
    child: Child,
    job: Job,
}

impl Tree {
    /// A child that the program starts in the instant before it joins the job is not caught.
    pub fn spawn(command: &mut Command, _: Limits) -> io::Result<Self> {
        let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())
            .map_err(io::Error::other)?;
        let mut child = command.creation_flags(CREATE_NEW_PROCESS_GROUP).spawn()?;
        // A program that has already ended cannot join, and need not.
        if let Err(error) = job.assign_process(child.as_raw_handle() as isize)
            && child.try_wait()?.is_none()
        {
            child.kill()?;
            return Err(io::Error::other(error));
        }
        Ok(Self { child, job })
    }

    pub fn wait(&mut self, timeout: Duration) -> io::Result<bool> {
        super::poll_until(timeout, || Ok(self.child.try_wait()?.is_some()))
    }

    #[allow(unsafe_code)]
    pub fn memory(&mut self) -> u64 {
        let mut counters = PROCESS_MEMORY_COUNTERS::default();
        let size = size_of_val(&counters) as u32;
        // SAFETY: `child` keeps the handle open, and the call writes at most `size` bytes.
        unsafe { K32GetProcessMemoryInfo(self.child.as_raw_handle(), &raw mut counters, size) };
        counters.PeakWorkingSetSize as u64
    }

    pub fn delay(&self) -> Duration {
        Duration::ZERO
    }

    pub fn finish(self) -> io::Result<ResUse> {
        drop(self.job);
        self.child.wait4()
    }
}

pub fn sweep() {}

pub fn peak_memory(reported: u64) -> Memory {
    Memory { bytes: reported, is_ceiling: false }
}

/// How a program died, if not by its own exit.
pub fn crash_name(status: ExitStatus) -> Option<String> {
    Some(match status.code()? as u32 {
        0xC000_0005 => "ACCESS_VIOLATION".to_owned(),
        0xC000_0094 => "INTEGER_DIVIDE_BY_ZERO".to_owned(),
        0xC000_00FD => "STACK_OVERFLOW".to_owned(),
        code @ 0xC000_0000..=0xC000_FFFF => format!("{code:#X}"),
        _ => return None,
    })
}

/// Tools on Korean Windows write CP949.
pub fn decode_output(bytes: &[u8]) -> String {
    match std::str::from_utf8(bytes) {
        Ok(text) => text.to_owned(),
        Err(_) => encoding_rs::EUC_KR
            .decode_without_bom_handling_and_without_replacement(bytes)
            .unwrap_or_else(|| String::from_utf8_lossy(bytes))
            .into_owned(),
    }
}
