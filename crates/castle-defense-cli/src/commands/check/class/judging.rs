//! Several solutions, side by side: a row as each is judged, and then a tally.

use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::mpsc;

use castle_defense_tutor::render::json;
use castle_defense_tutor::render::table::{Rows, tally_lines};
use castle_defense_tutor::report::Outcome;
use castle_defense_tutor::safe::Safe;
use castle_defense_tutor::say;

use super::gradebook::Gradebook;
use super::record::Entry;
use super::work::{Content, Lack, Work};
use crate::commands::check::checker::{Checker, print};
use crate::error::Result;
use crate::interrupt;

/// Prints rows in their order, whichever is finished first.
struct Table<'a> {
    checker: &'a Checker<'a>,
    rows: Rows<'a>,
    entries: BTreeMap<usize, Entry>,
    printed: usize,
}

impl Table<'_> {
    fn add(&mut self, at: usize, entry: Entry) -> Result<()> {
        self.entries.insert(at, entry);
        while let Some(entry) = self.entries.get(&self.printed) {
            self.printed += 1;
            // Only a solution that was tried has an object of its own.
            match self.checker.is_json {
                true => print(
                    self.checker.console,
                    Vec::from_iter(
                        entry.json["student"].is_string().then(|| json::line(&entry.json)),
                    ),
                )?,
                false => {
                    print(self.checker.console, vec![self.rows.row(self.printed, &entry.summary)])?
                }
            }
        }
        Ok(())
    }
}

/// A row for each work, and with `keeps_reports` each one's outcome. Without it, what an earlier
/// check has judged is not judged again, and memory does not grow with the class.
pub fn judge(
    checker: &Checker,
    works: &[Work],
    book: &mut Gradebook,
    keeps_reports: bool,
) -> Result<(Vec<Entry>, Vec<Outcome>)> {
    let (console, words) = (checker.console, &checker.console.words);
    let names = Vec::from_iter(works.iter().map(|it| [&it.student, &it.file].map(Safe::new)));
    let mut table =
        Table { checker, rows: Rows::new(words, &names), entries: BTreeMap::new(), printed: 0 };
    print(console, Vec::from_iter((!checker.is_json).then(|| table.rows.header())))?;
    let (mut due, mut outcomes) = (BTreeMap::new(), BTreeMap::new());
    for (at, work) in works.iter().enumerate() {
        let fingerprint = book.fingerprint(checker, work);
        match (
            &work.content,
            fingerprint.as_ref().filter(|_| !keeps_reports).and_then(|it| book.unchanged(work, it)),
        ) {
            (&Content::Lacks(lack), _) => table.add(at, book.add_lack(words, work, lack)?)?,
            (_, Some(entry)) => book.keep(entry.clone()).and_then(|()| table.add(at, entry))?,
            _ => drop(due.insert(at, fingerprint)),
        }
    }
    let places = Vec::from_iter(due.keys().copied());
    side_by_side(checker, works, &places, |at, mut outcome| {
        table.add(at, book.add(words, &works[at], &mut outcome, due.remove(&at).flatten())?)?;
        outcomes.extend(keeps_reports.then_some((at, outcome)));
        Ok(())
    })?;
    for &at in due.keys() {
        table.add(at, book.add_lack(words, &works[at], Lack::Time)?)?;
    }

    let entries = Vec::from_iter(table.entries.into_values());
    if !checker.is_json {
        print(
            console,
            tally_lines(console.terminal(), &Vec::from_iter(entries.iter().map(|it| &it.summary))),
        )?;
    }
    if !due.is_empty() {
        console.note(&say!(
            words,
            "left-unjudged",
            done = works.len() - due.len(),
            total = works.len()
        ));
    }
    Ok((entries, outcomes.into_values().collect()))
}

/// Gives each outcome to `each` as it is finished, until Ctrl-C.
fn side_by_side(
    checker: &Checker,
    works: &[Work],
    places: &[usize],
    mut each: impl FnMut(usize, Outcome) -> Result<()>,
) -> Result<()> {
    let workers = checker.threads.get().min(places.len());
    let threads =
        NonZeroUsize::new(checker.threads.get() / workers.max(1)).unwrap_or(NonZeroUsize::MIN);
    let checker = &Checker { threads, has_company: workers > 1, ..checker.clone() };
    let (next, is_over) = (&AtomicUsize::new(0), &AtomicBool::new(false));
    let (sender, outcomes) = mpsc::sync_channel(0);
    std::thread::scope(|scope| {
        for sender in std::iter::repeat_n(sender, workers) {
            let work = move || {
                while let Some(&at) = places.get(next.fetch_add(1, SeqCst)) {
                    let Work { file, content: Content::Solution(path), .. } = &works[at] else {
                        continue;
                    };
                    let outcome = match checker.check_as(path, file, &|| is_over.load(SeqCst)) {
                        // Even a report is dropped, as the signal may have been what ended the program.
                        _ if interrupt::was_asked() => break,
                        Ok(report) => Outcome::Judged(Box::new(report)),
                        // One file that cannot be judged does not stop the others.
                        Err(error) => {
                            let reason = error
                                .sentence(&checker.console.words)
                                .replace(&*Safe::new(path.display()), file);
                            Outcome::NotJudged { file: file.clone(), reason: Safe::new(reason) }
                        }
                    };
                    if sender.send((at, outcome)).is_err() {
                        break;
                    }
                }
            };
            // As much as the main thread has, on which a single check runs.
            std::thread::Builder::new().stack_size(8 << 20).spawn_scoped(scope, work)?;
        }
        let result = outcomes.into_iter().try_for_each(|(at, outcome)| each(at, outcome));
        is_over.store(true, SeqCst);
        result
    })
}
