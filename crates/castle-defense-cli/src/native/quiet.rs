//! While a class is judged side by side, a time-out counts only once it has happened alone.

use std::sync::{PoisonError, RwLock};

static MACHINE: RwLock<()> = RwLock::new(());

/// Builds and runs share the machine.
pub fn shared<T>(work: impl FnOnce() -> T) -> T {
    let _share = MACHINE.read().unwrap_or_else(PoisonError::into_inner);
    work()
}

/// Waits for the others' builds and runs to end, and holds back their next.
pub fn alone<T>(work: impl FnOnce() -> T) -> T {
    let _all = MACHINE.write().unwrap_or_else(PoisonError::into_inner);
    work()
}
