//! What the threads of one search share: the best placement, the bound, and the order to stop.

use std::ops::ControlFlow;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize};
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::{Placement, Solution};
use schedule::Schedule;

/// How a search stands. The answer lies in `kills..=upper_bound`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The best score so far.
    pub kills: usize,
    /// No placement scores more. Once it equals `kills`, only ties are left to settle.
    pub upper_bound: usize,
    /// How many placements, or independent parts of placements, have been played.
    pub played: u64,
}

pub(crate) type Watcher<'a> = dyn FnMut(Progress) -> ControlFlow<()> + Send + 'a;

/// Some archers' columns and what they score.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Scored {
    pub kills: usize,
    pub columns: Vec<usize>,
}

impl Scored {
    /// More kills win; then the lexicographically first columns.
    pub fn loses_to(&self, kills: usize, columns: &[usize]) -> bool {
        kills > self.kills || kills == self.kills && *columns < *self.columns
    }
}

pub(crate) struct Monitor<'a> {
    best: Mutex<Option<Scored>>,
    /// A copy of `best.kills` that needs no lock.
    kills: AtomicUsize,
    upper_bound: AtomicUsize,
    played: AtomicU64,
    stopped: AtomicBool,
    /// The caller's callback, and when it is next due.
    watcher: Mutex<(&'a mut Watcher<'a>, Schedule)>,
}

/// A panic in one thread reaches the caller through the pool, so poison adds nothing.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl<'a> Monitor<'a> {
    pub fn new(upper_bound: usize, watcher: &'a mut Watcher<'a>) -> Self {
        Self {
            best: Mutex::new(None),
            kills: AtomicUsize::new(0),
            upper_bound: AtomicUsize::new(upper_bound),
            played: AtomicU64::new(0),
            stopped: AtomicBool::new(false),
            watcher: Mutex::new((watcher, Schedule::now())),
        }
    }

    /// Keeps a whole placement if it is the best so far.
    pub fn offer(&self, kills: usize, columns: &[usize]) {
        if kills < self.kills() {
            return;
        }
        let mut best = lock(&self.best);
        if best.as_ref().is_none_or(|best| best.loses_to(kills, columns)) {
            *best = Some(Scored { kills, columns: columns.to_vec() });
            self.kills.store(kills, Relaxed);
        }
    }

    pub fn best(&self) -> Scored {
        lock(&self.best).clone().unwrap_or_default()
    }

    pub fn kills(&self) -> usize {
        self.kills.load(Relaxed)
    }

    pub fn upper_bound(&self) -> usize {
        self.upper_bound.load(Relaxed)
    }

    pub fn lower_the_bound(&self, upper_bound: usize) {
        self.upper_bound.fetch_min(upper_bound, Relaxed);
    }

    /// Records that nothing beats the best so far.
    pub fn prove(&self) {
        self.lower_the_bound(self.kills());
    }

    pub fn is_proved(&self) -> bool {
        self.kills() == self.upper_bound()
    }

    pub fn count_played(&self, placements: usize) {
        self.played.fetch_add(placements as u64, Relaxed);
    }

    /// Whether a stop has been ordered; the watcher is not asked.
    pub fn is_stopped(&self) -> bool {
        self.stopped.load(Relaxed)
    }

    /// Whether to stop, after asking the watcher if a report is due.
    pub fn should_stop(&self) -> bool {
        if let Ok(mut guard) = self.watcher.try_lock()
            && !self.is_stopped()
            && guard.1.is_due()
        {
            let (watcher, next) = &mut *guard;
            self.stopped.store(watcher(self.progress()).is_break(), Relaxed);
            *next = Schedule::later();
        }
        self.is_stopped()
    }

    fn progress(&self) -> Progress {
        Progress {
            kills: self.kills(),
            upper_bound: self.upper_bound(),
            played: self.played.load(Relaxed),
        }
    }

    pub fn solution(&self) -> Solution {
        let Progress { kills, upper_bound, played } = self.progress();
        let placement = Placement(self.best().columns);
        Solution { kills, placement, upper_bound, played, stopped: self.is_stopped() }
    }
}

#[cfg(not(target_family = "wasm"))]
mod schedule {
    use std::time::{Duration, Instant};

    /// When the next report is due.
    pub struct Schedule(Instant);

    impl Schedule {
        pub fn now() -> Self {
            Self(Instant::now())
        }

        pub fn later() -> Self {
            Self(Instant::now() + Duration::from_millis(20))
        }

        pub fn is_due(&mut self) -> bool {
            Instant::now() >= self.0
        }
    }
}

/// WebAssembly has no clock of its own, and `Instant::now` traps there. So the questions are
/// counted instead: one comes with every batch, and with every 64 steps of a long game.
#[cfg(target_family = "wasm")]
mod schedule {
    /// How many more questions go by before the next report.
    pub struct Schedule(u32);

    impl Schedule {
        pub fn now() -> Self {
            Self(0)
        }

        pub fn later() -> Self {
            Self(256)
        }

        pub fn is_due(&mut self) -> bool {
            self.0 = self.0.saturating_sub(1);
            self.0 == 0
        }
    }
}
