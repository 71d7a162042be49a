//! Windows.

mod calls;
mod tree;

use std::fs::File;
use std::io;
use std::path::Path;
use std::process::ExitStatus;

use castle_defense_tutor::language::{Language, Toolchain};
use castle_defense_tutor::run::{Ending, Memory};

pub use tree::Tree;

/// The ways to start CPython, best first. `python3` is often only a link to the Store.
pub const PYTHONS: &[&str] = &["py", "python", "python3"];
/// The stack is set at link time, and is 2 MB otherwise.
pub const LINK_FLAGS: &[&str] = &["-lm", "-Wl,--stack,268435456"];
/// MinGW's libraries are seldom on the path.
pub const STATIC_LINKING: &[&str] = &["-static"];
pub const UTF8_LOCALE: Option<&str> = None;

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
