//! Starts a process in our AppContainer, by the steps of Microsoft's "Launch an AppContainer".
//!
//! The launcher ends as soon as the program has, so nothing that Windows allocates here is freed.
#![allow(unsafe_code)]

use std::io;
use std::ptr::{null, null_mut};

use windows_sys::Win32::Security::Authorization::ConvertStringSidToSidW;
use windows_sys::Win32::Security::Isolation::{
    CreateAppContainerProfile, DeriveAppContainerSidFromAppContainerName,
};
use windows_sys::Win32::Security::{PSID, SECURITY_CAPABILITIES, SID_AND_ATTRIBUTES};
use windows_sys::Win32::System::Console::{
    GetStdHandle, STD_ERROR_HANDLE, STD_INPUT_HANDLE, STD_OUTPUT_HANDLE,
};
use windows_sys::Win32::System::Environment::GetCommandLineW;
use windows_sys::Win32::System::Threading::{
    CreateProcessW, EXTENDED_STARTUPINFO_PRESENT, GetExitCodeProcess, INFINITE,
    InitializeProcThreadAttributeList, PROC_THREAD_ATTRIBUTE_SECURITY_CAPABILITIES,
    PROCESS_INFORMATION, STARTF_USESTDHANDLES, STARTUPINFOEXW, UpdateProcThreadAttribute,
    WaitForSingleObject,
};

const SE_GROUP_ENABLED: u32 = 4;

/// The program gets our streams, folder, environment and job. Gives its exit status.
pub fn run_rest_of_command_line(capabilities: [&str; 2]) -> io::Result<i32> {
    let capabilities = capabilities.into_iter().map(capability);
    let mut capabilities = capabilities.collect::<io::Result<Vec<_>>>()?;
    let security = SECURITY_CAPABILITIES {
        AppContainerSid: container()?,
        Capabilities: capabilities.as_mut_ptr(),
        CapabilityCount: capabilities.len() as u32,
        Reserved: 0,
    };
    // Far more room than a list of one attribute takes.
    let mut attributes = [0usize; 64];
    let mut size = size_of_val(&attributes);
    let mut startup =
        STARTUPINFOEXW { lpAttributeList: attributes.as_mut_ptr().cast(), ..Default::default() };
    startup.StartupInfo.cb = size_of_val(&startup) as u32;
    startup.StartupInfo.dwFlags = STARTF_USESTDHANDLES;
    let (mut line, mut process, mut status) =
        (rest_of_command_line(), PROCESS_INFORMATION::default(), 0);
    // SAFETY: every pointer is to a local that outlives these calls, with its true size beside it,
    // and `line` ends in a zero. The handle that is waited on is the one that was just returned.
    unsafe {
        let (list, info) = (startup.lpAttributeList, &mut startup.StartupInfo);
        [info.hStdInput, info.hStdOutput, info.hStdError] =
            [STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE].map(|it| GetStdHandle(it));
        succeeded(InitializeProcThreadAttributeList(list, 1, 0, &raw mut size))?;
        succeeded(UpdateProcThreadAttribute(
            list,
            0,
            PROC_THREAD_ATTRIBUTE_SECURITY_CAPABILITIES as usize,
            (&raw const security).cast(),
            size_of_val(&security),
            null_mut(),
            null(),
        ))?;
        succeeded(CreateProcessW(
            null(),
            line.as_mut_ptr(),
            null(),
            null(),
            true.into(),
            EXTENDED_STARTUPINFO_PRESENT,
            null(),
            null(),
            (&raw const startup).cast(),
            &raw mut process,
        ))?;
        WaitForSingleObject(process.hProcess, INFINITE);
        succeeded(GetExitCodeProcess(process.hProcess, &raw mut status))?;
    }
    Ok(status as i32)
}

/// It is made the first time, and found after that.
fn container() -> io::Result<PSID> {
    let (name, mut sid) = (wide("castle-defense"), null_mut());
    let name = name.as_ptr();
    // SAFETY: the name ends in a zero, and each call writes one pointer to `sid`.
    let result = unsafe {
        match CreateAppContainerProfile(name, name, name, null(), 0, &raw mut sid) {
            0 => 0,
            _ => DeriveAppContainerSidFromAppContainerName(name, &raw mut sid),
        }
    };
    if result == 0 { Ok(sid) } else { Err(io::Error::from_raw_os_error(result)) }
}

fn capability(text: &str) -> io::Result<SID_AND_ATTRIBUTES> {
    let (text, mut sid) = (wide(text), null_mut());
    // SAFETY: the text ends in a zero, and the call writes one pointer to `sid`.
    succeeded(unsafe { ConvertStringSidToSidW(text.as_ptr(), &raw mut sid) })?;
    Ok(SID_AND_ATTRIBUTES { Sid: sid, Attributes: SE_GROUP_ENABLED })
}

/// The standard library always quotes the first word: `"castle-defense.exe" python.exe Main.py`.
fn rest_of_command_line() -> Vec<u16> {
    // SAFETY: the line lasts as long as the process, and is read only up to its zero.
    let line = (0..).map(|at| unsafe { *GetCommandLineW().add(at) }).take_while(|&unit| unit != 0);
    line.skip(1).skip_while(|&unit| unit != u16::from(b'"')).skip(2).chain([0]).collect()
}

fn wide(text: &str) -> Vec<u16> {
    text.encode_utf16().chain([0]).collect()
}

fn succeeded(result: i32) -> io::Result<()> {
    if result == 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}
