//! A tree is a job object, which Windows empties when its last handle closes, even if we crash.

use std::ffi::c_int;
use std::fs::File;
use std::io;
use std::os::windows::io::AsRawHandle;
use std::os::windows::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command, ExitStatus};
use std::time::Duration;

use signal_hook::consts::{SIGBREAK, SIGINT, SIGTERM};
use wait4::{ResUse, Wait4};
use win32job::{ExtendedLimitInfo, Job};
use windows_sys::Win32::System::ProcessStatus::{K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};

use castle_defense_tutor::language::{Language, Toolchain};
use castle_defense_tutor::run::{Ending, Memory};
use windows_sys::Win32::Foundation::FILETIME;
use windows_sys::Win32::System::Threading::GetProcessTimes;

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
    /// Of the runs before this one.
    cpu_time_before: Duration,
}

impl Tree {
    /// A child that the program starts in the instant before it joins the job is not caught.
    pub fn spawn(command: &mut Command) -> io::Result<Self> {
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
        Ok(Self { child, job, cpu_time_before: Duration::ZERO })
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

    #[allow(unsafe_code)]
    pub fn cpu_time(&self) -> Duration {
        let [mut created, mut exited, mut kernel, mut user] = [FILETIME::default(); 4];
        let process = self.child.as_raw_handle();
        // SAFETY: `child` keeps the handle open, and the call writes one structure to each pointer.
        unsafe {
            GetProcessTimes(
                process,
                &raw mut created,
                &raw mut exited,
                &raw mut kernel,
                &raw mut user,
            )
        };
        let ticks =
            |time: FILETIME| u64::from(time.dwHighDateTime) << 32 | u64::from(time.dwLowDateTime);
        Duration::from_nanos(100 * (ticks(kernel) + ticks(user)))
    }

    pub fn cpu_time_of_all(&self) -> Duration {
        self.cpu_time()
    }

    pub fn waited(&self, elapsed: Duration) -> Duration {
        super::estimate_waited(elapsed, self.cpu_time_of_all().saturating_sub(self.cpu_time_before))
    }

    /// Gives the processor time so far.
    pub fn restart_clocks(&mut self) -> Duration {
        self.cpu_time_before = self.cpu_time();
        self.cpu_time_before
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

pub fn ending(status: ExitStatus) -> Ending {
    let code = status.code().unwrap_or(-1);
    Ending::Killed(match code as u32 {
        0xC000_0005 => "ACCESS_VIOLATION".to_owned(),
        0xC000_0094 => "INTEGER_DIVIDE_BY_ZERO".to_owned(),
        0xC000_00FD => "STACK_OVERFLOW".to_owned(),
        code @ 0xC000_0000..=0xC000_FFFF => format!("{code:#X}"),
        _ => return Ending::Exited(code),
    })
}

/// The signals that ask us to stop.
pub fn stop_signals() -> Vec<c_int> {
    vec![SIGINT, SIGTERM, SIGBREAK]
}

/// Opening never waits on Windows.
pub fn open_without_waiting(path: &Path) -> io::Result<Option<File>> {
    File::open(path).map(Some)
}

/// The package that has a language's tools, and how to get it.
pub fn how_to_install(language: &Language) -> (&'static str, &'static str) {
    match (language.toolchain, language.id) {
        (Toolchain::Gcc, _) => ("GCC", "`winget install BrechtSanders.WinLibs.POSIX.UCRT`"),
        (Toolchain::Javac, _) => ("JDK", "`winget install EclipseAdoptium.Temurin.17.JDK`"),
        (Toolchain::Kotlinc, _) => {
            ("Kotlin + JDK", "https://kotlinlang.org/docs/command-line.html")
        }
        (Toolchain::Python, "pypy") => ("PyPy 3", "https://pypy.org/download.html"),
        (Toolchain::Python, _) => ("Python 3", "`winget install Python.Python.3.13`"),
        (Toolchain::Node, _) => ("Node.js", "`winget install OpenJS.NodeJS.LTS`"),
        (_, "rust") => ("Rust", "`winget install Rustlang.Rustup`"),
        _ => (language.title, language.tools[0]),
    }
}
