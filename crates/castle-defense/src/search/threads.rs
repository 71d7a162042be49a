//! The threads of one search.

use std::num::NonZeroUsize;

use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

/// A pool, or the calling thread alone.
pub(super) struct Threads(Option<ThreadPool>);

impl Threads {
    pub const ONE: Self = Self(None);

    /// If the system will not give threads, as in WebAssembly, the caller does the work.
    pub fn new(threads: Option<NonZeroUsize>) -> Self {
        match threads.or_else(|| std::thread::available_parallelism().ok()) {
            None | Some(NonZeroUsize::MIN) => Self::ONE,
            Some(threads) => Self(
                // The search recurses once an archer, and a waiting thread takes on other work.
                ThreadPoolBuilder::new()
                    .num_threads(threads.get())
                    .stack_size(32 << 20)
                    .build()
                    .ok(),
            ),
        }
    }

    pub fn count(&self) -> usize {
        self.0.as_ref().map_or(1, ThreadPool::current_num_threads)
    }

    /// The calling thread's number, below [`count`](Self::count).
    pub fn current(&self) -> usize {
        self.0.as_ref().and_then(ThreadPool::current_thread_index).unwrap_or(0)
    }

    /// Calls may nest; idle threads take jobs from any level.
    pub fn for_each<T: Send>(&self, jobs: Vec<T>, work: impl Fn(T) + Send + Sync) {
        match &self.0 {
            Some(pool) => pool.install(|| jobs.into_par_iter().with_max_len(1).for_each(work)),
            None => jobs.into_iter().for_each(work),
        }
    }
}
