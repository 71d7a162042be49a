//! Signs of life on standard error.

use std::io::{IsTerminal, stderr};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

use castle_defense::Progress;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::text::{self, harmless};
use crate::messages as say;

fn style(template: &str) -> ProgressStyle {
    ProgressStyle::with_template(template)
        .expect("a fixed template")
        .tick_chars("-\\|/ ")
        .progress_chars("#-")
}

/// The progress of `check`, shown on a terminal only.
pub struct Bar {
    bar: ProgressBar,
    name: String,
    runs: AtomicUsize,
}

impl Bar {
    pub fn new(name: &str) -> Self {
        let bar = ProgressBar::new(1).with_style(style("")).with_finish(ProgressFinish::AndClear);
        if !bar.is_hidden() {
            bar.enable_steady_tick(Duration::from_millis(100));
        }
        Self { bar, name: harmless(name), runs: 0.into() }
    }

    /// Starts a stage, of so many steps if that is known.
    pub fn stage(&self, title: String, steps: Option<usize>) {
        let template = if steps.is_some() {
            "{spinner} {prefix} [{bar:20}] {wide_msg}"
        } else {
            "{spinner} {prefix} {wide_msg}"
        };
        self.bar.set_style(style(template));
        self.bar.set_prefix(title);
        self.bar.set_length(steps.unwrap_or(1) as u64);
        self.bar.set_position(0);
        if self.runs.load(Relaxed) == 0 {
            self.bar.set_message(self.name.clone());
        }
    }

    pub fn advance(&self) {
        self.bar.inc(1);
    }

    pub fn move_to(&self, step: usize) {
        self.bar.set_position(step as u64);
    }

    pub fn count_run(&self) {
        self.bar.set_message(format!(
            "{}  {}",
            say::runs(self.runs.fetch_add(1, Relaxed) + 1),
            self.name
        ));
    }
}

/// The progress of a long search: one changing line on a terminal, or a line now and then in a log.
pub struct SearchMeter {
    began: Instant,
    due: Duration,
    line: Option<ProgressBar>,
}

impl SearchMeter {
    pub fn new() -> Self {
        Self { began: Instant::now(), due: Duration::from_secs(1), line: None }
    }

    pub fn show(&mut self, Progress { kills, upper_bound, played, .. }: Progress) {
        let elapsed = self.began.elapsed();
        if elapsed < self.due {
            return;
        }
        let message = if kills == upper_bound {
            say::settling_ties(kills, played)
        } else {
            say::searching(kills, upper_bound, played)
        };
        let new_line = || {
            ProgressBar::new_spinner()
                .with_style(style("{spinner} {wide_msg}"))
                .with_finish(ProgressFinish::AndClear)
        };
        if stderr().is_terminal() && !self.line.get_or_insert_with(new_line).is_hidden() {
            self.line.iter().for_each(|line| {
                line.set_message(message.clone());
                line.tick();
            });
            self.due = elapsed + Duration::from_millis(100);
        } else {
            text::tell(&message);
            self.due = elapsed + elapsed.min(Duration::from_secs(30));
        }
    }
}
