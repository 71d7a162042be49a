//! A program's own game, held against the right one.

use crate::host::Result;
use crate::observation::Observation;
use crate::runner::Runner;

#[derive(Default, serde::Serialize)]
pub struct Findings {}

impl Findings {
    /// The lines of the learner's file that the findings point at, the likeliest first.
    pub fn suspect_lines(&self) -> Vec<usize> {
        Vec::new()
    }
}

pub async fn find(_runner: &mut Runner<'_>, _failure: Option<&Observation>) -> Result<Findings> {
    Ok(Findings {})
}
