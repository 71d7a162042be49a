//! The search for a small edit that makes a program right.

use std::time::Duration;

use crate::host::Result;
use crate::runner::Runner;
use crate::verdict::Plan;

/// It is the JSON's `fix`, so it serialises as null when none was found.
#[derive(serde::Serialize)]
pub struct Outcome;

pub async fn search(
    _runner: &mut Runner<'_>,
    _lines: &[usize],
    _plan: &Plan,
    _time: Duration,
) -> Result<Outcome> {
    Ok(Outcome)
}
