//! Adds to a report what following the program's own game shows.

use crate::follow;
use crate::host::Result;
use crate::report::Report;
use crate::runner::Runner;

pub(super) async fn locate(runner: &mut Runner<'_>, report: &mut Report) -> Result<()> {
    let failure = report.counterexample.as_ref().map(|counterexample| &counterexample.run);
    report.findings = follow::find(runner, failure).await?;
    Ok(())
}
