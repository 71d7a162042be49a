//! The calls to Windows that neither the standard library nor `win32job` makes for us.
#![allow(unsafe_code)]

use std::io;
use std::os::windows::io::{AsRawHandle, BorrowedHandle, FromRawHandle, OwnedHandle};
use std::time::Duration;

use win32job::Job;
use windows_sys::Win32::Foundation::{HANDLE, NTSTATUS};
use windows_sys::Win32::System::Diagnostics::Debug::{
    SEM_FAILCRITICALERRORS, SEM_NOGPFAULTERRORBOX, SetErrorMode,
};
use windows_sys::Win32::System::JobObjects::{
    JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION, JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE,
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION, JobObjectExtendedLimitInformation,
    SetInformationJobObject,
};
use windows_sys::Win32::System::ProcessStatus::{K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::{
    OpenProcess, PROCESS_QUERY_LIMITED_INFORMATION, PROCESS_SYNCHRONIZE, WaitForSingleObject,
};

/// A program that crashes, or lacks a DLL, would wait for a click and so be judged too slow.
/// Children inherit the setting.
pub fn forbid_error_dialogs() {
    // SAFETY: it only sets flags of our own process.
    unsafe { SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX) };
}

/// The second flag holds even for a child that was started with the default error mode.
pub fn kill_on_close_or_crash(job: &Job) -> io::Result<()> {
    let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    let (kind, size) = (JobObjectExtendedLimitInformation, size_of_val(&limits) as u32);
    // SAFETY: `job` keeps the handle open, and the call reads `size` bytes of `limits`.
    match unsafe {
        SetInformationJobObject(job.handle() as HANDLE, kind, (&raw const limits).cast(), size)
    } {
        0 => Err(io::Error::last_os_error()),
        _ => Ok(()),
    }
}

/// `ResumeThread` would need the first thread's handle, which the standard library keeps to itself.
pub fn resume(process: BorrowedHandle) -> io::Result<()> {
    #[link(name = "ntdll", kind = "raw-dylib")]
    unsafe extern "system" {
        fn NtResumeProcess(process: HANDLE) -> NTSTATUS;
    }
    // SAFETY: the handle is open, and the call touches none of our memory.
    match unsafe { NtResumeProcess(process.as_raw_handle()) } {
        0.. => Ok(()),
        status => Err(io::Error::other(format!("NtResumeProcess: {status:#X}"))),
    }
}

/// `None` if it is gone.
pub fn open_process(id: u32) -> Option<OwnedHandle> {
    // SAFETY: the call takes only numbers, and a handle that it returns is ours to close.
    unsafe {
        let handle = OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION | PROCESS_SYNCHRONIZE, 0, id);
        (!handle.is_null()).then(|| OwnedHandle::from_raw_handle(handle))
    }
}

pub fn resident_bytes(process: BorrowedHandle) -> u64 {
    let mut counters = PROCESS_MEMORY_COUNTERS::default();
    let size = size_of_val(&counters) as u32;
    // SAFETY: the handle is open, and the call writes at most `size` bytes.
    unsafe { K32GetProcessMemoryInfo(process.as_raw_handle(), &raw mut counters, size) };
    counters.WorkingSetSize as u64
}

pub fn wait_for_end(process: BorrowedHandle, timeout: Duration) {
    // SAFETY: the handle stays open throughout the wait.
    unsafe { WaitForSingleObject(process.as_raw_handle(), timeout.as_millis() as u32) };
}
