//! Ctrl-C and its kin. They end the process at once, except while there is something to finish or
//! clean up.

use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Arc, OnceLock};

use crate::process::platform::stop_signals;

#[derive(Default)]
struct Flags {
    is_fatal: Arc<AtomicBool>,
    was_asked: Arc<AtomicBool>,
}

static FLAGS: OnceLock<Flags> = OnceLock::new();

/// While one lives, a signal only makes [`was_asked`] true.
pub struct Deferred {
    was_fatal: bool,
}

pub fn defer() -> Deferred {
    let flags = FLAGS.get_or_init(|| {
        let flags = Flags { is_fatal: Arc::new(true.into()), ..Flags::default() };
        for signal in stop_signals() {
            // If either fails, the signal keeps its usual meaning.
            let _ = signal_hook::flag::register_conditional_default(signal, flags.is_fatal.clone())
                .and_then(|_| signal_hook::flag::register(signal, flags.was_asked.clone()));
        }
        flags
    });
    Deferred { was_fatal: flags.is_fatal.swap(false, SeqCst) }
}

pub fn was_asked() -> bool {
    FLAGS.get().is_some_and(|flags| flags.was_asked.load(SeqCst))
}

impl Drop for Deferred {
    fn drop(&mut self) {
        if let Some(flags) = FLAGS.get() {
            flags.is_fatal.store(self.was_fatal, SeqCst);
        }
    }
}
