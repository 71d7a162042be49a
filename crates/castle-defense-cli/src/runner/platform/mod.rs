//! Everything that differs between operating systems.
//!
//! Each system gives a `Tree`, a running program with all that it starts, whose drop kills them:
//!
//! - `spawn`, `wait` (for the program itself, up to a time-out), `finish` (kill, and give the usage);
//! - `memory`, resident bytes now, and `delay`, time spent waiting for a processor.

cfg_select! {
    windows => {
        mod windows;
        pub use windows::*;
    }
    unix => {
        #[cfg_attr(target_os = "linux", path = "linux.rs")]
        #[cfg_attr(not(target_os = "linux"), path = "macos.rs")]
        mod system;
        mod unix;
        pub use system::{STATIC_LINKING, UTF8_LOCALE, peak_memory};
        pub use unix::*;
    }
}

/// Sleeps in short steps until `has_ended`, for systems that give nothing to wait on.
fn poll_until(
    timeout: std::time::Duration,
    mut has_ended: impl FnMut() -> std::io::Result<bool>,
) -> std::io::Result<bool> {
    let began = std::time::Instant::now();
    while !has_ended()? {
        if began.elapsed() >= timeout {
            return Ok(false);
        }
        std::thread::sleep(timeout / 20);
    }
    Ok(true)
}
