//! Signs of life on standard error.

use std::cell::{Cell, OnceCell};
use std::io::{IsTerminal, stderr};
use std::time::{Duration, Instant};

use castle_defense::Progress;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::console::Console;
use castle_defense_tutor::host;
use castle_defense_tutor::safe::Safe;
use castle_defense_tutor::say;
use castle_defense_tutor::words::Words;

fn style(template: &str) -> ProgressStyle {
    ProgressStyle::with_template(template)
        .expect("a fixed template")
        .tick_chars("-\\|/ ")
        .progress_chars("#-")
}

/// The progress of `check`, shown on a terminal only.
pub struct Bar<'a> {
    bar: ProgressBar,
    words: &'a Words,
    name: Safe,
    runs: Cell<usize>,
    /// The lines that stand above it, once there is a counterexample.
    found: OnceCell<String>,
}

impl<'a> Bar<'a> {
    const STEPS: u64 = 1000;

    /// With no `name` it is not shown.
    pub fn new(words: &'a Words, name: Option<Safe>) -> Self {
        let bar =
            if name.is_some() { ProgressBar::new(Self::STEPS) } else { ProgressBar::hidden() };
        let bar = bar.with_style(style("")).with_finish(ProgressFinish::AndClear);
        let name = name.unwrap_or_default();
        if !bar.is_hidden() {
            bar.set_message(name.to_string());
            bar.enable_steady_tick(Duration::from_millis(100));
        }
        Self { bar, words, name, runs: Cell::new(0), found: OnceCell::new() }
    }

    pub fn preview(&self, board: &castle_defense::Board, expected: usize) {
        let _ = self
            .found
            .set(format!("{}\n{board}", say!(self.words, "preview", expected = expected)));
    }

    fn set_line(&self, template: &str) {
        self.bar.set_style(style(&format!("{}{template}", self.found.get().map_or("", |it| it))));
    }

    pub fn show(&self, progress: host::Progress) {
        match progress {
            _ if self.bar.is_hidden() => {}
            host::Progress::Stage(stage) => {
                self.set_line("{spinner} {prefix} {wide_msg}");
                self.bar.set_prefix(self.words.get(stage.into()).to_string());
            }
            host::Progress::Share(share) => {
                self.set_line("{spinner} {prefix} [{bar:20}] {wide_msg}");
                self.bar.set_position((share * Self::STEPS as f64) as u64);
            }
            host::Progress::Ran => {
                self.runs.update(|runs| runs + 1);
                let runs = say!(self.words, "runs", count = self.runs.get());
                self.bar.set_message(format!("{runs}  {}", self.name));
            }
        }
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

    pub fn show(
        &mut self,
        console: &Console,
        Progress { kills, upper_bound, played, .. }: Progress,
    ) {
        let elapsed = self.began.elapsed();
        if elapsed < self.due {
            return;
        }
        let words = &console.words;
        let message = if kills == upper_bound {
            say!(words, "settling-ties", kills = kills, played = played)
        } else {
            say!(words, "searching", kills = kills, bound = upper_bound, played = played)
        };
        let new_line = || {
            ProgressBar::new_spinner()
                .with_style(style("{spinner} {wide_msg}"))
                .with_finish(ProgressFinish::AndClear)
        };
        if stderr().is_terminal() && !self.line.get_or_insert_with(new_line).is_hidden() {
            self.line.iter().for_each(|line| {
                line.set_message(message.to_string());
                line.tick();
            });
            self.due = elapsed + Duration::from_millis(100);
        } else {
            console.tell(&message);
            self.due = elapsed + elapsed.min(Duration::from_secs(30));
        }
    }
}
