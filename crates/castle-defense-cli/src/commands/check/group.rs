//! Several solutions: a row as each is judged, and then a tally.

use std::path::PathBuf;

use castle_defense_tutor::render::table::{Rows, tally_lines};
use castle_defense_tutor::report::Outcome;
use castle_defense_tutor::safe::Safe;
use castle_defense_tutor::say;

use super::checker::{Checker, print};
use crate::error::{Error, Result};
use crate::interrupt;

/// After Ctrl-C it gives the outcomes that were finished, if there are any.
pub fn check(checker: &Checker, sources: &[PathBuf]) -> Result<Vec<Outcome>> {
    let (console, words) = (checker.console, &checker.console.words);
    let names: Vec<Safe> = sources.iter().map(|path| Safe::new(path.display())).collect();
    let rows = Rows::new(words, &names);
    if !checker.is_json {
        print(console, vec![rows.header()])?;
    }
    let mut outcomes = Vec::new();
    for ((path, name), number) in sources.iter().zip(names).zip(1..) {
        let title = Safe::join([rows.count(number), name], "  ");
        let outcome = match checker.check_titled(path, title, &|| false) {
            // Even a report is dropped, as the signal may have been what ended the program.
            _ if interrupt::was_asked() => break,
            Ok(report) => Outcome::Judged(Box::new(report)),
            // One file that cannot be judged does not stop the others.
            Err(error) => Outcome::NotJudged {
                file: path.to_string_lossy().into(),
                reason: error.sentence(words),
            },
        };
        match checker.is_json {
            true => checker.print(&outcome)?,
            false => print(console, vec![rows.row(number, &outcome)])?,
        }
        outcomes.push(outcome);
    }

    if outcomes.is_empty() {
        return Err(Error::Interrupted);
    } else if !checker.is_json {
        print(console, tally_lines(console.terminal(), &outcomes))?;
    }
    if outcomes.len() < sources.len() {
        console.note(&say!(words, "left-unjudged", done = outcomes.len(), total = sources.len()));
    }
    Ok(outcomes)
}
