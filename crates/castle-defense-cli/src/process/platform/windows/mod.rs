//! Windows.

mod calls;
mod tree;

use std::fs::File;
use std::io;
use std::path::Path;
use std::process::ExitStatus;

use castle_defense_tutor::run::{Ending, Memory};

pub use tree::Tree;

/// The ways to start CPython, best first. `python3` is often only a link to the Store.
pub const PYTHONS: &[&str] = &["py", "python", "python3"];

/// The stack that `node.exe` was linked with.
pub fn stack_bytes() -> u64 {
    8 << 20
}
/// MinGW's libraries are seldom on the path.
pub const STATIC_LINKING: &[&str] = &["-static"];
pub const UTF8_LOCALE: Option<&str> = None;

pub fn sweep() {}

pub fn reset_peak_memory() {}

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

/// Opening never waits on Windows.
pub fn open_without_waiting(path: &Path) -> io::Result<Option<File>> {
    File::open(path).map(Some)
}
