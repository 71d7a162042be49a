//! Work on another thread, which nobody may turn out to want.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::thread::JoinHandle;

use crate::interrupt;

/// Dropping it abandons the work, and waits until its processes are dead.
pub struct Background<T> {
    thread: Option<JoinHandle<T>>,
    is_dropped: Arc<AtomicBool>,
}

impl<T: Send + 'static> Background<T> {
    /// `work` is given a way to ask whether it has been abandoned.
    pub fn begin(work: impl FnOnce(&dyn Fn() -> bool) -> T + Send + 'static) -> Self {
        let is_dropped = Arc::new(AtomicBool::new(false));
        let flag = is_dropped.clone();
        let thread =
            std::thread::spawn(move || work(&|| flag.load(SeqCst) || interrupt::was_asked()));
        Self { thread: Some(thread), is_dropped }
    }

    pub fn wait(mut self) -> T {
        let thread = self.thread.take().expect("only `wait` and `drop` take it");
        thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    }
}

impl<T> Drop for Background<T> {
    fn drop(&mut self) {
        self.is_dropped.store(true, SeqCst);
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }
}

#[test]
fn work_that_is_dropped_is_told_so_and_has_ended() {
    let (sender, ended) = std::sync::mpsc::channel();
    drop(Background::begin(move |is_abandoned| {
        while !is_abandoned() {
            std::thread::yield_now();
        }
        sender.send(())
    }));
    assert_eq!(ended.try_recv(), Ok(()));
}
