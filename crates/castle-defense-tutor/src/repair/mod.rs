//! The search for a small edit that makes a program right. `docs/fixing.md` has the method.

mod boards;
mod diff;
mod explore;
mod finalist;
mod proof;
mod sift;
mod trial;
mod usual;
mod version;

use std::time::Duration;

use castle_defense_syntax::LoopMacros;
use castle_defense_syntax::repair::{Operator, is_supported};
use serde::{Serialize, Serializer};

use crate::follow::is_too_large;
use crate::host::{Progress, Result, Stage};
use crate::runner::Runner;
use crate::verdict::Plan;
use explore::Search;
use version::Leads;

pub struct Outcome {
    pub fix: std::result::Result<Fix, Reason>,
    /// How many candidates were run.
    pub tried: usize,
    pub time: Duration,
}

/// Why there is no fix.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Reason {
    /// Every candidate was tried.
    Exhausted,
    OutOfTime,
    /// There is no source, it is too large, or no operator knows its language.
    Unsupported,
    /// The program does not build in a batch, or shows no fault there.
    Unsearchable,
}

#[derive(Serialize)]
pub struct Fix {
    pub diff: String,
    /// The diff in the file's own encoding, for `patch`.
    #[serde(skip)]
    pub patch: Vec<u8>,
    /// The whole source with the fix made.
    #[serde(skip)]
    pub text: String,
    pub boards_passed: usize,
    /// The fresh one, whose boards it passed after the suite's.
    pub seed: u64,
    pub edits: Vec<Change>,
}

/// One operator's share of a fix.
#[derive(Clone, Serialize)]
pub struct Change {
    #[serde(rename = "id", serialize_with = "id")]
    pub operator: &'static Operator,
    /// In the file as it was saved.
    pub line: usize,
}

fn id<S: Serializer>(operator: &&Operator, out: S) -> std::result::Result<S::Ok, S::Error> {
    out.serialize_str(operator.id)
}

/// It is the JSON's `fix`, so it is null when none was found.
impl Serialize for Outcome {
    fn serialize<S: Serializer>(&self, out: S) -> std::result::Result<S::Ok, S::Error> {
        self.fix.as_ref().ok().serialize(out)
    }
}

/// Searches for about `time`, first on the suspect `lines` and for the named `mistakes`. A proof
/// that has begun is finished.
pub async fn search(
    runner: &mut Runner<'_>,
    lines: &[usize],
    mistakes: &[&str],
    plan: &Plan,
    time: Duration,
) -> Result<Outcome> {
    let began = runner.host.now();
    let grammar =
        runner.prepared.as_ref().filter(|it| !is_too_large(it)).and_then(|it| it.language.grammar);
    let Some((submission, grammar)) =
        runner.submission.as_ref().zip(grammar.filter(|&it| is_supported(it)))
    else {
        return Ok(Outcome { fix: Err(Reason::Unsupported), tried: 0, time: Duration::ZERO });
    };
    runner.host.tell(Progress::Stage(Stage::Fixing))?;
    let macros = LoopMacros::of(grammar, &submission.source.text);
    let setting = trial::Setting { runner, submission, grammar, macros, began, time };
    let mut search =
        Search::new(&setting, Leads { lines, operators: usual::operators(mistakes) }, plan);
    let fix = search.run().await?;
    Ok(Outcome { fix, tried: search.tried, time: runner.host.now().saturating_sub(began) })
}
