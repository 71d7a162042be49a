//! Ctrl-C and its kin. They end the process at once, except while there is something to finish or
//! clean up.

use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Arc, OnceLock};

#[derive(Clone, Default)]
struct Flags {
    is_fatal: Arc<AtomicBool>,
    was_asked: Arc<AtomicBool>,
}

/// If a handler cannot be set, the signal keeps its usual meaning.
impl Flags {
    #[cfg(unix)]
    fn listen(&self) {
        for signal in crate::process::platform::stop_signals() {
            let _ = signal_hook::flag::register_conditional_default(signal, self.is_fatal.clone())
                .and_then(|_| signal_hook::flag::register(signal, self.was_asked.clone()));
        }
    }

    /// Windows has console events, of which the C library's signals are only an imitation.
    #[cfg(windows)]
    fn listen(&self) {
        let flags = self.clone();
        let _ = ctrlc::set_handler(move || {
            if flags.is_fatal.load(SeqCst) {
                std::process::exit(crate::error::Status::Interrupted as i32);
            }
            flags.was_asked.store(true, SeqCst);
        });
    }
}

static FLAGS: OnceLock<Flags> = OnceLock::new();

/// While one lives, a signal only makes [`was_asked`] true.
pub struct Deferred {
    was_fatal: bool,
}

pub fn defer() -> Deferred {
    let flags = FLAGS.get_or_init(|| {
        let flags = Flags { is_fatal: Arc::new(true.into()), ..Flags::default() };
        flags.listen();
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
