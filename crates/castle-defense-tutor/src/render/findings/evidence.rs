//! What a mark says under its line, and what was done to show it.

use crate::follow::{Evidence, Leftover, Location, Mended, Slowness, Trouble};
use crate::safe::Safe;
use crate::say;
use crate::words::Words;

pub fn label(words: &Words, location: &Location, trouble: &Trouble) -> Safe {
    match (&location.evidence, trouble) {
        (Evidence::Flip { outcome, values, .. }, _) => {
            let list = Safe::join(
                values.iter().map(|(name, value)| Safe::new(format_args!("{name} = {value}"))),
                ", ",
            );
            say!(
                words,
                "label-test",
                outcome = truth(words, *outcome),
                count = values.len(),
                values = list
            )
        }
        (Evidence::Restore { variable, leftover, .. }, _) => match (Safe::new(variable), *leftover)
        {
            (variable, Leftover::Number { now, first }) => {
                say!(
                    words,
                    "label-left-number",
                    variable = variable,
                    now = i64::from(now),
                    first = i64::from(first)
                )
            }
            (variable, Leftover::Items(count)) => {
                say!(words, "label-left-items", variable = variable, count = count)
            }
            (variable, Leftover::Contents) => {
                say!(words, "label-left-contents", variable = variable)
            }
        },
        (Evidence::Edit { only_adds: true, .. }, _) if location.is_gap() => {
            say!(words, "label-missing")
        }
        (Evidence::Edit { .. }, _) if location.is_gap() => say!(words, "label-gap"),
        (Evidence::Edit { .. }, _) => say!(words, "label-edit"),
        (Evidence::EarlyKill { .. }, _) => say!(words, "label-early-kill"),
        (_, Trouble::Slow(Slowness::Revisits { .. })) => say!(words, "label-queue"),
        (_, Trouble::Luck { .. }) => say!(words, "label-declared"),
        _ => say!(words, "label-seen"),
    }
}

fn truth(words: &Words, outcome: bool) -> Safe {
    if outcome { say!(words, "test-true") } else { say!(words, "test-false") }
}

/// Whether its label holds facts of the run.
pub fn has_values(location: &Location) -> bool {
    matches!(location.evidence, Evidence::Flip { .. } | Evidence::Restore { .. })
}

/// What was done, or that nothing could be.
pub fn sentence(words: &Words, location: &Location, trouble: &Trouble) -> Option<Safe> {
    let (first, last) = (*location.lines.start(), *location.lines.end());
    Some(match (&location.evidence, trouble) {
        (Evidence::Region { .. }, Trouble::Input) => {
            say!(words, "region-input", first = first, last = last)
        }
        (Evidence::Region { function: Some(name) }, _) => {
            say!(words, "region-function", name = Safe::new(name), first = first, last = last)
        }
        (Evidence::Region { function: None }, _) => {
            say!(words, "region-loop", first = first, last = last)
        }
        (Evidence::Edit { .. } | Evidence::Restore { .. }, _)
        | (Evidence::Observed, Trouble::Luck { .. } | Trouble::Sample) => return None,
        (Evidence::Observed, _) => say!(words, "proof-none"),
        (Evidence::EarlyKill { .. }, _) => say!(words, "proof-early-kill"),
        (Evidence::Flip { outcome, .. }, _) => {
            say!(words, "proof-flip", other = truth(words, !outcome))
        }
    })
}

pub fn mended(words: &Words, location: &Location) -> Option<Safe> {
    Some(match location.evidence.mended()? {
        Mended::All { boards } => say!(words, "proof-all", boards = boards),
        Mended::WithOthers { boards, edits } => {
            say!(words, "proof-with-others", boards = boards, others = edits - 1)
        }
        Mended::Some { boards } => say!(words, "proof-some", boards = boards),
    })
}
